package dev.gmpgo.stdlib.synctest;

import dev.gmpgo.runtime.chan.Chan;
import dev.gmpgo.runtime.sched.G;
import dev.gmpgo.runtime.sched.M;
import dev.gmpgo.vm.layout.Struct;
import dev.gmpgo.vm.link.Closure;
import dev.gmpgo.vm.machine.Goroutine;
import dev.gmpgo.vm.machine.Machine;
import dev.gmpgo.vm.value.Faults;

/** A timer on a bubble's clock. The bubble's lock guards its fields. */
public abstract class BubbleTimer {
  /** The {@link SyncEvents} slot through which setting it happens before its firing. */
  static final long SLOT = 0;

  final Bubble bubble;
  long dueNanos;
  long periodNanos;

  /** Orders timers that are due together. */
  long serial;

  /** How many times in a row its firing has changed nothing. */
  int timesIgnored;

  private BubbleTimer(Bubble bubble) {
    this.bubble = bubble;
  }

  /** Feeds {@code chan}, which the bubble has made, with copies of a {@code time.Time}. */
  public static BubbleTimer sending(Chan chan, Struct blank) {
    return new Sending((BubbleChan) chan, blank);
  }

  public static BubbleTimer starting(Bubble bubble, Machine machine, Closure function) {
    return new Starting(bubble, machine, function);
  }

  /** Returns whether it was pending. */
  public final boolean stop(Goroutine caller) {
    requireBubble(caller, "stop");
    return bubble.stop(this);
  }

  /** Returns whether it was pending. */
  public final boolean reset(M m, long delayNanos, long periodNanos) {
    requireBubble((Goroutine) m.current(), "reset");
    if (m.syncEvents != null) {
      m.syncEvents.release(m.current(), this, SLOT);
    }
    return bubble.reset(m, this, delayNanos, periodNanos);
  }

  private static void requireBubble(Goroutine caller, String deed) {
    if (caller.group == null) {
      throw Faults.fatal(deed + " of synctest timer from outside bubble");
    }
  }

  abstract void fire(M m);

  /** Takes back a tick that has not been received, and returns whether there was one. */
  boolean retract() {
    return false;
  }

  /** Whether firing would change nothing. */
  boolean isIgnored() {
    return false;
  }

  /** Ends a sleep. As in Go, that orders nothing for the race detector. */
  static final class Waking extends BubbleTimer {
    private final G sleeper;

    Waking(Bubble bubble, G sleeper) {
      super(bubble);
      this.sleeper = sleeper;
    }

    @Override
    void fire(M m) {
      m.ready(sleeper);
    }
  }

  private static final class Sending extends BubbleTimer {
    // A Time with no monotonic reading, in either library.
    private static final int NANOSECOND = 0;
    private static final int SECOND_SINCE_YEAR_ONE = 1;
    private static final long SECONDS_BEFORE_1970 = 62_135_596_800L;
    private static final long NANOS_PER_SECOND = 1_000_000_000;

    private final BubbleChan chan;
    private final Struct blank;

    Sending(BubbleChan chan, Struct blank) {
      super(chan.bubble);
      this.chan = chan;
      this.blank = blank;
      chan.fedByTimer = true;
    }

    @Override
    void fire(M m) {
      long nanos = bubble.wallNanos();
      Struct time = blank.shallowCopy();
      time.setWord(NANOSECOND, nanos % NANOS_PER_SECOND);
      time.setWord(SECOND_SINCE_YEAR_ONE, SECONDS_BEFORE_1970 + nanos / NANOS_PER_SECOND);
      chan.deliver(m, time);
    }

    @Override
    boolean retract() {
      return chan.retract();
    }

    @Override
    boolean isIgnored() {
      return chan.isFull();
    }
  }

  /** Starts a goroutine in the bubble. */
  private static final class Starting extends BubbleTimer {
    private final Machine machine;
    private final Closure function;

    Starting(Bubble bubble, Machine machine, Closure function) {
      super(bubble);
      this.machine = machine;
      this.function = function;
    }

    @Override
    void fire(M m) {
      Goroutine g = machine.newGoroutine(function);
      g.isStartedByTimer = true;
      bubble.admit(g);
      m.spawn(g);
    }
  }
}
