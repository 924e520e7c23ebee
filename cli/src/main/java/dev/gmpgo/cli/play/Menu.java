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
  private record Example(String file, String title, int procs, String question) {
    String name() {
      return file.substring(file.indexOf('/') + 1);
    }
  }

  private static final String BLANK_NAME = "main.go";

  private static final List<Example> PROGRAMS =
      List.of(
          new Example(
              "tour/pipeline.go",
              "A producer and a consumer",
              1,
              "When does the producer have to wait? Try a buffer of 0, then take out the close."),
          new Example(
              "bugs/stuck.go",
              "Workers that never finish",
              1,
              "Who waits for whom at the end? One more line in main mends it."),
          new Example(
              "bugs/transfer.go",
              "Two transfers, two locks",
              2,
              "It prints the right sums. Can it fail? Press Explore, then lock the lower id first."),
          new Example(
              "bugs/counter.go",
              "A counter with no lock",
              2,
              "It prints 6. Must it? Press Explore, then guard the counter with a sync.Mutex."),
          new Example(
              "bugs/booking.go",
              "The last seat, sold twice",
              2,
              "Every access is under the lock. Press Explore: how can both get the seat?"));

  private static final List<Example> TOUR =
      List.of(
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
              "tour/overflow.go",
              "A full ring",
              1,
              "Which goroutines spill to the global queue, and when do they come back?"),
          new Example(
              "tour/stealing.go",
              "Stealing",
              4,
              "How many goroutines does the first thief take? What changes under G-M?"),
          new Example(
              "tour/preemption.go",
              "Preemption",
              1,
              "Why does a sleep of 1 ms last ten times that? Try runtime.Gosched() in the loop."),
          new Example(
              "tour/handoff.go",
              "A blocking call",
              1,
              "There is one P. Why are there five threads? Jump to each hand-off, and follow M2."));

  private static final List<Example> THREADS =
      List.of(
          new Example(
              "idle_main.go",
              "An idle program",
              2,
              "The number of Ps doubles. Why does the number of threads not?"),
          new Example(
              "sleepers.go",
              "Sleepers",
              4,
              "How many threads do 10 sleepers need? Make it 100,000, Run, and Stop when you like."),
          new Example(
              "flock.go",
              "Sleepers and a file lock",
              4,
              "Why does a goroutine in Flock cost a thread, when one in Sleep does not?"));

  private static final List<Map.Entry<String, List<Example>>> GROUPS =
      List.of(
          Map.entry("Channels and locks", PROGRAMS),
          Map.entry("The scheduler", TOUR),
          Map.entry("How many threads?", THREADS));

  /** What the articles' programs have, and a run's time would not see to the end. */
  private static final String CROWD = "range 100_000 {\n\t\tgo nap()";

  private static final String FEW = "range 10 {\n\t\tgo nap()";

  private Menu() {}

  static List<Map<String, ?>> entries() throws IOException {
    List<Map<String, ?>> entries = new ArrayList<>();
    for (Map.Entry<String, List<Example>> group : GROUPS) {
      for (Example example : group.getValue()) {
        entries.add(
            Map.of(
                "name",
                example.name(),
                "group",
                group.getKey(),
                "title",
                example.title,
                "procs",
                example.procs,
                "question",
                example.question,
                "source",
                source(example)));
      }
    }
    entries.add(
        Map.of(
            "name",
            BLANK_NAME,
            "group",
            EditedFile.GROUP,
            "title",
            "A blank program",
            "source",
            EditedFile.BLANK));
    return entries;
  }

  static boolean has(String name) {
    return name.equals(BLANK_NAME)
        || GROUPS.stream()
            .flatMap(group -> group.getValue().stream())
            .anyMatch(example -> example.name().equals(name));
  }

  /** A job that loads what most jobs need. */
  static String warmUp() throws IOException {
    return "action=run&name=x.go&procs=2&sched=gmp&seed=1&source="
        + URLEncoder.encode(source(PROGRAMS.get(0)), UTF_8);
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
