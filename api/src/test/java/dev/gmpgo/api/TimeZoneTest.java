package dev.gmpgo.api;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.junit.jupiter.api.Assertions.assertEquals;

import java.io.ByteArrayOutputStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;

/** Code that may read no files has the JDK's time zones. */
@Timeout(120)
final class TimeZoneTest {
  @Test
  void aPastAbbreviationIsRefusedRatherThanMisread() throws Exception {
    String source =
        """
        package main

        import ("fmt"; "strings"; "time")

        func main() {
          paris, _ := time.LoadLocation("Europe/Paris")
          t, err := time.ParseInLocation("2006-01-02 MST", "2015-07-15 CEST", paris)
          fmt.Println(t.UTC(), t.IsDST(), err)
          istanbul, _ := time.LoadLocation("Europe/Istanbul")
          _, err = time.ParseInLocation("2006-01-02 MST", "2015-07-15 EEST", istanbul)
          fmt.Print(strings.HasSuffix(fmt.Sprint(err), "not supported by gmpgo"))
        }
        """;
    ByteArrayOutputStream out = new ByteArrayOutputStream();
    GoProgram.compile("zones.go", source).run(GoOptions.defaults().withStdout(out));
    assertEquals("2015-07-14 22:00:00 +0000 UTC true <nil>\ntrue", out.toString(UTF_8));
  }
}
