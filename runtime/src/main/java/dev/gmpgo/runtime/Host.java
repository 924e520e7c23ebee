package dev.gmpgo.runtime;

import java.util.List;

/** What the scheduler runs on: threads, time, randomness and the cost of its lock. */
abstract class Host {
  /** The clock's first reading. Zero is left to mean "no time". */
  static final long FIRST_NANOS = 1_000_000_000;

  /** Monotonic nanoseconds. */
  abstract long now();

  /** {@link #now} for the program, which may expect two readings to differ. */
  abstract long readClock();

  abstract long wallNanos();

  abstract int cpus();

  /** A seed for the generator of the M with this id. */
  abstract long seedFor(int id);

  /** Begins stepping {@code actor}. */
  abstract void start(Actor actor);

  /** Called once the first actors have been started. */
  abstract void begin();

  /** Ends the present sleep of {@code actor}, or else its next one. */
  abstract void wake(Actor actor);

  /** Takes the scheduler's lock. Returns how long it had to wait: zero if it was free. */
  abstract long lock(SpinLock lock);

  /** Accounts for work that takes time by itself on a real host. */
  abstract void charge(long nanos);

  /** Runs the body of {@code g}. */
  abstract Stop run(M m, G g);

  /** Once the run has ended: waits until no actor works, but for those in blocking calls. */
  abstract void awaitQuiet(List<Actor> actors);
}
