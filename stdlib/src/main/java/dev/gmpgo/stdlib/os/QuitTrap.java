package dev.gmpgo.stdlib.os;

import com.sun.jna.Function;
import com.sun.jna.Native;
import com.sun.jna.Platform;

/**
 * Takes SIGQUIT from the JVM, which keeps that signal from Java code.
 *
 * <p>No Java code may run in a signal handler. So the handler is C's {@code sigignore}, which
 * leaves the signal ignored, and putting the handler back tells whether it has run.
 */
final class QuitTrap {
  static final int SIGQUIT = 3;
  private static final long SIG_IGN = 1;

  private final Function signal;
  private final Object[] arguments;

  QuitTrap() {
    // JNA's classes initialise one another. The program may be loading them too, from Native, and
    // two threads that began at different ones could deadlock.
    int unused = Native.POINTER_SIZE;
    signal = Function.getFunction(Platform.C_LIBRARY_NAME, "signal");
    arguments = new Object[] {SIGQUIT, Function.getFunction(Platform.C_LIBRARY_NAME, "sigignore")};
    signal.invokeLong(arguments);
  }

  /** Whether the signal has come since this was last asked. */
  boolean hasSprung() {
    return signal.invokeLong(arguments) == SIG_IGN;
  }
}
