package dev.gmpgo.runtime.host;

import dev.gmpgo.runtime.lock.SpinLock;
import java.time.Instant;
import java.util.List;
import java.util.concurrent.locks.LockSupport;
import java.util.function.IntToLongFunction;
import org.jspecify.annotations.Nullable;

/** A platform thread for each actor, and the system's clock. */
public final class RealHost extends Host {
  /** How long the end of a run waits for a body that is stuck in a native function. */
  private static final long QUIET_LIMIT_NANOS = 2_000_000_000;

  private static final long QUIET_POLL_NANOS = 50_000;

  private final Hosted run;
  private final long originNanos = System.nanoTime() - FIRST_NANOS;

  public RealHost(Hosted run, @Nullable IntToLongFunction stackBytesById) {
    super(stackBytesById);
    this.run = run;
  }

  @Override
  public long now() {
    return System.nanoTime() - originNanos;
  }

  @Override
  public long readClock() {
    return now();
  }

  @Override
  public long wallNanos() {
    Instant now = Instant.now();
    return now.getEpochSecond() * 1_000_000_000 + now.getNano();
  }

  @Override
  public int cpus() {
    return Runtime.getRuntime().availableProcessors();
  }

  @Override
  public long seedFor(int id) {
    return Rng.mix(System.nanoTime() + id) ^ System.currentTimeMillis();
  }

  @Override
  public void start(Actor actor) {
    Thread thread =
        new Thread(
            null, new Loop(actor), "M".concat(Integer.toString(actor.id)), stackBytes(actor.id));
    thread.setDaemon(true);
    actor.thread = thread;
    thread.start();
  }

  @Override
  public void begin() {}

  @Override
  public void wake(Actor actor) {
    LockSupport.unpark(actor.thread);
  }

  @Override
  public long lock(SpinLock lock) {
    if (lock.tryLock()) {
      return 0;
    }
    long start = System.nanoTime();
    lock.lock();
    return Math.max(1, System.nanoTime() - start);
  }

  @Override
  public void charge(long nanos) {}

  @Override
  public void awaitQuiet(List<Actor> actors) {
    long limit = now() + QUIET_LIMIT_NANOS;
    for (Actor actor : actors) {
      while (actor.thread != null && !actor.done && !actor.inCall && now() < limit) {
        actor.hurry(); // Each time, in case a new time slice has just cleared the request.
        LockSupport.parkNanos(QUIET_POLL_NANOS);
      }
    }
  }

  private final class Loop implements Runnable {
    private final Actor actor;

    Loop(Actor actor) {
      this.actor = actor;
    }

    @Override
    public void run() {
      try {
        for (long next = actor.step(); next != Actor.END; next = actor.step()) {
          if (next != Actor.AGAIN) {
            sleepUntil(next);
          }
        }
      } catch (RuntimeException | Error e) {
        run.crash(actor, e);
      } finally {
        actor.done = true;
      }
    }

    private void sleepUntil(long deadlineNanos) {
      if (actor.sleepOwnWay(deadlineNanos - now())) {
        return;
      }
      if (deadlineNanos == Actor.WHEN_WOKEN) {
        LockSupport.park(actor);
      } else {
        LockSupport.parkNanos(actor, deadlineNanos - now());
      }
    }
  }
}
