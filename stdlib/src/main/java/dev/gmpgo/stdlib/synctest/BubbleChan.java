package dev.gmpgo.stdlib.synctest;

import dev.gmpgo.runtime.chan.Chan;
import dev.gmpgo.runtime.sched.G;
import dev.gmpgo.runtime.sched.M;
import dev.gmpgo.vm.machine.Goroutine;
import dev.gmpgo.vm.value.Faults;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** A channel that was made in a bubble, and that only the bubble's goroutines may use. */
final class BubbleChan extends Chan {
  final Bubble bubble;

  /** Whether the bubble has it among those that may have waiters. */
  volatile boolean listed;

  /** Set before the channel is shared. */
  boolean fedByTimer;

  BubbleChan(M m, long capacity, Bubble bubble) {
    super(m, capacity);
    this.bubble = bubble;
  }

  @Override
  public boolean isTimer() {
    return fedByTimer;
  }

  @Override
  protected void beforeUse(G g, Use use) {
    if (((Goroutine) g).group != bubble) {
      String deed =
          switch (use) {
            case SEND -> "send on";
            case RECEIVE -> "receive on";
            case SELECT -> "select on";
            case CLOSE -> "close of";
          };
      throw Faults.fatal(deed + " synctest channel from outside bubble");
    }
    if (!listed) {
      bubble.list(this);
    }
  }

  /** Drops {@code value} if the last one has not been received. */
  void deliver(M m, @Nullable Object value) {
    offer(m, value);
  }

  boolean retract() {
    return discardBuffered();
  }

  boolean isFull() {
    return hasBuffered();
  }

  List<G> parked() {
    return waiters();
  }
}
