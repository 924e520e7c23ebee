package dev.gmpgo.cli;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertTrue;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import java.nio.file.FileSystem;
import java.nio.file.FileSystems;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.TestInstance;
import org.junit.jupiter.api.io.TempDir;

/** The tar.gz, unpacked read-only in an awkward place and started through a symbolic link. */
@TestInstance(TestInstance.Lifecycle.PER_CLASS)
final class PackageIT {
  private Shell shell;

  @BeforeAll
  void install(@TempDir Path folder) throws Exception {
    shell = new Shell(folder);
    Files.copy(Path.of(System.getProperty("gmpgo.package")), folder.resolve("package.tar.gz"));
    Files.copy(Path.of("../bench/hello.go"), folder.resolve("hello.go"));
    String script =
        """
        tar xzf package.tar.gz && mv gmpgo-* 'my tools' && chmod -R a-w 'my tools'
        ln -s 'my tools/bin/gmpgo' gmpgo && ./gmpgo run hello.go
        """;
    assertEquals("hello\n", shell.run(script));
  }

  @AfterAll
  void letTheFolderBeDeleted() throws Exception {
    shell.run("chmod -R u+w .");
  }

  @Test
  void itHasExamplesAManualAndCompletion() throws Exception {
    assertTrue(
        shell
            .run("./gmpgo version")
            .matches("gmpgo \\d[\\d.]+ \\(go1.26, Java .*\\)\nGo's library: .*\n"));
    assertEquals(10, shell.run("./gmpgo run 'my tools/examples/ten_adds.go'").lines().count());
    assertEquals(".TH GMPGO 1\n", shell.run("head -n 1 'my tools/share/man/man1/gmpgo.1'"));
    assertTrue(
        shell.run("cat 'my tools/share/bash-completion/completions/gmpgo'").contains("--procs"));
  }

  @Test
  void outputKeepsItsOrderThroughAPanic() throws Exception {
    String output =
        shell.run(
            """
            cat > order.go <<'END'
            package main
            import ("fmt"; "os")
            func main() { fmt.Print(1); println(2); fmt.Print(3); fmt.Fprint(os.Stderr, 4); panic(5) }
            END
            ./gmpgo run order.go; echo status $?
            """);
    assertTrue(output.startsWith("12\n34panic: 5\n\ngoroutine 1 [running]:\nmain.main()"), output);
    assertTrue(output.endsWith("status 2\n"), output);
  }

  @Test
  void accentsSurviveTheCLocale() throws Exception {
    String script =
        """
        mkdir 'café noir' && cat > 'café noir/thé.go' <<'END'
        package main
        import ("fmt"; "os")
        func main() { fmt.Println(os.Args, os.Getenv("LC_ALL"), os.Getenv("NAME")) }
        END
        NAME=Zoë LANG=C LC_ALL=C ./gmpgo run 'café noir/thé.go' 世界
        """;
    assertEquals("[thé 世界] C Zoë\n", shell.run(script));
  }

  /** The C library would translate the error, on a system that has its German messages. */
  @Test
  void errorsAreKnownInAnyLanguage() throws Exception {
    String script =
        """
        cat > folder.go <<'END'
        package main
        import ("fmt"; "os")
        func main() { _, err := fmt.Scan(new(int)); fmt.Println(os.Getenv("LANGUAGE"), err) }
        END
        LANGUAGE=de ./gmpgo run folder.go < .
        """;
    assertEquals("de read /dev/stdin: is a directory\n", shell.run(script));
  }

  /** From a plain path, since Java 17 archives no class of a jar whose path has a space. */
  @Test
  void helloLoadsNothingThatIsSlowToLoad() throws Exception {
    shell.run("cp -R 'my tools' plain");
    shell.run(
        "GMPGO_JAVA_OPTS=-Xlog:class+load:file=classes.txt:uptimemillis,tid plain/bin/gmpgo run"
            + " hello.go 3<hello.go"); // Editors' terminals and make leave such files open.
    // From Java 21, exiting loads the JDK's own logging.
    List<String> loaded =
        withoutQuitTrap(Files.readAllLines(shell.folder().resolve("classes.txt"))).stream()
            .takeWhile(line -> !line.contains(" java.lang.Shutdown "))
            .toList();
    String slow =
        ".* (picocli|org.objectweb|com.sun.jna|org.jline|com.fasterxml|java.util.regex|java.util.stream|java.util.Formatter|java.lang.invoke.LambdaMetafactory).*";
    assertEquals(List.of(), loaded.stream().filter(line -> line.matches(slow)).toList());
    assertTrue(
        loaded.stream()
            .anyMatch(
                line ->
                    line.contains("dev.gmpgo.vm.interp.Interpreter source: shared objects file")));
  }

  /**
   * On a busy machine even hello outlasts the pause after which a thread of its own sets the trap
   * for SIGQUIT. A line is {@code [MILLISms][THREAD] CLASS source: ...}, where the JVM pads each
   * bracket with spaces to the widest so far.
   */
  private static List<String> withoutQuitTrap(List<String> loaded) {
    long watched = 0;
    for (String line : loaded) {
      long millis = Long.parseLong(line.substring(1, line.indexOf("ms")));
      if (line.contains(".QuitSignal ")) {
        watched = millis;
      } else if (line.contains(".SignalTraps ")) {
        assertTrue(millis - watched >= 99, "the trap was set with no pause");
        String thread = line.substring(line.indexOf("]["), line.indexOf("] ") + 1);
        return loaded.stream().filter(other -> !other.contains(thread)).toList();
      }
    }
    return loaded;
  }

  /** Java 17 mislinks a class older than Java 6 that it takes from an archive of the boot path. */
  @Test
  void asmIsLeftOutOfTheArchive() throws Exception {
    String script =
        """
        cp -R 'my tools' translating
        GMPGO_JAVA_OPTS=-Xlog:class+load:file=asm.txt translating/bin/gmpgo run --tier=jvm hello.go
        grep -c ' org.objectweb.asm.ClassWriter ' asm.txt
        grep -c ' org.objectweb.*shared objects file' asm.txt
        """;
    assertEquals("hello\n1\n0\n", shell.run(script));
  }

  @Test
  void nativeCodeIsNotUnpackedForEachRun() throws Exception {
    String script =
        """
        cat > opens.go <<'END'
        package main
        import ("fmt"; "syscall")
        func main() { fmt.Println(syscall.Mkfifo("only with JNA", 0o600)) }
        END
        GMPGO_JAVA_OPTS=-Djna.nounpack=true ./gmpgo run opens.go
        """;
    assertEquals("<nil>\n", shell.run(script));
  }

  @Test
  void theZipHasTheSameFilesAndEachLauncherItsOwnLineEnds() throws Exception {
    Path installed = shell.folder().resolve("my tools");
    String name = System.getProperty("gmpgo.package").replace(".tar.gz", ".zip");
    try (FileSystem zip = FileSystems.newFileSystem(Path.of(name));
        Stream<Path> all = Files.walk(zip.getPath("/"))) {
      List<Path> files = all.filter(Files::isRegularFile).toList();
      assertTrue(files.stream().anyMatch(file -> file.endsWith("bin/gmpgo.cmd")));
      for (Path file : files) {
        Path twin = installed.resolve(file.subpath(1, file.getNameCount()).toString());
        assertEquals(-1, Files.mismatch(file, twin), file.toString());
      }
    }
    assertFalse(Files.readString(installed.resolve("bin/gmpgo")).contains("\r"));
    assertTrue(Files.readString(installed.resolve("bin/gmpgo.cmd")).startsWith("@echo off\r\n"));
  }

  @Test
  void thePortablePathNeverLoadsJna() throws Exception {
    String script =
        """
        cat > portable.go <<'END'
        package main
        import ("fmt"; "net"; "os"; "os/exec"; "os/signal"; "syscall"; "time")
        func main() {
          signal.Notify(make(chan os.Signal, 1), os.Interrupt, syscall.SIGQUIT)
          _, err := net.Listen("tcp", "127.0.0.1:0")
          fmt.Println(err, os.WriteFile("made", nil, 0o600), exec.Command("rm", "made").Run())
          time.Sleep(300 * time.Millisecond)
        }
        END
        GMPGO_JAVA_OPTS='-Dgmpgo.portable=true -Xlog:class+load:file=portable.txt' \\
          ./gmpgo run --library=builtin portable.go
        grep -c ' dev.gmpgo.stdlib.os.PortableKernel ' portable.txt; grep -c com.sun.jna portable.txt
        """;
    assertEquals("<nil> <nil> <nil>\n1\n0\n", shell.run(script));
  }

  /** Nothing but BusyBox's tools is on the path, as on Alpine, and the cache is made afresh. */
  @Test
  void theLauncherNeedsOnlyBusyBox() throws Exception {
    assumeTrue(!shell.run("command -v busybox").isEmpty(), "BusyBox is not installed");
    String script =
        """
        mkdir applets && busybox --install -s applets
        PATH=$PWD/applets JAVA_HOME='%s' XDG_CACHE_HOME=$PWD/alpine applets/sh ./gmpgo -C applets run ../hello.go
        find alpine -name classes.jsa | wc -l
        """
            .formatted(System.getProperty("java.home"));
    assertEquals("hello\n1\n", shell.run(script));
  }

  @Test
  void aBrokenOrUnwritableCacheOnlyCostsTime() throws Exception {
    String script =
        """
        XDG_CACHE_HOME=$PWD/hello.go ./gmpgo run hello.go
        cp -Rp cache broken && find broken -name '*.jsa' -exec sh -c 'rm -f "$0"; echo x > "$0"' {} \\;
        XDG_CACHE_HOME=$PWD/broken ./gmpgo run hello.go
        """;
    assertEquals("hello\nhello\n", shell.run(script));
  }

  @Test
  void aProgramMayComeThroughAPipe() throws Exception {
    assertEquals("hello\n", shell.run("cat hello.go | ./gmpgo run /dev/stdin"));
  }

  @Test
  void aMissingJavaIsNamed() throws Exception {
    assertTrue(shell.run("JAVA_HOME=$PWD ./gmpgo version").startsWith("gmpgo: no Java found"));
  }
}
