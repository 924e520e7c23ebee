package dev.gmpgo.compiler.types;

import org.jspecify.annotations.Nullable;

/** A type as the key of a map: keys are equal when their types are identical. */
public record TypeKey(Type type) {
  @Override
  public boolean equals(@Nullable Object other) {
    return other instanceof TypeKey that && Identity.identical(type, that.type);
  }

  @Override
  public int hashCode() {
    return Identity.hash(type);
  }
}
