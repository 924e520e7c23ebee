package dev.gmpgo.inspect.explore;

import java.util.ArrayList;
import java.util.BitSet;
import java.util.Collections;
import java.util.HashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;

/**
 * At least one schedule of each class that differs only in the order of steps that use nothing in
 * common. It is source-set dynamic partial-order reduction with sleep sets, after Abdulla, Aronis,
 * Jonsson and Sagonas, "Optimal Dynamic Partial Order Reduction" (2014).
 *
 * <p>A <em>step</em> is all that happens from one choice of a strand to the next, in that strand
 * and in those that it starts or wakes. An operation that has to wait is a step too, which queues
 * its goroutine. So a goroutine at a point can always be chosen, and the method needs that. The
 * clock is the exception: wherever it can be chosen, everything is tried.
 */
final class Reduction implements Walk {
  /** Finding the races of a run takes time that grows as the square of its steps. */
  static final int MOST_DECISIONS = 3_000;

  /**
   * A step that has been tried from an earlier state, and that nothing since could have changed.
   */
  private record Sleeper(Footprint footprint, int agreed) {}

  /** A decision of the present run: of who goes next, or else among {@link #outcomes}. */
  private static final class Fork {
    final List<Long> candidates = new ArrayList<>();
    final Set<Long> toTry = new LinkedHashSet<>();
    final Map<Long, Sleeper> asleep = new HashMap<>();
    int objectsMet;
    int outcomes;

    /** A strand's key, or the number of an outcome. */
    long taken;

    /** Of the step taken, with each of its outcomes so far. */
    Footprint footprint = new Footprint();
  }

  /** {@code before} holds the steps that must precede it. */
  private record Step(Fork fork, long strand, Footprint footprint, BitSet before) {}

  private final List<Fork> forks = new ArrayList<>();
  private Pass pass = new Pass();
  private boolean isOver;
  private boolean hasHoles;

  @Override
  public Strategy next() {
    pass = new Pass();
    return pass;
  }

  @Override
  public boolean learnFrom(Outcome run) {
    hasHoles |= pass.depth < forks.size();
    List<Step> steps = pass.steps;
    if (!steps.isEmpty() && !pass.isRepeat) {
      // A step that ends the program keeps all others from happening.
      Step last = steps.get(steps.size() - 1);
      if (last.fork.candidates.size() > 1
          || run.has(Finding.Kind.PANIC)
          || run.has(Finding.Kind.TEST)) {
        last.footprint.addAnything();
        last.fork.toTry.addAll(last.fork.candidates);
      }
    }
    for (int later = 0; later < steps.size(); later++) {
      steps.get(later).fork.footprint.addAll(steps.get(later).footprint);
      order(steps, later);
    }
    isOver = !backtrack();
    return !pass.isRepeat;
  }

  @Override
  public boolean isOver() {
    return isOver;
  }

  @Override
  public boolean hasHoles() {
    return hasHoles;
  }

  /** Finds what precedes a step, and plans to put it before each step that it races with. */
  private static void order(List<Step> steps, int later) {
    Step step = steps.get(later);
    for (int cause : step.before.stream().toArray()) {
      step.before.or(steps.get(cause).before);
    }
    List<Integer> rivals = new ArrayList<>();
    for (int earlier = later - 1; earlier >= 0; earlier--) {
      Step other = steps.get(earlier);
      if (!step.before.get(earlier) && other.footprint.meets(step.footprint)) {
        rivals.add(earlier);
        step.before.set(earlier);
        step.before.or(other.before);
      }
    }
    for (int rival : rivals) {
      reverse(steps, rival, later);
    }
  }

  /**
   * Sees that a strand is tried in place of {@code earlier} that can lead to {@code later} first.
   */
  private static void reverse(List<Step> steps, int earlier, int later) {
    Fork fork = steps.get(earlier).fork;
    BitSet movable = new BitSet();
    List<Long> starters = new ArrayList<>();
    for (int i = earlier + 1; i <= later; i++) {
      Step step = steps.get(i);
      if (i == later || !step.before.get(earlier)) {
        if (!step.before.intersects(movable)) {
          starters.add(step.strand);
        }
        movable.set(i);
      }
    }
    if (Collections.disjoint(starters, fork.toTry)) {
      starters.retainAll(fork.candidates);
      fork.toTry.addAll(starters.isEmpty() ? fork.candidates : starters.subList(0, 1));
    }
  }

  /** Moves to the deepest decision that has something left to try, if any has. */
  private boolean backtrack() {
    for (int last = forks.size() - 1; last >= 0; forks.remove(last--)) {
      Fork fork = forks.get(last);
      if (fork.outcomes > 0) {
        if (++fork.taken < fork.outcomes) {
          return true;
        }
        continue;
      }
      fork.asleep.put(fork.taken, new Sleeper(fork.footprint, fork.objectsMet));
      for (long strand : fork.toTry) {
        if (!fork.asleep.containsKey(strand)) {
          fork.taken = strand;
          fork.footprint = new Footprint();
          return true;
        }
      }
    }
    return false;
  }

  /** One run: it follows the forks, and adds those that it comes to after them. */
  private final class Pass extends Strategy {
    final List<Step> steps = new ArrayList<>();

    /** Whether it came to where every way on has been tried already. */
    boolean isRepeat;

    private final Map<Object, Integer> objects = new HashMap<>();

    /** For each strand, the steps that have brought it to its point. */
    private final Map<Long, BitSet> causes = new HashMap<>();

    private int depth;

    @Override
    void arrived(Strand strand) {
      if (strand.object != null) {
        int unused = number(strand.object);
      }
      if (!steps.isEmpty()) {
        causesOf(strand).set(steps.size() - 1);
      }
    }

    @Override
    void overlooked() {
      hasHoles = true;
    }

    @Override
    void uses(Object object) {
      if (steps.isEmpty() || isRepeat) {
        return;
      }
      Footprint footprint = steps.get(steps.size() - 1).footprint;
      if (object == Strand.ANYTHING) {
        footprint.addAnything();
      } else {
        footprint.add(number(object));
      }
    }

    @Override
    Strand choose(Decision decision) {
      isRepeat |=
          decision.number > MOST_DECISIONS
              || (depth == forks.size() && !isRepeat && !addFork(decision));
      Fork fork = isRepeat ? null : forks.get(depth++);
      hasHoles |=
          fork != null
              && !fork.candidates.equals(decision.candidates.stream().map(s -> s.key).toList());
      for (Strand strand : decision.candidates) {
        if (fork != null && strand.key == fork.taken) {
          steps.add(new Step(fork, strand.key, new Footprint(), causesOf(strand)));
          causes.remove(strand.key);
          causesOf(strand).set(steps.size() - 1);
          if (strand.isClock()) {
            uses(Strand.ANYTHING);
          }
          return strand;
        }
      }
      return decision.natural;
    }

    @Override
    int pick(Decision decision, int count) {
      if (isRepeat) {
        return 0;
      } else if (depth == forks.size()) {
        Fork fork = new Fork();
        fork.outcomes = count;
        forks.add(fork);
      }
      Fork fork = forks.get(depth++);
      hasHoles |= fork.outcomes != count;
      return fork.outcomes == count ? (int) fork.taken : 0;
    }

    /** Returns false if every candidate is asleep. */
    private boolean addFork(Decision decision) {
      Fork fork = new Fork();
      fork.objectsMet = objects.size();
      if (!steps.isEmpty()) {
        Step last = steps.get(steps.size() - 1);
        last.fork.asleep.forEach(
            (strand, sleeper) -> {
              if (!sleeper.footprint.mayMeet(last.footprint, sleeper.agreed)) {
                fork.asleep.put(strand, sleeper);
              }
            });
      }
      Strand first = null;
      for (Strand strand : decision.candidates) {
        fork.candidates.add(strand.key);
        if (!fork.asleep.containsKey(strand.key) && (first == null || strand == decision.natural)) {
          first = strand;
        }
        if (strand.isClock()) {
          fork.toTry.addAll(fork.candidates);
        }
      }
      if (first == null) {
        return false;
      }
      fork.taken = first.key;
      fork.toTry.add(first.key);
      return forks.add(fork);
    }

    private BitSet causesOf(Strand strand) {
      return causes.computeIfAbsent(strand.key, unused -> new BitSet());
    }

    private int number(Object object) {
      return objects.computeIfAbsent(object, unused -> objects.size());
    }
  }
}
