package dev.gmpgo.cli.repl;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.EnabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;

/** What only a terminal shows of the REPL. */
@EnabledOnOs(OS.LINUX)
final class TerminalTest {
  private static final String PROMPT = "\ngo> ";
  private static final String CTRL_C = "\u0003";
  private static final String CTRL_D = "\u0004";
  private static final String CTRL_R = "\u0012";

  @TempDir Path state;

  @Test
  void entriesAreEditedCompletedAndRemembered() throws Exception {
    Path history = Files.createDirectory(state.resolve("gmpgo")).resolve("history-v1");
    Files.copy(Path.of("src/test/resources/repl/history-v1"), history);
    try (Pty pty = new Pty(state)) {
      pty.expect(PROMPT)
          .type(CTRL_R + "func half")
          .expect("return n / 2")
          .type("\r")
          .expect(PROMPT);
      pty.type("half(84)\r").expect("42 \\(int\\)" + PROMPT);
      pty.type("type point struct {\r")
          .expect("\n\\.\\.\\. ")
          .type("across int\r}\r")
          .expect(PROMPT);
      pty.type("p := &point{8}\r").expect(PROMPT);
      pty.type("hal\t(p.acr\t)\r").expect("4 \\(int\\)" + PROMPT);
      pty.type("strings.ToUpperS\t").expect("pecial").type(CTRL_C).expect(PROMPT);
      pty.type("\"a )!!\\\\\"\r").expect("\n\"a \\)!!\\\\\\\\\" \\(string\\)" + PROMPT);
      pty.type("halff\r").expect("\\^ did you mean half\\?" + PROMPT);
      assertTrue(pty.raw().contains("\u001b[35m"), "keywords have a colour");
      pty.type(
          "package main\r"
              + "func main() {\r"
              + "\tprintln(later())\r"
              + "}\r"
              + "func later() int { return 1234 + 1 }\r");
      pty.expect("\n1235" + PROMPT).type(CTRL_D);
      assertEquals(0, pty.exitStatus());
    }
    assertTrue(Files.readString(history).contains(":type point struct {\\n    across int\\n}\n"));
  }

  @Test
  void aSignalLeavesTheTerminalAsItWas() throws Exception {
    String script = "was=$(stty -g); " + Pty.REPL + "; echo status $?; [ $was = $(stty -g) ]";
    try (Pty pty = new Pty(state, script)) {
      pty.expect(PROMPT).type("os.Getpid()\r").expect("\\d+ \\(int\\)" + PROMPT);
      Matcher pid = Pattern.compile("(\\d+) \\(int\\)").matcher(pty.raw());
      assertTrue(pid.find());
      ProcessHandle.of(Long.parseLong(pid.group(1))).orElseThrow().destroy();
      pty.expect("\nstatus 143");
      assertEquals(0, pty.exitStatus());
      String raw = pty.raw();
      for (String mode : List.of("\u001b[?1", "\u001b[?2004")) { // Cursor keys, bracketed paste.
        assertTrue(raw.lastIndexOf(mode + "l") > raw.lastIndexOf(mode + "h"), raw);
      }
    }
  }

  @Test
  void goroutinesRunOnWhileEntriesAreTypedAndInterrupted() throws Exception {
    try (Pty pty = new Pty(state)) {
      pty.expect(PROMPT)
          .type("go func() { for range time.Tick(time.Second / 2) { println(`ti` + `ck`) } }()\r");
      pty.expect(PROMPT)
          .type("600 +")
          .expect("tick\ngo> 600 \\+")
          .type(" 66\r")
          .expect("666 \\(int\\)");
      for (String endless :
          new String[] {"for {}", "for { fmt.Print() }", "select {}", "fmt.Scanln()"}) {
        pty.expect(PROMPT).type("println(`sta` + `rted`); " + endless + "\r").expect("started\n");
        pty.type(CTRL_C).expect("interrupted");
      }
      pty.expect(PROMPT).type("var s string; println(`sta` + `rted`); fmt.Scanln(&s); s\r");
      pty.expect("started\n").type("wörd\r").expect("\"wörd\" \\(string\\)");
      pty.expect("tick\ngo> ").type("os.Exit(5)\r");
      assertEquals(5, pty.exitStatus());
    }
  }
}
