package dev.gmpgo.runtime.sched;

import static org.junit.jupiter.api.Assertions.assertEquals;

import dev.gmpgo.runtime.chan.Chan;
import dev.gmpgo.runtime.chan.Select;
import java.util.ArrayList;
import java.util.List;
import java.util.SplittableRandom;
import java.util.concurrent.atomic.AtomicLong;
import java.util.concurrent.locks.LockSupport;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.Arguments;
import org.junit.jupiter.params.provider.MethodSource;

/**
 * Seeded mixes of everything that the runtime offers. Every value sent must arrive once and every
 * goroutine must end. {@code -Dstress.seeds=N} makes it a soak.
 */
@Timeout(value = 120, threadMode = Timeout.ThreadMode.SEPARATE_THREAD)
class StressTest {
  private static final int PAIRS = 24;
  private static final int VALUES_EACH = 150;

  private final AtomicLong balance = new AtomicLong();

  static List<Arguments> mixes() {
    List<Arguments> mixes = new ArrayList<>();
    for (int seed = 0; seed < Integer.getInteger("stress.seeds", 4); seed++) {
      for (Options.Model model : Options.Model.values()) {
        mixes.add(Arguments.of(seed, model, false));
        mixes.add(Arguments.of(seed, model, true));
      }
    }
    return mixes;
  }

  @ParameterizedTest(name = "seed {0}, {1}, simulated: {2}")
  @MethodSource("mixes")
  void nothingIsLostOrDoubled(int seed, Options.Model model, boolean simulated) {
    Options options = new Options().model(model).procs(1 << (seed % 4 * 2));
    SplittableRandom random = new SplittableRandom(seed);
    Run run =
        new Run(
            simulated ? options.seed(seed) : options,
            (m, main) -> {
              List<Chan> chans = List.of(Chan.make(m, 0), Chan.make(m, 1), Chan.make(m, 5));
              Chan done = Chan.make(m, 0);
              for (int i = 0; i < 2 * PAIRS; i++) {
                main.go(worker(random, chans, i % 2 == 0).send(done, 0));
              }
              for (int i = 0; i < 2 * PAIRS; i++) {
                main.receive(done);
              }
            });
    assertEquals(List.of(), run.runtime.goroutines());
    assertEquals(0, balance.get());
  }

  /** Receivers listen on every channel, so no value can be stranded. */
  private Script worker(SplittableRandom random, List<Chan> chans, boolean sends) {
    Script script = new Script();
    for (int i = 0; i < VALUES_EACH; i++) {
      long value = random.nextLong();
      if (!sends) {
        script.await(m -> selectOn(m, chans, false, 0)).then(m -> balance.addAndGet(-script.word));
      } else if (random.nextBoolean()) {
        script.send(chans.get(random.nextInt(chans.size())), value);
      } else {
        script.await(m -> selectOn(m, chans, true, value));
      }
      balance.addAndGet(sends ? value : 0);
      addDistraction(script, random);
    }
    return script;
  }

  private static boolean selectOn(M m, List<Chan> chans, boolean sends, long value) {
    Select select = new Select(m);
    for (Chan c : chans) {
      if (sends) {
        select.addSend(c, value, null);
      } else {
        select.addReceive(c);
      }
    }
    return select.run(false);
  }

  private void addDistraction(Script script, SplittableRandom random) {
    int nanos = random.nextInt(200_000);
    int kind = random.nextInt(100);
    if (kind < 10) {
      script.gosched();
    } else if (kind < 20) {
      balance.addAndGet(nanos);
      script.go(new Script().then(m -> balance.addAndGet(-nanos)));
    } else if (kind < 25) {
      script.sleep(nanos);
    } else if (kind < 28) {
      script.blockIn(m -> LockSupport.parkNanos(m.runtime().isSimulated() ? 0 : nanos));
    } else if (kind < 30) {
      script
          .then(m -> m.threadLock.lock())
          .gosched()
          .blockIn(m -> {})
          .then(m -> m.threadLock.unlock());
    } else if (kind == 30 && nanos < 40_000) {
      script.await(m -> m.setProcs(1 + nanos % 8));
    } else if (kind == 31 && nanos < 40_000) {
      script.go(new Script().then(m -> m.threadLock.lock()).sleep(nanos));
    }
  }
}
