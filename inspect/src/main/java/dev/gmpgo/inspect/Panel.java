package dev.gmpgo.inspect;

import dev.gmpgo.runtime.event.Events;
import dev.gmpgo.runtime.metrics.Snapshot;
import dev.gmpgo.runtime.metrics.Snapshot.Activity;
import dev.gmpgo.runtime.metrics.Stats;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.StringJoiner;

/** A snapshot of the scheduler as lines of text: the totals, the global queue, each P, the Ms. */
public final class Panel {
  /** The lines that are not a P's. */
  public static final int FIXED_LINES = 3;

  private static final int BAR_WIDTH = 16;
  private static final int RING = 256;

  private Panel() {}

  /** Shows at most {@code maxPs} Ps. */
  public static List<String> lines(Snapshot snapshot, int maxPs) {
    Stats stats = snapshot.stats();
    int hidden = snapshot.ps().size() - maxPs;
    List<String> lines = new ArrayList<>();
    lines.add(
        "G="
            + stats.goroutines()
            + " P="
            + stats.procs()
            + " M="
            + stats.threads()
            + (hidden > 0 ? "  (" + hidden + " Ps not shown)" : ""));
    lines.add("global queue: " + stats.globalQueue());
    Map<Integer, Long> running = new HashMap<>();
    snapshot.ms().forEach(m -> running.put(m.id(), m.g()));
    snapshot.ps().stream().limit(maxPs).forEach(p -> lines.add(line(p, running)));
    lines.add(threads(snapshot.ms()));
    return lines;
  }

  private static String line(Snapshot.OfP p, Map<Integer, Long> running) {
    long g = running.getOrDefault(p.m(), (long) Events.NONE);
    int filled = (p.ring() * BAR_WIDTH + RING - 1) / RING;
    return String.format(
        Locale.ROOT,
        "P%-2d %-14s runnext %-8s ring [%s] %-3d timers %d",
        p.id(),
        p.m() == Events.NONE ? "idle" : "M" + p.m() + (g == Events.NONE ? "" : " G" + g),
        p.runnext() == Events.NONE ? "-" : "G" + p.runnext(),
        "#".repeat(filled) + ".".repeat(BAR_WIDTH - filled),
        p.ring(),
        p.timers());
  }

  private static String threads(List<Snapshot.OfM> ms) {
    StringJoiner line = new StringJoiner(", ", "Ms: ", "").add("sysmon");
    for (Activity activity : Activity.values()) {
      long count = ms.stream().filter(m -> m.activity() == activity).count();
      if (count > 0) {
        line.add(count + " " + describe(activity));
      }
    }
    return line.toString();
  }

  private static String describe(Activity activity) {
    return switch (activity) {
      case RUNNING -> "running";
      case SPINNING -> "spinning";
      case IN_CALL -> "in a blocking call";
      case POLLING -> "in the poller";
      case LOCKED -> "locked to a waiting G";
      case IDLE -> "parked";
    };
  }
}
