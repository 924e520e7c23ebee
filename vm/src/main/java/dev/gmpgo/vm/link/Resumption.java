package dev.gmpgo.vm.link;

import dev.gmpgo.runtime.sched.MContext;

/** Translated code that takes over a heap frame at one place. */
public abstract class Resumption {
  protected Resumption() {}

  /** Runs the goroutine's top frame for a while, and writes it back. It never returns from it. */
  public abstract void resume(MContext context);
}
