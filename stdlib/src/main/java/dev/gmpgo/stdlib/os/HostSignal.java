package dev.gmpgo.stdlib.os;

import java.lang.invoke.MethodHandle;
import java.lang.invoke.MethodHandleProxies;
import java.lang.invoke.MethodHandles;
import java.lang.invoke.MethodType;
import java.lang.reflect.InvocationTargetException;
import java.lang.reflect.Method;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * A real signal, taken over from the JVM. The only way is {@code sun.misc.Signal}, which is reached
 * by reflection because javac warns of any mention of it, and cannot be told not to.
 */
final class HostSignal {
  private static final List<String> NAMES =
      List.of(
          ("HUP INT QUIT ILL TRAP ABRT BUS FPE KILL USR1 SEGV USR2 PIPE ALRM TERM STKFLT CHLD CONT"
                  + " STOP TSTP TTIN TTOU URG XCPU XFSZ VTALRM PROF WINCH IO PWR SYS")
              .split(" ", -1));

  /** The JVM needs these, though it would hand them over. A broken pipe is raised by the write. */
  private static final List<String> LEFT_ALONE = List.of("BUS", "PIPE", "XFSZ");

  private final Method handle;
  private final Object signal;
  private final Object previous;

  private HostSignal(Method handle, Object signal, Object previous) {
    this.handle = handle;
    this.signal = signal;
    this.previous = previous;
  }

  /** Runs {@code action} on a thread of the JVM for each signal. Null if it cannot be caught. */
  static @Nullable HostSignal intercept(int number, Runnable action) {
    if (number < 1 || number > NAMES.size() || LEFT_ALONE.contains(NAMES.get(number - 1))) {
      return null;
    }
    try {
      Class<?> signalClass = Class.forName("sun.misc.Signal");
      Class<?> handlerClass = Class.forName("sun.misc.SignalHandler");
      MethodHandle run =
          MethodHandles.publicLookup()
              .findVirtual(Runnable.class, "run", MethodType.methodType(void.class))
              .bindTo(action);
      Object handler =
          MethodHandleProxies.asInterfaceInstance(
              handlerClass, MethodHandles.dropArguments(run, 0, signalClass));
      Object signal = signalClass.getConstructor(String.class).newInstance(NAMES.get(number - 1));
      Method handle = signalClass.getMethod("handle", signalClass, handlerClass);
      return new HostSignal(handle, signal, handle.invoke(null, signal, handler));
    } catch (InvocationTargetException keptByTheJvmOrTheSystem) {
      return null;
    } catch (ReflectiveOperationException e) {
      throw new LinkageError("sun.misc.Signal is missing", e);
    }
  }

  void restore() {
    try {
      handle.invoke(null, signal, previous);
    } catch (ReflectiveOperationException e) {
      throw new LinkageError("cannot give back " + signal, e);
    }
  }
}
