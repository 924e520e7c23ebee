package dev.gmpgo.cli.play;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.io.InputStream;
import java.net.URLEncoder;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Objects;

/** The examples that the playground offers. The build copies them from {@code examples/}. */
final class Menu {
  private record Example(String file, String title, int procs, String question) {}

  private static final List<Example> ALL =
      List.of(
          new Example(
              "tour/pipeline.go",
              "A producer and a consumer",
              1,
              "When does the producer have to wait? Try a buffer of 0, then take out the close."),
          new Example(
              "bugs/transfer.go",
              "Two transfers, two locks",
              2,
              "It prints the right sums. Can it fail? Press Explore, then lock the lower id first."),
          new Example(
              "bugs/booking.go",
              "The last seat, sold twice",
              2,
              "Every access is under the lock. Press Explore: between which two steps is it lost?"),
          new Example(
              "tour/stealing.go",
              "Stealing",
              4,
              "How many goroutines does the first thief take? What changes under G-M?"),
          new Example(
              "tour/overflow.go",
              "A full ring",
              1,
              "Which goroutines spill to the global queue, and when do they come back?"),
          new Example(
              "tour/preemption.go",
              "Preemption",
              1,
              "Why does a sleep of 1 ms last ten times that? Try runtime.Gosched() in the loop."),
          new Example(
              "tour/handoff.go",
              "A blocking call",
              1,
              "There is one P. Why are there five threads? Jump to each hand-off, and follow M2."),
          new Example(
              "add_no_wait.go",
              "Main does not wait",
              1,
              "Why is no sum printed? Make it print, without a sleep."),
          new Example(
              "add_sleep.go", "Main sleeps", 1, "Where does the P go while main is asleep?"),
          new Example(
              "ten_adds.go",
              "Ten goroutines",
              1,
              "Why does the last sum come first? Try 4 Ps, with a few seeds."),
          new Example(
              "idle_main.go",
              "An idle program",
              2,
              "The number of Ps doubles. Why does the number of threads not?"),
          new Example(
              "sleepers.go",
              "Many sleepers",
              4,
              "How many threads do 20 sleepers need? Make it 100,000, Run, and Stop when you like."),
          new Example(
              "flock.go",
              "Sleepers and a file lock",
              4,
              "Why does a goroutine in Flock cost a thread, when one in Sleep does not?"));

  /** The articles' programs have this many sleepers, which a run's time would not see through. */
  private static final String CROWD = "range 100_000 {\n\t\tgo nap()";

  private static final String FEW = "range 20 {\n\t\tgo nap()";

  private Menu() {}

  static List<Map<String, ?>> entries() throws IOException {
    List<Map<String, ?>> entries = new ArrayList<>();
    for (Example example : ALL) {
      String name = example.file.substring(example.file.indexOf('/') + 1);
      entries.add(
          Map.of(
              "name", name,
              "title", example.title,
              "procs", example.procs,
              "question", example.question,
              "source", source(example)));
    }
    return entries;
  }

  /** A job that loads what most jobs need. */
  static String warmUp() throws IOException {
    return "action=run&name=x.go&procs=2&sched=gmp&seed=1&source="
        + URLEncoder.encode(source(ALL.get(0)), UTF_8);
  }

  /** Without its opening comment, which gives commands for a terminal and the answer. */
  private static String source(Example example) throws IOException {
    String path = "examples/" + example.file;
    try (InputStream in = Objects.requireNonNull(Menu.class.getResourceAsStream(path), path)) {
      String text = new String(in.readAllBytes(), UTF_8);
      return text.substring(text.indexOf("\npackage main") + 1).replace(CROWD, FEW);
    }
  }
}
