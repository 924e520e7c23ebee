package dev.gmpgo.inspect.explore;

import static java.util.Objects.requireNonNull;

import dev.gmpgo.inspect.explore.Strand.State;
import dev.gmpgo.runtime.sched.G;
import dev.gmpgo.runtime.sched.Picker;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Turns the scheduler's questions into a strategy's decisions, fairly and within the steps. */
final class Decider implements Picker {
  /** A run forces no more, so that its token fits in one argument of a command: 128 KB on Linux. */
  static final int MOST_SWITCHES = 20_000;

  /** A slice is about a thousand calls and turns of loops. */
  private static final int STEPS_PER_SLICE = 25;

  /** After this many slices without a point, a goroutine is taken to have yielded. */
  private static final int MOST_SLICES = 20;

  /** The most decisions that a strand waits, and how many more for each rival. */
  private static final int PATIENCE = 500;

  private static final int PATIENCE_PER_RIVAL = 8;

  /** A calm run waits this many for the clock at first, and half as long each time after. */
  private static final int CALM_PATIENCE = 20_000;

  /**
   * A point with one candidate counts as a decision only within this many of a real choice, where
   * in another schedule it may be one, or of the program's first point. So a short run is counted
   * whole, and only the library's start and long set-up are left out.
   */
  private static final int NEAR_A_CHOICE = 200;

  final Strand clock = Strand.clock();
  final Deadlines deadlines;

  final Steps steps;

  /** Whether the running goroutine was let past its point without a decision. */
  boolean wasIdle;

  private final Run run;
  private final Strategy strategy;
  private final Outcome outcome;
  private final Setting setting;
  private final int patience;
  private final List<Strand> candidates = new ArrayList<>();
  private final Strategy.Decision decision = new Strategy.Decision(candidates, clock);

  /** The last goroutine that a decision chose, and how often the clock has been since. */
  private Strand last = clock;

  private int hurriedSinceLast;
  private int picksSinceLast;
  private int clockPatience;

  /** The number of the first decision that is no longer near a choice. */
  private int nearUntil;

  /** The goroutine that has just run, and for how many slices without a point. */
  private @Nullable Strand running;

  private int slices;

  Decider(Run run, Strategy strategy, Setting setting) {
    this.run = run;
    this.strategy = strategy;
    this.setting = setting;
    outcome = run.outcome;
    steps = new Steps(setting);
    deadlines = new Deadlines(setting.rules());
    Setting.Limits limits = setting.limits();
    patience = limits.isLong() ? Math.max(PATIENCE, limits.mostSteps() / 4) : PATIENCE;
    clockPatience = setting.isCalm() ? Math.max(patience, CALM_PATIENCE) : patience;
    strategy.started(clock);
  }

  /** Notes that the running goroutine is stopping at a point, or yielding. */
  void arrive(Strand strand, State state) {
    strand.state = state;
    strand.readySince = decision.number;
    strategy.arrived(strand);
  }

  boolean isTestRunning() {
    return running != null && running.isTests();
  }

  /** Has the next points count as decisions, even if they have but one candidate. */
  void countFromHere() {
    nearUntil = decision.number + NEAR_A_CHOICE;
  }

  @Override
  public boolean choosesCases() {
    return setting.rules() == Rules.EXHAUSTIVE;
  }

  @Override
  public int choose(int count) {
    if (count < 2 || setting.rules() == Rules.FIRST) {
      return 0;
    }
    outcome.hadChoice = true;
    decision.moment = Strand.mix(Strand.mix(last.key, last.timesChosen), ++picksSinceLast);
    int choice = mayForce() ? strategy.pick(decision, count) : 0;
    if (choice != 0) {
      record(Switch.Kind.PICK, choice, 0);
      run.picked(requireNonNull(running));
    }
    count();
    return choice;
  }

  @Override
  public long nextDeadline(long earliestInHeapNanos) {
    return deadlines.nextEarly(run.nowNanos());
  }

  @Override
  public int pick(List<G> runnable, int count, long timerInNanos) {
    int newest = runnable.size() - 1;
    Strand computing = running;
    boolean goesOn = computing != null && Strand.of(runnable.get(newest)) == computing;
    boolean computes = goesOn && requireNonNull(computing).state == State.BETWEEN_POINTS;
    boolean isAlone = (computes || (goesOn && count == 1)) && !run.hasMainReturned();
    boolean isBusy = deadlines.hasLongBeenBusy(run.nowNanos());
    if (deadlines.haveAnyPassed(run.nowNanos())) {
      strategy.uses(Strand.ANYTHING);
      if (setting.rules() == Rules.COARSE) {
        // It may compute without limit, but must not tick for ever.
        computes = false;
        isAlone = false;
      }
      if (isBusy || runnable.stream().anyMatch(g -> Strand.of(g).isBenchedAt(decision.number))) {
        run.hurried();
      }
    }
    if (!steps.take(computes ? STEPS_PER_SLICE : 1, isAlone)) {
      run.cutOff();
      return 0;
    }
    if (setting.rules() == Rules.COARSE) {
      grant(Strand.of(runnable.get(0)));
      return 0;
    } else if (computes && computing != null) {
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
        // A select that one channel has served is gone from the others too.
        for (int c = 0; choosesCases() && c < strand.channels.size(); c++) {
          strategy.uses(strand.channels.get(c));
        }
        if (choosesCases() && strand.object == Strand.ANYTHING) {
          strategy.uses(Strand.ANYTHING); // Such as a select made by reflection.
        }
        resume(strand);
        return i;
      }
      if (!strand.isLockedOut()) {
        candidates.add(strand);
      }
    }
    boolean hasTimer = timerInNanos != Deadlines.NEVER;
    if (count > runnable.size()) {
      outcome.wasOverruled = true;
      strategy.overlooked();
    }
    if (count > 1 || hasTimer) {
      outcome.hadChoice |= candidates.size() > 1 || hasTimer;
      countFromHere();
    }
    wasIdle = setting.rules() == Rules.SAMPLING && decision.number >= nearUntil;
    if (wasIdle) {
      clock.readySince = decision.number;
      grant(Strand.of(runnable.get(0)));
      return 0;
    }
    Strand chosen = decide(runnable, count, hasTimer);
    count();
    picksSinceLast = 0;
    chosen.timesChosen++;
    if (chosen == clock) {
      hurry(timerInNanos);
      return FIRE_TIMER;
    }
    grant(chosen);
    return runnable.indexOf(chosen.goroutine());
  }

  private Strand decide(List<G> runnable, int runnableCount, boolean hasTimer) {
    if (!hasTimer) {
      clock.readySince = decision.number;
    }
    if (candidates.isEmpty()) {
      return Strand.of(runnable.get(0)); // To park.
    }
    Strand starved = starved(runnable, PATIENCE_PER_RIVAL * runnableCount);
    if (starved != null) {
      outcome.wasOverruled = true;
      strategy.starved(starved);
      return starved;
    }
    decision.moment = Strand.mix(last.key, last.timesChosen) + hurriedSinceLast;
    if (hasTimer
        && (!setting.isCalm() || deadlines.isNextTied())
        && deadlines.mayHurry(run.elapsedNanos())) {
      candidates.add(clock);
    }
    if (!mayForce()) {
      return natural();
    }
    Strand benched = strategy.bench(decision);
    if (benched != null && !benched.isClock()) {
      benched.benchedUntil = decision.number + setting.limits().mostSteps() / 2;
      record(Switch.Kind.BENCH, candidates.indexOf(benched), benched.key);
      run.benched(benched);
    }
    decision.natural = natural();
    Strand chosen = strategy.choose(decision);
    if (chosen != decision.natural) {
      record(Switch.Kind.RUN, candidates.indexOf(chosen), chosen.key);
      run.switched(decision.natural, chosen);
    }
    return chosen;
  }

  private boolean mayForce() {
    return setting.rules() != Rules.SAMPLING
        || (decision.number >= strategy.firstDecision && outcome.switches().size() < MOST_SWITCHES);
  }

  /** The strand that has waited longest, if that is too long. */
  private @Nullable Strand starved(List<G> runnable, int allowance) {
    Strand oldest = null;
    for (int i = 0; i < runnable.size() && oldest == null; i++) {
      Strand strand = Strand.of(runnable.get(i));
      oldest = strand.isBenchedAt(decision.number) ? null : strand;
    }
    if (decision.number - clock.readySince > clockPatience + allowance
        && (oldest == null || clock.readySince < oldest.readySince)) {
      clockPatience = Math.max(patience, clockPatience / 2);
      return clock;
    }
    return oldest != null && decision.number - oldest.readySince > patience + allowance
        ? oldest
        : null;
  }

  /** The last goroutine goes on, or else the one that has waited longest. */
  private Strand natural() {
    if (last.state == State.AT_POINT
        && !last.isBenchedAt(decision.number)
        && candidates.contains(last)) {
      return last;
    }
    for (Strand strand : candidates) {
      if (!strand.isClock() && !strand.isBenchedAt(decision.number)) {
        return strand;
      }
    }
    return candidates.get(0);
  }

  private void record(Switch.Kind kind, int choice, long key) {
    outcome.switches().add(new Switch(kind, decision.number, choice, decision.moment, key));
  }

  private void count() {
    decision.number++;
    outcome.profile.decisions++;
  }

  private void hurry(long nanos) {
    if (!deadlines.isNextTied()) {
      run.hurried();
    }
    hurriedSinceLast++;
    clock.readySince = decision.number;
    deadlines.noteHurried(nanos);
    running = null;
  }

  private void grant(Strand chosen) {
    last = chosen;
    hurriedSinceLast = 0;
    chosen.benchedUntil = 0;
    chosen.state = chosen.state == State.AT_POINT ? State.GRANTED : State.BETWEEN_POINTS;
    resume(chosen);
  }

  private void resume(Strand strand) {
    running = strand;
    slices = 0;
    if (steps.isLate()) {
      strand.hasRunLate = true;
    }
  }
}
