package dev.gmpgo.cli;

import static dev.gmpgo.cli.CommandLineTest.gmpgo;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import dev.gmpgo.inspect.trace.Event;
import dev.gmpgo.inspect.trace.Field;
import dev.gmpgo.inspect.trace.Kind;
import dev.gmpgo.inspect.trace.Sentences;
import dev.gmpgo.inspect.trace.TraceReader;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** What a trace says of channels, locks, WaitGroups and totals. */
final class TracedThingsTest {
  private static final String THINGS = "src/test/resources/traces/things.go";

  @TempDir Path folder;

  @ParameterizedTest
  @ValueSource(strings = {"--tier=interp", "--tier=jvm"})
  void theProgramsOwnAreToldByNameAndLine(String tier) throws IOException {
    Sentences sentences = new Sentences();
    StringBuilder told = new StringBuilder();
    for (Event e : record(tier, "--procs=1", THINGS)) {
      String sentence = sentences.of(e);
      if (e.kind == Kind.OUTPUT) {
        told.append("G%d prints at %s%n".formatted(e.g(), sentences.place(e.number(Field.SITE))));
      } else if (e.kind.isDeed() || (e.kind == Kind.BLOCK && e.get(Field.ON) != null)) {
        told.append(sentence).append('\n');
      }
    }
    assertEquals(
        """
        G1 sends &{1 0.1 ["é\\n"]} on jobs (things.go:19).
        G1 sends 200 on errs (things.go:20).
        G1 receives 200 from errs (things.go:21).
        G1 locks table (things.go:26).
        G1 takes the count of wg to 1 (things.go:27).
        G2 waits to lock table (things.go:28).
        G1 unlocks table (things.go:33).
        G1 waits for wg (things.go:34).
        G2 locks table (things.go:28).
        G2 prints at things.go:29
        G2 unlocks table (things.go:30).
        G2 takes the count of wg to 0.
        G1 read-locks table (things.go:35).
        G1 selects on jobs, errs, chan 5 (things.go:39).
        G3 closes chan 5.
        """,
        told.toString());
  }

  @ParameterizedTest
  @ValueSource(strings = {THINGS, "../examples/tour/stealing.go", "../examples/tour/preemption.go"})
  void recordingThemMovesNoSeededSchedule(String program) throws IOException {
    List<String> traced = new ArrayList<>();
    for (Event e : record(program)) {
      if (e.kind == Kind.RUN) {
        traced.add("[%10.3fms] M%d runs G%d".formatted(e.nanos / 1e6, e.m(), e.g()));
      }
    }
    List<String> narrated =
        gmpgo("run", "--seed=1", "--explain", program)
            .err()
            .lines()
            .filter(line -> line.contains(" runs G"))
            .map(line -> line.substring(0, line.indexOf(" on P")))
            .toList();
    assertEquals(narrated, traced);
  }

  @Test
  void aCensusAgreesWithTheEventsBeforeIt() throws IOException {
    String source =
        """
        package main
        import ("runtime"; "time")
        func main() {
        	for range 2000 {
        		go func() { for range 3 { runtime.Gosched(); time.Sleep(time.Millisecond) } }()
        	}
        	time.Sleep(time.Second)
        }
        """;
    Map<Long, String> places = new HashMap<>();
    int censuses = 0;
    for (Event e : record(Files.writeString(folder.resolve("x.go"), source).toString())) {
      switch (e.kind) {
        case CREATE, RUN -> places.put(e.g(), "");
        case QUEUE -> places.put(e.g(), e.text(Field.TO).startsWith("global") ? "global" : "local");
        case END -> places.remove(e.g());
        case CENSUS -> {
          censuses++;
          assertEquals(places.size(), e.number(Field.GOROUTINES));
          assertEquals(Collections.frequency(places.values(), "global"), e.number(Field.GLOBAL));
          assertEquals(Collections.frequency(places.values(), "local"), e.number(Field.LOCAL));
        }
        default -> {}
      }
    }
    assertTrue(censuses > 2, censuses + " censuses");
  }

  private List<Event> record(String... words) throws IOException {
    Path trace = folder.resolve("x.jsonl");
    List<String> line = new ArrayList<>(List.of("run", "--seed=1", "--trace=" + trace));
    line.addAll(List.of(words));
    assertEquals(0, gmpgo(line.toArray(String[]::new)).status());
    assertEquals(0, gmpgo("trace", "check", trace.toString()).status());
    List<Event> events = new ArrayList<>();
    try (InputStream in = Files.newInputStream(trace)) {
      TraceReader.read(in, events::add);
    }
    return events;
  }
}
