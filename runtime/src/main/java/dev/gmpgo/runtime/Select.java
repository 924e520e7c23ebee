package dev.gmpgo.runtime;

import org.jspecify.annotations.Nullable;

/** A select statement. Cases are numbered from 0 as they are added; no Go code may run between. */
public final class Select {
  private Select() {}

  public void addReceive(@Nullable Chan c) {
    throw new UnsupportedOperationException();
  }

  public void addSend(@Nullable Chan c, long word, @Nullable Object ref) {
    throw new UnsupportedOperationException();
  }

  /** Returns whether the G must park. Either way {@link G#chosen} comes next. */
  public boolean run(boolean hasDefault) {
    throw new UnsupportedOperationException();
  }
}
