package dev.gmpgo.inspect.explore;

import dev.gmpgo.inspect.explore.Finding.Kind;
import dev.gmpgo.inspect.race.Race;
import dev.gmpgo.inspect.trace.Recorder;
import dev.gmpgo.runtime.sched.G;
import dev.gmpgo.runtime.sched.Options;
import dev.gmpgo.runtime.sync.ParkingLot;
import dev.gmpgo.vm.Quarantine;
import dev.gmpgo.vm.Vm;
import dev.gmpgo.vm.link.Image;
import dev.gmpgo.vm.machine.Config;
import dev.gmpgo.vm.machine.Ending;
import dev.gmpgo.vm.machine.Goroutine;
import dev.gmpgo.vm.machine.Machine;
import java.io.InputStream;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import java.util.TreeSet;
import org.jspecify.annotations.Nullable;

/** One schedule of one case, on a machine of its own, and the verdict on it. */
final class Run implements Runnable {
  // How much real time may pass with nothing to do but wait for a socket, a process or a signal.
  private static final long STALL_NANOS = 2_000_000_000;
  private static final long STALL_AFTER_MAIN_NANOS = 50_000_000;

  /** The status with which package flag ends a program. */
  private static final int BAD_FLAGS = 2;

  final Setting setting;

  /** Whether its findings are told in full, which a search has no time for. */
  final boolean explains;

  final Profile profile;
  final List<Finding> findings = new ArrayList<>();
  final Set<Integer> racyLines = new TreeSet<>();

  /** Its forced switches in words, if it explains. */
  final List<String> story = new ArrayList<>();

  boolean wasCutOff;

  /** Why it shows that its case cannot be explored, if it does. */
  volatile @Nullable Gap gap;

  /** Whether the search was stopped before the run's end, so that there is no verdict. */
  volatile boolean abandoned;

  private final Target target;
  private final Decider decider;
  private final Monitor monitor;
  private final Output output = new Output(this);
  private final @Nullable Recorder recorder;
  final Machine machine;
  private final Failures failures;
  private final long startNanos;

  /** By the simulated clock, or {@link Deadlines#NEVER}. */
  private volatile long mainReturnedNanos = Deadlines.NEVER;

  private boolean mainReturnedEarly;

  // For the thread that looks for a stall.
  private volatile boolean stalled;
  private int stepsSeen;
  private long stepsSeenRealNanos;

  /** With an audience, it explains. */
  Run(
      Target target,
      Image image,
      Points points,
      Effects effects,
      Setting setting,
      Strategy strategy,
      @Nullable Audience audience) {
    this.target = target;
    this.setting = setting;
    explains = audience != null;
    profile = new Profile(setting);
    decider = new Decider(this, strategy, setting);
    monitor = new Monitor(this, points, decider, strategy, setting.racyLines());
    Audience seen = audience != null ? audience : Audience.nobody();
    recorder = seen.recorder();
    if (recorder != null) {
      recorder.tellApart(g -> Strand.of(g).state == Strand.State.AT_POINT);
    }
    Options options = new Options().seed(setting.seed()).picker(decider).syncEvents(monitor);
    machine = Vm.machine(image, config(seen), options.events(recorder), monitor);
    failures = new Failures(machine, target.sources(), explains);
    startNanos = nowNanos();
    if (effects == Effects.NONE) {
      Quarantine.impose(machine, this::wouldChange);
    }
  }

  @Override
  public void run() {
    if (abandoned) {
      return;
    }
    machine.start(target.initializers(), target.main());
    Ending ending = machine.await();
    profile.close();
    if (ending.cause() != null) {
      throw new IllegalStateException("a run crashed: " + ending.cause(), ending.cause());
    } else if (!wasCutOff && gap == null && !abandoned) {
      judge(ending);
    }
  }

  List<Switch> switches() {
    return profile.switches;
  }

  int steps() {
    return decider.steps;
  }

  Target.Case subject() {
    return target.cases().get(setting.which());
  }

  boolean isTest() {
    return subject().isTest();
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

  /** The finding that is {@code original} over again, if the run had it. */
  @Nullable Finding repetition(Finding original) {
    for (Finding finding : findings) {
      if (finding.repeats(original)) {
        return finding;
      }
    }
    return null;
  }

  void mainReturned() {
    mainReturnedNanos = nowNanos();
    mainReturnedEarly = !decider.isLate();
  }

  void raced(Race race) {
    if (!hasEnded()) {
      findings.add(failures.race(race));
      racyLines.add(Points.lineKey(race.latest().stack.function, race.latest().stack.line()));
      racyLines.add(Points.lineKey(race.previous().stack.function, race.previous().stack.line()));
    }
  }

  void switched(Strand natural, Strand chosen) {
    if (recorder != null) {
      recorder.forced(natural.goroutine(), chosen.isClock() ? null : chosen.goroutine());
    }
    if (explains) {
      String instead =
          chosen.isClock()
              ? "let the clock run on to the next timer\n"
              : "run " + Waits.name(chosen.goroutine()) + " from" + where(chosen);
      story.add("hold " + Waits.name(natural.goroutine()) + " before" + where(natural) + instead);
    }
  }

  /** At the step limit, while no goroutine runs. */
  void cutOff() {
    if (!hasEnded()) {
      wasCutOff = true;
      judgeSurvivors(/* ranLong= */ true);
      machine.exit(0);
    }
  }

  /** From any thread. One that has not yet started will not. */
  void abandon() {
    if (!hasEnded()) {
      abandoned = true;
      machine.exit(0);
    }
  }

  /** What is to be said of its case if no run gets further; null if main or the test has ended. */
  @Nullable Gap shortfall() {
    if (!wasCutOff || mainReturnedNanos != Deadlines.NEVER) {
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
    if (steps() != stepsSeen || stepsSeenRealNanos == 0 || !machine.runtime().waitsOnOutside()) {
      stepsSeen = steps();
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
      gap = new Gap(subject().test(), Gap.Cause.EFFECT, "would " + deed, place);
    }
  }

  private void judge(Ending ending) {
    boolean mainReturned = mainReturnedNanos != Deadlines.NEVER;
    if (ending.kind() == Ending.Kind.DEADLOCK) {
      judgeStandstill(mainReturned, ending);
    } else if (stalled || nowNanos() - mainReturnedNanos > Deadlines.SHORT_NANOS) {
      // The program would have exited long before, say, its watchdog panicked.
      wasCutOff = stalled && !mainReturned;
      judgeSurvivors(/* ranLong= */ false);
    } else if (ending.kind() != Ending.Kind.EXIT) {
      findings.add(failures.panic(ending));
    } else if (ending.status() == BAD_FLAGS && output.complaint() != null) {
      String reason = "refuses its arguments: " + output.complaint();
      gap = new Gap(subject().test(), Gap.Cause.ARGUMENTS, reason, null);
    } else if (ending.status() != 0 && isTest()) {
      findings.add(Failures.failedTest(subject().test(), output.tail()));
    }
  }

  private void judgeStandstill(boolean mainReturned, Ending ending) {
    List<Goroutine> all = new ArrayList<>();
    for (G g : machine.runtime().goroutines()) {
      all.add((Goroutine) g);
    }
    Waits waits =
        new Waits(all, ParkingLot.of(machine.runtime()).waiters(), monitor.usage, target.sources());
    if (waits.count() > 0) {
      findings.add(waits.finding(mainReturned ? Kind.LEAK : Kind.DEADLOCK, explains));
    } else if (!mainReturned) {
      String mark = Kind.DEADLOCK.name();
      findings.add(new Finding(Kind.DEADLOCK, ending.message(), null, "", Set.of(mark)));
    }
  }

  private void judgeSurvivors(boolean ranLong) {
    Waits waits =
        new Leaks(machine, decider.deadlines.pendingCalls())
            .judge(monitor.usage, target.sources(), ranLong, mainReturnedEarly);
    if (waits.count() > 0) {
      findings.add(waits.finding(Kind.LEAK, explains));
    }
  }

  private String where(Strand strand) {
    Place place = Place.of(strand.goroutine(), target.sources());
    return place == null ? " its start\n" : " " + place.quote() + "\n";
  }

  private Config config(Audience audience) {
    return new Config(
        subject().osArgs(),
        target.environment(),
        target.folder(),
        InputStream.nullInputStream(),
        output.streamTo(audience.stdout()),
        output.streamTo(audience.stderr()),
        Config.ALL_BUT_SIGNALS);
  }
}
