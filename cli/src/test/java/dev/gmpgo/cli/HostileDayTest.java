package dev.gmpgo.cli;

import static org.junit.jupiter.api.Assertions.assertEquals;

import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.EnabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** What a process says when the machine under it gives out. */
@EnabledOnOs(OS.LINUX)
final class HostileDayTest {
  private static final String OUT_OF_MEMORY = "fatal error: runtime: out of memory\nstatus 2\n";

  /** Its old generation has 80 MB. */
  private static final String LARGER_HEAP = "echo ' -Xmx100m -Xmn20m' >>path; ";

  @TempDir Path folder;

  @ParameterizedTest
  @ValueSource(
      strings = {
        "for range 3 { go func() { for { list = &node{list} } }() }; for { list = &node{list} }",
        "for c := make(chan int); ; { go func() { <-c }() }",
        "for m := map[int]*node{}; ; { m[len(m)] = new(node) }",
        "println(len(append(make([]int, 1<<30), 1)))"
      })
  void aFullHeapIsGosFatalError(String body) throws Exception {
    assertEquals(OUT_OF_MEMORY, run(body, "gmpgo run main.go"));
  }

  /**
   * What it keeps overflows the old generation, and leaves the JVM room to collect the whole heap
   * for each few megabytes, without end.
   */
  @Test
  void aHeapThatOnlyThrashesIsFull() throws Exception {
    String body =
        """
        var kept [][]byte
        for range 80 << 4 { kept = append(kept, make([]byte, 64<<10)) }
        for i := 0; ; i++ { kept[i%len(kept)] = make([]byte, 64<<10) }
        """;
    assertEquals(OUT_OF_MEMORY, run(body, LARGER_HEAP + "gmpgo run main.go"));
  }

  @Test
  void aHeapThatIsNearlyFullServes() throws Exception {
    String body =
        """
        var kept [][]byte
        for range 64 << 4 { kept = append(kept, make([]byte, 64<<10)) }
        for i := range 5000 { kept[i%len(kept)] = make([]byte, 64<<10) }
        """;
    assertEquals("status 0\n", run(body, LARGER_HEAP + "gmpgo run main.go"));
  }

  @Test
  void aPoolDoesNotFillTheHeap() throws Exception {
    assertEquals(
        "true\nstatus 0\n",
        run(
            "for range 1000 { pool.Put(make([]byte, 100<<10)) }; println(pool.Get() != nil)",
            "gmpgo run main.go"));
  }

  @ParameterizedTest
  @ValueSource(strings = {"", "--seed 1"})
  void whatIsFinalizedOrUniqueDoesNotFillTheHeap(String flags) throws Exception {
    String body =
        """
        for i := range 500 {
          runtime.SetFinalizer(new([200 << 10]byte), func(*[200 << 10]byte) {})
          unique.Make([25 << 10]int{i})
        }
        """;
    assertEquals("status 0\n", run(body, "gmpgo run " + flags + " main.go"));
  }

  @Test
  void aTraceSurvivesAFullHeap() throws Exception {
    String script = "gmpgo run --trace t.jsonl main.go; tail -n 1 t.jsonl | grep -o 'status.*'";
    assertEquals(
        """
        fatal error: runtime: out of memory
        status":2,"cause":"fatal","text":"fatal error: runtime: out of memory"}
        status 0
        """,
        run("for { list = &node{list} }", script));
  }

  @Test
  void aTraceSurvivesSigterm() throws Exception {
    String script =
        """
        mkfifo said; (exec_gmpgo run --trace t.jsonl main.go 2>said) &
        read word <said; kill -TERM $!; wait $! 2>/dev/null; echo $?
        tail -n 1 t.jsonl | grep -o event.*\
        """;
    assertEquals("143\nevent\":\"exit\"}\nstatus 0\n", run("println(`up`); for {}", script));
  }

  @Test
  void aValueTooDeepToCompareIsAStackOverflow() throws Exception {
    assertEquals(
        "runtime: value nested too deeply\nfatal error: stack overflow\nstatus 2\n",
        run(
            "var v any; for range 400_000 { v = struct{ inner any }{v} }; println(v == v)",
            "gmpgo run main.go"));
  }

  @Test
  void aFullDiskCostsTheTraceAndNotTheRun() throws Exception {
    assertEquals(
        "done\ngmpgo: cannot write the trace: No space left on device\nstatus 1\n",
        run(
            "for range 20_000 { go func() {}() }; println(`done`)",
            "ln -s /dev/full t.jsonl; gmpgo run --trace t.jsonl main.go"));
  }

  @Test
  void aResultThatCannotBeWrittenIsAFailure() throws Exception {
    assertEquals(
        "gmpgo: cannot write to standard output: No space left on device\nstatus 1\n",
        run("", "gmpgo disasm main.go >/dev/full"));
  }

  @Test
  void filesWorkWhereNativeCodeCannotBeUnpacked() throws Exception {
    String body = "text, _ := os.ReadFile(`main.go`); println(string(text[:7]))";
    String script = "echo ' -Djna.tmpdir=main.go/x' >>path; gmpgo run main.go";
    assertEquals("package\nstatus 0\n", run(body, script));
  }

  @Test
  void aThreadThatTheSystemRefusesIsGosFatalError() throws Exception {
    assertEquals(
        "runtime: failed to create new OS thread\nfatal error: newosproc\nstatus 2\n",
        run(
            "for { go func() { runtime.LockOSThread(); select {} }(); runtime.Gosched() }",
            "ulimit -v 4000000; export MALLOC_ARENA_MAX=1; gmpgo run main.go"));
  }

  /** Runs a script that can call gmpgo, with a small heap, on main.go. */
  private String run(String body, String script) throws Exception {
    Files.writeString(
        folder.resolve("main.go"),
        """
        package main
        import ("os"; "runtime"; "sync"; "unique")
        type node struct{ next *node }
        var list, _, _ = new(node), runtime.NumCPU, os.Open
        var pool, _ = sync.Pool{}, unique.Make[int]
        func main() { %s }
        """
            .formatted(body));
    Files.writeString(folder.resolve("path"), "-cp " + System.getProperty("java.class.path"));
    return new Shell(folder)
        .run(
            """
            gmpgo() { (exec_gmpgo "$@"); }
            exec_gmpgo() {
              exec "$JAVA_HOME/bin/java" -Xmx40m -XX:+UseSerialGC -Xlog:disable --enable-native-access=ALL-UNNAMED \\
                @path dev.gmpgo.cli.Main "$@"
            }
            %s
            echo "status $?"
            """
                .formatted(script));
  }
}
