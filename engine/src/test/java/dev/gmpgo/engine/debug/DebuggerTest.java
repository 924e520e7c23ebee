package dev.gmpgo.engine.debug;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import dev.gmpgo.engine.debug.value.Call;
import dev.gmpgo.engine.debug.value.Row;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.TimeUnit;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** Going backwards, watches, and what only this debugger shows. */
final class DebuggerTest {
  @TempDir Path folder;

  @Test
  void aStepOffTheLastLineCanBeTakenBack() throws Exception {
    String source = "package main\n\nfunc main() {\n\tn := 1\n\tprintln(n) // break\n}\n";
    try (Bench bench = new Bench(folder, source, debuggee -> {})) {
      bench.move(Move.CONTINUE);
      assertEquals("}", bench.lineAfter(Move.NEXT));
      assertEquals(Halt.Reason.STEP, bench.move(Move.NEXT).reason());
      assertEquals("runtime.main", bench.call().name());
      assertEquals("}", bench.lineAfter(Move.BACK));
      assertEquals("println(n)", bench.lineAfter(Move.BACK));
      assertEquals("EXITED", bench.lineAfter(Move.CONTINUE));
    }
  }

  @Test
  void eachStepHasItsReverse() throws Exception {
    try (Bench bench =
        open(
            """
            func double(n int) int {
              m := n * 2
              return m
            }
            func main() {
              a := 1
              b := double(a)
              println(b) // break
            }
            """)) {
      bench.move(Move.CONTINUE);
      assertEquals("return m", bench.lineAfter(Move.BACK_IN));
      assertEquals("m := n * 2", bench.lineAfter(Move.BACK));
      assertEquals("b := double(a)", bench.lineAfter(Move.BACK_OUT));
      assertEquals("println(b)", bench.lineAfter(Move.NEXT));
      assertEquals("b := double(a)", bench.lineAfter(Move.BACK));
      assertEquals("a := 1", bench.lineAfter(Move.BACK));
      assertEquals("ENTRY", bench.lineAfter(Move.REWIND));
      assertEquals("println(b)", bench.lineAfter(Move.CONTINUE));
    }
  }

  @Test
  void aWatchSeesEveryKindOfWriteInBothDirections() throws Exception {
    List<String> writes =
        List.of(
            "p.n = 1",
            "p.n = 1 + 0",
            "*q++",
            "*p = box{}",
            "atomic.AddInt64(&p.n, 1)",
            "fmt.Sscan(\"7\", q)",
            "copy(all, []box{{}})");
    try (Bench bench =
        open(
            "import (\"fmt\"; \"sync/atomic\")\ntype box struct{ other, n int64 }\n"
                + "func main() {\nall := make([]box, 2)\np := &all[0]\nq := &p.n\n"
                + String.join("\np.other++\nall[1].n++\n", writes)
                + "\nprintln() // break\n}\n")) {
      bench.move(Move.CONTINUE);
      bench.watch("p.n");
      for (int i = writes.size() - 1; i >= 0; i--) {
        assertEquals(writes.get(i), bench.lineAfter(Move.REWIND));
      }
      assertEquals("ENTRY", bench.lineAfter(Move.REWIND));
      for (String write : writes) {
        assertEquals(write, bench.lineAfter(Move.CONTINUE));
      }
      assertEquals("println()", bench.lineAfter(Move.CONTINUE));
    }
  }

  @Test
  void aWatchSeesAWriteThroughAView() throws Exception {
    try (Bench bench =
        open(
            """
            import "unsafe"
            func main() {
              pair := new([2]uint32)
              octets := (*[8]byte)(unsafe.Pointer(pair))
              octets[5] = 1
              octets[3] = 2
              println() // break
            }
            """)) {
      bench.move(Move.CONTINUE);
      bench.watch("pair[1]");
      assertEquals("octets[5] = 1", bench.lineAfter(Move.REWIND));
      assertEquals("ENTRY", bench.lineAfter(Move.REWIND));
      assertEquals("goroutine 1 is about to write pair[1]", bench.move(Move.CONTINUE).summary());
    }
  }

  @Test
  void aWatchOnALocalIsOfOneCall() throws Exception {
    try (Bench bench =
        open(
            """
            func sum(n int) int {
              total := n
              if n > 0 {
                total += sum(n - 1)
              }
              if n == 2 {
                println() // break
              }
              return total
            }
            func main() { sum(3) }
            """)) {
      bench.move(Move.CONTINUE);
      bench.watch("total");
      assertEquals("goroutine 1 is about to set total to 3", bench.move(Move.REWIND).summary());
      assertEquals("total := n", bench.lineAfter(Move.REWIND));
      assertEquals("2", bench.print("n"));
      assertEquals("ENTRY", bench.lineAfter(Move.REWIND));
    }
  }

  @Test
  void translatedCodeKeepsItsVariablesAndMeetsNewBreakpoints() throws Exception {
    try (Bench bench =
        open(
            """
            func leaf(i int) int {
              return 100 / (50000 - i)
            }
            func middle(i int) int {
              dead := i * 2
              pair := struct{ used, unread int }{dead, i + 1}
              return pair.used + leaf(i)
            }
            func main() {
              for i := 0; ; i++ {
                middle(i)
              }
            }
            """)) {
      assertEquals(
          "panic: runtime error: integer divide by zero", bench.move(Move.CONTINUE).summary());
      assertEquals("50000", bench.print("i"));
      View view = bench.debugger.view();
      Call middle = view.stack(1).get(bench.depth() + 1);
      assertEquals("150001", view.evaluate(middle, "dead + pair.unread").text());
      Breakpoint.Terms terms = new Breakpoint.Terms("i % 10000 == 1", "", "");
      bench.debugger.breakpoints().addAtFunction("leaf", terms);
      bench.move(Move.REWIND);
      bench.move(Move.REWIND);
      assertEquals("30001", bench.print("i"));
    }
  }

  @Test
  void aVariableThatACollectionHasClearedIsNotShownAsNil() throws Exception {
    try (Bench bench =
        open(
            """
            import "runtime"
            func main() {
              word, none := string([]byte("kept")), (*int)(nil)
              println(word)
              runtime.GC()
              runtime.SetFinalizer(new([64]int), func(*[64]int) {}) // break
              runtime.GC()
              println(none) // break
            }
            """)) {
      bench.move(Move.CONTINUE);
      assertEquals("\"kept\"", bench.print("word"));
      bench.move(Move.CONTINUE);
      View view = bench.debugger.view();
      assertEquals(
          List.of("(collected)", "*int nil"),
          view.locals(bench.call()).stream().map(local -> view.row(local).text()).toList());
      bench.move(Move.REWIND);
      assertEquals("\"kept\"", bench.print("word"));
    }
  }

  @Test
  void aStepPassesTheBreakpointsOfOthersInItsOwnCode() throws Exception {
    try (Bench bench =
        open(
            """
            import "time"
            func work(turn, done chan int) {
              <-turn // break
              done <- 1
            }
            func main() {
              turn, done := make(chan int), make(chan int)
              go work(turn, done)
              time.Sleep(time.Second)
              go work(nil, nil)
              time.Sleep(time.Second)
              close(turn)
              <-done
            }
            """)) {
      bench.move(Move.CONTINUE);
      long worker = bench.goroutine;
      assertEquals("done <- 1", bench.lineAfter(Move.NEXT));
      assertEquals(worker, bench.goroutine);
      assertTrue(bench.output.toString(UTF_8).endsWith(" passed breakpoint 1 during the step\n"));
    }
  }

  @Test
  void toContinueIsToFinishAStepThatAnotherGoroutineHasInterrupted() throws Exception {
    try (Bench bench =
        open(
            """
            func work(done chan int) {
              close(done) // break
            }
            func await(done chan int) { go work(done); <-done }
            func main() {
              await(make(chan int)) // break
              println("done")
            }
            """)) {
      bench.move(Move.CONTINUE);
      assertEquals("close(done)", bench.lineAfter(Move.NEXT));
      assertEquals("println(\"done\")", bench.lineAfter(Move.CONTINUE));
    }
  }

  @Test
  void hitsKeepTheirNumbersAndLogOnce() throws Exception {
    try (Bench bench =
        open("func f(i int) {}\nfunc main() {\nfor i := range 5 {\nf(i)\n}\n} // break\n")) {
      bench.debugger.breakpoints().addAtFunction("main.f", new Breakpoint.Terms("", "% 2", ""));
      bench
          .debugger
          .breakpoints()
          .addAtLine(bench.file, 5, new Breakpoint.Terms("i > 2", "", "i is {i}"));
      List<String> stops = new ArrayList<>();
      for (Move move :
          List.of(
              Move.CONTINUE,
              Move.CONTINUE,
              Move.CONTINUE,
              Move.REWIND,
              Move.REWIND,
              Move.CONTINUE)) {
        stops.add(bench.lineAfter(move).equals("}") ? "end" : bench.print("i"));
      }
      assertEquals(List.of("1", "3", "end", "3", "1", "3"), stops);
      assertEquals("> [Go 1]: i is 3\n> [Go 1]: i is 4\n", bench.output.toString(UTF_8));
    }
  }

  @Test
  void aDeadlockShowsWhoHoldsAndWhoWaits() throws Exception {
    try (Bench bench =
        open(
            """
            import "sync"
            func main() {
              var mu sync.Mutex
              full := make(chan string, 2)
              mu.Lock()
              go func() { mu.Lock() }()
              for {
                full <- "x"
              }
            }
            """)) {
      assertEquals(
          "fatal error: all goroutines are asleep - deadlock!",
          bench.move(Move.CONTINUE).summary());
      assertEquals("sync.Mutex {held by goroutine 1}", bench.print("mu"));
      assertEquals(List.of("goroutine 1", "goroutine 2"), parts(bench.row("mu")));
      assertEquals(
          List.of("[\"x\",\"x\"]", "false", "nobody", "goroutine 1"), parts(bench.row("full")));
      while (!bench.lineAfter(Move.BACK).equals("mu.Lock()")) {
        assertEquals("sync.Mutex {held by goroutine 1}", bench.print("mu"));
      }
      assertEquals("sync.Mutex {unlocked}", bench.print("mu"));
      bench.move(Move.CONTINUE);
      assertEquals(2, bench.move(Move.CONTINUE).status());
    }
  }

  @Test
  void aRaceIsAStopInBothDirections() throws Exception {
    String source =
        """
        package main
        import "time"
        func main() {
          n := 0
          go func() { n++ }()
          time.Sleep(time.Second)
          n = 5
          println(n) // break
        }
        """;
    try (Bench bench = new Bench(folder, source, debuggee -> debuggee.race = true)) {
      assertEquals("data race on n", bench.move(Move.CONTINUE).summary());
      assertEquals("println(n)", bench.lineAfter(Move.CONTINUE));
      assertEquals("n = 5", bench.lineAfter(Move.REWIND));
      assertEquals("1", bench.print("n"));
      bench.move(Move.CONTINUE);
      assertEquals(66, bench.move(Move.CONTINUE).status());
    }
  }

  @Test
  void aChildRunsOnce() throws Exception {
    try (Bench bench =
        open(
            """
            import "os/exec"
            func main() {
              out, err := exec.Command("/bin/sh", "-c", "echo ran >> runs; echo $$").Output()
              println(len(out), err == nil) // break
            }
            """)) {
      bench.move(Move.CONTINUE);
      String pid = bench.print("string(out)");
      assertEquals("ENTRY", bench.lineAfter(Move.REWIND));
      bench.move(Move.CONTINUE);
      assertEquals(pid, bench.print("string(out)"));
      assertEquals("error nil", bench.print("err"));
      assertEquals("ran\n", Files.readString(folder.resolve("runs")));
    }
  }

  @Test
  void theEndOfTheSessionIsThatOfTheChildren() throws Exception {
    ProcessHandle child;
    try (Bench bench =
        open(
            """
            import "os/exec"
            func main() {
              cmd := exec.Command("/bin/sleep", "100")
              cmd.Start()
              cmd.Wait() // break
            }
            """)) {
      bench.move(Move.CONTINUE);
      child = ProcessHandle.of(Long.parseLong(bench.print("cmd.Process.Pid"))).orElseThrow();
    }
    child.onExit().get(30, TimeUnit.SECONDS);
  }

  private Bench open(String declarations) throws Exception {
    return new Bench(folder, "package main\n" + declarations, debuggee -> {});
  }

  private static List<String> parts(Row row) {
    return row.namedParts().stream().map(Row::text).toList();
  }
}
