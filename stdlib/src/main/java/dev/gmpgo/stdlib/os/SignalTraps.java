package dev.gmpgo.stdlib.os;

import com.sun.jna.Function;
import com.sun.jna.Platform;
import java.util.Set;
import java.util.TreeSet;
import java.util.function.IntConsumer;

/**
 * Catches the signals that the JVM will not hand to Java code: SIGQUIT and the real-time ones.
 *
 * <p>No Java code may run in a signal handler. So the handler is C's {@code sigignore}, which
 * leaves the signal ignored, and putting the handler back tells whether it has run. Somebody has to
 * {@link #look} now and then.
 */
final class SignalTraps {
  private static final long SIG_IGN = 1;

  private final Function signal;
  private final Function trap;

  private final Set<Integer> trapped = new TreeSet<>();

  SignalTraps() {
    signal = Function.getFunction(Platform.C_LIBRARY_NAME, "signal");
    trap = Function.getFunction(Platform.C_LIBRARY_NAME, "sigignore");
  }

  void set(int number) {
    if (trapped.add(number)) {
      install(number, trap);
    }
  }

  /** Takes the trap away, if there is one, and ignores the signal. */
  void ignore(int number) {
    trapped.remove(number);
    install(number, SIG_IGN);
  }

  /** Makes a signal that is ignored count as handled, though nothing is done about it. */
  void stopIgnoring(int number) {
    install(number, trap);
  }

  /** Reports each signal that has come since the last look. */
  void look(IntConsumer arrivals) {
    for (int number : trapped) {
      if (install(number, trap) == SIG_IGN) {
        arrivals.accept(number);
      }
    }
  }

  private long install(int number, Object handler) {
    return signal.invokeLong(new Object[] {number, handler});
  }
}
