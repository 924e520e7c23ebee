package dev.gmpgo.stdlib.runtime;

import dev.gmpgo.runtime.chan.Chan;
import dev.gmpgo.runtime.chan.ChanTimer;
import dev.gmpgo.runtime.sched.G;
import dev.gmpgo.runtime.sched.GoRuntime;
import dev.gmpgo.runtime.sched.M;
import dev.gmpgo.runtime.timer.FuncTimer;
import dev.gmpgo.runtime.timer.Timer;
import dev.gmpgo.stdlib.synctest.Bubble;
import dev.gmpgo.stdlib.synctest.BubbleTimer;
import dev.gmpgo.vm.layout.Struct;
import dev.gmpgo.vm.link.Closure;
import dev.gmpgo.vm.machine.Context;
import dev.gmpgo.vm.machine.Goroutine;
import dev.gmpgo.vm.machine.Machine;
import dev.gmpgo.vm.natives.Parks;
import dev.gmpgo.vm.natives.Synchronizes;
import dev.gmpgo.vm.natives.Untouched;
import dev.gmpgo.vm.value.Values;
import org.jspecify.annotations.Nullable;

/** The sleeps, timers and tickers of package time. */
public final class TimerNatives {
  // The fields of a Time that is a clock reading.
  private static final int WALL = 0;
  private static final int MONOTONIC = 1;

  private static final long NANOS_PER_SECOND = 1_000_000_000;
  private static final long SECONDS_FROM_1885_TO_1970 = 2_682_288_000L;
  private static final int NANOSECOND_BITS = 30;

  private TimerNatives() {}

  @Parks
  public static boolean Sleep(Context context, long nanos) {
    return context.g.group instanceof Bubble bubble
        ? bubble.sleep(context.m, nanos)
        : context.m.sleep(nanos);
  }

  public static Object newChanTimer(
      Context context, Chan chan, @Untouched Struct blank, boolean buffered) {
    return feed(context, chan, blank, buffered, /* packed= */ false);
  }

  /** For Go's own package time, whose wall clock is seconds since 1885 and then nanoseconds. */
  public static Object newPackedChanTimer(
      Context context, Chan chan, @Untouched Struct blank, boolean buffered) {
    return feed(context, chan, blank, buffered, /* packed= */ true);
  }

  private static Object feed(
      Context context, Chan chan, Struct blank, boolean buffered, boolean packed) {
    if (context.g.group instanceof Bubble) {
      return BubbleTimer.sending(chan, blank.shallowCopy());
    }
    Ticks timer = new Ticks(chan, context.m.runtime(), blank.shallowCopy(), packed);
    timer.attach();
    if (buffered) {
      timer.buffered(context.m.runtime());
    }
    return timer;
  }

  public static Object newFuncTimer(Context context, @Nullable Closure function) {
    return context.g.group instanceof Bubble bubble
        ? BubbleTimer.starting(bubble, context.machine, Values.nonNil(function))
        : new Call(context.machine, Values.nonNil(function));
  }

  @Synchronizes
  public static boolean arm(Context context, Object timer, long delayNanos, long periodNanos) {
    return timer instanceof BubbleTimer fake
        ? fake.reset(context.m, delayNanos, periodNanos)
        : ((Timer) timer).reset(context.m, delayNanos, periodNanos);
  }

  @Synchronizes
  public static boolean disarm(Context context, Object timer) {
    return timer instanceof BubbleTimer fake ? fake.stop(context.g) : ((Timer) timer).stop();
  }

  /** Delivers the {@code time.Time} at which each tick fell due. */
  private static final class Ticks extends ChanTimer {
    private final GoRuntime runtime;

    /** A reading of zero on both clocks. */
    private final Struct blank;

    private final boolean packed;

    Ticks(Chan chan, GoRuntime runtime, Struct blank, boolean packed) {
      super(chan);
      this.runtime = runtime;
      this.blank = blank;
      this.packed = packed;
    }

    @Override
    protected Object value(long dueNanos) {
      long wallNanos = runtime.wallNanos() - (runtime.peekNanotime() - dueNanos);
      Struct time = blank.shallowCopy();
      time.setWord(WALL, blank.getWord(WALL) | (packed ? pack(wallNanos) : wallNanos));
      time.setWord(MONOTONIC, blank.getWord(MONOTONIC) + dueNanos);
      return time;
    }

    private static long pack(long wallNanos) {
      long seconds = SECONDS_FROM_1885_TO_1970 + wallNanos / NANOS_PER_SECOND;
      return (seconds << NANOSECOND_BITS) | (wallNanos % NANOS_PER_SECOND);
    }
  }

  private static final class Call extends FuncTimer {
    private final Machine machine;
    private final Closure function;

    Call(Machine machine, Closure function) {
      this.machine = machine;
      this.function = function;
    }

    @Override
    protected G newGoroutine(M m) {
      Goroutine g = machine.newGoroutine(function);
      g.isStartedByTimer = true;
      return g;
    }
  }
}
