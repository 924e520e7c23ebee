package dev.gmpgo.runtime.sched;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertTrue;

import dev.gmpgo.runtime.chan.Chan;
import dev.gmpgo.runtime.host.Host;
import dev.gmpgo.runtime.netpoll.ChannelPoller;
import dev.gmpgo.runtime.netpoll.PollDesc;
import dev.gmpgo.runtime.timer.FuncTimer;
import dev.gmpgo.runtime.timer.Timer;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.ByteBuffer;
import java.nio.channels.Pipe;
import java.nio.channels.SelectableChannel;
import java.nio.channels.SelectionKey;
import java.util.List;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.CountDownLatch;
import java.util.concurrent.atomic.AtomicBoolean;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.concurrent.locks.LockSupport;
import java.util.function.BooleanSupplier;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;

/** What must make progress does. A program that is wrong here hangs or deadlocks. */
@Timeout(value = 60, threadMode = Timeout.ThreadMode.SEPARATE_THREAD)
class LivenessTest {
  @ParameterizedTest
  @EnumSource
  void aLoopIsPreempted(Options.Model model) {
    AtomicBoolean ran = new AtomicBoolean();
    Run run =
        new Run(
            new Options().model(model).procs(1),
            (m, main) -> main.go(new Script().then(n -> ran.set(true))).spinUntil(ran::get).exit());
    assertTrue(run.runtime.counters().preemptions() > 0);
  }

  @ParameterizedTest
  @EnumSource
  void everyIdlePTakesWork(Options.Model model) {
    CountDownLatch together = new CountDownLatch(4);
    Run run =
        new Run(
            new Options().model(model).procs(4),
            (m, main) -> {
              for (int i = 0; i < 4; i++) {
                main.go(new Script().then(n -> meet(together))); // Holds its M and its P.
              }
            });
    assertEquals(List.of(), run.runtime.goroutines());
  }

  @ParameterizedTest
  @EnumSource
  void eachBlockingCallKeepsAThreadAndGivesUpItsP(Options.Model model) {
    CountDownLatch together = new CountDownLatch(8);
    Run run =
        new Run(
            new Options().model(model).procs(1),
            (m, main) -> {
              for (int i = 0; i < 8; i++) {
                main.go(new Script().blockIn(n -> meet(together)));
              }
            });
    assertEquals(List.of(), run.runtime.goroutines());
    assertTrue(run.runtime.stats().threads() > 8);
  }

  @ParameterizedTest
  @EnumSource
  void tooManyThreadsEndTheRun(Options.Model model) {
    CountDownLatch over = new CountDownLatch(1);
    Run run =
        new Run(
            new Options().model(model).procs(1),
            (m, main) -> {
              m.runtime().setMaxThreads(5);
              for (int i = 0; i < 8; i++) {
                main.go(new Script().blockIn(n -> Host.awaitUninterruptibly(over)));
              }
            });
    over.countDown();
    assertEquals(Endings.Ending.THREADS_EXHAUSTED, run.ending);
  }

  @ParameterizedTest
  @EnumSource
  void aLockedGoroutineHasItsThreadToItself(Options.Model model) {
    Set<Thread> own = ConcurrentHashMap.newKeySet();
    Set<Thread> others = ConcurrentHashMap.newKeySet();
    new Run(
        new Options().model(model).procs(2),
        (m, main) -> {
          main.then(again -> again.threadLock.lock());
          for (int i = 0; i < 50; i++) {
            main.go(new Script().then(n -> others.add(Thread.currentThread())));
            main.sleep(1000).then(n -> own.add(Thread.currentThread()));
          }
        });
    assertEquals(1, own.size());
    assertFalse(others.isEmpty() || others.containsAll(own));
  }

  @ParameterizedTest
  @EnumSource
  void deadlockIsDeclaredOnlyAfterTheLastTimer(Options.Model model) {
    Run run =
        new Run(
            new Options().model(model).procs(4),
            (m, main) -> main.sleep(20_000_000).receive(Chan.make(m, 0)));
    assertEquals(Endings.Ending.DEADLOCK, run.ending);
    assertEquals("chan receive", run.runtime.describe(run.runtime.goroutines().get(0)));
  }

  @ParameterizedTest
  @EnumSource
  void aWaitForTheNetworkEndsAtItsDeadlineOrWhenDataComes(Options.Model model) throws IOException {
    Pipe pipe = Pipe.open();
    AtomicInteger timedOut = new AtomicInteger(-1);
    try (Pipe.SinkChannel sink = pipe.sink()) {
      Run run =
          new Run(
              new Options().model(model).procs(2),
              (m, main) -> {
                PollDesc source = io(() -> watch(m, pipe.source()));
                source.setDeadline(m, false, m.runtime().nanotime() + 5_000_000);
                main.await(n -> source.await(n, SelectionKey.OP_READ))
                    .then(n -> timedOut.set(source.check(n, false)))
                    .then(n -> source.setDeadline(n, false, PollDesc.NO_DEADLINE))
                    .go(
                        new Script()
                            .sleep(5_000_000)
                            .then(n -> io(() -> sink.write(ByteBuffer.allocate(1)))))
                    .await(n -> source.await(n, SelectionKey.OP_READ))
                    .exit();
              });
      assertEquals(Endings.Ending.EXIT, run.ending);
      assertEquals(PollDesc.TIMED_OUT, timedOut.get());
    }
  }

  /** Simulated, so that the one M that waits for both finds them ready at the same instant. */
  @ParameterizedTest
  @EnumSource
  void aDueTimerDoesNotStrandWhatThePollerFound(Options.Model model) throws IOException {
    Pipe pipe = Pipe.open();
    AtomicBoolean hasRead = new AtomicBoolean();
    try (Pipe.SinkChannel sink = pipe.sink()) {
      Run run =
          new Run(
              new Options().model(model).procs(2).seed(1),
              (m, main) -> {
                PollDesc source = io(() -> watch(m, pipe.source()));
                long start = m.runtime().nanotime();
                main.go(
                        new Script()
                            .await(n -> source.await(n, SelectionKey.OP_READ))
                            .then(n -> hasRead.set(true)))
                    .go(
                        new Script()
                            .sleep(2_000_000)
                            .blockIn(
                                n -> {
                                  if (!hasRead.get()) {
                                    n.retryCall();
                                  }
                                })
                            .exit())
                    .spinUntil(() -> m.runtime().nanotime() > start + 1_000_000)
                    .then(n -> io(() -> sink.write(ByteBuffer.allocate(1))))
                    .spinUntil(() -> m.runtime().nanotime() > start + 100_000_000)
                    .exit();
              });
      assertEquals(Endings.Ending.EXIT, run.ending);
      assertTrue(hasRead.get());
    }
  }

  /**
   * The timer holds a third M in its search for work from before the stop until both have asked.
   */
  @ParameterizedTest
  @EnumSource
  void aSecondStopperWaitsForItsAction(Options.Model model) {
    CountDownLatch started = new CountDownLatch(2);
    CountDownLatch searching = new CountDownLatch(1);
    AtomicBoolean acted = new AtomicBoolean();
    AtomicBoolean actedInTime = new AtomicBoolean();
    new Run(
        new Options().model(model).procs(3),
        (m, main) -> {
          Sched sched = m.runtime().sched;
          Timer holdsAnM =
              new FuncTimer() {
                @Override
                protected G newGoroutine(M third) {
                  searching.countDown();
                  busyWait(() -> runningPs(sched) == 1);
                  return new Script();
                }
              };
          main.go(
                  new Script()
                      .then(n -> meet(started))
                      .then(n -> busyWait(() -> sched.stopping))
                      .stopTheWorld(() -> acted.set(true))
                      .then(n -> actedInTime.set(acted.get())))
              .then(n -> meet(started))
              .then(n -> holdsAnM.reset(n, 0, 0))
              .then(n -> Host.awaitUninterruptibly(searching))
              .stopTheWorld(() -> {});
        });
    assertTrue(actedInTime.get());
  }

  /**
   * Sysmon reads the heaps one by one, so it can fall asleep without having seen a timer that moved
   * meanwhile. Here a timer is slipped in once it sleeps.
   */
  @ParameterizedTest
  @EnumSource
  void aTimerThatSysmonMissedStillHasItsGoroutinePreempted(Options.Model model) {
    AtomicBoolean slipped = new AtomicBoolean();
    AtomicBoolean ran = new AtomicBoolean();
    Alarm loops =
        new Alarm() {
          @Override
          protected void expire(M m, long nowNanos) {
            long limit = m.runtime().nanotime() + 100_000_000;
            m.spawn(
                new Script()
                    .go(new Script().then(n -> ran.set(true)))
                    .spinUntil(() -> ran.get() || m.runtime().nanotime() > limit)
                    .exit());
          }
        };
    new Run(
        new Options().model(model).procs(1).seed(1),
        (m, main) ->
            main.blockIn(
                n -> {
                  Sched sched = n.runtime().sched;
                  if (sched.sysmon.isAsleep() && !slipped.getAndSet(true)) {
                    long deadline = n.host.now() + 1_000_000;
                    sched.allp[0].timers.add(loops, deadline);
                    sched.sleeper.noteDeadline(n.id, deadline);
                  }
                  n.retryCall();
                }));
    assertTrue(ran.get());
  }

  private static int runningPs(Sched sched) {
    sched.lock();
    int count = sched.world.runningPs();
    sched.unlock();
    return count;
  }

  private static void busyWait(BooleanSupplier done) {
    while (!done.getAsBoolean()) {
      LockSupport.parkNanos(100_000);
    }
  }

  private static void meet(CountDownLatch together) {
    together.countDown();
    Host.awaitUninterruptibly(together);
  }

  private interface Io<T> {
    T perform() throws IOException;
  }

  private static <T> T io(Io<T> operation) {
    try {
      return operation.perform();
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }

  private static PollDesc watch(M m, SelectableChannel channel) throws IOException {
    ChannelPoller.Place place = ChannelPoller.of(m.runtime()).place();
    place.watch(channel.configureBlocking(false));
    return place;
  }
}
