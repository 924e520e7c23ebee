package dev.gmpgo.stdlib.strconv;

import static org.junit.jupiter.api.Assertions.assertEquals;

import java.math.BigDecimal;
import java.math.MathContext;
import java.math.RoundingMode;
import java.util.List;
import net.jqwik.api.Arbitraries;
import net.jqwik.api.Arbitrary;
import net.jqwik.api.Combinators;
import net.jqwik.api.Example;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.Provide;
import net.jqwik.api.constraints.IntRange;

/** Checks each rounding against the slow and plain way to it, with {@link BigDecimal}. */
class DecimalTest {
  @Provide
  Arbitrary<Double> floats() {
    Arbitrary<Double> anyBits =
        Arbitraries.randomValue(
            random -> Double.longBitsToDouble(random.nextLong(1, 0x7ff0000000000000L)));
    Arbitrary<Double> everyday =
        Arbitraries.randomValue(
            random -> Math.scalb(1 + random.nextDouble(), random.nextInt(-45, 65)));
    Arbitrary<Double> besideShortDecimals =
        Combinators.combine(
                Arbitraries.integers().between(1, 1000),
                Arbitraries.integers().between(-25, 25),
                Arbitraries.integers().between(-1, 1))
            .as(
                (digits, exponent, steps) -> {
                  double value = Double.parseDouble(digits + "e" + exponent);
                  return value + steps * Math.ulp(value);
                });
    Arbitrary<Double> ties = Arbitraries.integers().between(1, 5000).map(n -> n / 64.0);
    return Arbitraries.oneOf(anyBits, everyday, besideShortDecimals, ties);
  }

  @Property(seed = "1", tries = 2000)
  void shortestIsTheNearestOfTheShortestThatReadBack(@ForAll("floats") double value) {
    assertShortest(value);
  }

  @Example
  void powersOfTwoHaveANarrowerIntervalBelow() {
    for (int exponent = -1074; exponent <= 1023; exponent++) {
      assertShortest(Math.scalb(1.0, exponent));
    }
  }

  @Property(seed = "2", tries = 2000)
  void significantRoundsTiesToEven(
      @ForAll("floats") double value, @ForAll @IntRange(min = 1, max = 20) int count) {
    assertRounded(round(value, count, RoundingMode.HALF_EVEN), Decimal.significant(value, count));
  }

  @Property(seed = "3", tries = 2000)
  void fixedRoundsTiesToEven(
      @ForAll("floats") double value, @ForAll @IntRange(max = 20) int places) {
    assertRounded(
        new BigDecimal(value).setScale(places, RoundingMode.HALF_EVEN),
        Decimal.fixed(value, places));
  }

  private static void assertShortest(double value) {
    assertRounded(shortest(value, false), Decimal.shortest(value, false));
    float narrow = (float) value;
    if (narrow > 0 && Float.isFinite(narrow)) {
      assertRounded(shortest(narrow, true), Decimal.shortest(narrow, true));
    }
  }

  private static BigDecimal shortest(double value, boolean isFloat32) {
    for (int count = 1; ; count++) {
      for (RoundingMode mode :
          List.of(RoundingMode.HALF_EVEN, RoundingMode.UP, RoundingMode.DOWN)) {
        String text = round(value, count, mode).toString();
        if (value == (isFloat32 ? Float.parseFloat(text) : Double.parseDouble(text))) {
          return new BigDecimal(text);
        }
      }
    }
  }

  private static BigDecimal round(double value, int count, RoundingMode mode) {
    return new BigDecimal(value).round(new MathContext(count, mode));
  }

  private static void assertRounded(BigDecimal expected, Decimal actual) {
    BigDecimal found = new BigDecimal("0" + actual.digits()).scaleByPowerOfTen(actual.exponent());
    assertEquals(expected.stripTrailingZeros(), found.signum() == 0 ? BigDecimal.ZERO : found);
  }
}
