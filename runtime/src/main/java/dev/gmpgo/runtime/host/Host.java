package dev.gmpgo.runtime.host;

import dev.gmpgo.runtime.lock.SpinLock;
import java.util.List;
import java.util.concurrent.CountDownLatch;
import java.util.function.IntToLongFunction;
import org.jspecify.annotations.Nullable;

/** What the scheduler runs on: threads, time, randomness and the cost of its lock. */
public abstract class Host {
  /** The clock's first reading. Zero is left to mean "no time". */
  public static final long FIRST_NANOS = 1_000_000_000;

  private final @Nullable IntToLongFunction stackBytesById;

  Host(@Nullable IntToLongFunction stackBytesById) {
    this.stackBytesById = stackBytesById;
  }

  /** The size of the Java stack for the M with this id, or zero for the JVM's own. */
  final long stackBytes(int id) {
    return stackBytesById == null ? 0 : stackBytesById.applyAsLong(id);
  }

  /** Monotonic nanoseconds. */
  public abstract long now();

  /** {@link #now} for the program, which may expect two readings to differ. */
  public abstract long readClock();

  public abstract long wallNanos();

  public abstract int cpus();

  /** A seed for the generator of the M with this id. */
  public abstract long seedFor(int id);

  /** Begins stepping {@code actor}. */
  public abstract void start(Actor actor);

  /** Called once the first actors have been started. */
  public abstract void begin();

  /** Ends the present sleep of {@code actor}, or else its next one. */
  public abstract void wake(Actor actor);

  /** Takes the scheduler's lock. Returns how long it had to wait: zero if it was free. */
  public abstract long lock(SpinLock lock);

  /** Accounts for work that takes time by itself on a real host. */
  public abstract void charge(long nanos);

  /** Once the run has ended: waits until no actor works, but for those in blocking calls. */
  public abstract void awaitQuiet(List<Actor> actors);

  /** Waits for {@code latch}, and keeps an interrupt for later. */
  public static void awaitUninterruptibly(CountDownLatch latch) {
    boolean interrupted = false;
    while (latch.getCount() > 0) {
      try {
        latch.await();
      } catch (InterruptedException e) {
        interrupted = true;
      }
    }
    if (interrupted) {
      Thread.currentThread().interrupt();
    }
  }
}
