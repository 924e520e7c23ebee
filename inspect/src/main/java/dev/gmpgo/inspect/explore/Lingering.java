package dev.gmpgo.inspect.explore;

import java.util.HashSet;
import java.util.Set;

/**
 * Saves steps on a case whose goroutines go on for ever after main has returned, as behind a
 * ticker. Once a full run has shown what those come to, the runs are <em>brief</em>, and one is
 * made in full only if it leaves something new behind.
 */
final class Lingering {
  /** A brief run has one part in this many of the steps, if main needs no more. */
  private static final int BREVITY = 10;

  private final Set<Long> survivors = new HashSet<>();
  private int neededSteps;

  /** The limit for the next ordinary run. */
  int steps(int full) {
    return survivors.isEmpty() ? full : Math.min(full, Math.max(neededSteps, full / BREVITY));
  }

  /** Of a run that had its full steps, or more. */
  void learnFrom(Outcome run, int headroom) {
    if (run.wasCutOff && run.shortfall == null) {
      survivors.addAll(run.survivors);
      neededSteps = Math.max(neededSteps, Search.times(run.steps, headroom, Explorer.MOST_STEPS));
    }
  }

  /** Whether a brief run was too short for a verdict. */
  boolean needsMore(Outcome brief, Tally tally) {
    return brief.wasCutOff
        && (brief.shortfall != null
            || !survivors.containsAll(brief.survivors)
            || brief.findings.stream()
                .anyMatch(found -> found.kind() == Finding.Kind.LEAK && tally.isNew(found)));
  }
}
