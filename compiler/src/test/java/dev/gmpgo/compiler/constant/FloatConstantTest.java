package dev.gmpgo.compiler.constant;

import static org.junit.jupiter.api.Assertions.assertEquals;

import java.math.BigInteger;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.constraints.IntRange;
import net.jqwik.api.constraints.LongRange;

/** Exact arithmetic, rounded once, must agree with the JDK's correctly rounded operations. */
final class FloatConstantTest {
  @Property(seed = "1", tries = 500)
  void decimalsRoundAsTheJdkParsesThem(
      @ForAll @LongRange(min = 1) long digits,
      @ForAll @IntRange(min = -345, max = 310) int exponent) {
    FloatConstant exact = FloatConstant.decimal(BigInteger.valueOf(digits), exponent);
    assertEquals(Double.parseDouble(digits + "e" + exponent), exact.doubleValue());
    assertEquals(Float.parseFloat(digits + "e" + exponent), exact.floatValue());
  }

  @Property(seed = "2", tries = 500)
  void operationsRoundAsDoublesDo(
      @ForAll @LongRange(min = 1) long a, @ForAll @LongRange(min = 1) long b) {
    double x = 1.0 / a;
    double y = b / 7.0;
    FloatConstant left = FloatConstant.of(x);
    FloatConstant right = FloatConstant.of(y);
    assertEquals(x + y, left.add(right).doubleValue());
    assertEquals(x * y, left.multiply(right).doubleValue());
    assertEquals(x / y, left.divide(right).doubleValue());
    assertEquals(left, left.divide(right).multiply(right));
  }
}
