package dev.gmpgo.stdlib.os;

import java.io.FileInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.nio.charset.StandardCharsets;
import java.util.HashMap;
import java.util.Map;
import java.util.function.IntConsumer;
import org.jspecify.annotations.Nullable;

/**
 * What the process really does at each signal, on behalf of the machine that owns it. A set of
 * signals has bit n-1 for signal n.
 *
 * <p>The launcher starts the JVM with those signals ignored that do nothing to a Go program.
 */
final class ProcessSignals {
  private static final int SIGTERM = 15;
  private static final int SIGSTKFLT = 16;

  /**
   * KILL and STOP; ILL, BUS, FPE, SEGV and STKFLT, which the JVM needs; and two of the C library's.
   */
  private static final long UNTOUCHABLE = Signals.setOf(9, 19, 4, 7, 8, 11, 16, 32, 33);

  /** It can only be ignored: a broken pipe is raised by the write. */
  private static final int SIGPIPE = 13;

  /** HUP, INT and TERM, which the JVM refuses to handle while they are ignored. */
  private static final long SHUTTING_DOWN = Signals.setOf(1, 2, SIGTERM);

  final long ignoredAtStart = readIgnored();

  private final IntConsumer arrivals;
  private final Map<Integer, HostSignal> intercepted = new HashMap<>();
  private long ignored = ignoredAtStart;
  private @Nullable SignalTraps traps;

  ProcessSignals(IntConsumer arrivals) {
    this.arrivals = arrivals;
  }

  /** Whether {@link #look} is how that signal is heard, where Linux can be reached. */
  static boolean needsTrap(int signal) {
    return !Signals.has(UNTOUCHABLE, signal)
        && (!HostSignal.hasName(signal) || Signals.has(Signals.DUMPING, signal));
  }

  /** Whether it would arrive unnoticed. The JVM answers QUIT, ILL, BUS, FPE and SEGV aloud. */
  static boolean isLost(int signal) {
    return signal == SIGSTKFLT || (!HostSignal.hasName(signal) && !Linux.hasJna());
  }

  void apply(int signal, int action) {
    if (!needsTrap(signal)) {
      if (!Signals.has(UNTOUCHABLE, signal)) {
        applyByJvm(signal, action);
      }
    } else if (Linux.hasJna()) {
      applyByTrap(signal, action);
    } else if (HostSignal.hasName(signal)) {
      // It is caught by default too, for Go's dump. The JVM refuses to hand over QUIT.
      applyByJvm(signal, action == Signals.IGNORE ? Signals.IGNORE : Signals.QUEUE);
    }
  }

  private void applyByJvm(int signal, int action) {
    boolean ignores =
        action == Signals.IGNORE
            || (action == Signals.DEFAULT
                && Signals.has(ignoredAtStart & ~Signals.setOf(SIGTERM), signal));
    if (action == Signals.DEFAULT && !ignores && !Signals.has(ignoredAtStart, signal)) {
      HostSignal original = intercepted.remove(signal);
      if (original != null) {
        original.restore();
      }
    } else if (ignores || signal != SIGPIPE) {
      if (!ignores && Signals.has(ignored & SHUTTING_DOWN, signal) && Linux.hasJna()) {
        traps().stopIgnoring(signal);
      }
      HostSignal real =
          HostSignal.intercept(signal, ignores ? null : () -> arrivals.accept(signal));
      if (real != null) {
        intercepted.putIfAbsent(signal, real);
      }
    }
    ignored = ignores ? ignored | Signals.setOf(signal) : ignored & ~Signals.setOf(signal);
  }

  private void applyByTrap(int signal, int action) {
    if (action == Signals.QUEUE || (action == Signals.DEFAULT && HostSignal.hasName(signal))) {
      traps().set(signal);
    } else {
      traps().ignore(signal);
    }
  }

  /** Whether Go would die of a signal that the process, left alone, treats in another way. */
  boolean differsByDefault(int signal) {
    return Signals.has(Signals.DUMPING | (ignoredAtStart & Signals.setOf(SIGTERM)), signal);
  }

  void look() {
    if (traps != null) {
      traps.look(arrivals);
    }
  }

  void restore() {
    for (HostSignal real : intercepted.values()) {
      real.restore();
    }
  }

  private SignalTraps traps() {
    if (traps == null) {
      traps = new SignalTraps();
    }
    return traps;
  }

  private static long readIgnored() {
    String label = "SigIgn:\t";
    try (InputStream file = new FileInputStream("/proc/self/status")) {
      String status = new String(file.readAllBytes(), StandardCharsets.ISO_8859_1);
      int at = status.indexOf(label) + label.length();
      return at < label.length() ? 0 : Long.parseUnsignedLong(status, at, at + 16, 16);
    } catch (IOException notLinux) {
      return 0;
    }
  }
}
