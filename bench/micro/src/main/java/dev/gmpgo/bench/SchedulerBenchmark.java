package dev.gmpgo.bench;

import dev.gmpgo.runtime.chan.Chan;
import dev.gmpgo.runtime.event.Stop;
import dev.gmpgo.runtime.sched.Embedder;
import dev.gmpgo.runtime.sched.G;
import dev.gmpgo.runtime.sched.GoRuntime;
import dev.gmpgo.runtime.sched.M;
import dev.gmpgo.runtime.sched.MContext;
import dev.gmpgo.runtime.sched.Options;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.concurrent.atomic.AtomicReference;
import java.util.concurrent.locks.LockSupport;
import java.util.function.Consumer;
import java.util.function.Function;
import org.openjdk.jmh.annotations.Benchmark;
import org.openjdk.jmh.annotations.BenchmarkMode;
import org.openjdk.jmh.annotations.Fork;
import org.openjdk.jmh.annotations.Measurement;
import org.openjdk.jmh.annotations.Mode;
import org.openjdk.jmh.annotations.OperationsPerInvocation;
import org.openjdk.jmh.annotations.OutputTimeUnit;
import org.openjdk.jmh.annotations.Warmup;

/** What the scheduler's steps cost without the VM. Each invocation is a whole run of many steps. */
@BenchmarkMode(Mode.AverageTime)
@OutputTimeUnit(TimeUnit.NANOSECONDS)
@Fork(value = 1, jvmArgsAppend = "-XX:+UseSerialGC")
@Warmup(iterations = 3, time = 1)
@Measurement(iterations = 5, time = 1)
public class SchedulerBenchmark {
  private static final int MANY = 1_000_000;
  private static final int FEW = 10_000;

  /** Starting a goroutine, running it and ending it: each starts the next. */
  @Benchmark
  @OperationsPerInvocation(MANY)
  public int spawn() {
    return run(1, m -> link(MANY));
  }

  /** One goroutine wakes another through a channel, and parks. */
  @Benchmark
  @OperationsPerInvocation(MANY)
  public int switchGoroutines() {
    return run(
        1,
        m -> {
          Chan ping = Chan.make(m, 0);
          Chan pong = Chan.make(m, 0);
          m.spawn(new Player(ping, pong, false));
          return new Player(pong, ping, true);
        });
  }

  /** One thread wakes another, and parks. */
  @Benchmark
  @OperationsPerInvocation(FEW)
  public void switchThreads() throws InterruptedException {
    Thread first = Thread.currentThread();
    AtomicReference<Thread> turn = new AtomicReference<>(first);
    Thread second = new Thread(() -> takeTurns(turn, first));
    second.start();
    takeTurns(turn, second);
    second.join();
  }

  /** From starting a goroutine on a P that stays busy until another P has stolen and run it. */
  @Benchmark
  @OperationsPerInvocation(FEW)
  public int steal() {
    AtomicInteger ran = new AtomicInteger();
    return run(
        2,
        m -> {
          // Each pushes the one before it out of runnext, into the ring.
          for (int started = 0; started <= FEW; started++) {
            m.spawn(new Task(thief -> ran.incrementAndGet()));
            while (ran.get() < started) {
              Thread.onSpinWait();
            }
          }
          return link(0);
        });
  }

  private static void takeTurns(AtomicReference<Thread> turn, Thread other) {
    for (int i = 0; i < FEW / 2; i++) {
      while (turn.get() != Thread.currentThread()) {
        LockSupport.park();
      }
      turn.set(other);
      LockSupport.unpark(other);
    }
  }

  private static G link(int left) {
    return new Task(
        m -> {
          if (left == 0) {
            m.runtime().exit(0);
          } else {
            m.spawn(link(left - 1));
          }
        });
  }

  /** Runs {@code first} as the main goroutine, and then the goroutine that it returns. */
  private static int run(int procs, Function<M, G> first) {
    GoRuntime runtime = new GoRuntime(new Options().procs(procs), new NoEndings());
    runtime.start(
        new Task(
            m -> {
              m.threadLock.releaseMain();
              m.spawn(first.apply(m));
            }));
    return runtime.await();
  }

  private static final class Task extends G {
    private final Consumer<M> work;

    Task(Consumer<M> work) {
      this.work = work;
    }

    @Override
    protected Stop run(M m) {
      work.accept(m);
      return Stop.FINISHED;
    }
  }

  /** Sends and receives by turns. Each pair of the two parks it once. */
  private static final class Player extends G {
    private final Chan in;
    private final Chan out;
    private boolean sendsNext;
    private int steps;

    Player(Chan in, Chan out, boolean sendsFirst) {
      this.in = in;
      this.out = out;
      this.sendsNext = sendsFirst;
    }

    @Override
    protected Stop run(M m) {
      while (steps++ < MANY) {
        boolean sends = sendsNext;
        sendsNext = !sends;
        if (sends ? Chan.send(m, out, steps, null) : Chan.receive(m, in)) {
          return Stop.PARKED;
        }
      }
      m.runtime().exit(0);
      return Stop.FINISHED;
    }
  }

  private static final class NoEndings implements Embedder {
    @Override
    public MContext newContext(M m) {
      return new MContext(m);
    }

    @Override
    public void deadlocked() {
      throw new AssertionError("deadlock");
    }

    @Override
    public void threadsExhausted(int limit) {
      throw new AssertionError("too many threads");
    }

    @Override
    public void crashed(Throwable cause) {
      throw new AssertionError(cause);
    }

    @Override
    public void printError(String text) {
      throw new AssertionError(text);
    }
  }
}
