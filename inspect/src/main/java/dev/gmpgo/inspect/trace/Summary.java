package dev.gmpgo.inspect.trace;

import java.util.ArrayList;
import java.util.EnumMap;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.StringJoiner;
import java.util.TreeMap;
import java.util.stream.Collectors;

/**
 * Totals a trace: what ran and why, how long goroutines queued and waited, why each thread exists.
 */
public final class Summary implements Sink {
  private static final int WAITS_SHOWN = 8;
  private static final String WAIT_ROW = "  %8s %9s  %-20s %s";

  private final Sentences sentences = new Sentences();
  private final Map<Kind, Long> counts = new EnumMap<>(Kind.class);
  private final Map<Kind, Long> moved = new EnumMap<>(Kind.class);
  private final Map<String, Long> starts = new TreeMap<>();

  /** How often each latency, rounded to two digits, was seen. */
  private final TreeMap<Long, Long> latencies = new TreeMap<>();

  private final Map<Long, Long> runnableSince = new HashMap<>();
  private final Map<Long, Event> blocked = new HashMap<>();
  private final Map<Wait, long[]> waits = new HashMap<>();
  private final List<Event> threads = new ArrayList<>();
  private final StringBuilder text = new StringBuilder();
  private boolean hasPs;
  private long alive;
  private long mostAlive;
  private long lastNanos;
  private String ending = "The trace was cut short.";

  private record Wait(String reason, long site) {}

  /** The report, once the trace has ended. */
  public String text() {
    return text.toString();
  }

  @Override
  public void begin(Header header) {
    hasPs = header.hasPs();
    line(
        "%s on the %s scheduler, %s",
        header.program(),
        header.hasPs() ? "G-M-P" : "G-M",
        header.seed() == null ? "with real threads" : "simulated with seed " + header.seed());
  }

  @Override
  public void accept(Event e) {
    counts.merge(e.kind, 1L, Long::sum);
    lastNanos = e.nanos;
    switch (e.kind) {
      case SOURCE -> sentences.remember(e);
      case CREATE -> mostAlive = Math.max(mostAlive, ++alive);
      case END -> alive--;
      case QUEUE -> runnableSince.putIfAbsent(e.g(), e.nanos);
      case RUN -> started(e);
      case BLOCK -> blocked.put(e.g(), e);
      case WAKE -> endWait(e.g());
      case STEAL, BATCH, OVERFLOW -> moved.merge(e.kind, e.number(Field.COUNT), Long::sum);
      case THREAD -> threads.add(e);
      case TRUNCATED -> line("%s", String.valueOf(sentences.of(e)));
      case EXIT -> ending = String.valueOf(sentences.of(e));
      default -> {}
    }
  }

  private void started(Event e) {
    starts.merge(e.text(Field.FROM), 1L, Long::sum);
    Long since = runnableSince.remove(e.g());
    if (since != null) {
      long nanos = e.nanos - since;
      long unit = 1;
      while (nanos / unit >= 100) {
        unit *= 10;
      }
      latencies.merge(nanos / unit * unit, 1L, Long::sum);
    }
  }

  private void endWait(long g) {
    Event block = blocked.remove(g);
    if (block != null) {
      Wait wait = new Wait(block.text(Field.REASON), block.number(Field.SITE));
      long[] timesAndNanos = waits.computeIfAbsent(wait, unused -> new long[2]);
      timesAndNanos[0]++;
      timesAndNanos[1] += lastNanos - block.nanos;
    }
  }

  @Override
  public void end() {
    List.copyOf(blocked.keySet()).forEach(this::endWait);
    line("%s It ran for %s.\n", ending, Sentences.duration(lastNanos));
    line(
        "Goroutines  %d created, %d ended, at most %d at once",
        count(Kind.CREATE), count(Kind.END), mostAlive);
    line(
        "Starts      %d: %s",
        count(Kind.RUN),
        starts.entrySet().stream()
            .sorted(Map.Entry.<String, Long>comparingByValue().reversed())
            .map(from -> from.getValue() + " " + origin(from.getKey()))
            .collect(Collectors.joining(", ")));
    line(
        "Stops       %d blocked, %d preempted, %d yielded, %d in a blocking call",
        count(Kind.BLOCK), count(Kind.PREEMPT), count(Kind.YIELD), count(Kind.CALL));
    if (hasPs) {
      line("Steals      %s", hauls(Kind.STEAL));
      line("Overflows   %s", hauls(Kind.OVERFLOW));
      line("Batches     %s", hauls(Kind.BATCH));
      line("Hand-offs   %d", count(Kind.HANDOFF));
    }
    if (!latencies.isEmpty()) {
      line(
          "Latency     from runnable to running: median %s, 99%% within %s, worst %s",
          latencyAt(0.5), latencyAt(0.99), latencyAt(1));
    }
    listWaits();
    listThreads();
  }

  private static String origin(String from) {
    return switch (from) {
      case "main" -> "as main";
      case "runnext" -> "from runnext";
      case "local" -> "from a ring";
      case "global" -> "from the global queue";
      case "fairness" -> "on a 61st tick";
      case "steal" -> "after a steal";
      case "poller" -> "from the poller";
      case "call" -> "after a blocking call";
      case "coroutine" -> "in an iterator";
      default -> from;
    };
  }

  private String hauls(Kind kind) {
    long goroutines = moved.getOrDefault(kind, 0L);
    return goroutines == 0
        ? "0"
        : count(kind) + ", moving " + goroutines + (goroutines == 1 ? " goroutine" : " goroutines");
  }

  private String latencyAt(double fraction) {
    double left = fraction * latencies.values().stream().mapToLong(Long::longValue).sum();
    for (Map.Entry<Long, Long> latency : latencies.entrySet()) {
      left -= (double) latency.getValue();
      if (left <= 0) {
        return Sentences.duration(latency.getKey());
      }
    }
    throw new IllegalArgumentException("no latency at " + fraction);
  }

  private void listWaits() {
    if (!waits.isEmpty()) {
      line("\nLongest waits, summed over goroutines");
      line(WAIT_ROW, "time", "waits", "in", "at");
    }
    waits.entrySet().stream()
        .sorted((a, b) -> Long.compare(b.getValue()[1], a.getValue()[1]))
        .limit(WAITS_SHOWN)
        .forEach(
            wait ->
                line(
                    WAIT_ROW,
                    Sentences.duration(wait.getValue()[1]),
                    wait.getValue()[0],
                    wait.getKey().reason(),
                    sentences.place(wait.getKey().site())));
  }

  /** A run of threads with one cause shares a line. */
  private void listThreads() {
    line("\nThreads, and why each was made");
    for (int first = 0, next; first < threads.size(); first = next) {
      Event made = threads.get(first);
      String cause = Sentences.cause(made);
      next = first + 1;
      while (next < threads.size() && Sentences.cause(threads.get(next)).equals(cause)) {
        next++;
      }
      String names = "M" + made.m() + (next - first > 1 ? "-M" + threads.get(next - 1).m() : "");
      line("  %-9s at %-7s %s", names, Sentences.duration(made.nanos), cause);
    }
    Map<String, Long> totals = new TreeMap<>();
    threads.forEach(made -> totals.merge(made.text(Field.CAUSE).replace('_', ' '), 1L, Long::sum));
    StringJoiner byCause = new StringJoiner(", ");
    totals.forEach((cause, total) -> byCause.add(cause + " " + total));
    line("  By cause: %s", byCause);
  }

  private long count(Kind kind) {
    return counts.getOrDefault(kind, 0L);
  }

  @SuppressWarnings("AnnotateFormatMethod") // The annotation is not a dependency.
  private void line(String format, Object... values) {
    text.append(String.format(Locale.ROOT, format, values)).append('\n');
  }
}
