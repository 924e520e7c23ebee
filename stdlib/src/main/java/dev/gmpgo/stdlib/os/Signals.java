package dev.gmpgo.stdlib.os;

import dev.gmpgo.runtime.sched.G;
import dev.gmpgo.vm.link.Closure;
import dev.gmpgo.vm.machine.Config.Resource;
import dev.gmpgo.vm.machine.Context;
import dev.gmpgo.vm.machine.Machine;
import java.util.Iterator;
import java.util.LinkedHashSet;
import java.util.Set;
import java.util.function.Function;
import java.util.function.IntConsumer;
import org.jspecify.annotations.Nullable;

/**
 * What each signal does to one machine. Only a machine that owns its process hears real signals;
 * any machine hears those that it sends itself. A set of signals has bit n-1 for signal n.
 */
final class Signals implements IntConsumer, AutoCloseable {
  // The actions, as in package internal/posix.
  static final int DEFAULT = 0;
  static final int IGNORE = 1;
  static final int QUEUE = 2;

  static final int SIGQUIT = 3;

  /** Those at which a Go program shows its goroutines and ends: QUIT to FPE, SEGV, STKFLT, SYS. */
  static final long DUMPING = setOf(SIGQUIT, 4, 5, 6, 7, 8, 11, 16, 31);

  private static final int SIGKILL = 9;
  private static final int LAST = 64;

  /** HUP and INT, which Go goes on ignoring if they were ignored when it started. */
  private static final long HERITABLE = setOf(1, 2);

  /** CONT, TSTP, TTIN and TTOU, which Go leaves as it found them. */
  private static final long JOB_CONTROL = setOf(18, 20, 21, 22);

  /** USR1, ALRM, XCPU, VTALRM and PROF, which do nothing to a Go program. */
  private static final long HARMLESS = setOf(10, 14, 24, 26, 27);

  /** USR2, IO and PWR, which do nothing either, but which the launcher ignores only there. */
  private static final long HARMLESS_ON_LINUX = setOf(12, 29, 30);

  private static final long FATAL = DUMPING | HERITABLE | setOf(SIGKILL, 15);

  private static final Function<Machine, Signals> FACTORY =
      new Function<>() {
        @Override
        public Signals apply(Machine machine) {
          return new Signals(machine);
        }
      };

  private final Machine machine;
  private final @Nullable ProcessSignals process;
  private final int[] actions = new int[LAST + 1];

  /** As in the system, a signal that is already pending is not added again. */
  private final Set<Integer> pending = new LinkedHashSet<>();

  private @Nullable Closure handler;
  private boolean isWatched;
  private boolean hasChildren;

  private Signals(Machine machine) {
    this.machine = machine;
    process = machine.config().reaches(Resource.SIGNALS) ? new ProcessSignals(this) : null;
    for (int signal = 1; signal <= LAST; signal++) {
      actions[signal] = wasIgnored(signal) ? IGNORE : DEFAULT;
    }
  }

  static Signals of(Context context) {
    return of(context.machine);
  }

  static Signals of(Machine machine) {
    return machine.service(Signals.class, FACTORY);
  }

  static long setOf(int... signals) {
    long set = 0;
    for (int signal : signals) {
      set |= 1L << (signal - 1);
    }
    return set;
  }

  static boolean has(long set, int signal) {
    return (set >>> (signal - 1) & 1) != 0;
  }

  private boolean wasIgnored(int signal) {
    return process != null && signal > 0 && has(process.ignoredAtStart & HERITABLE, signal);
  }

  /** As in Go, a program that has once asked for signals is never found deadlocked. */
  synchronized void setHandler(Closure handler) {
    if (this.handler == null) {
      machine.runtime().hold();
    }
    this.handler = handler;
  }

  synchronized int action(int signal) {
    return signal < 1 || signal > LAST ? DEFAULT : actions[signal];
  }

  /** As in Go, only asking for a signal ends the ignoring of it. */
  synchronized void setAction(int signal, int action) {
    boolean isMoot = action == action(signal) || (action == DEFAULT && action(signal) == IGNORE);
    if (isMoot || signal < 1 || signal > LAST || signal == SIGKILL) {
      return;
    }
    actions[signal] = action;
    if (process != null) {
      process.apply(signal, action);
      if (action == QUEUE && !isWatched && ProcessSignals.needsTrap(signal) && Linux.hasJna()) {
        isWatched = true;
        QuitSignal.listen(machine);
      }
    }
  }

  void warnIfUnheard(int signal) {
    if (process != null && signal > 0 && signal <= LAST && ProcessSignals.isLost(signal)) {
      Warnings.give(machine, "the JVM cannot hear signal " + signal + " from another process");
    }
  }

  /** Has the process end at the signals that would end a Go program. */
  synchronized void adoptDefaults() {
    for (int signal = 1; signal <= LAST; signal++) {
      if (process != null && actions[signal] == DEFAULT && process.differsByDefault(signal)) {
        process.apply(signal, DEFAULT);
      }
    }
  }

  /** Delivers the signals that are heard only by looking. */
  synchronized void look() {
    if (process != null) {
      process.look();
    }
  }

  /** The signals that a child must not inherit as ignored. */
  synchronized long defaultInChildren() {
    long inherited = HERITABLE | JOB_CONTROL;
    for (int signal = 1; signal <= LAST; signal++) {
      inherited |= actions[signal] == IGNORE ? setOf(signal) : 0;
    }
    return ~inherited;
  }

  /**
   * The JDK cannot tell a child to stop ignoring what the launcher has had the JVM ignore. But a
   * signal that is caught, and then does nothing, is not inherited.
   */
  synchronized void stopIgnoringForChildren() {
    for (int signal = 1; signal <= LAST && process != null && !hasChildren; signal++) {
      long ignored = HARMLESS | (HARMLESS_ON_LINUX & process.ignoredAtStart);
      if (has(ignored, signal) && actions[signal] == DEFAULT) {
        process.apply(signal, QUEUE);
      }
    }
    hasChildren = true;
  }

  boolean isFatal(int signal) {
    return action(signal) == DEFAULT && has(FATAL, signal) && !wasIgnored(signal);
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

  /** A real signal has come. */
  @Override
  public synchronized void accept(int signal) {
    G g = offer(signal);
    if (g != null) {
      machine.runtime().submit(g);
    } else if (isFatal(signal)) {
      QuitSignal.end(machine, signal);
    }
  }

  @Override
  public synchronized void close() {
    if (process != null) {
      process.restore();
    }
  }
}
