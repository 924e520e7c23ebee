package dev.gmpgo.runtime.sched;

import dev.gmpgo.runtime.lock.Handles;
import dev.gmpgo.runtime.lock.Padded;
import java.lang.invoke.MethodHandles;
import java.lang.invoke.VarHandle;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * The right to run Go code, with the queue and timers that go with it. A scheduler that has no Ps
 * uses them only as that right, and never shows them. Plain fields belong to the M that holds it.
 */
final class P extends Padded {
  // Go's numbers for the states.
  static final int IDLE = 0;
  static final int RUNNING = 1;
  static final int STOPPED = 3;

  /** A tick that sysmon has yet to see. */
  static final int UNSEEN = -1;

  private static final VarHandle CALLER = Handles.field(MethodHandles.lookup(), "caller", M.class);
  private static final VarHandle HELD_CALLER =
      Handles.field(MethodHandles.lookup(), "heldCaller", M.class);

  final int id;

  /** The id that events give: {@link Events#NONE} if the scheduler has no Ps. */
  final int shownId;

  final RunQueue runq = new RunQueue(RunQueue.GO_CAPACITY, 0);
  final LocalQueue local;
  final Stealing stealing = new Stealing(this);
  final TimerHeap timers;
  final GList started = new GList();

  /** Gs that the poller gave its M, and that are in no queue yet. */
  final List<G> polled = new ArrayList<>();

  /** Guarded by the scheduler's lock. A P on its way from one M to another is running. */
  int status = STOPPED;

  volatile @Nullable M m;

  /** Its M, while that is in a blocking call. Whoever clears it owns the P. */
  volatile @Nullable M caller;

  /** The same, for one of the {@link HeldCalls}, which are counted too. */
  volatile @Nullable M heldCaller;

  int heldCalls;

  /** Counts time slices. Sysmon reads it without order: a stale value costs one pass. */
  int schedtick;

  /** Counts every G started or resumed, so that a thief can tell whether this P is moving. */
  int switches;

  int syscalltick;

  /** Gs started here less Gs ended here. */
  int goroutineBalance;

  /** The next goroutine id of this P's batch, and the end of that batch. */
  long nextGoid;

  long goidLimit;

  // Sysmon's own record: the ticks that it last saw, and since when.
  int seenSchedtick = UNSEEN;
  long seenSchedtickNanos;
  int seenSyscalltick = UNSEEN;
  long seenSyscalltickNanos;
  int seenHeldCalls;
  long seenHeldCallsNanos;

  P(Sched sched, int id, int shownId, TimerHeap timers) {
    this.id = id;
    this.shownId = shownId;
    this.local = new LocalQueue(sched, id, runq);
    this.timers = timers;
  }

  /** Takes this P from {@code expected}, if that is still in its blocking call. */
  boolean takeFromCaller(M expected) {
    return CALLER.compareAndSet(this, expected, (M) null);
  }

  boolean takeFromHeldCaller(M expected) {
    return HELD_CALLER.compareAndSet(this, expected, (M) null);
  }

  /** Asks the G that runs here, if any, to stop. Returns the M newly asked, if one was. */
  @Nullable M requestPreemption() {
    M holder = m;
    if (holder == null || (holder.context().preempt && holder.context().preemptSign != 0)) {
      return null;
    }
    holder.context().setPreempt(true);
    return holder;
  }
}
