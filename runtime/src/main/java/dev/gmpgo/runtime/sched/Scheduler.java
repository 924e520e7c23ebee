package dev.gmpgo.runtime.sched;

import dev.gmpgo.runtime.event.Events.Cause;
import dev.gmpgo.runtime.event.Events.Move;
import org.jspecify.annotations.Nullable;

/**
 * The policy: where a runnable G goes, and which G runs next. What every policy shares (idle Ms,
 * the limit on running Ms, blocking calls, locked threads, stopping the world) is in {@link Sched}.
 */
abstract class Scheduler {
  final Sched sched;

  Scheduler(Sched sched) {
    this.sched = sched;
  }

  /** Whether Ps have queues of their own, and Ms spin to steal from them. */
  abstract boolean hasPs();

  abstract P newP(int id);

  /** Queues a G that {@code m}, which holds a P, has made runnable, and sees that it gets an M. */
  abstract void put(M m, G g, Move why);

  /**
   * Finds a G for {@code m}, which holds a P, and leaves how in {@link M#source}. Null means that
   * there is none yet; the M may then have been put to rest.
   */
  abstract @Nullable G findRunnable(M m);

  /** Gets an idle P looking for work, if that is needed. */
  abstract void wake(int by, Cause why);

  /** Whether an M gives up its P as it enters a blocking call, without waiting for sysmon. */
  boolean handsOffAtOnce() {
    return false;
  }

  /** Whether Gs run one at a time, for one poll budget at most, with no need of sysmon. */
  boolean isSerial() {
    return false;
  }

  static Cause causeOfWake(Move why) {
    if (why == Move.CREATED) {
      return Cause.NEW_GOROUTINE;
    }
    return why == Move.READIED ? Cause.READY : Cause.REQUEUE;
  }
}
