package dev.gmpgo.runtime.event;

import org.jspecify.annotations.Nullable;

/**
 * Hears every decision of the runtime, with its reason. With no listener, each costs a null test.
 *
 * <p>Methods are called on the thread that decides, at times under a lock of the runtime, so they
 * must be thread-safe and call nothing but getters and {@link ObservedRun#peekNanotime}. A G is
 * reported as put somewhere before anyone can take it, and a P as released before anyone can
 * acquire it. So a listener that numbers the calls gets a consistent history of each G and each P.
 *
 * <p>{@code m} is the id of the deciding M (sysmon is 1), or {@link #NONE} for an outside thread.
 * {@code p} is the id of a P, or {@link #NONE} under a scheduler that has none.
 *
 * @param <G> the scheduler's class of goroutines
 */
public abstract class Events<G> {
  public static final int NONE = -1;

  /** Where a runnable G waits. */
  public enum Place {
    RUNNEXT,
    LOCAL,
    GLOBAL,
    GLOBAL_HEAD
  }

  /** Why a G was put in a queue. */
  public enum Move {
    CREATED,
    READIED,
    /** Another G took its {@code runnext} slot. */
    DISPLACED,
    OVERFLOW,
    BATCH,
    STOLEN,
    YIELDED,
    /** It passed a starving mutex on, and made way for the new owner. */
    PASSED_MUTEX,
    PREEMPTED,
    /** Its blocking call returned, and no P was free. */
    CALL_RETURNED,
    /** Its P was removed. */
    RESIZE
  }

  /** How an M found the G that it runs. */
  public enum Source {
    /** Goroutine 1, which M0 starts with. */
    MAIN,
    RUNNEXT,
    LOCAL,
    /** From the global queue: the first of a batch, or the head of the only queue. */
    GLOBAL,
    /** From the global queue, on every 61st tick. */
    FAIRNESS,
    STEAL,
    POLLER,
    /** It came back from a blocking call, and kept or found a P. */
    CALL,
    COROUTINE
  }

  /** What ended a G's wait. */
  public enum Waker {
    GOROUTINE,
    TIMER,
    POLLER
  }

  /** Why an M was made or woken. */
  public enum Cause {
    /** M0. */
    MAIN,
    SYSMON,
    /** A G was started while a P was idle. */
    NEW_GOROUTINE,
    /** A G was readied while a P was idle. */
    READY,
    /** A G yielded or was preempted while a P was idle. */
    REQUEUE,
    /** A P took several Gs from the global queue while another was idle. */
    BATCH,
    /** The last spinning M found work, and there may be more. */
    SPINNER_FOUND_WORK,
    /** Somebody has to wait for a timer. */
    TIMER,
    /** The poller found Gs, or somebody has to wait in it. */
    POLLER,
    /** The P's M is in a blocking call. */
    BLOCKING_CALL,
    /** The P's M waits for its locked G, or has ended with it. */
    LOCKED_THREAD,
    /** The G locked to this M is to run. */
    LOCKED_GOROUTINE,
    WORLD_STARTED
  }

  /** Where an M without a P sleeps. */
  public enum Rest {
    IDLE,
    /** Until the next timer or network event. */
    POLLER,
    /** Until its locked G is runnable. */
    LOCKED
  }

  /** The first call, before any thread starts. */
  public void began(ObservedRun run) {}

  /** The last call but for stragglers from blocking calls, after every body has returned. */
  public void ended(int status) {}

  /** GOMAXPROCS was set, at the start or while the world was stopped. */
  public void procsSet(int m, int procs) {}

  /** {@code g} has its id and its parent's. Next it is queued, or parked if a coroutine. */
  public void created(int m, G g) {}

  /** {@code g} is about to be put in a queue: that of {@code p}, unless the place is global. */
  public void queued(int m, G g, Place place, int p, Move why) {}

  /** {@code g} starts or resumes. It inherits the time slice if it comes from {@code runnext}. */
  public void running(int m, int p, G g, Source from) {}

  /** {@code g} has stopped: {@code FINISHED}, {@code PREEMPTED} or {@code YIELDED}. */
  public void stopped(int m, G g, Stop why) {}

  /**
   * {@code g} waits. Its frames are on the heap and may be read during this call.
   *
   * @param on a {@code Chan}; a {@code Chan[]} for a select; the value of package sync; a {@code
   *     PollDesc}; a {@code Coroutine}; the length of a sleep, as a {@code Long}; or null
   */
  public void parked(int m, G g, WaitReason reason, @Nullable Object on) {}

  /** {@code g} is runnable again. {@code by} is null unless the waker is a goroutine. */
  public void readied(int m, G g, Waker waker, @Nullable G by) {}

  /** The ring of {@code p} was full. The {@code count} Gs that leave are queued next. */
  public void overflowed(int m, int p, int count) {}

  /** {@code p} took {@code count} of the global queue's Gs. All but one are queued next. */
  public void tookBatch(int m, int p, int count, int available) {}

  /** {@code p} took {@code count} of a victim's Gs. All but one are queued next. */
  public void stole(int m, int p, int victim, int count, int available, Place from) {}

  /** Sysmon has seen one time slice of {@code p}, which {@code holder} holds, last too long. */
  public void preemptionRequested(int p, int holder, long sliceNanos) {}

  /** {@code g} begins a blocking call. Its frames may be read during this call. */
  public void callEntered(int m, int p, G g) {}

  /** The call is over. Next {@code g} is running or queued. */
  public void callReturned(int m, G g, boolean keptP) {}

  /** {@code m} took {@code p} from {@code caller}, which is in a blocking call. */
  public void retook(int m, int p, int caller) {}

  /** {@code m} gives {@code p} away: to M {@code to}, or to the idle list if that is NONE. */
  public void handedOff(int m, int p, int to, Cause why) {}

  public void acquiredP(int m, int p) {}

  /** Not called for a P that is retaken. */
  public void releasedP(int m, int p) {}

  /** {@code m} makes M {@code created}, which will acquire {@code p}. */
  public void threadCreated(int m, int created, int p, Cause why) {}

  /** {@code m} wakes M {@code woken}, which will acquire {@code p}. It may be {@code m} itself. */
  public void threadWoken(int m, int woken, int p, Cause why) {}

  public void spinning(int m, boolean spinning) {}

  public void threadParked(int m, Rest where) {}

  /** Its G ended while locked to it. */
  public void threadEnded(int m) {}

  public void worldStopped(int m) {}

  public void worldStarted(int m) {}

  /** A listener that tells this one, and then {@code next}. */
  public final Events<G> andThen(Events<G> next) {
    return new EventsPair<>(this, next);
  }
}
