package dev.gmpgo.cli;

import static org.junit.jupiter.api.Assertions.assertEquals;

import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.jar.Attributes;
import java.util.jar.JarOutputStream;
import java.util.jar.Manifest;
import java.util.stream.Collectors;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.EnabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** What a program has of its process under the real launcher. The programs are resources. */
@EnabledOnOs(OS.LINUX)
final class LaunchedProcessTest {
  private static final Path PROGRAMS = Path.of("src/test/resources/process").toAbsolutePath();
  private static final Path NETWORK = Path.of("../engine/src/test/go/network").toAbsolutePath();

  @TempDir Path folder;

  /** Installs the launcher over the classes under test, where it can keep no archive of them. */
  @BeforeEach
  void install() throws IOException {
    Path home = Files.createDirectories(folder.resolve("home/lib")).getParent();
    Files.copy(
        Path.of("src/main/dist/bin/gmpgo"),
        Files.createDirectory(home.resolve("bin")).resolve("gmpgo"));
    Files.copy(
        Path.of("src/main/dist/share/gmpgo/jvm.options"),
        Files.createDirectories(home.resolve("share/gmpgo")).resolve("jvm.options"));
    Files.createFile(home.resolve("built"));
    Files.createFile(home.resolve("cache"));
    Manifest manifest = new Manifest();
    manifest.getMainAttributes().put(Attributes.Name.MANIFEST_VERSION, "1.0");
    String classPath =
        Arrays.stream(System.getProperty("java.class.path").split(File.pathSeparator))
            .map(entry -> Path.of(entry).toUri().toString())
            .collect(Collectors.joining(" "));
    manifest.getMainAttributes().put(Attributes.Name.CLASS_PATH, classPath);
    new JarOutputStream(Files.newOutputStream(home.resolve("lib/gmpgo-cli.jar")), manifest).close();
  }

  @Test
  void mainEndsThoughNobodyReadsItsOutput() throws Exception {
    assertEquals(
        "main returns\nstatus 0\n",
        run(
            """
            mkfifo unread; exec 4<>unread
            $run "$programs"/unread_output.go >unread
            echo status $?
            """));
  }

  @Test
  void outputThatIsReadLateIsWhole() throws Exception {
    assertEquals(
        "main returns\n3000\n",
        run(
            """
            $run "$programs"/unread_output.go wait |
              { until [ -e went-on ]; do sleep 0.1; done; grep -c '^x\\{999\\}$'; }
            """));
  }

  @Test
  void anOutputLeftInNonBlockingModeLosesNothing() throws Exception {
    assertEquals(
        "main returns\n3000\n",
        run(
            """
            { dd oflag=nonblock status=none </dev/null; $run "$programs"/unread_output.go wait; } |
              { until [ -e went-on ]; do sleep 0.1; done; grep -c '^x\\{999\\}$'; }
            """));
  }

  @ParameterizedTest
  @ValueSource(ints = {0, 100_000})
  void itStartsWithTheUsersBytesVariablesAndFiles(int paddingBytes) throws Exception {
    assertEquals(
        """
        ["caf\\xe9" "é\\xed\\xa0\\x80" ""]
        a.b "dotted" true
        flags "mine" true
        stray "\\xff\\xfe" true
        LC_ALL "" false
        GMPGO_ENVIRON "" false
        _JAVA_SR_SIGNUM "" false
        "dotted\\n\\xff\\xfe\\n" "text" "text"
        """,
        run(
            "padding="
                + "x".repeat(paddingBytes)
                + "\n"
                + """
            export before="$padding" after="$padding"
            name=$(printf 'caf\\351'); printf text >"$name"
            env a.b=dotted flags=mine "stray=$(printf '\\377\\376')" \\
              $run "$programs"/start.go "$name" "$(printf '\\303\\251\\355\\240\\200')" '' 3<"$name"
            rm "$name"
            """));
  }

  @Test
  void itRunsInAFolderWhoseNameIsNotText() throws Exception {
    Files.writeString(
        folder.resolve("main.go"),
        """
        package main
        import ("fmt"; "os"; "path")
        func main() { dir, _ := os.Getwd(); fmt.Printf("%q\\n", path.Base(dir)) }
        """);
    assertEquals(
        """
        "caf\\xe9"
        gmpgo: caf?/main.go: the JVM cannot open a path that is not UTF-8
        gmpgo: the JVM cannot open the module around this folder, whose path is not UTF-8
        """,
        run(
            """
            name=$(printf 'caf\\351'); mkdir "$name"; mv main.go "$name"
            (cd "$name"; sh ../home/bin/gmpgo run main.go)
            $run "$name/main.go"
            echo 'module m' >go.mod; (cd "$name"; sh ../home/bin/gmpgo run .)
            rm -r "$name"
            """));
  }

  @Test
  void signalsDoWhatTheyDoUnderGo() throws Exception {
    assertEquals(
        Files.readString(PROGRAMS.resolve("signals.out")),
        run("trap '' HUP INT; $run \"$programs\"/signals.go"));
  }

  @ParameterizedTest
  @ValueSource(booleans = {false, true})
  void rareSignalsAreHeardOnEitherPath(boolean portable) throws Exception {
    assertEquals(
        Files.readString(PROGRAMS.resolve("rare_signals.out")),
        run(
            "GMPGO_JAVA_OPTS=-Dgmpgo.portable="
                + portable
                + " $run \"$programs\"/rare_signals.go"));
  }

  @Test
  void thePortablePathSaysWhatItCannotDo() throws Exception {
    assertEquals(
        """
        inherited: text true true
        input: <nil> true true
        gmpgo: the JDK does not tell what time and memory a child has used
        time: 0s
        input: <nil> true true
        time: 0s
        gmpgo: the JVM cannot hear signal 40 from another process
        gmpgo: the JDK cannot tell whether a child has exited or died of signal 9
        killed: exit status 137
        moved: true true
        """,
        run(
            """
            printf text >given
            GMPGO_JAVA_OPTS=-Dgmpgo.portable=true $run "$programs"/refusals.go 3<given
            """));
  }

  @Test
  void droppedFilesDoNotUseUpDescriptors() throws Exception {
    assertEquals(
        "never ran out\n", run("ulimit -n 500; GOMAXPROCS=1 $run \"$programs\"/dropped.go"));
  }

  /** With no German installed the JVM speaks English, and this shows less. */
  @Test
  void anErrorKeepsItsNumberInAnyLanguage() throws Exception {
    Files.writeString(
        folder.resolve("main.go"),
        "package main\nimport \"fmt\"\nfunc main() { _, err := fmt.Println(); println(err.Error()) }");
    assertEquals(
        "write /dev/stdout: no space left on device\n",
        run(
            """
            LC_ALL=C.UTF-8 LANGUAGE=de "$JAVA_HOME/bin/java" --enable-native-access=ALL-UNNAMED \\
              -cp home/lib/gmpgo-cli.jar dev.gmpgo.cli.Main run main.go >/dev/full
            """));
  }

  @Test
  void aHostWithoutSystemCallsStillHasTheNetwork() throws Exception {
    for (String program :
        new String[] {"net_tcp_echo", "udp_without_a_peer", "http_json_service"}) {
      assertEquals(
          Files.readString(NETWORK.resolve(program + ".out")),
          run("GMPGO_JAVA_OPTS=-Dos.arch=other $run \"$network\"/" + program + ".go"));
    }
  }

  private String run(String script) throws Exception {
    return new Shell(folder)
        .run(
            "run='sh home/bin/gmpgo run --library=builtin' programs='%s' network='%s'\n%s"
                .formatted(PROGRAMS, NETWORK, script));
  }
}
