package dev.gmpgo.stdlib.runtime;

import dev.gmpgo.runtime.chan.Chan;
import dev.gmpgo.runtime.chan.Select;
import dev.gmpgo.runtime.sched.M;
import dev.gmpgo.vm.layout.Struct;
import dev.gmpgo.vm.link.Closure;
import dev.gmpgo.vm.machine.Goroutine;
import dev.gmpgo.vm.machine.Machine;
import org.jspecify.annotations.Nullable;

/** A timer on a bubble's clock. The bubble's lock guards its fields. */
abstract class BubbleTimer {
  final Bubble bubble;
  long dueNanos;
  long periodNanos;

  /** Orders timers that are due together. */
  long serial;

  private BubbleTimer(Bubble bubble) {
    this.bubble = bubble;
  }

  abstract void fire(M m);

  /** Takes back a tick that has not been received, and returns whether there was one. */
  boolean retract(M m) {
    return false;
  }

  /** Whether firing would change nothing. */
  boolean isIgnored() {
    return false;
  }

  /** Feeds a channel with room for one tick. */
  static final class Sending extends BubbleTimer {
    private final Chan chan;

    /** A {@code time.Time} to copy, or null if the ticks need no value. */
    private final @Nullable Struct blank;

    Sending(Bubble bubble, Chan chan, @Nullable Struct blank) {
      super(bubble);
      this.chan = chan;
      this.blank = blank;
    }

    @Override
    void fire(M m) {
      Object time =
          blank == null ? null : TimerNatives.reading(blank, bubble.wallNanos(), bubble.nanotime());
      Select select = new Select(m);
      select.addSend(chan, 0, time);
      select.run(/* hasDefault= */ true);
    }

    @Override
    boolean retract(M m) {
      Select select = new Select(m);
      select.addReceive(chan);
      select.run(/* hasDefault= */ true);
      return m.current().chosen() == 0;
    }

    @Override
    boolean isIgnored() {
      return Chan.len(chan) > 0;
    }
  }

  /** Starts a goroutine in the bubble. */
  static final class Starting extends BubbleTimer {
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
      bubble.admit(g);
      m.spawn(g);
    }
  }
}
