package dev.gmpgo.compiler.constant;

import java.math.BigInteger;
import org.jspecify.annotations.Nullable;

/** An integer constant. */
public record IntConstant(BigInteger value) implements Constant {
  public static IntConstant of(long value) {
    return new IntConstant(BigInteger.valueOf(value));
  }

  /** The low 64 bits, which are the word of any integer type that can hold this value. */
  public long longValue() {
    return value.longValue();
  }

  @Override
  public boolean equals(@Nullable Object other) {
    return other instanceof IntConstant that && value.equals(that.value);
  }

  @Override
  public int hashCode() {
    return value.hashCode();
  }

  @Override
  public String toString() {
    return value.toString();
  }
}
