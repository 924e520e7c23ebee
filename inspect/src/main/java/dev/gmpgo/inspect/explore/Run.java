package dev.gmpgo.inspect.explore;

import dev.gmpgo.inspect.explore.Finding.Kind;
import dev.gmpgo.inspect.race.Race;
import dev.gmpgo.inspect.trace.Recorder;
import dev.gmpgo.runtime.sched.GStatus;
import dev.gmpgo.runtime.sched.Options;
import dev.gmpgo.runtime.sync.ParkingLot;
import dev.gmpgo.vm.Quarantine;
import dev.gmpgo.vm.Vm;
import dev.gmpgo.vm.frame.Frame;
import dev.gmpgo.vm.frame.Stack;
import dev.gmpgo.vm.link.Image;
import dev.gmpgo.vm.machine.Config;
import dev.gmpgo.vm.machine.Ending;
import dev.gmpgo.vm.machine.Goroutine;
import dev.gmpgo.vm.machine.Machine;
import dev.gmpgo.vm.machine.Observer;
import java.io.InputStream;
import java.util.List;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** One schedule of one case, on a machine of its own, and the verdict on it. */
final class Run implements Runnable {
  // How much real time may pass with nothing to do but wait for a socket, a process or a signal.
  private static final long STALL_NANOS = 2_000_000_000;
  private static final long STALL_AFTER_MAIN_NANOS = 50_000_000;

  /** The status with which package flag ends a program. */
  private static final int BAD_FLAGS = 2;

  private static final int MOST_ASSERTIONS = 16;

  /** What a coarse run has left once main has returned or its test has failed. */
  private static final int LAST_COARSE_STEPS = 100_000;

  private static final String TIME_OUT = "testing.(*run).timeOut";

  final Outcome outcome;

  /** Whether its findings are told in full, which a search has no time for. */
  final boolean explains;

  private final Target target;
  private final Decider decider;
  private final Monitor monitor;
  private final Output output = new Output(this);
  private final Points points;
  private final @Nullable Story story;
  private final Reenactment.@Nullable Onlooker onlooker;
  final Machine machine;
  private final Failures failures;
  private final @Nullable Recorder recorder;
  private final long startNanos;

  /** By the simulated clock, or {@link Deadlines#NEVER}. */
  private volatile long mainReturnedNanos = Deadlines.NEVER;

  private boolean mainReturnedEarly;

  /** Where the test was first marked as failed. */
  private @Nullable Stack failedAt;

  /** The test's failure, as it is told if the run is cut off before the test can tell of it. */
  private @Nullable Finding unfinishedFailure;

  // For the thread that looks for a stall.
  private volatile boolean stalled;
  private long stepsSeen;
  private long stepsSeenRealNanos;

  /** With an audience, it explains. */
  Run(
      Target target,
      Image image,
      Points points,
      Effects effects,
      Setting setting,
      Strategy strategy,
      @Nullable Audience audience,
      Reenactment.@Nullable Onlooker onlooker) {
    this.target = target;
    this.onlooker = onlooker;
    this.points = points;
    explains = audience != null;
    outcome = new Outcome(setting);
    decider = new Decider(this, strategy, setting);
    monitor = new Monitor(this, points, decider, strategy, setting);
    Audience seen = audience != null ? audience : Audience.nobody();
    story = audience == null ? null : new Story(outcome.story, target.sources(), audience);
    recorder = seen.recorder();
    Escort escort = setting.rules() == Rules.COARSE ? new Escort(monitor, outcome) : null;
    Observer observer = escort != null ? escort : monitor;
    Options options = new Options().seed(setting.seed()).picker(decider);
    options.syncEvents(escort != null ? escort : monitor);
    if (recorder != null) {
      recorder.tellApart(g -> Strand.of(g).state == Strand.State.AT_POINT);
      options.syncEvents(recorder.things());
    }
    options.events(recorder).syncEvents(onlooker == null ? null : onlooker.listener());
    machine =
        onlooker == null
            ? Vm.machine(image, config(seen), options, observer)
            : Vm.machine(image, config(seen), options, observer, onlooker.observer());
    failures = new Failures(target.sources(), explains);
    startNanos = nowNanos();
    if (target.isSealed()) {
      Quarantine.giveEmptyWorld(machine);
    } else if (effects == Effects.NONE) {
      Quarantine.impose(machine, this::wouldChange);
      if (setting.rules() != Rules.FIRST) { // A v1 token knows nothing of its points.
        Quarantine.giveWorld(machine);
      }
    }
  }

  @Override
  public void run() {
    if (outcome.abandoned || outcome.gap != null) {
      return;
    }
    start();
    finish();
  }

  void start() {
    machine.start(target.initializers(), target.main());
  }

  /** Waits for the end, and judges it. */
  void finish() {
    Ending ending = machine.await();
    if (recorder != null) {
      recorder.blame(ending);
    }
    outcome.profile.close();
    if (ending.cause() != null) {
      throw new IllegalStateException("a run crashed: " + ending.cause(), ending.cause());
    } else if (!outcome.wasCutOff && outcome.gap == null && !outcome.abandoned) {
      outcome.gap = failures.limit(ending, subject().test());
      if (outcome.gap == null) {
        judge(ending);
      }
    }
    if (outcome.wasCutOff && unfinishedFailure != null && !hasMainReturned()) {
      outcome.findings.add(unfinishedFailure);
    }
    outcome.hasFailed = isTest() && outcome.findings.stream().anyMatch(Finding::failsTest);
    outcome.hadChoice |= isCoarse() && monitor.hasSeenCompany();
    if (!hasMainReturned()) {
      decider.steps.noteIn(outcome);
    }
    outcome.profile.span =
        (int) Math.min((long) outcome.steps + outcome.soloSteps, Integer.MAX_VALUE);
    outcome.work = decider.steps.all();
    outcome.shortfall = shortfall();
  }

  Target.Case subject() {
    return target.cases().get(outcome.setting.which());
  }

  boolean isTest() {
    return subject().isTest();
  }

  private boolean isCoarse() {
    return outcome.setting.rules() == Rules.COARSE;
  }

  boolean hasEnded() {
    return machine.runtime().hasEnded();
  }

  long nowNanos() {
    return machine.runtime().peekNanotime();
  }

  long elapsedNanos() {
    return nowNanos() - startNanos;
  }

  boolean hasMainReturned() {
    return mainReturnedNanos != Deadlines.NEVER;
  }

  void mainReturned() {
    mainReturnedNanos = nowNanos();
    mainReturnedEarly = !decider.steps.isLate();
    decider.steps.noteIn(outcome);
    if (isCoarse()) {
      decider.steps.endWithin(LAST_COARSE_STEPS);
    }
  }

  void testFails(Strand strand) {
    Goroutine g = strand.goroutine();
    if (unfinishedFailure == null && isTest()) {
      unfinishedFailure = failures.unfinishedTest(subject().test(), g.stack(), strand.lastLog);
      if (isCoarse() && !outcome.wasHurried) {
        decider.steps.endWithin(LAST_COARSE_STEPS);
      }
    }
    failedAt = failedAt == null ? g.stack() : failedAt;
    if (outcome.assertions.size() < MOST_ASSERTIONS) {
      outcome.assertions.addAll(failures.failedTest(subject().test(), g.stack(), "").marks());
    }
  }

  /** A timer has fired while others could run. That excuses no failure that came before. */
  void hurried() {
    outcome.wasHurried |= failedAt == null;
  }

  void raced(Race race) {
    if (!hasEnded()) {
      outcome.findings.add(failures.race(race));
      if (recorder != null) {
        recorder.raced(race);
      }
      for (Stack stack : List.of(race.latest().stack, race.previous().stack)) {
        outcome.racyKeys.add(points.accessKey(stack.function, stack.pc));
      }
      if (onlooker != null) {
        onlooker.races().accept(race);
      }
    }
  }

  void switched(Strand natural, Strand chosen) {
    if (story != null) {
      story.switched(natural, chosen);
    }
  }

  void benched(Strand strand) {
    if (story != null) {
      story.benched(strand);
    }
  }

  void picked(Strand strand) {
    if (story != null) {
      story.picked(strand);
    }
  }

  void passes(Strand strand) {
    if (story != null) {
      story.passes(strand);
    }
  }

  /** At the step limit, while no goroutine runs. */
  void cutOff() {
    if (!hasEnded()) {
      outcome.wasCutOff = true;
      for (Goroutine g : goroutines()) {
        long origin = g.creator == null ? 0 : Strand.mix(g.creator.id, g.creatorLine());
        Strand strand = Strand.of(g);
        outcome.survivors.add(Strand.mix(origin, strand.hasRunLate ? 0 : strand.path));
      }
      judgeSurvivors(/* ranLong= */ true);
      machine.exit(0);
    }
  }

  /** From any thread. One that has not yet started will not. */
  void abandon() {
    if (!hasEnded()) {
      outcome.abandoned = true;
      machine.exit(0);
    }
  }

  /** Likewise, but its case is searched no further. */
  void giveUpForMemory() {
    if (!hasEnded()) {
      outcome.gap = Gap.ofNoMemory(subject().test());
      machine.exit(0);
    }
  }

  private @Nullable Gap shortfall() {
    if (!outcome.wasCutOff || hasMainReturned()) {
      return null;
    }
    String test = subject().test();
    return stalled
        ? new Gap(test, Gap.Cause.STALLED, "was left waiting on the outside in every run", null)
        : new Gap(test, Gap.Cause.CUT_OFF, "was cut off in every run", null);
  }

  /** Called now and then from another thread: ends the run if it has long waited on the outside. */
  void endIfStalled() {
    long realNanos = System.nanoTime();
    if (decider.steps.all() != stepsSeen
        || stepsSeenRealNanos == 0
        || !machine.runtime().waitsOnOutside()) {
      stepsSeen = decider.steps.all();
      stepsSeenRealNanos = realNanos;
    } else if (realNanos - stepsSeenRealNanos
        > (mainReturnedNanos == Deadlines.NEVER ? STALL_NANOS : STALL_AFTER_MAIN_NANOS)) {
      stalled = true;
      machine.exit(0);
    }
  }

  private void wouldChange(Goroutine g, String deed) {
    if (!hasEnded()) {
      Place place = Place.of(g, target.sources());
      outcome.gap = new Gap(subject().test(), Gap.Cause.EFFECT, "would " + deed, place);
    }
  }

  private void judge(Ending ending) {
    boolean mainReturned = hasMainReturned();
    if (ending.kind() == Ending.Kind.DEADLOCK) {
      judgeStandstill(mainReturned, ending);
    } else if (stalled || nowNanos() - mainReturnedNanos > Deadlines.SHORT_NANOS) {
      // The program would have exited long before, say, its watchdog panicked.
      outcome.wasCutOff = stalled && !mainReturned;
      judgeSurvivors(/* ranLong= */ false);
    } else if (ending.kind() != Ending.Kind.EXIT) {
      boolean isOutpaced = decider.deadlines.hasJustOutpacedWork(nowNanos());
      if (isOutpaced) {
        hurried();
      }
      outcome.findings.add(failures.panic(ending, isTest(), failedAt != null, isOutpaced));
    } else if (ending.status() == BAD_FLAGS && output.complaint() != null) {
      String reason = "refuses its arguments: " + output.complaint();
      outcome.gap = new Gap(subject().test(), Gap.Cause.ARGUMENTS, reason, null);
    } else if (ending.status() != 0 && isTest() && hasTimedOut()) {
      judgeTimeOut();
    } else if (ending.status() != 0 && isTest()) {
      outcome.findings.add(failures.failedTest(subject().test(), failedAt, output.log()));
    }
  }

  private void judgeStandstill(boolean mainReturned, Ending ending) {
    List<Goroutine> all = goroutines();
    if (mainReturned) {
      judgeLeaks(all);
      return;
    } else if (!isTest() && leftovers().awaitsClients(all)) {
      outcome.wasCutOff = true;
      judgeSurvivors(/* ranLong= */ false);
      return;
    }
    Waits waits = waitsOf(all);
    outcome.findings.add(
        waits.count() > 0
            ? waits.finding(Kind.DEADLOCK, explains)
            : new Finding(
                Kind.DEADLOCK,
                ending.message(),
                List.of(),
                "",
                Set.of(Kind.DEADLOCK.name()),
                false));
  }

  private void judgeSurvivors(boolean ranLong) {
    Leaks leaks = new Leaks(machine, decider.deadlines.pendingCalls());
    judgeLeaks(leaks.doomed(monitor.usage, target.sources(), ranLong, mainReturnedEarly));
    if (ranLong && mainReturnedEarly && outcome.setting.rules() != Rules.FIRST) {
      List<Goroutine> restless = leftovers().leaksAmong(leaks.restless());
      if (!restless.isEmpty()) {
        outcome.findings.add(failures.restless(restless));
      }
    }
  }

  /** Whether go test's -timeout has ended it. */
  private boolean hasTimedOut() {
    for (Goroutine g : goroutines()) {
      for (Frame frame = g.top; frame != null; frame = frame.caller) {
        if (frame.function.name().equals(TIME_OUT)) {
          return true;
        }
      }
    }
    return false;
  }

  /** It is the deadlock that it would be without the flag, if no other timer is left. */
  private void judgeTimeOut() {
    List<Goroutine> all = goroutines();
    Waits waits = waitsOf(all);
    boolean isStandstill =
        waits.count() > 0
            && decider.deadlines.areAllPast(nowNanos())
            && all.stream().filter(g -> g.status() != GStatus.WAITING).count() <= 1;
    outcome.findings.add(
        isStandstill
            ? waits.finding(Kind.DEADLOCK, explains)
            : Failures.timeOut(subject().test(), explains ? waits.explain() : ""));
  }

  private List<Goroutine> goroutines() {
    return machine.runtime().goroutines().stream().map(g -> (Goroutine) g).toList();
  }

  private void judgeLeaks(List<Goroutine> blocked) {
    boolean excuses = outcome.setting.rules() != Rules.FIRST;
    Waits waits = waitsOf(excuses ? leftovers().leaksAmong(blocked) : blocked);
    if (waits.count() > 0) {
      outcome.findings.add(waits.finding(Kind.LEAK, explains));
    } else { // Otherwise one of those may be who was to close a body.
      outcome.findings.addAll(monitor.openBodies.among(blocked, target.sources()));
    }
  }

  private Leftovers leftovers() {
    return new Leftovers(machine, target.sources(), isTest());
  }

  private Waits waitsOf(List<Goroutine> blocked) {
    return new Waits(
        blocked, ParkingLot.of(machine.runtime()).waiters(), monitor.usage, target.sources());
  }

  private Config config(Audience audience) {
    return new Config(
        subject().osArgs(),
        target.environment(),
        target.folder(),
        InputStream.nullInputStream(),
        output.streamTo(audience.stdout()),
        output.streamTo(audience.stderr()),
        target.isSealed() ? Set.of() : Config.ALL_BUT_SIGNALS);
  }
}
