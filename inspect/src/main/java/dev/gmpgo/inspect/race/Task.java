package dev.gmpgo.inspect.race;

import dev.gmpgo.runtime.sched.GLocal;
import dev.gmpgo.vm.frame.Stack;
import dev.gmpgo.vm.machine.Goroutine;
import org.jspecify.annotations.Nullable;

/**
 * What the detector knows of one goroutine. Like a G, it belongs to one thread at a time: the one
 * that runs it, or the one that is about to ready it.
 */
public final class Task {
  public final Goroutine g;

  /** Its go statement; null if the runtime started it. */
  public final @Nullable Stack origin;

  public static final GLocal<Task> OF_G = new GLocal<>();

  final int number;

  /** What its accesses are stamped with, until it next lets another task learn of them. */
  long time = 1;

  boolean hasAccessedAtThisTime;

  private Clock known = Clock.ZERO;
  private Clock knownBeforeAside = Clock.ZERO;

  Task(int number, Goroutine g, @Nullable Stack origin) {
    this.number = number;
    this.g = g;
    this.origin = origin;
  }

  void learn(Clock clock) {
    known = known.join(clock);
  }

  /** Everything that happens before this moment. Later accesses get a later time. */
  Clock publish() {
    if (hasAccessedAtThisTime) {
      hasAccessedAtThisTime = false;
      known = known.with(number, time++);
    }
    return known;
  }

  void beginAside() {
    knownBeforeAside = known;
  }

  /** Forgets what it has learnt of others since {@link #beginAside}. */
  void endAside() {
    known = knownBeforeAside;
    hasAccessedAtThisTime = true; // So that the next publish restores its own time.
  }

  boolean follows(Access access) {
    return access.task == this || access.time <= known.get(access.task.number);
  }
}
