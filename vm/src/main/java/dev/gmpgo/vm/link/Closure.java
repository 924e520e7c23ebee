package dev.gmpgo.vm.link;

import org.jspecify.annotations.Nullable;

/** A func value. Its function takes the closure itself as a first parameter. */
public final class Closure {
  public final Function function;

  /** What the {@code closure.env} instruction yields. */
  public final @Nullable Object environment;

  public Closure(Function function, @Nullable Object environment) {
    this.function = function;
    this.environment = environment;
  }
}
