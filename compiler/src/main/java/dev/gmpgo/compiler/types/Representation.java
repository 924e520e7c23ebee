package dev.gmpgo.compiler.types;

import dev.gmpgo.compiler.constant.BoolConstant;
import dev.gmpgo.compiler.constant.ComplexConstant;
import dev.gmpgo.compiler.constant.Constant;
import dev.gmpgo.compiler.constant.Constants;
import dev.gmpgo.compiler.constant.FloatConstant;
import dev.gmpgo.compiler.constant.IntConstant;
import dev.gmpgo.compiler.constant.StringConstant;
import java.math.BigInteger;
import org.jspecify.annotations.Nullable;

/** Fits constants to basic types. */
public final class Representation {
  private Representation() {}

  /**
   * The constant as the type holds it, or null if it cannot. The result has the type's own kind of
   * constant, and is rounded if that is a sized floating-point or complex type.
   */
  public static @Nullable Constant of(Constant value, BasicType type) {
    if (type.is(BasicType.IS_INTEGER)) {
      IntConstant integer = Constants.toInt(value);
      return integer != null && fits(integer.value(), type) ? integer : null;
    }
    if (type.is(BasicType.IS_FLOAT)) {
      FloatConstant real = Constants.toFloat(value);
      return real == null ? null : round(real, type.size());
    }
    if (type.is(BasicType.IS_COMPLEX) && Constants.isNumber(value)) {
      FloatConstant real = round(Constants.real(value), type.size() / 2);
      FloatConstant imag = round(Constants.imag(value), type.size() / 2);
      return real == null || imag == null ? null : new ComplexConstant(real, imag);
    }
    boolean fits =
        (value instanceof StringConstant && type.is(BasicType.IS_STRING))
            || (value instanceof BoolConstant && type.is(BasicType.IS_BOOLEAN));
    return fits ? value : null;
  }

  private static boolean fits(BigInteger value, BasicType type) {
    if (type.is(BasicType.IS_UNSIGNED)) {
      return value.signum() >= 0 && value.bitLength() <= type.size() * Byte.SIZE;
    }
    return type.is(BasicType.IS_UNTYPED) || value.bitLength() < type.size() * Byte.SIZE;
  }

  private static @Nullable FloatConstant round(FloatConstant value, int bytes) {
    if (bytes == 0) {
      return value;
    }
    double nearest = bytes == Float.BYTES ? value.floatValue() : value.doubleValue();
    return Double.isInfinite(nearest) ? null : FloatConstant.of(nearest);
  }
}
