package dev.gmpgo.cli;

import static java.nio.charset.StandardCharsets.UTF_16;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** The commands, run in this JVM. */
final class CommandLineTest {
  private static final String ECHO =
      """
      package main

      import (
      	"fmt"
      	"os"
      	"runtime"
      )

      func main() { fmt.Println(runtime.GOMAXPROCS(0), os.Args) }
      """;

  record Result(int status, String out, String err) {}

  @TempDir Path folder;

  @Test
  void whatFollowsTheProgramIsTheProgramsOwn() throws IOException {
    String echo = write("echo.go", ECHO);
    assertEquals(
        new Result(0, "5 [echo --procs 1 --help @file -- x.go]\n", ""),
        gmpgo("run", "--procs", "5", echo, "--procs", "1", "--help", "@file", "--", "x.go"));
    assertEquals(new Result(0, "3 [echo x.go]\n", ""), gmpgo("run", echo, "--", "x.go"));
  }

  @Test
  void aFlagMayHaveOneDash() throws IOException {
    assertEquals(
        new Result(0, "5 [echo -stats]\n", ""),
        gmpgo("run", "-tier", "interp", "-procs=5", write("echo.go", ECHO), "-stats"));
  }

  @Test
  void checkReachesPackagesBelow() throws IOException {
    write("only_test.go", "package top");
    Files.createDirectory(folder.resolve("sub"));
    String broken = write("sub/x.go", "package sub\nvar _ = y");
    assertEquals(
        new Result(1, "", broken + ":2:9: undefined: y\n"), gmpgo("check", folder + "/..."));
  }

  @Test
  void severalFilesAFolderAndAScriptAllRun() throws IOException {
    String first = write("a.go", "package main\nfunc main() { println(answer) }");
    String second = write("b.go", "package main\nconst answer = 42");
    assertEquals(new Result(0, "", "42\n"), gmpgo("run", first, second));
    assertEquals(new Result(0, "", "42\n"), gmpgo("run", folder.toString()));
    String script = write("script", "#!/usr/bin/env gmpgo\n" + ECHO);
    assertEquals(new Result(0, "3 [script a.go]\n", ""), gmpgo(script, "a.go"));
  }

  @Test
  void aProfileNamesTheBusyFunctionItsTierAndItsLine() throws IOException {
    String busy =
        write(
            "busy.go",
            """
            package main
            import "time"
            func spin() { for n := 0; ; n++ {} }
            func main() { go spin(); time.Sleep(time.Second) }
            """);
    for (String tier : List.of("interp", "jvm")) {
      String report = gmpgo("run", "--profile", "--tier=" + tier, busy).err;
      assertTrue(
          report.matches("(?s).*% +" + tier + " +main.spin\\n[^\\n]*busy.go:3\\n.*"), report);
    }
  }

  @Test
  void aFileRunsHoweverItWasSaved() throws IOException {
    String saved = write("é cho.go", "\uFEFF" + ECHO.strip().replace("\n", "\r\n"));
    assertEquals(new Result(0, "3 [é cho]\n", ""), gmpgo("run", saved));
    Files.writeString(Path.of(saved), ECHO, UTF_16);
    assertTrue(gmpgo("run", saved).err.contains("UTF-16"));
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = ';',
      value = {
        "run missing.go; 1; missing.go: no such file or directory",
        "run; 2; missing required parameter",
        "run --fast x.go; 2; unknown flag --fast",
        "run --procs 0 x.go; 2; --procs needs a number from 1 to 10000, not '0'",
        "run --tier=fast x.go; 2; --tier needs one of auto, interp, jvm, not 'fast'",
        "build x.go; 2; unknown command build",
      })
  void aMistakeGetsOneLine(String line, int status, String cause) {
    Result result = gmpgo(line.split(" ", -1));
    assertEquals(status, result.status);
    assertEquals(1, result.err.lines().count(), result.err);
    assertTrue(result.err.contains(cause), result.err);
  }

  @Test
  void aLibraryIsCheckedButNotRun() throws IOException {
    String library = write("shop.go", "package shop");
    assertEquals(new Result(0, "", ""), gmpgo("check", library));
    assertEquals(
        new Result(1, "", "gmpgo: package shop is not a main package\n"), gmpgo("run", library));
  }

  @Test
  void whatGoHasAndWeLackIsNotCalledUndefined() throws IOException {
    String file =
        write(
            "x.go",
            """
            package main
            import "syscall"
            var _ = syscall.PtraceAttach
            var _ = syscall.Nothing
            func main() {}
            """);
    List<String> errors = gmpgo("check", file).err.lines().toList();
    assertTrue(
        errors.get(0).endsWith("not supported by gmpgo's built-in library"), errors.toString());
    assertTrue(errors.get(1).contains("install Go 1.26"), errors.toString());
    assertTrue(errors.get(2).endsWith("undefined: syscall.Nothing"), errors.toString());
  }

  @Test
  void aTerminalGetsACaretAndTheNearMiss() throws IOException {
    String file =
        write("x.go", "package main\nvar total int\nfunc main() {\n\tprintln(\"世界\", totl)\n}");
    String error = file + ":4:20: undefined: totl\n";
    assertEquals(new Result(1, "", error), gmpgo("check", file));
    assertEquals(
        error + "        println(\"世界\", totl)\n" + " ".repeat(24) + "^ did you mean total?\n",
        run(true, "check", file).err);
  }

  @Test
  void bytecodeIsListedBesideItsSource() throws IOException {
    String file =
        write("x.go", "package x\nfunc Add(a, b int) int {\n\treturn a + b\n}\nfunc Other() {}");
    String listing = gmpgo("disasm", "--func", "Add", file).out;
    assertTrue(listing.matches("(?s)func \\S+Add .*; 3: return a \\+ b\n.* add.*"), listing);
    assertEquals(-1, listing.indexOf("Other"));
  }

  @Test
  void statsComeEachSecond() throws IOException {
    String file =
        write("x.go", "package main\nimport \"time\"\nfunc main() { time.Sleep(2 * time.Second) }");
    String first = gmpgo("run", "--stats", file).err.lines().findFirst().orElse("");
    assertTrue(first.matches("G=1 P=3 M=\\d+ idleM=\\d+ cpu=\\d+%"), first);
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "add_no_wait",
        "add_sleep",
        "ten_adds",
        "idle_main",
        "sleepers",
        "flock",
        "echo",
        "json_service",
        "crawler"
      })
  void everyExampleRuns(String name) {
    Result result = gmpgo("run", "../examples/" + name + ".go", "1");
    assertEquals(new Result(0, result.out, ""), result);
    assertTrue(name.equals("add_no_wait") || !result.out.isEmpty());
  }

  @Test
  void everyHelpHasAnExample() {
    String overview = gmpgo("--help").out;
    String manual = PackageFiles.manual(Commands.wholeModel());
    for (Command command : Commands.all()) {
      assertTrue(overview.contains("\n  " + command.name() + " "), command.name());
      assertTrue(manual.contains(".SS gmpgo \\&" + command.name()), command.name());
      String help = gmpgo(command.name(), "--help").out;
      assertTrue(help.contains("Examples:\n  gmpgo " + command.name()), help);
    }
  }

  private String write(String name, String text) throws IOException {
    return Files.writeString(folder.resolve(name), text).toString();
  }

  static Result gmpgo(String... args) {
    return run(false, args);
  }

  static Result run(boolean terminal, String... args) {
    ByteArrayOutputStream out = new ByteArrayOutputStream();
    ByteArrayOutputStream err = new ByteArrayOutputStream();
    Map<String, String> environment = Map.of("GOMAXPROCS", "3", "NO_COLOR", "1");
    int status =
        Main.run(
            List.of(args),
            new Console(InputStream.nullInputStream(), out, err, environment, terminal));
    return new Result(status, out.toString(UTF_8), err.toString(UTF_8));
  }
}
