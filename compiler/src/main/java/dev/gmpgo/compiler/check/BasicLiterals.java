package dev.gmpgo.compiler.check;

import dev.gmpgo.compiler.constant.ComplexConstant;
import dev.gmpgo.compiler.constant.FloatConstant;
import dev.gmpgo.compiler.constant.IntConstant;
import dev.gmpgo.compiler.constant.StringConstant;
import dev.gmpgo.compiler.types.BasicType;
import dev.gmpgo.grammar.tree.Expr;
import dev.gmpgo.grammar.tree.Literals;
import java.math.BigInteger;
import java.util.Locale;
import org.jspecify.annotations.Nullable;

/** Turns number, rune and string literals into constants. */
final class BasicLiterals {
  private static final int LONGEST_NUMBER = 10_000;
  private static final int LONG_DIGITS = 18;

  /** Beyond this decimal or binary exponent, Go's compiler cannot hold a number. */
  private static final BigInteger LARGEST_EXPONENT = BigInteger.valueOf(Integer.MAX_VALUE);

  private BasicLiterals() {}

  static Operand check(Env env, Expr.Literal e) {
    String text = e.text();
    if (e.kind() == Expr.LiteralKind.STRING) {
      return Operand.constant(
          BasicType.UNTYPED_STRING, StringConstant.of(Literals.stringBytes(text)));
    } else if (e.kind() == Expr.LiteralKind.RUNE) {
      return Operand.constant(BasicType.UNTYPED_RUNE, IntConstant.of(Literals.rune(text)));
    } else if (text.length() > LONGEST_NUMBER) {
      return env.error(
          e, "excessively long constant: %s... (%s chars)", text.substring(0, 10), text.length());
    }
    String digits = text.replace("_", "").toLowerCase(Locale.ROOT);
    if (e.kind() == Expr.LiteralKind.INT) {
      return Folding.fitted(env, e, BasicType.UNTYPED_INT, new IntConstant(integer(digits)));
    }
    boolean imaginary = e.kind() == Expr.LiteralKind.IMAGINARY;
    FloatConstant real = real(imaginary ? digits.substring(0, digits.length() - 1) : digits);
    if (real == null || Folding.isTooLarge(real)) {
      return env.error(e, "malformed constant: %s", text);
    }
    return imaginary
        ? Operand.constant(BasicType.UNTYPED_COMPLEX, new ComplexConstant(FloatConstant.ZERO, real))
        : Operand.constant(BasicType.UNTYPED_FLOAT, real);
  }

  private static BigInteger integer(String digits) {
    if (digits.length() == 1 || digits.charAt(0) != '0') {
      return digits.length() <= LONG_DIGITS
          ? BigInteger.valueOf(Long.parseLong(digits))
          : new BigInteger(digits);
    }
    return switch (digits.charAt(1)) {
      case 'x' -> new BigInteger(digits.substring(2), 16);
      case 'o' -> new BigInteger(digits.substring(2), 8);
      case 'b' -> new BigInteger(digits.substring(2), 2);
      default -> new BigInteger(digits, 8);
    };
  }

  private static @Nullable FloatConstant real(String text) {
    if (text.startsWith("0b") || text.startsWith("0o")) {
      return FloatConstant.of(integer(text));
    }
    boolean hex = text.startsWith("0x");
    int mark = text.indexOf(hex ? 'p' : 'e');
    BigInteger exponent = mark < 0 ? BigInteger.ZERO : new BigInteger(text.substring(mark + 1));
    if (exponent.abs().compareTo(LARGEST_EXPONENT) > 0) {
      return null;
    }
    String mantissa = text.substring(hex ? 2 : 0, mark < 0 ? text.length() : mark);
    int point = mantissa.indexOf('.');
    long fractionDigits = point < 0 ? 0 : mantissa.length() - point - 1;
    BigInteger digits = new BigInteger(mantissa.replace(".", ""), hex ? 16 : 10);
    return hex
        ? FloatConstant.binary(digits, exponent.longValue() - 4 * fractionDigits)
        : FloatConstant.decimal(digits, exponent.longValue() - fractionDigits);
  }
}
