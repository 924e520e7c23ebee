package dev.gmpgo.runtime.sched;

import java.util.List;

/** Chooses the G that runs next, for exploring schedules. Called on the simulator's one thread. */
public interface Picker {
  /** The choice that moves the clock to the next timer and fires it. */
  int FIRE_TIMER = -1;

  /** Of a crowd, only this many at each end of the queue are offered, to bound a pick's cost. */
  int WINDOW = 32;

  /**
   * Called whenever a G has stopped and some G is runnable. A body offers a switch by returning
   * {@link Stop#YIELDED}; one that spends its poll budget is preempted.
   *
   * @param runnable not empty, in the order in which they became runnable; not to be kept or
   *     changed
   * @param count how many are runnable, with those outside the {@link #WINDOW}
   * @param timerInNanos how far off the next timer is, or {@code Long.MAX_VALUE} if there is none
   * @return an index into {@code runnable}, or {@link #FIRE_TIMER} if there is a timer
   */
  int pick(List<G> runnable, int count, long timerInNanos);

  /**
   * Makes a choice for the running G that is not of who goes next, such as how much a read returns.
   *
   * @return from 0, which is to be the usual outcome, to below {@code count}
   */
  default int choose(int count) {
    return 0;
  }

  /** Whether it is to {@link #choose} among the ready cases of a select, in place of chance. */
  default boolean choosesCases() {
    return false;
  }

  /**
   * The timer that the next {@link #pick} is offered, as a time or {@code Long.MAX_VALUE}. A timer
   * whose channel no G waits on is in no heap, so only {@link SyncEvents} tell of it.
   */
  default long nextDeadline(long earliestInHeapNanos) {
    return earliestInHeapNanos;
  }
}
