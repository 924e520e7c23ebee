package dev.gmpgo.cli;

import static dev.gmpgo.cli.CommandLineTest.gmpgo;
import static dev.gmpgo.cli.ExploreCommandTest.values;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import dev.gmpgo.cli.CommandLineTest.Result;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.api.condition.EnabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;

/** {@code gmpgo explore} does not pass what it has not checked. */
final class ExplorePackagesTest {
  @TempDir Path folder;

  @BeforeEach
  void makeAModule() throws IOException {
    write("go.mod", "module example.com/m\ngo 1.26\n");
  }

  @Test
  void everyPackageIsExploredAndHasItsOwnReplay() throws IOException {
    String ok = test("ok", "");
    String bad = test("bad", "t.Fail()");
    Result both = gmpgo("explore", "--schedules=2", ok, bad);
    assertEquals(3, both.status());
    assertTrue(both.out().startsWith("test in " + bad + ": TestIt fails\n"), both.out());
    assertTrue(both.out().contains(" " + bad + "\n\n"));
    assertTrue(both.out().contains("\n1 finding in 2 schedules of 2 packages;"), both.out());

    write("tool/main.go", "package main\nfunc main() { panic(0) }");
    Result all = gmpgo("explore", "--json", "--schedules=2", folder + "/...");
    assertEquals(List.of(bad), values("package", all));
    assertEquals(3, gmpgo("explore", "--replay", values("schedule", all).get(0), bad).status());
  }

  @Test
  void aPackageThatIsBrokenOrMissingIsNotPassed() throws IOException {
    String ok = test("ok", "");
    Result result = gmpgo("explore", "--schedules=2", test("broken", "undefined()"), ok);
    assertEquals(1, result.status());
    assertTrue(
        result.out().contains("otherwise nothing in 1 schedule of 2 packages;"), result.out());
    assertEquals(1, gmpgo("explore", ok, ok + "x").status());
  }

  @Test
  void aTestThatIsCutOffInEveryRunIsNamed() throws IOException {
    String slow = test("slow", "for range 1 << 40 {}; t.Fail()");
    Result result = gmpgo("explore", "--json", "--schedules=3", "--steps=100", slow);
    assertEquals(4, result.status());
    assertEquals(List.of("TestIt"), values("test", result));
    assertEquals(List.of("cutOff"), values("cause", result));
  }

  @Test
  void aTestThatEndsBesideAnEndlessWorkerHasBeenExplored() throws IOException {
    String busy = test("busy", "go func() { for {} }()");
    assertEquals(0, gmpgo("explore", "--schedules=3", "--steps=3000", busy).status());
  }

  @Test
  void aMisplacedFlagIsNoFinding() throws IOException {
    String ok = test("ok", "");
    Result misplaced = gmpgo("explore", ok, "--schedules", "5");
    assertEquals(2, misplaced.status());
    assertTrue(misplaced.err().contains("--schedules goes before the program"), misplaced.err());

    Result unknown = gmpgo("explore", "--json", ok, "--shedules", "5");
    assertEquals(4, unknown.status());
    assertEquals(
        List.of("refuses its arguments: flag provided but not defined: -shedules"),
        values("summary", unknown));
  }

  @Test
  void aProgramStillGetsItsArguments() throws IOException {
    String file =
        write("tool/main.go", "package main\nimport \"os\"\nfunc main() { panic(os.Args[1]) }");
    String tool = folder.resolve("tool").toString();
    assertEquals(List.of("8080"), values("summary", gmpgo("explore", "--json", tool, "8080")));
    assertEquals(
        List.of("-seed"), values("summary", gmpgo("explore", "--json", file, "--", "-seed")));
    assertEquals(2, gmpgo("explore", file, tool).status());
  }

  @Test
  @EnabledOnOs(OS.LINUX)
  @Timeout(value = 120, threadMode = Timeout.ThreadMode.SEPARATE_THREAD)
  void anInterruptedSearchReportsWhatItHasFound() throws Exception {
    Path runs = folder.resolve("runs");
    String program =
        write(
            "main.go",
            """
            package main
            import "os"
            func main() {
            	f, _ := os.OpenFile(os.Args[1], os.O_CREATE|os.O_APPEND|os.O_WRONLY, 0o600)
            	f.WriteString(".")
            	a, b := make(chan int), make(chan int)
            	select {
            	case <-a:
            	case <-b:
            	default:
            	}
            	panic("found")
            }
            """);
    Process process =
        new ProcessBuilder(
                Path.of(System.getProperty("java.home"), "bin", "java").toString(),
                "-cp",
                System.getProperty("java.class.path"),
                Main.class.getName(),
                "explore",
                "--effects=real",
                "--schedules=2000000000",
                program,
                runs.toString())
            .redirectError(ProcessBuilder.Redirect.INHERIT)
            .start();
    try {
      while (process.isAlive() && runs.toFile().length() < 2) {
        Thread.sleep(20);
      }
      // SIGTERM takes the path of Ctrl-C, which a background job is deaf to.
      process.toHandle().destroy();
      String report = new String(process.getInputStream().readAllBytes(), UTF_8);
      assertTrue(report.startsWith("panic: found\n"), report);
      assertTrue(report.contains("\ninterrupted: 1 finding in "), report);
      assertEquals(143, process.waitFor());
    } finally {
      process.destroyForcibly();
    }
  }

  /** Returns the folder of a new package with one test. */
  private String test(String name, String body) throws IOException {
    write(
        name + "/a_test.go",
        "package a\nimport \"testing\"\nfunc TestIt(t *testing.T) { " + body + " }\n");
    return folder.resolve(name).toString();
  }

  private String write(String name, String text) throws IOException {
    Files.createDirectories(folder.resolve(name).getParent());
    return Files.writeString(folder.resolve(name), text).toString();
  }
}
