package dev.gmpgo.api;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertNull;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;

import dev.gmpgo.api.GoOptions.Access;
import dev.gmpgo.api.GoResult.Kind;
import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.lang.ref.WeakReference;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.CountDownLatch;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** Whatever Go code does comes back as a result, and leaves nothing behind. */
@Timeout(120)
final class ContainmentTest {
  private final ByteArrayOutputStream out = new ByteArrayOutputStream();
  private final GoOptions quiet =
      GoOptions.defaults().withStdout(out).withStderr(OutputStream.nullOutputStream());

  private static GoProgram program(String body) throws GoCompileException {
    return GoProgram.compile(
        "main.go",
        """
        package main
        import ("fmt"; "io"; "os"; "runtime/debug"; "time")
        var _, _, _, _, _ = fmt.Sprint, io.EOF, os.Exit, debug.Stack, time.Now
        var Host func()
        var runs int
        func deep(n int) int { return deep(n+1) + 1 }
        """
            + "func main() { "
            + body
            + " }");
  }

  @Test
  void aRunHasWhatItIsGivenAndNoMore() throws GoCompileException {
    GoOptions options =
        quiet
            .withArguments("a", "b c")
            .withEnvironment(Map.of("K", "v"))
            .withStdin(new ByteArrayInputStream("input".getBytes(UTF_8)));
    GoResult result =
        program("fmt.Println(os.Args[1:], os.Environ()); io.Copy(os.Stdout, os.Stdin)")
            .run(options);
    assertEquals(Kind.RETURNED, result.kind());
    assertEquals("[a b c] [K=v]\ninput", out.toString(UTF_8));
  }

  @Test
  void errorsAreData() {
    GoCompileException rejected =
        assertThrows(
            GoCompileException.class,
            () -> GoProgram.compile("x.go", "package x\nvar n = nothing"));
    assertEquals(
        List.of(new GoDiagnostic("x.go", 2, 9, "undefined: nothing")), rejected.diagnostics());
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      value = {
        "os.Exit(3) | EXITED | exit status 3",
        "panic(io.EOF) | PANICKED | panic: EOF",
        "select {} | DEADLOCKED | all goroutines are asleep",
        "deep(0) | FATAL | stack overflow",
        "debug.SetMaxStack(1 << 40); deep(0) | FATAL | exceeds 100000-byte limit",
        "for { go time.Sleep(time.Hour) } | LIMIT_PASSED | goroutine limit",
        "for { time.AfterFunc(0, func() { select {} }) } | LIMIT_PASSED | goroutine limit",
        "for { fmt.Print(1234567) } | LIMIT_PASSED | output limit",
        "for { println() } | LIMIT_PASSED | output limit",
      })
  void everyEndIsAResult(String body, Kind kind, String message) throws GoCompileException {
    GoResult result =
        program(body)
            .run(quiet.withGoroutineLimit(100).withStackLimit(100_000).withOutputLimit(50_000));
    assertEquals(kind, result.kind(), result.message());
    assertTrue(result.message().contains(message), result.message());
    assertTrue(out.size() <= 50_000);
  }

  @ParameterizedTest
  @CsvSource({"for {}", "time.Sleep(time.Hour)"})
  void timeRunsOut(String body) throws GoCompileException {
    assertEquals(
        Kind.LIMIT_PASSED, program(body).run(quiet.withTimeLimit(Duration.ofMillis(100))).kind());
  }

  @Test
  void anInterruptCancelsARun() throws GoCompileException {
    Thread waiting = Thread.currentThread();
    HostFunction interrupt =
        arguments -> {
          waiting.interrupt();
          return null;
        };
    assertEquals(
        Kind.CANCELLED,
        program("Host(); for {}").run(quiet.withFunction("Host", interrupt)).kind());
    assertTrue(Thread.interrupted());
  }

  @Test
  void closingCancelsACallAndInterruptsItsJavaFunction() throws Exception {
    CountDownLatch entered = new CountDownLatch(1);
    CountDownLatch interrupted = new CountDownLatch(1);
    HostFunction block =
        arguments -> {
          entered.countDown();
          assertThrows(InterruptedException.class, new CountDownLatch(1)::await);
          interrupted.countDown();
          return null;
        };
    GoSession session = program("Host()").open(quiet.withFunction("Host", block));
    CompletableFuture<GoResult> call = CompletableFuture.supplyAsync(() -> session.call("main"));
    entered.await();
    session.close();
    assertEquals(Kind.CANCELLED, call.get().kind());
    interrupted.await();
  }

  @Test
  void aCallThatCanNeverReturnEndsTheSession() throws GoCompileException {
    try (GoSession session = program("select {}").open(quiet)) {
      assertTrue(session.isOpen());
      assertEquals(Kind.DEADLOCKED, session.call("main").kind());
      assertFalse(session.isOpen());
      assertEquals(Kind.DEADLOCKED, session.call("deep", 0).kind());
    }
  }

  @Test
  void filesAreClosedUntilOpened(@TempDir Path folder) throws GoCompileException, IOException {
    Files.writeString(folder.resolve("note"), "mine");
    GoProgram reader =
        program(
            "text, err := os.ReadFile(\"note\"); fmt.Println(string(text), os.IsPermission(err))");
    reader.run(quiet.withWorkingDirectory(folder));
    reader.run(quiet.withWorkingDirectory(folder).withAccess(Access.FILES));
    assertEquals(" true\nmine false\n", out.toString(UTF_8));
  }

  @Test
  void machinesRunAtOnceAndShareNoState() throws GoCompileException {
    GoProgram counter = program("for range 1000 { runs++ }; os.Exit(runs / 10)");
    assertEquals(
        List.of(100),
        IntStream.range(0, 64)
            .parallel()
            .mapToObj(i -> counter.run(quiet).exitStatus())
            .distinct()
            .toList());
  }

  /** -Dmachines=10000 makes it a soak test. */
  @Test
  void closedMachinesLeaveNoThreadAndHoldNothing() throws Exception {
    GoProgram sleeper = program("go time.Sleep(time.Hour)");
    Set<Thread> before = Thread.getAllStackTraces().keySet();
    OutputStream stream = new ByteArrayOutputStream();
    WeakReference<OutputStream> held = new WeakReference<>(stream);
    for (int i = Integer.getInteger("machines", 300); i > 0; i--) {
      try (GoSession session = sleeper.open(quiet.withStdout(stream))) {
        assertEquals(Kind.RETURNED, session.call("main").kind());
      }
    }
    awaitThreadsOtherThan(before);
    stream = null;
    // A thread that has just ended is still a root for a moment.
    for (int tries = 0; tries < 100 && held.get() != null; tries++) {
      System.gc();
    }
    assertNull(held.get());
    assertEquals(Kind.RETURNED, sleeper.run(quiet).kind());
  }

  /** Keeps no thread, since from Java 19 even a dead one holds what it ran. */
  private static void awaitThreadsOtherThan(Set<Thread> before) throws InterruptedException {
    Set<Thread> left = new HashSet<>(Thread.getAllStackTraces().keySet());
    left.removeAll(before);
    for (Thread thread : left) {
      thread.join(10_000);
      assertFalse(thread.isAlive(), thread.getName());
    }
  }
}
