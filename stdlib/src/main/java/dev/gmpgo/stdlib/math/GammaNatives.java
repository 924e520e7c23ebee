package dev.gmpgo.stdlib.math;

/** The gamma function, by the method of Cephes. */
public final class GammaNatives {
  private static final double EULER = 0.5772156649015329;
  private static final double SQRT_TWO_PI = 2.5066282746310007;

  /** Up to this size, the argument is brought between 2 and 3 in steps of one. */
  private static final double MOST_STEPS = 33;

  /** So near to zero, one term of the series is enough. */
  private static final double NEAR_POLE = 1e-9;

  // Past the first, Stirling's power overflows unless it is halved. Past the second, all does.
  private static final double MOST_FOR_WHOLE_POWER = 143.01608;
  private static final double MOST_FOR_HALF_POWER = 200;

  /** Γ(2 + x), for x from 0 to 1. */
  private static final Rational PAST_TWO =
      new Rational(
          new double[] {
            0.00016011952247675185, 0.0011913514700658638, 0.010421379756176158,
            0.04763678004571372, 0.20744822764843598, 0.4942148268014971,
            1.0
          },
          new double[] {
            -2.3158187332412014e-5, 0.0005396055804933034, -0.004456419138517973,
            0.011813978522206043, 0.035823639860549865, -0.23459179571824335,
            0.0714304917030273, 1.0
          });

  /** The correction to Stirling's formula, in 1 / x. */
  private static final double[] STIRLING = {
    0.0007873113957930937, -0.00022954996161337813, -0.0026813261780578124,
    0.0034722222160545866, 0.08333333333334822, 1.0
  };

  /** A product that may overflow where its reciprocal does not vanish. */
  private record Factors(double first, double second) {}

  private GammaNatives() {}

  public static double Gamma(double x) {
    if (Double.isNaN(x) || (x < 0 && x == Math.floor(x))) {
      return FloatNatives.NAN;
    } else if (Math.abs(x) <= MOST_STEPS) {
      return bySteps(x);
    }
    Factors large = stirling(Math.abs(x));
    if (x > 0) {
      return large.first * large.second;
    }
    // The reflection formula.
    double sine = Math.abs(x * TrigonometryNatives.Sin(Math.PI * (x - Math.rint(x))));
    double divisor = sine * large.first * large.second;
    double size =
        Double.isFinite(divisor) ? Math.PI / divisor : Math.PI / sine / large.first / large.second;
    return Math.floor(x) % 2 == 0 ? size : -size;
  }

  private static double bySteps(double start) {
    double x = start;
    double factor = 1;
    for (; x >= 3; x--) {
      factor *= x - 1;
    }
    for (; x < 2; x++) {
      if (Math.abs(x) < NEAR_POLE) {
        return factor / ((1 + EULER * x) * x);
      }
      factor /= x;
    }
    return x == 2 ? factor : PAST_TWO.times(factor, x - 2);
  }

  private static Factors stirling(double x) {
    if (x > MOST_FOR_HALF_POWER) {
      return new Factors(Double.POSITIVE_INFINITY, 1);
    }
    double scale = SQRT_TWO_PI * Polynomials.at(1 / x, STIRLING);
    if (x <= MOST_FOR_WHOLE_POWER) {
      return new Factors(PowerNatives.Pow(x, x - 0.5) / PowerNatives.Exp(x), scale);
    }
    double root = PowerNatives.Pow(x, x / 2 - 0.25);
    return new Factors(root, scale * (root / PowerNatives.Exp(x)));
  }
}
