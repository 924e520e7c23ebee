package dev.gmpgo.compiler.constant;

import java.math.BigInteger;
import org.jspecify.annotations.Nullable;

/** Arithmetic over constants of mixed kinds: the result has the wider kind of its operands. */
public final class Constants {
  private Constants() {}

  public static boolean isNumber(Constant c) {
    return !(c instanceof BoolConstant || c instanceof StringConstant);
  }

  /** The value as an integer, or null if it is not a whole number. */
  public static @Nullable IntConstant toInt(Constant c) {
    if (c instanceof IntConstant integer) {
      return integer;
    }
    FloatConstant real = toFloat(c);
    BigInteger whole = real == null ? null : real.toInteger();
    return whole == null ? null : new IntConstant(whole);
  }

  /** The value as a real number, or null if it is not one. */
  public static @Nullable FloatConstant toFloat(Constant c) {
    return isNumber(c) && imag(c).signum() == 0 ? real(c) : null;
  }

  /** The real part of a number. */
  public static FloatConstant real(Constant number) {
    if (number instanceof IntConstant integer) {
      return FloatConstant.of(integer.value());
    }
    return number instanceof ComplexConstant z ? z.real() : (FloatConstant) number;
  }

  /** The imaginary part of a number. */
  public static FloatConstant imag(Constant number) {
    return number instanceof ComplexConstant z ? z.imag() : FloatConstant.ZERO;
  }

  public static boolean isZero(Constant number) {
    return real(number).signum() == 0 && imag(number).signum() == 0;
  }

  public static Constant negate(Constant number) {
    return subtract(IntConstant.of(0), number);
  }

  /** The sum of two numbers, or two strings joined. */
  public static Constant add(Constant a, Constant b) {
    if (a instanceof StringConstant x && b instanceof StringConstant y) {
      return x.concat(y);
    }
    if (a instanceof IntConstant x && b instanceof IntConstant y) {
      return new IntConstant(x.value().add(y.value()));
    }
    return like(a, b, real(a).add(real(b)), imag(a).add(imag(b)));
  }

  public static Constant subtract(Constant a, Constant b) {
    if (a instanceof IntConstant x && b instanceof IntConstant y) {
      return new IntConstant(x.value().subtract(y.value()));
    }
    return like(a, b, real(a).subtract(real(b)), imag(a).subtract(imag(b)));
  }

  public static Constant multiply(Constant a, Constant b) {
    if (a instanceof IntConstant x && b instanceof IntConstant y) {
      return new IntConstant(x.value().multiply(y.value()));
    }
    return like(
        a,
        b,
        real(a).multiply(real(b)).subtract(imag(a).multiply(imag(b))),
        real(a).multiply(imag(b)).add(imag(a).multiply(real(b))));
  }

  /** The quotient, truncated if both are integers. The divisor must not be zero. */
  public static Constant divide(Constant a, Constant b) {
    if (a instanceof IntConstant x && b instanceof IntConstant y) {
      return new IntConstant(x.value().divide(y.value()));
    }
    if (imag(b).signum() == 0) {
      return like(a, b, real(a).divide(real(b)), imag(a).divide(real(b)));
    }
    Constant conjugate = new ComplexConstant(real(b), imag(b).negate());
    return divide(multiply(a, conjugate), real(multiply(b, conjugate)));
  }

  private static Constant like(Constant a, Constant b, FloatConstant real, FloatConstant imag) {
    boolean complex = a instanceof ComplexConstant || b instanceof ComplexConstant;
    return complex ? new ComplexConstant(real, imag) : real;
  }

  /** Whether the values are equal, whatever their numeric kinds. */
  public static boolean equal(Constant a, Constant b) {
    if (a.getClass() == b.getClass() || !isNumber(a) || !isNumber(b)) {
      return a.equals(b);
    }
    return real(a).equals(real(b)) && imag(a).equals(imag(b));
  }

  /** Orders two strings or two real numbers. */
  public static int compare(Constant a, Constant b) {
    if (a instanceof StringConstant x && b instanceof StringConstant y) {
      return x.latin1().compareTo(y.latin1());
    }
    return real(a).compareTo(real(b));
  }
}
