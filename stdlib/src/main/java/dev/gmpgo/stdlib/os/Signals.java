package dev.gmpgo.stdlib.os;

import dev.gmpgo.runtime.sched.G;
import dev.gmpgo.vm.link.Closure;
import dev.gmpgo.vm.machine.Config.Resource;
import dev.gmpgo.vm.machine.Context;
import dev.gmpgo.vm.machine.Machine;
import java.util.HashMap;
import java.util.Iterator;
import java.util.LinkedHashSet;
import java.util.Map;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/**
 * What each signal does to one machine. Only a machine that owns its process hears real signals;
 * any machine hears those that it sends itself.
 */
final class Signals implements AutoCloseable {
  // The actions, as in package internal/posix.
  static final int DEFAULT = 0;
  static final int QUEUE = 2;

  private static final int SIGKILL = 9;

  /** The signals that end a Go program by default: HUP to KILL, SEGV, TERM, STKFLT and SYS. */
  private static final long FATAL = 0x3feL | 1L << 11 | 1L << 15 | 1L << 16 | 1L << 31;

  private final Machine machine;

  /** Holds no entry for {@link #DEFAULT}. */
  private final Map<Integer, Integer> actions = new HashMap<>();

  private final Map<Integer, HostSignal> intercepted = new HashMap<>();

  /** As in the system, a signal that is already pending is not added again. */
  private final Set<Integer> pending = new LinkedHashSet<>();

  private @Nullable Closure handler;

  private Signals(Machine machine) {
    this.machine = machine;
  }

  static Signals of(Context context) {
    return of(context.machine);
  }

  static Signals of(Machine machine) {
    return machine.service(Signals.class, Signals::new);
  }

  /** As in Go, a program that has once asked for signals is never found deadlocked. */
  synchronized void setHandler(Closure handler) {
    if (this.handler == null) {
      machine.runtime().hold();
    }
    this.handler = handler;
  }

  synchronized int action(int signal) {
    return signal == SIGKILL ? DEFAULT : actions.getOrDefault(signal, DEFAULT);
  }

  synchronized void setAction(int signal, int action) {
    if (action == DEFAULT) {
      actions.remove(signal);
      HostSignal real = intercepted.remove(signal);
      if (real != null) {
        real.restore();
      }
    } else if (actions.put(signal, action) == null && machine.config().reaches(Resource.SIGNALS)) {
      HostSignal real = HostSignal.intercept(signal, () -> arrive(signal));
      if (real != null) {
        intercepted.put(signal, real);
      }
    }
  }

  boolean isFatal(int signal) {
    return action(signal) == DEFAULT && signal < Long.SIZE && ((FATAL >> signal) & 1) != 0;
  }

  /** Queues a signal if the program wants it, and returns the goroutine to start for it. */
  synchronized @Nullable G offer(int signal) {
    if (handler == null || action(signal) != QUEUE) {
      return null;
    }
    pending.add(signal);
    return machine.newGoroutine(handler);
  }

  /** Zero if nothing is pending. */
  synchronized int take() {
    Iterator<Integer> oldest = pending.iterator();
    if (!oldest.hasNext()) {
      return 0;
    }
    int signal = oldest.next();
    oldest.remove();
    return signal;
  }

  void arrive(int signal) {
    G g = offer(signal);
    if (g != null) {
      machine.runtime().submit(g);
    }
  }

  @Override
  public synchronized void close() {
    intercepted.values().forEach(HostSignal::restore);
  }
}
