package dev.gmpgo.vm;

import dev.gmpgo.vm.frame.Frame;
import dev.gmpgo.vm.interp.Driver;
import dev.gmpgo.vm.link.Function;
import dev.gmpgo.vm.machine.Context;
import dev.gmpgo.vm.machine.Machine;
import dev.gmpgo.vm.translate.Translator;
import java.lang.management.ManagementFactory;
import java.lang.management.ThreadInfo;
import java.lang.management.ThreadMXBean;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.concurrent.Executors;
import java.util.concurrent.ScheduledExecutorService;
import java.util.concurrent.TimeUnit;

/**
 * Samples which Go code a machine's threads are running. The JVM shows a thread only where it has
 * called or looped, so time goes to the nearest such line; a native's goes to its caller.
 */
public final class Profiler {
  public static final long PERIOD_MILLIS = 2;

  /** The rest of a deeper stack is not credited, so that sampling stays cheap. */
  private static final int MAX_FRAMES = 1024;

  /** Where a sample fell. */
  public record Spot(Function function, int line, boolean translated) {}

  /**
   * Counts of samples.
   *
   * @param own by the innermost Go frame
   * @param inclusive by each function that was on the stack
   */
  public record Profile(Map<Spot, Integer> own, Map<Function, Integer> inclusive) {}

  private final Machine machine;
  private final ThreadMXBean threads = ManagementFactory.getThreadMXBean();
  private final ScheduledExecutorService clock = Executors.newSingleThreadScheduledExecutor();
  private final Map<Spot, Integer> own = new HashMap<>();
  private final Map<Function, Integer> inclusive = new HashMap<>();

  /** Starts sampling a machine that runs on real threads. */
  public Profiler(Machine machine) {
    this.machine = machine;
    var unused =
        clock.scheduleWithFixedDelay(this::sample, 0, PERIOD_MILLIS, TimeUnit.MILLISECONDS);
  }

  public synchronized Profile stop() {
    clock.shutdown();
    return new Profile(Map.copyOf(own), Map.copyOf(inclusive));
  }

  private synchronized void sample() {
    for (Context context : machine.contexts()) {
      Thread thread = context.m.thread();
      if (thread != null && thread.getState() == Thread.State.RUNNABLE) {
        count(stackOf(context, thread));
      }
    }
  }

  private void count(List<Spot> stack) {
    Set<Function> seen = new HashSet<>();
    for (Spot spot : stack) {
      if (!spot.function.code.header.wrapper() && seen.add(spot.function)) {
        inclusive.merge(spot.function, 1, Integer::sum);
        if (seen.size() == 1) {
          own.merge(spot, 1, Integer::sum);
        }
      }
    }
  }

  /**
   * Innermost first; empty if the thread runs no goroutine. Heap frames are read as they change.
   */
  private List<Spot> stackOf(Context context, Thread thread) {
    List<Spot> stack = new ArrayList<>();
    ThreadInfo info = threads.getThreadInfo(thread.getId(), MAX_FRAMES);
    if (info == null) {
      return stack;
    }
    boolean inGoroutine = false;
    for (StackTraceElement frame : info.getStackTrace()) {
      String className = frame.getClassName();
      inGoroutine |=
          className.equals(Driver.class.getName()) && frame.getMethodName().equals("run");
      if (className.startsWith(Translator.CLASS_PREFIX) && frame.getLineNumber() >= 0) {
        Function function = machine.image().loader.translator().functionOf(className);
        if (function != null) {
          stack.add(new Spot(function, frame.getLineNumber(), true));
        }
      }
    }
    Frame frame = inGoroutine ? context.g.top : null;
    for (; frame != null && stack.size() < MAX_FRAMES; frame = frame.caller) {
      stack.add(new Spot(frame.function, frame.line(), false));
    }
    return stack;
  }
}
