package dev.gmpgo.inspect.explore;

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
import dev.gmpgo.vm.link.Function;
import dev.gmpgo.vm.link.Native;
import dev.gmpgo.vm.machine.Context;
import dev.gmpgo.vm.machine.Machine;
import java.util.Arrays;
import java.util.List;
import java.util.concurrent.locks.LockSupport;
import org.jspecify.annotations.Nullable;

/** Looks on as one run goes, and stops each goroutine at its points. */
final class Monitor extends RaceDetector {
  /** Stands for whatever a racy access is about to touch. */
  private static final String MEMORY = "memory";

  /**
   * Real time in which a quick command ends, so that it looks the same to every run. Its end cannot
   * be awaited instead, since it may be waiting for the program. In 300 runs on two cores at a load
   * of 9, 99% of {@code true} took under 17 ms, and of {@code sh -c 'echo hi | cat'} under 30.
   */
  private static final long CHILD_HEAD_START_NANOS = 30_000_000;

  final Usage usage = new Usage();

  private final Run run;
  private final Points points;
  private final Decider decider;
  private final Strategy strategy;
  private final int[] racyLines;

  /** From a select's first case until it runs, the M holds its cases and must not switch. */
  private boolean inSelect;

  private boolean selectWasChosen;
  private boolean childHasStarted;

  Monitor(Run run, Points points, Decider decider, Strategy strategy, int[] racyLines) {
    this.run = run;
    this.points = points;
    this.decider = decider;
    this.strategy = strategy;
    this.racyLines = racyLines;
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

  @Override
  public void deadlineSet(@Nullable Deadline timer, long deadlineNanos) {
    super.deadlineSet(timer, deadlineNanos);
    decider.deadlines.add(timer, deadlineNanos, run.nowNanos());
  }

  @Override
  public void overwrite(G g, Object object, long slot) {
    replace(g, object, slot);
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
    run.profile.addStrand(strand);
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
          : offer(strand, points.site(frame), channel);
    } else if (effects.has(Effect.SELECTS)) {
      inSelect = false;
      return null;
    } else if (effects.has(Effect.STARTS_GOROUTINE) || effects.has(Effect.COMPLETES)) {
      return null;
    }
    return racyLines.length == 0 || inSelect ? null : beforeAccess(strand, frame);
  }

  private @Nullable Stop beforeCall(M m, Strand strand, Frame frame, int pc) {
    Function callee = frame.function.callee(frame.function.code.instructions[pc + 1]);
    Native stub = callee.stub;
    int first = frame.sp - callee.paramCount;
    if (points.readsClock(frame.function, callee)) {
      m.delay(decider.deadlines.delayOfReading(run.nowNanos(), run.elapsedNanos()));
    }
    if (stub == null) {
      return null;
    } else if (stub.effects.has(Effect.SYNCHRONIZES)) {
      strand.channels.clear();
      return beforeNative(
          strand, frame, stub.effects, callee.paramCount > 0 ? frame.refs[first] : null);
    } else if (stub.effects.has(Effect.PARKS) || stub.blocks) {
      return beforeStoppingCall(
          strand,
          stub.effects,
          callee.paramCount == 0 || (run.isTest() && frame.words[first] == 0));
    }
    return null;
  }

  /**
   * Stopping before an unlock by the holder adds nothing that stopping after it does not, unless
   * the program can ask whether a lock is held.
   */
  private @Nullable Stop beforeNative(
      Strand strand, Frame frame, Effects effects, @Nullable Object object) {
    boolean isMoot =
        object != null
            && !points.programTriesLocks
            && effects.has(Effect.UNLOCKS)
            && usage.holds(strand, object);
    Stop stop = offer(strand, isMoot ? Points.NO_SITE : points.site(frame), object);
    if (stop != null && object != null && effects.has(Effect.LOCKS)) {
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
    Stop stop = offer(strand, points.site(frame), channel);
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
      Stop stop = offer(strand, points.site(frame), Strand.ANY_CHANNEL);
      if (stop != null) {
        return stop;
      }
      inSelect = true;
      strand.channels.clear();
    }
    if (selectWasChosen) {
      run.profile.add(strand, channel);
    }
    use(strand, frame, channel, sends);
    return null;
  }

  private @Nullable Stop beforeAccess(Strand strand, Frame frame) {
    int line = Points.lineKey(frame.function, frame.line());
    return Arrays.binarySearch(racyLines, line) < 0 ? null : offer(strand, line << 1 | 1, MEMORY);
  }

  /** Stops the goroutine, unless it has stopped here already and has now been chosen. */
  private @Nullable Stop offer(Strand strand, int site, @Nullable Object object) {
    if (strand.state == State.GRANTED || site == Points.NO_SITE) {
      if (strand.state == State.GRANTED && object != Strand.ANY_CHANNEL) {
        run.profile.add(strand, object);
      }
      strand.state = State.BETWEEN_POINTS;
      countOperation(strand);
      return null;
    }
    strand.site = site;
    strand.object = object;
    strand.holders = List.of();
    decider.arrive(strand, State.AT_POINT);
    return Stop.YIELDED;
  }

  private void use(Strand strand, Frame frame, @Nullable Object channel, boolean sends) {
    if (channel instanceof Chan chan) {
      strand.channels.add(chan);
      if (run.explains) {
        usage.used(strand, frame, chan, sends);
      }
    }
  }

  private void countOperation(Strand strand) {
    if (decider.isLate()) {
      strand.lateOperations++;
    }
  }
}
