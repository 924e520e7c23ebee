package dev.gmpgo.vm.link;

import dev.gmpgo.runtime.sched.MContext;

/** Translated code that takes over a heap frame at one place. */
public abstract class Resumption {
  /**
   * Where it stops only because it would have been too long, so that another may take over; or else
   * -1. Threads may see -1 late, which costs them only speed.
   */
  public int cutPc = -1;

  /** It runs nothing from here on. Threads may see 0, but a debugged machine has only one. */
  public int endPc;

  protected Resumption() {}

  /** Runs the goroutine's top frame for a while, and writes it back. It never returns from it. */
  public abstract void resume(MContext context);
}
