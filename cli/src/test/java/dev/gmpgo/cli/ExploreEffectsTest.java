package dev.gmpgo.cli;

import static dev.gmpgo.cli.CommandLineTest.gmpgo;
import static dev.gmpgo.cli.ExploreCommandTest.values;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertNull;
import static org.junit.jupiter.api.Assertions.assertTrue;

import dev.gmpgo.cli.CommandLineTest.Result;
import java.io.IOException;
import java.net.InetAddress;
import java.net.InetSocketAddress;
import java.nio.channels.ServerSocketChannel;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.EnabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** {@code gmpgo explore} changes nothing outside unless it is asked to. */
@EnabledOnOs(OS.LINUX)
final class ExploreEffectsTest {
  private static final String APPEND =
      "f, _ := os.OpenFile(old, os.O_APPEND|os.O_WRONLY, 0); f.WriteString(\"more\\n\")";

  @TempDir Path folder;

  @ParameterizedTest
  @ValueSource(
      strings = {
        APPEND,
        "os.OpenFile(fresh, os.O_RDONLY|os.O_CREATE, 0o600)",
        "os.OpenFile(old, os.O_RDONLY|os.O_TRUNC, 0)",
        "os.Remove(old)",
        "os.Rename(old, fresh)",
        "os.Mkdir(fresh, 0o700)",
        "os.Symlink(old, fresh)",
        "os.Link(old, fresh)",
        "os.Truncate(old, 0)",
        "os.Chmod(old, 0o400)",
        "os.Chtimes(old, time.Unix(1, 0), time.Unix(1, 0))",
        "f, _ := os.Open(old); f.Chmod(0o400)",
        "f, _ := os.Open(old); syscall.Flock(int(f.Fd()), syscall.LOCK_EX)",
        "net.Listen(\"tcp\", \"127.0.0.1:0\")",
        "net.ListenPacket(\"udp\", \"127.0.0.1:0\")",
        "net.Listen(\"unix\", fresh)",
        "os.Symlink(old, fresh); os.WriteFile(fresh, nil, 0)",
        "os.WriteFile(fresh, nil, 0o600); os.Rename(fresh, old)",
        "os.RemoveAll(old[:len(old)-4]); if _, err := os.Stat(old); err == nil { panic(0) }",
        "if os.Mkdir(fresh, 0o700) != nil { panic(0) }; c := make(chan int); go close(c); <-c",
      })
  void aChangeStaysInItsSchedule(String statement) throws IOException {
    String program = program(statement);
    List<String> before = state();
    Result result = gmpgo("explore", "--schedules=3", program);
    assertEquals(before, state());
    assertEquals(0, result.status(), result.toString());
  }

  /** A socket that is only bound sends nothing, and 192.0.2.1 is kept for examples. */
  @ParameterizedTest
  @ValueSource(
      strings = {
        "exec.Command(\"/bin/touch\", fresh).Run()",
        "net.Listen(\"tcp\", \"192.0.2.1:0\")",
        "os.WriteFile(\"/proc/self/root\"+old, nil, 0)",
        "os.Symlink(\"/proc/self/root\"+old, fresh); os.Truncate(fresh, 0)",
        "f, _ := os.Create(fresh); for b := make([]byte, 1<<24); ; { f.Write(b) }",
      })
  void whatTheWorldLacksEndsTheSearch(String statement) throws IOException {
    String program = program(statement);
    List<String> before = state();
    Result result = gmpgo("explore", "--json", program);
    assertEquals(before, state());
    assertEquals(4, result.status(), result.toString());
    assertEquals(List.of(), values("kind", result));
    assertEquals(List.of("effect"), values("cause", result));
    assertTrue(result.out().contains("\"file\":\"main.go\",\"line\":6}"), result.out());
  }

  @Test
  void aRealServerIsNotReached() throws IOException {
    try (ServerSocketChannel server = ServerSocketChannel.open()) {
      server
          .bind(new InetSocketAddress(InetAddress.getLoopbackAddress(), 0))
          .configureBlocking(false);
      String address = "\"localhost:" + server.socket().getLocalPort() + "\"";
      String dial = "if _, err := net.Dial(\"tcp\", " + address + "); err != nil { panic(err) }";
      Result refused = gmpgo("explore", program(dial));
      assertTrue(refused.out().contains("would reach another program"), refused.toString());
      Result own = gmpgo("explore", program("net.Listen(\"tcp\", " + address + "); " + dial));
      assertEquals(0, own.status(), own.toString());
      assertNull(server.accept());
    }
  }

  @Test
  void theReportGivesTheReasonTheLineAndTheFlag() throws IOException {
    String expected =
        """
        not explored: the program would start a process
          at main.go:6: exec.Command(old).Run()
          --effects=real allows that, and repeats it for each schedule.

        1 not explored; otherwise nothing in 1 schedule
        """;
    assertEquals(new Result(4, expected, ""), gmpgo("explore", program("exec.Command(old).Run()")));
  }

  @Test
  void readingIsNoChange() throws IOException {
    String program = program("if text, _ := os.ReadFile(old); len(text) != 4 { panic(text) }");
    assertEquals(
        new Result(0, "nothing in 1 schedule; it has no choice to make\n", ""),
        gmpgo("explore", program));
  }

  @Test
  void realEffectsAreMadeByOneScheduleAtATime() throws IOException {
    String alone = "if os.Mkdir(fresh, 0o700) != nil { panic(0) }; defer os.Remove(fresh); ";
    String choice = "; c := make(chan int); go close(c); <-c";
    assertEquals(
        new Result(0, "nothing in 40 schedules\n", ""),
        gmpgo("explore", "--effects=real", "--schedules=40", program(alone + APPEND + choice)));
    assertEquals("old\n" + "more\n".repeat(40), Files.readString(folder.resolve("old")));
  }

  @Test
  void aReplayHasEffectsOnlyIfAsked() throws IOException {
    String program = program(APPEND + "; panic(1)");
    String report = gmpgo("explore", "--effects=real", "--schedules=1", program).out();
    String command = report.lines().filter(line -> line.contains("--replay")).findAny().get();
    List<String> words = new ArrayList<>(List.of(command.strip().split(" ")));
    words.remove("gmpgo");
    assertEquals(3, gmpgo(words.toArray(String[]::new)).status());

    List<String> before = state();
    assertTrue(words.remove("--effects=real"));
    assertEquals(3, gmpgo(words.toArray(String[]::new)).status());
    assertEquals(before, state());
  }

  /** The statement is on line 6. */
  private String program(String statement) throws IOException {
    Path old = Files.writeString(folder.resolve("old"), "old\n");
    String text =
        """
        package main
        import ("net"; "os"; "os/exec"; "syscall"; "time")
        var _, _, _, _, _ = net.Dial, os.Open, exec.Command, syscall.Flock, time.Unix
        const old, fresh = `%s`, `%s`
        func main() {
        %s
        }
        """
            .formatted(old, folder.resolve("fresh"), statement);
    return Files.writeString(folder.resolve("main.go"), text).toString();
  }

  private List<String> state() throws IOException {
    List<String> state = new ArrayList<>();
    try (Stream<Path> files = Files.list(folder)) {
      for (Path file : files.sorted().toList()) {
        state.add(file + " " + Files.readAttributes(file, "unix:size,mode,lastModifiedTime"));
      }
    }
    return state;
  }
}
