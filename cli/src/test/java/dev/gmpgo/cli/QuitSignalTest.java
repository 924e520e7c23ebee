package dev.gmpgo.cli;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.concurrent.TimeUnit;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.EnabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;

/** SIGQUIT, sent to a process of this test's own. */
@EnabledOnOs(OS.LINUX)
final class QuitSignalTest {
  private static final String HANGS =
      """
      package main

      import ("runtime"; "strings"; "time")

      func await(state string) {
      	stacks := make([]byte, 1<<16)
      	for !strings.Contains(string(stacks[:runtime.Stack(stacks, true)]), state) {
      		time.Sleep(time.Millisecond)
      	}
      }

      func main() {
      	go func() { select {} }()
      	go func() {
      		await("goroutine 1 [sleep]")
      		await("[select (no cases)]")
      		println("ready")
      	}()
      	time.Sleep(time.Minute)
      }
      """;

  private static final String BUSY =
      """
      package main

      import "time"

      func main() {
      	println("ready")
      	for start := time.Now(); time.Since(start) < 9*time.Second; {
      	}
      }
      """;

  @TempDir Path folder;

  @Test
  void itDumpsEveryGoroutine() throws Exception {
    String dump = quit(HANGS);
    assertTrue(dump.contains("SIGQUIT: quit\n\ngoroutine 1 [sleep]:\n"), dump);
    assertTrue(dump.contains("[select (no cases)]:\nmain.main.func1()"), dump);
  }

  @Test
  void itStopsAProgramThatIsNeverIdle() throws Exception {
    String dump = quit(BUSY);
    assertTrue(dump.contains("SIGQUIT: quit\n\ngoroutine 1 ["), dump);
    assertTrue(dump.contains("main.main()"), dump);
  }

  /** Returns what the program wrote on standard error. */
  private String quit(String source) throws Exception {
    Path program = Files.writeString(folder.resolve("main.go"), source);
    Path java = Path.of(System.getProperty("java.home"), "bin", "java");
    String classPath = System.getProperty("java.class.path");
    Path errors = folder.resolve("errors");
    Process process =
        new ProcessBuilder(
                java.toString(), "-cp", classPath, Main.class.getName(), "run", program.toString())
            .redirectOutput(ProcessBuilder.Redirect.DISCARD)
            .redirectError(errors.toFile())
            .start();
    // Until the handler is in place, the JVM answers the signal and carries on.
    while (!process.waitFor(300, TimeUnit.MILLISECONDS)) {
      if (Files.readString(errors).contains("ready")) {
        new ProcessBuilder("sh", "-c", "kill -QUIT " + process.pid()).start().waitFor();
      }
    }
    String dump = Files.readString(errors);
    assertEquals(2, process.exitValue(), dump);
    return dump;
  }
}
