package dev.gmpgo.inspect.race;

import dev.gmpgo.runtime.sched.GLocal;
import dev.gmpgo.vm.frame.Stack;
import dev.gmpgo.vm.machine.Goroutine;
import org.jspecify.annotations.Nullable;

/**
 * What the detector knows of one goroutine. Like a G, it belongs to one thread at a time: the one
 * that runs it, or the one that is about to ready it.
 */
public final class Task extends Knowledge {
  public final Goroutine g;

  /** Its go statement; null if the runtime started it. */
  public final @Nullable Stack origin;

  public static final GLocal<Task> OF_G = new GLocal<>();

  final int number;

  Task(int number, Goroutine g, @Nullable Stack origin, Chains chains) {
    super(chains);
    this.number = number;
    this.g = g;
    this.origin = origin;
  }

  boolean follows(Access access) {
    return access.task == this || knowsOf(access.epoch);
  }
}
