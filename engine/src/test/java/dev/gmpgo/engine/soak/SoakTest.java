package dev.gmpgo.engine.soak;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import dev.gmpgo.engine.Engine;
import dev.gmpgo.engine.Executable;
import dev.gmpgo.engine.load.CompileException;
import dev.gmpgo.runtime.sched.Options;
import dev.gmpgo.vm.link.Tier;
import dev.gmpgo.vm.machine.Config;
import dev.gmpgo.vm.machine.Ending;
import dev.gmpgo.vm.machine.Machine;
import java.io.ByteArrayOutputStream;
import java.io.InputStream;
import java.lang.management.ManagementFactory;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.ThreadLocalRandom;
import java.util.concurrent.locks.LockSupport;
import java.util.stream.LongStream;
import org.junit.jupiter.api.Test;

/**
 * Runs mix.go on real threads, a seed at a time, going round the tiers, the models and 1 to 64 Ps.
 * {@code -Dsoak.switches=N} goes on for that many switches, from {@code -Dsoak.seed}.
 */
final class SoakTest {
  private static final long SWITCHES = Long.getLong("soak.switches", 0);
  private static final String LENGTH = SWITCHES > 0 ? "30s" : "300ms";
  private static final int MODES = Tier.values().length * Options.Model.values().length;
  private static final long AUDIT_PERIOD_NANOS = 20_000_000;
  private static final long ROUND_PATIENCE_NANOS = 120_000_000_000L;
  private static final long HEAP_SLACK_BYTES = 16 << 20;

  private long switches;
  private long audits;

  @Test
  void noGoroutineIsLostRunTwiceOrLeftBesideAnIdleP() throws CompileException {
    Executable mix = new Engine().compile(List.of(Path.of("src/test/resources/soak/mix.go")));
    int first = Integer.getInteger("soak.seed", 0);
    long warmHeapBytes = 0;
    for (int seed = first; seed < first + MODES || switches < SWITCHES; seed++) {
      long heapBytes = run(mix, seed);
      if (seed < first + MODES) {
        warmHeapBytes = Math.max(warmHeapBytes, heapBytes);
      } else {
        assertTrue(heapBytes < warmHeapBytes + HEAP_SLACK_BYTES, "the heap has grown");
      }
      System.out.printf(
          "seed %d: %,d switches, %,d audits, heap %,d KB%n",
          seed, switches, audits, heapBytes >> 10);
    }
  }

  /** Returns the live heap at the end of the last round, while the machine still runs. */
  private long run(Executable mix, int seed) {
    Standstill standstill = new Standstill();
    Ledger ledger = new Ledger(standstill);
    Rounds out = new Rounds();
    List<String> args = List.of("mix", String.valueOf(seed), LENGTH);
    Config config = new Config(args, Map.of(), Path.of("/"), new SlowInput(), out, out, Set.of());
    Options.Model model = Options.Model.values()[seed % 2];
    Options options = new Options().model(model).procs(1 << (seed % 7)).events(ledger);
    Machine machine = mix.start(config, options, Tier.values()[seed % 3]);
    try {
      while (!machine.runtime().hasEnded()) {
        LockSupport.parkNanos(AUDIT_PERIOD_NANOS);
        assertEquals(Optional.empty(), standstill.audit(machine.runtime()), "seed " + seed);
        audits++;
        assertTrue(System.nanoTime() - out.lastNanos < ROUND_PATIENCE_NANOS, seed + " hangs");
      }
    } finally {
      machine.exit(1);
    }
    Ending ending = machine.await();
    assertEquals(List.of(), List.copyOf(ledger.faults), "seed " + seed);
    assertEquals("done\n", out.toString(UTF_8).replace(".", ""), "seed " + seed + ": " + ending);
    switches += machine.runtime().counters().switches();
    return out.heapBytes;
  }

  private static final class Rounds extends ByteArrayOutputStream {
    volatile long lastNanos = System.nanoTime();
    volatile long heapBytes;

    @Override
    public synchronized void write(byte[] bytes, int offset, int length) {
      super.write(bytes, offset, length);
      lastNanos = System.nanoTime();
      if (bytes[offset] != '.') {
        // The serial collector leaves some garbage in place, except in every fourth collection.
        heapBytes = LongStream.generate(Rounds::collect).limit(4).min().orElseThrow();
      }
    }

    private static long collect() {
      ManagementFactory.getMemoryMXBean().gc();
      return ManagementFactory.getMemoryMXBean().getHeapMemoryUsage().getUsed();
    }
  }

  /** Some reads are over before sysmon can take their P, and some are not. */
  private static final class SlowInput extends InputStream {
    @Override
    public int read() {
      LockSupport.parkNanos(ThreadLocalRandom.current().nextInt(-200_000, 200_000));
      return 0;
    }

    @Override
    public int read(byte[] bytes, int offset, int length) {
      bytes[offset] = (byte) read();
      return 1;
    }
  }
}
