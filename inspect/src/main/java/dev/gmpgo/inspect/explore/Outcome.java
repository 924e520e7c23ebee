package dev.gmpgo.inspect.explore;

import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import java.util.TreeSet;
import org.jspecify.annotations.Nullable;

/** What one run has come to. It holds none of the run's values. */
final class Outcome {
  final Setting setting;
  final Profile profile;
  final List<Finding> findings = new ArrayList<>();
  final Set<Integer> racyKeys = new TreeSet<>();

  /**
   * If it used all its steps, stands for each goroutine that was left: by its go statement, and by
   * where it waits if it has long been there.
   */
  final Set<Long> survivors = new TreeSet<>();

  /** The marks of the first few assertions that have failed in it. */
  final Set<String> assertions = new TreeSet<>();

  /** Its forced switches in words, if it explains. */
  final List<String> story = new ArrayList<>();

  /** Why it shows that its case cannot be explored, if it does. */
  volatile @Nullable Gap gap;

  /** What is to be said of its case if no run gets further; null if main or the test has ended. */
  @Nullable Gap shortfall;

  /** Whether it was stopped before its end, so that there is no verdict. */
  volatile boolean abandoned;

  boolean wasCutOff;

  /** Whether it is of a test, which go test would have failed. */
  boolean hasFailed;

  /** Whether anything in it could have gone another way. */
  boolean hadChoice;

  /** Whether a timer fired while a goroutine could have run, and before the test had failed. */
  boolean wasHurried;

  /** Whether some decision was taken from the strategy, for fairness or in a crowd. */
  boolean wasOverruled;

  /** Those of both kinds, to its very end. */
  long work;

  /** If it is coarse: its locks, atomic reads and the like, which other rules would make steps. */
  long acquisitions;

  // Until main or the test ended.
  int steps;
  int soloSteps;

  Outcome(Setting setting) {
    this.setting = setting;
    profile = new Profile(setting);
  }

  List<Switch> switches() {
    return profile.switches;
  }

  boolean has(Finding.Kind kind) {
    return findings.stream().anyMatch(finding -> finding.kind() == kind);
  }

  /** The finding that is {@code original} over again, if the run had it. */
  @Nullable Finding repetition(Finding original) {
    for (Finding finding : findings) {
      if (finding.repeats(original)) {
        return finding;
      }
    }
    return null;
  }

  /** Whether it would be the better one to tell of, if both show the same finding. */
  boolean isPlainerThan(Outcome other, Finding finding) {
    return (finding.mayBeTiming() && wasHurried != other.wasHurried)
        ? !wasHurried
        : switches().size() < other.switches().size();
  }
}
