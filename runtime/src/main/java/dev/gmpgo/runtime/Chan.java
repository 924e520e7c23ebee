package dev.gmpgo.runtime;

import org.jspecify.annotations.Nullable;

/** A channel of (word, reference) pairs. Null is the nil channel. */
public final class Chan {
  private Chan() {}

  public static Chan make(M m, long capacity) {
    throw new UnsupportedOperationException();
  }

  /** Returns whether the G must park. Either way {@link G#checkSent} comes next. */
  public static boolean send(M m, @Nullable Chan c, long word, @Nullable Object ref) {
    throw new UnsupportedOperationException();
  }

  /** Returns whether the G must park. Either way the value and {@link G#ok} are then in the G. */
  public static boolean receive(M m, @Nullable Chan c) {
    throw new UnsupportedOperationException();
  }

  public static void close(M m, @Nullable Chan c) {
    throw new UnsupportedOperationException();
  }

  public static int len(@Nullable Chan c) {
    throw new UnsupportedOperationException();
  }

  public static long cap(@Nullable Chan c) {
    throw new UnsupportedOperationException();
  }

  /** Unique in its machine, and positive. */
  public long id() {
    throw new UnsupportedOperationException();
  }
}
