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

  private final Method handle;
  private final Object signal;
  private final Object previous;

  private HostSignal(Method handle, Object signal, Object previous) {
    this.handle = handle;
    this.signal = signal;
    this.previous = previous;
  }

  /** The name without its SIG, for a signal that is not a real-time one. */
  static String nameOf(int number) {
    return NAMES.get(number - 1);
  }

  static boolean hasName(int number) {
    return number <= NAMES.size();
  }

  /** What the host calls Linux's signal {@code number}, or zero. macOS has its own numbers. */
  static int numberOnHost(int number) {
    try {
      Class<?> signalClass = Class.forName("sun.misc.Signal");
      Object signal = signalClass.getConstructor(String.class).newInstance(nameOf(number));
      return (Integer) signalClass.getMethod("getNumber").invoke(signal);
    } catch (InvocationTargetException unknownToTheHost) {
      return 0;
    } catch (ReflectiveOperationException e) {
      throw new LinkageError("sun.misc.Signal is missing", e);
    }
  }

  /**
   * Runs {@code action} on a thread of the JVM for each signal, or has the system ignore it if
   * there is no action. Null if the signal cannot be caught.
   */
  static @Nullable HostSignal intercept(int number, @Nullable Runnable action) {
    try {
      Class<?> signalClass = Class.forName("sun.misc.Signal");
      Class<?> handlerClass = Class.forName("sun.misc.SignalHandler");
      Object handler = handlerClass.getField("SIG_IGN").get(null);
      if (action != null) {
        MethodHandle run =
            MethodHandles.publicLookup()
                .findVirtual(Runnable.class, "run", MethodType.methodType(void.class))
                .bindTo(action);
        handler =
            MethodHandleProxies.asInterfaceInstance(
                handlerClass, MethodHandles.dropArguments(run, 0, signalClass));
      }
      Object signal = signalClass.getConstructor(String.class).newInstance(nameOf(number));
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
