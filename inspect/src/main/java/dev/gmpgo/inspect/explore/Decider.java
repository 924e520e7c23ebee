package dev.gmpgo.inspect.explore;

import dev.gmpgo.inspect.explore.Strand.State;
import dev.gmpgo.runtime.sched.G;
import dev.gmpgo.runtime.sched.Picker;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Turns the scheduler's questions into a strategy's decisions, fairly and within the steps. */
final class Decider implements Picker {
  /** A slice is about a thousand calls and turns of loops. */
  private static final int STEPS_PER_SLICE = 25;

  /** After this many slices without a point, a goroutine is taken to have yielded. */
  private static final int MOST_SLICES = 20;

  /** The most decisions that a strand waits, and how many more for each rival. */
  private static final int PATIENCE = 500;

  private static final int PATIENCE_PER_RIVAL = 8;

  final Strand clock = Strand.clock();
  final Deadlines deadlines = new Deadlines();

  /** Read by the thread that looks for runs that have stalled. */
  volatile int steps;

  private final Run run;
  private final Strategy strategy;
  private final int mostSteps;
  private final int patience;
  private final List<Strand> candidates = new ArrayList<>();
  private final Strategy.Decision decision = new Strategy.Decision(candidates, clock);

  /** The last goroutine that a decision chose, and how often the clock has been since. */
  private Strand last = clock;

  private int hurriedSinceLast;

  /** The goroutine that has just run, and for how many slices without a point. */
  private @Nullable Strand running;

  private int slices;

  Decider(Run run, Strategy strategy, Setting setting) {
    this.run = run;
    this.strategy = strategy;
    mostSteps = setting.mostSteps();
    patience = setting.isLong() ? Math.max(PATIENCE, mostSteps / 4) : PATIENCE;
    strategy.started(clock);
  }

  /** Notes that the running goroutine is stopping at a point, or yielding. */
  void arrive(Strand strand, State state) {
    strand.state = state;
    strand.readySince = decision.number;
    strategy.arrived(strand);
  }

  boolean isLate() {
    return steps > mostSteps / 2;
  }

  @Override
  public long nextDeadline(long earliestInHeapNanos) {
    return deadlines.nextShort(run.nowNanos());
  }

  @Override
  public int pick(List<G> runnable, int count, long timerInNanos) {
    int newest = runnable.size() - 1;
    Strand computing = running;
    boolean computes =
        computing != null
            && computing.state == State.BETWEEN_POINTS
            && Strand.of(runnable.get(newest)) == computing;
    int taken = steps + (computes ? STEPS_PER_SLICE : 1);
    steps = taken;
    if (taken > mostSteps) {
      run.cutOff();
      return 0;
    }
    if (computes && computing != null) {
      if (++slices < MOST_SLICES) {
        return newest;
      }
      computing.object = null;
      arrive(computing, State.YIELDED);
    }
    candidates.clear();
    for (int i = 0; i <= newest; i++) {
      Strand strand = Strand.of(runnable.get(i));
      if (strand.state == State.BETWEEN_POINTS) {
        resume(strand);
        return i;
      }
      if (!strand.isLockedOut()) {
        candidates.add(strand);
      }
    }
    Strand chosen = decide(Strand.of(runnable.get(0)), count, timerInNanos != Deadlines.NEVER);
    decision.number++;
    run.profile.decisions++;
    chosen.timesChosen++;
    if (chosen == clock) {
      hurry(timerInNanos);
      return FIRE_TIMER;
    }
    grant(chosen);
    return runnable.indexOf(chosen.goroutine());
  }

  private Strand decide(Strand oldest, int runnableCount, boolean hasTimer) {
    if (!hasTimer) {
      clock.readySince = decision.number;
    }
    if (candidates.isEmpty()) {
      return oldest; // To park.
    }
    Strand longest = clock.readySince < oldest.readySince ? clock : oldest;
    if (decision.number - longest.readySince > patience + PATIENCE_PER_RIVAL * runnableCount) {
      strategy.starved(longest);
      return longest;
    }
    decision.natural =
        last.state == State.AT_POINT && candidates.contains(last) ? last : candidates.get(0);
    decision.moment = Strand.mix(last.key, last.timesChosen) + hurriedSinceLast;
    if (hasTimer && deadlines.mayHurry(run.elapsedNanos())) {
      candidates.add(clock);
    }
    Strand chosen = strategy.choose(decision);
    if (chosen != decision.natural) {
      run.profile.switches.add(
          new Switch(decision.number, candidates.indexOf(chosen), decision.moment, chosen.key));
      run.switched(decision.natural, chosen);
    }
    return chosen;
  }

  private void hurry(long nanos) {
    hurriedSinceLast++;
    clock.readySince = decision.number;
    deadlines.noteHurried(nanos);
    running = null;
  }

  private void grant(Strand chosen) {
    last = chosen;
    hurriedSinceLast = 0;
    chosen.state = chosen.state == State.AT_POINT ? State.GRANTED : State.BETWEEN_POINTS;
    resume(chosen);
  }

  private void resume(Strand strand) {
    running = strand;
    slices = 0;
    if (isLate()) {
      strand.hasRunLate = true;
    }
  }
}
