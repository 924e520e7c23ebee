package dev.gmpgo.stdlib.os;

import dev.gmpgo.runtime.sched.G;
import dev.gmpgo.vm.link.Closure;
import dev.gmpgo.vm.machine.Context;

/** The calls of package internal/posix on the program's own signals. */
public final class SignalNatives {
  private SignalNatives() {}

  public static void OnSignal(Context context, Closure handler) {
    Signals.of(context).setHandler(handler);
  }

  public static void SetAction(Context context, int signal, int action) {
    Signals.of(context).setAction(signal, action);
  }

  public static int Action(Context context, int signal) {
    return Signals.of(context).action(signal);
  }

  public static void WarnIfUnheard(Context context, int signal) {
    Signals.of(context).warnIfUnheard(signal);
  }

  public static int NextSignal(Context context) {
    return Signals.of(context).take();
  }

  public static boolean Raise(Context context, int signal) {
    Signals signals = Signals.of(context);
    G g = signals.offer(signal);
    if (g != null) {
      context.m.spawn(g);
    }
    return signals.isFatal(signal);
  }
}
