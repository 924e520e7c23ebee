package dev.gmpgo.compiler.ir;

/** A place between two statements of a {@link Body}. */
public final class Label {
  boolean placed;
  boolean targeted;
  boolean loopHead;

  /** Whether anything jumps here. */
  public boolean isTargeted() {
    return targeted;
  }

  /** Whether anything jumps back here. */
  public boolean isLoopHead() {
    return loopHead;
  }
}
