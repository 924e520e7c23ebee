package dev.gmpgo.inspect.explore;

import static java.util.Objects.requireNonNull;

import dev.gmpgo.inspect.explore.Strand.State;
import dev.gmpgo.inspect.race.Race;
import dev.gmpgo.inspect.race.RaceDetector;
import dev.gmpgo.inspect.race.Task;
import dev.gmpgo.runtime.chan.Chan;
import dev.gmpgo.runtime.event.Deadline;
import dev.gmpgo.runtime.event.Stop;
import dev.gmpgo.runtime.sched.G;
import dev.gmpgo.runtime.sched.M;
import dev.gmpgo.vm.bytecode.Effect;
import dev.gmpgo.vm.bytecode.Effects;
import dev.gmpgo.vm.bytecode.Instruction;
import dev.gmpgo.vm.bytecode.Op;
import dev.gmpgo.vm.frame.Frame;
import dev.gmpgo.vm.frame.Site;
import dev.gmpgo.vm.link.Function;
import dev.gmpgo.vm.link.Native;
import dev.gmpgo.vm.machine.Context;
import dev.gmpgo.vm.machine.Goroutine;
import dev.gmpgo.vm.machine.Machine;
import dev.gmpgo.vm.value.Str;
import java.util.Arrays;
import java.util.List;
import java.util.concurrent.locks.LockSupport;
import org.jspecify.annotations.Nullable;

/** Looks on as one run goes, and stops each goroutine at its points. */
final class Monitor extends RaceDetector {
  /** Stands for whatever a racy access is about to touch. */
  private static final String MEMORY = "memory";

  /** Stands for what a reading of the clock uses: two readings tell which was first. */
  private static final String TIME = "time";

  /**
   * Real time in which a quick command ends, so that it looks the same to every run. Its end cannot
   * be awaited instead, since it may be waiting for the program. In 300 runs on two cores at a load
   * of 9, 99% of {@code true} took under 17 ms, and of {@code sh -c 'echo hi | cat'} under 30.
   */
  private static final long CHILD_HEAD_START_NANOS = 30_000_000;

  final Usage usage = new Usage();
  final OpenBodies openBodies = new OpenBodies();

  private final Run run;
  private final Points points;
  private final Decider decider;
  private final Strategy strategy;
  private final Rules rules;
  private final int[] racyKeys;

  /** From a select's first case until it runs, the M holds its cases and must not switch. */
  private boolean inSelect;

  private boolean selectWasChosen;
  private boolean childHasStarted;
  private boolean programHasStopped;

  Monitor(Run run, Points points, Decider decider, Strategy strategy, Setting setting) {
    this.run = run;
    this.points = points;
    this.decider = decider;
    this.strategy = strategy;
    rules = setting.rules();
    racyKeys = setting.racyKeys();
  }

  @Override
  public @Nullable Stop hold(Context context, Frame frame, int pc) {
    if (childHasStarted) {
      childHasStarted = false;
      LockSupport.parkNanos(CHILD_HEAD_START_NANOS);
    }
    Strand strand = Strand.of(context.g);
    int op = frame.function.code.instructions[pc];
    return op == Op.CALL
        ? beforeCall(context.m, strand, frame, pc)
        : beforeInstruction(strand, frame, Op.describe(op));
  }

  /** Whether the program has started a goroutine or a timer. */
  boolean hasSeenCompany() {
    return isConcurrent();
  }

  @Override
  public boolean needsFrame(Site site) {
    return isRacy(site.function(), site.pc());
  }

  @Override
  public void deadlineSet(@Nullable Deadline timer, long deadlineNanos) {
    super.deadlineSet(timer, deadlineNanos);
    strategy.uses(Strand.ANYTHING);
    decider.deadlines.add(timer, deadlineNanos, run.nowNanos(), decider.isTestRunning());
  }

  @Override
  public void overwrite(G g, Object object, long slot) {
    replace(g, object, slot);
  }

  @Override
  public void sent(G g, Object chan, long word, @Nullable Object ref, @Nullable G receiver) {
    if (receiver != null) {
      openBodies.handedOver((Goroutine) g, (Goroutine) receiver);
    }
  }

  @Override
  public void received(G g, Object chan, @Nullable G sender) {
    if (sender != null) {
      openBodies.handedOver((Goroutine) sender, (Goroutine) g);
    }
  }

  @Override
  public void locked(G g, Object mutex, boolean shared) {
    usage.locked(Strand.of(g), mutex, shared);
  }

  @Override
  public void unlocked(G g, Object mutex, boolean shared) {
    usage.unlocked(Strand.of(g), mutex);
  }

  @Override
  protected void started(Task task, @Nullable Task parent) {
    Strand strand = (parent == null ? decider.clock : Strand.of(parent)).start(task);
    run.outcome.profile.addStrand(strand);
    strategy.started(strand);
  }

  @Override
  protected Machine machine() {
    return run.machine;
  }

  @Override
  protected void found(Race race) {
    run.raced(race);
  }

  private @Nullable Stop beforeInstruction(Strand strand, Frame frame, Instruction instruction) {
    Effects effects = instruction.effects();
    if (effects.has(Effect.SYNCHRONIZES) || effects.has(Effect.OFFERS)) {
      Object channel = frame.refs[frame.sp - instruction.takes().length()];
      boolean sends = effects.has(Effect.SENDS);
      if (effects.has(Effect.OFFERS)) {
        return beforeCase(strand, frame, channel, sends);
      }
      return sends || effects.has(Effect.RECEIVES)
          ? beforeChannel(strand, frame, channel, sends)
          : offer(strand, frame, points.site(frame), channel);
    } else if (effects.has(Effect.SELECTS)) {
      inSelect = false;
      return null;
    } else if (effects.has(Effect.STARTS_GOROUTINE) || effects.has(Effect.COMPLETES)) {
      return null;
    }
    return inSelect || !isRacy(frame.function, frame.pc) ? null : beforeAccess(strand, frame);
  }

  private @Nullable Stop beforeCall(M m, Strand strand, Frame frame, int pc) {
    Function callee = frame.function.callee(frame.function.code.instructions[pc + 1]);
    Native stub = callee.stub;
    int first = frame.sp - callee.paramCount;
    Stop stop = rules == Rules.EXHAUSTIVE ? beforeTelltale(strand, frame, callee) : null;
    if (stop != null) {
      return stop;
    } else if (points.readsClock(frame.function, callee)) {
      m.delay(decider.deadlines.delayOfReading(run.nowNanos(), run.elapsedNanos()));
    }
    if (stub == null) {
      // A test fails its parent too. A T made only to try an assertion on has no parent.
      if (points.failsTest(callee) && points.failsTest(frame.function)) {
        run.testFails(strand);
      } else if (points.logs(callee)) {
        strand.lastLog = (Str) frame.refs[first + 1];
      }
      return null;
    } else if (points.overlooks(callee)) {
      return null;
    } else if (stub.effects.has(Effect.SYNCHRONIZES)) {
      strand.channels.clear();
      return beforeNative(strand, frame, callee, callee.paramCount > 0 ? frame.refs[first] : null);
    } else if (stub.effects.has(Effect.PARKS) || stub.blocks) {
      boolean endsWell = callee.paramCount == 0 || (run.isTest() && frame.words[first] == 0);
      return rules == Rules.EXHAUSTIVE && stub.effects.has(Effect.EXITS) && !endsWell
          ? offer(strand, frame, points.outsideSite(frame), Strand.ANYTHING)
          : beforeStoppingCall(strand, stub.effects, endsWell);
    }
    return null;
  }

  /** Some calls synchronise nothing, and yet tell how far the other goroutines have got. */
  private @Nullable Stop beforeTelltale(Strand strand, Frame frame, Function callee) {
    if (callee.stub != null
        && callee.stub.effects.has(Effect.SEES_GOROUTINES)
        && points.hasProgram(frame)) {
      strategy.overlooked(); // They start, park and end between points.
    }
    return points.readsClock(frame.function, callee)
        ? offer(strand, frame, points.site(frame), TIME)
        : null;
  }

  /**
   * Stopping before an unlock by the holder adds nothing that stopping after it does not, unless
   * the program can ask whether a lock is held.
   */
  private @Nullable Stop beforeNative(
      Strand strand, Frame frame, Function callee, @Nullable Object object) {
    Effects effects = requireNonNull(callee.stub).effects;
    boolean isThorough = rules == Rules.EXHAUSTIVE;
    boolean isOutside = effects.has(Effect.REACHES_OUTSIDE) && rules != Rules.FIRST;
    boolean isMoot =
        object != null
            && !isThorough
            && !points.programTriesLocks
            && effects.has(Effect.UNLOCKS)
            && usage.holds(strand, object);
    int site =
        isMoot ? Points.QUIET_SITE : isOutside ? points.outsideSite(frame) : points.site(frame);
    boolean usesMore = isThorough && (isOutside || !points.isPrimitive(callee));
    Stop stop = offer(strand, frame, site, usesMore ? Strand.ANYTHING : object);
    if (stop != null && object != null && effects.has(Effect.LOCKS) && !isThorough) {
      strand.holders = usage.holders(object);
    }
    return stop;
  }

  /**
   * {@code endsWell} tells, of a native that exits, that main has returned or the tests have
   * passed.
   */
  private @Nullable Stop beforeStoppingCall(Strand strand, Effects effects, boolean endsWell) {
    if (effects.has(Effect.EXITS) && endsWell) {
      // The others run on, to show whether they can end.
      run.mainReturned();
      return Stop.FINISHED;
    } else if (effects.has(Effect.STARTS_PROCESS)) {
      childHasStarted = true;
    } else if (effects.has(Effect.YIELDS)) {
      strand.object = null;
      decider.arrive(strand, State.YIELDED);
    }
    countOperation(strand);
    return null;
  }

  private @Nullable Stop beforeChannel(
      Strand strand, Frame frame, @Nullable Object channel, boolean sends) {
    Stop stop = offer(strand, frame, points.site(frame), channel);
    if (stop == null) {
      strand.channels.clear();
      use(strand, frame, channel, sends);
    }
    return stop;
  }

  private @Nullable Stop beforeCase(
      Strand strand, Frame frame, @Nullable Object channel, boolean sends) {
    if (!inSelect) {
      selectWasChosen = strand.state == State.GRANTED;
      Stop stop = offer(strand, frame, points.site(frame), Strand.ANY_CHANNEL);
      if (stop != null) {
        return stop;
      }
      inSelect = true;
      strand.channels.clear();
    }
    if (selectWasChosen) {
      run.outcome.hadChoice |= !strand.channels.isEmpty();
      note(strand, channel);
    }
    if (channel != null) {
      strategy.uses(channel);
    }
    use(strand, frame, channel, sends);
    return null;
  }

  private boolean isRacy(Function function, int pc) {
    return racyKeys.length > 0
        && (isConcurrent() || rules == Rules.FIRST)
        && Arrays.binarySearch(racyKeys, points.accessKey(function, pc)) >= 0;
  }

  private @Nullable Stop beforeAccess(Strand strand, Frame frame) {
    int site = points.accessKey(frame.function, frame.pc) << 1 | 1;
    return offer(strand, frame, site, rules == Rules.EXHAUSTIVE ? Strand.ANYTHING : MEMORY);
  }

  /** Stops the goroutine, unless it has stopped here already and has now been chosen. */
  private @Nullable Stop offer(Strand strand, Frame frame, int site, @Nullable Object object) {
    if (strand.state == State.GRANTED || !Points.stops(site)) {
      if (strand.state == State.GRANTED && object != Strand.ANY_CHANNEL) {
        note(strand, object);
      }
      if (site != Points.NO_SITE && object != null && object != Strand.ANY_CHANNEL) {
        strategy.uses(object);
      }
      strand.state = State.BETWEEN_POINTS;
      countOperation(strand);
      return null;
    }
    if (!programHasStopped && points.hasProgram(frame)) {
      programHasStopped = true;
      decider.countFromHere();
    }
    strand.site = site;
    strand.stopsOn(points.path(frame));
    strand.isDirect = points.isDirect(frame);
    strand.object = object;
    strand.holders = List.of();
    decider.arrive(strand, State.AT_POINT);
    return Stop.YIELDED;
  }

  private void note(Strand strand, @Nullable Object object) {
    run.passes(strand);
    if (!decider.wasIdle) {
      run.outcome.profile.add(strand, object);
    } else if (object != null && strand.isDirect) {
      run.outcome.profile.meetings.addIfKnown(strand, object);
    }
  }

  private void use(Strand strand, Frame frame, @Nullable Object channel, boolean sends) {
    if (channel instanceof Chan chan) {
      strand.channels.add(chan);
      if (run.explains) {
        usage.used(strand, frame, chan, sends);
      }
      if (decider.steps.isLate() && run.hasMainReturned()) {
        strand.vigil = strand.vigil == null ? new Vigil() : strand.vigil;
        strand.vigil.notes(frame, chan, sends, inSelect && points.isPrograms(frame));
      }
    }
  }

  private void countOperation(Strand strand) {
    if (decider.steps.isLate()) {
      strand.lateOperations++;
    }
  }
}
