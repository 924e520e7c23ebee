package dev.gmpgo.cli;

import static dev.gmpgo.cli.CommandLineTest.gmpgo;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import com.fasterxml.jackson.core.JsonFactory;
import com.fasterxml.jackson.core.JsonParser;
import dev.gmpgo.cli.CommandLineTest.Result;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** The commands that record, explain and compare runs. */
final class TraceCommandTest {
  private static final String WORKERS = "src/test/resources/traces/workers.go";

  /** A trace of that program. It stays as it is for as long as version 1 is read. */
  private static final Path SAMPLE = Path.of("src/test/resources/traces/version1.jsonl");

  @TempDir Path folder;

  @Test
  void aStoredTraceIsSummarisedAndExplained() {
    assertHas(
        gmpgo("trace", "summary", SAMPLE.toString()).out(),
        "5 created, 4 ended",
        "9: 5 from runnext, 2 from a ring, 1 as main, 1 after a steal",
        "Steals      1, moving 2 goroutines",
        "4  chan receive         workers.go:19",
        "M2        at 0ns     a goroutine was created while P1 was idle");
    assertHas(
        gmpgo("trace", "why", SAMPLE.toString(), "G3").out(),
        "G1 creates G3 to run main.work (workers.go:17).",
        "M2 runs G3 on P1, having stolen it from P0.",
        "In all: 77.2µs runnable, 148µs running.");
    assertHas(
        gmpgo("trace", "why", SAMPLE.toString(), "G2").out(),
        "G2 is stolen from P0, to the back of P1's ring.");
    assertHas(
        gmpgo("trace", "why", SAMPLE.toString(), "M2").out(),
        "P1 has nothing to run, so it steals 2 of P0's 3 goroutines.");
  }

  @Test
  void aTraceOpensHoweverItWasSavedOrCut() throws IOException {
    String text = Files.readString(SAMPLE);
    Result clean = gmpgo("trace", "summary", SAMPLE.toString());
    assertEquals(clean, trace("summary", "\uFEFF" + text.replace("\n", "\r\n") + "\r\n"));
    for (int end = text.indexOf('\n'); end < text.length() - 1; end += 97) {
      assertHas(trace("summary", text.substring(0, end)).out(), "The trace was cut short.");
    }
  }

  @Test
  void theCheckMissesNoLostStep() throws IOException {
    List<String> lines = Files.readAllLines(SAMPLE);
    assertEquals(0, trace("check", String.join("\n", lines)).status());
    for (int lost = 0; lost < lines.size() - 10; lost++) {
      if (lines
          .get(lost)
          .matches(".*\"event\":\"(create|queue|run|block|wake|end|steal|acquire)\".*")) {
        List<String> rest = new ArrayList<>(lines);
        rest.remove(lost);
        assertEquals(1, trace("check", String.join("\n", rest)).status(), lines.get(lost));
      }
    }
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = ';',
      value = {
        "gmpgo-trace; other; not a trace",
        "\"version\":1; \"version\":1.0; not a trace as run --trace FILE.jsonl writes it",
        "\"version\":1; \"version\":2; a trace of version 2, but this gmpgo reads version 1",
        "\"count\":2}; \"count\":\"2\"}; line 2: \"count\" has the wrong type",
        "\"count\":2}; ...; line 2: not a JSON object",
      })
  void aBadTraceIsRefusedWithItsCause(String from, String to, String cause) throws IOException {
    Result result = trace("summary", Files.readString(SAMPLE).replace(from, to));
    assertEquals(1, result.status());
    assertHas(result.err(), cause);
  }

  @Test
  void aTraceSurvivesADeadlockAndHasTheReport() throws IOException {
    Path program =
        Files.writeString(folder.resolve("x.go"), "package main\nfunc main() { select {} }");
    Path trace = folder.resolve("x.jsonl");
    assertEquals(2, gmpgo("run", "--trace", trace.toString(), program.toString()).status());
    assertHas(
        Files.readString(trace),
        "select (no cases)",
        "deadlock!",
        "\"exit\",\"status\":2,\"cause\":\"deadlock\"");
  }

  @Test
  void aTracePastItsLimitSaysSo() throws IOException {
    String source =
        "package main\nimport \"runtime\"\nfunc main() { for range 20000 { runtime.Gosched() } }";
    Path program = Files.writeString(folder.resolve("x.go"), source);
    Path trace = folder.resolve("x.jsonl");
    Result run =
        gmpgo("run", "--trace", trace.toString(), "--trace-limit", "1", program.toString());
    assertHas(run.err(), "the trace stops at 1 MB");
    assertTrue(Files.size(trace) < 1_001_000);
    assertHas(gmpgo("trace", "summary", trace.toString()).out(), "lacks the rest", "status 0");
  }

  @Test
  void perfettosFormIsOneJsonValue() throws IOException {
    Path trace = folder.resolve("x.json");
    assertEquals(0, gmpgo("run", "--trace", trace.toString(), WORKERS).status());
    try (JsonParser json = new JsonFactory().createParser(trace.toFile())) {
      json.nextToken();
      assertEquals(null, json.skipChildren().nextToken());
    }
    assertHas(Files.readString(trace), "\"ph\":\"X\",\"name\":\"G2 main.work\"");
  }

  @ParameterizedTest
  @CsvSource({"x.json", "x.jsonl", "x.html"})
  void aTraceReplacesOnlyATrace(String name) throws IOException {
    Path file = folder.resolve(name);
    assertEquals(0, gmpgo("run", "--trace", file.toString(), WORKERS).status());
    assertEquals(0, gmpgo("run", "--trace", file.toString(), WORKERS).status());
    Files.writeString(file, "{\"mine\": true}");
    Result refused = gmpgo("run", "--trace", file.toString(), WORKERS);
    assertEquals(2, refused.status());
    assertHas(refused.err(), name + ": it exists and is not a trace");
    assertEquals("{\"mine\": true}", Files.readString(file));
  }

  @Test
  void viewReplacesOnlyAViewer() throws IOException {
    String sample = Files.readString(SAMPLE);
    assertEquals(0, trace("view", sample).status());
    assertEquals(0, trace("view", sample).status());
    Path page = Files.writeString(folder.resolve("t.html"), "<title>Mine</title>");
    assertEquals(1, trace("view", sample).status());
    assertEquals("<title>Mine</title>", Files.readString(page));
  }

  @Test
  void aThreadsFateIsToldTruly() {
    String handoff = "../examples/tour/handoff.go";
    for (String model : List.of("--sched=gmp", "--sched=gm")) {
      String told = gmpgo("run", "--seed=1", "--procs=1", model, "--explain", handoff).err();
      assertHas(told, "makes the thread M2: M0 was held up in ");
      assertEquals(model.endsWith("gm"), told.contains("parks, since GOMAXPROCS other threads"));
    }
  }

  @Test
  void aSeedRepeatsItsNarration() {
    Result first = gmpgo("run", "--seed", "7", "--explain", WORKERS);
    assertHas(first.err(), "G1 waits to receive from chan 1 (workers.go:19).");
    assertEquals(first, gmpgo("run", "--seed", "7", "--explain", WORKERS));
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = ';',
      value = {
        "overflow; 1; P0's ring is full, so 129 goroutines move; 61st tick",
        "stealing; 4; steals 6 of P0's 11 goroutines; the last spinning M found work",
        "preemption; 1; G2 is preempted (preemption.go:16); A timer wakes G1",
        "handoff; 1; creates G2 to run main.main.func1 (handoff.go:46); Sysmon takes P0 from M0",
      })
  void theTourShowsWhatItPromises(String example, String procs, String first, String second) {
    String program = "../examples/tour/" + example + ".go";
    Result run = gmpgo("run", "--seed", "1", "--procs", procs, "--explain", program);
    assertHas(run.err(), first, second, "exits with status 0");
  }

  @Test
  void compareHasARowForEachModelAndNumberOfPs() {
    String table = gmpgo("compare", "--seed", "1", "--procs", "1,...,4", WORKERS).out();
    assertHas(table, "A simulation", "1  G-M ", "1  G-M-P ", "2  G-M ", "4  G-M-P ");
  }

  @Test
  void topNeedsATerminalAndGivesItBack() {
    assertHas(gmpgo("run", "--top", WORKERS).err(), "--top needs a terminal");
    assertHas(
        CommandLineTest.run(true, "run", "--top", WORKERS).err(),
        "global queue: ",
        "P2 ",
        "Ms: sysmon, ",
        "\033[r");
  }

  private Result trace(String action, String text) throws IOException {
    return gmpgo("trace", action, Files.writeString(folder.resolve("t.jsonl"), text).toString());
  }

  /** The parts must come in this order. */
  private static void assertHas(String text, String... parts) {
    int from = 0;
    for (String part : parts) {
      from = text.indexOf(part, from);
      assertTrue(from >= 0, () -> "no \"" + part + "\" in:\n" + text);
    }
  }
}
