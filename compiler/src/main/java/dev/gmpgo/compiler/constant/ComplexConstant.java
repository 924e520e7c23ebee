package dev.gmpgo.compiler.constant;

import org.jspecify.annotations.Nullable;

/** A complex constant. */
public record ComplexConstant(FloatConstant real, FloatConstant imag) implements Constant {
  @Override
  public boolean equals(@Nullable Object other) {
    return other instanceof ComplexConstant that
        && real.equals(that.real)
        && imag.equals(that.imag);
  }

  @Override
  public int hashCode() {
    return 31 * real.hashCode() + imag.hashCode();
  }

  @Override
  public String toString() {
    return "(" + real + " + " + imag + "i)";
  }
}
