package dev.gmpgo.stdlib.math;

import static dev.gmpgo.stdlib.math.PowerNatives.Log;

/**
 * The Bessel functions that the recurrences start from, by fdlibm's approximations. Every x is
 * finite and above zero.
 */
public final class BesselNatives {
  private static final double TWO_OVER_PI = 0.6366197723675814;

  // What is left of each function below 2, once its leading terms are taken out, in x².
  private static final Rational J0 =
      new Rational(
          new double[] {
            -4.618326885321032e-9,
            1.8295404953270067e-6,
            -0.00018997929423885472,
            0.015624999999999995
          },
          new double[] {
            1.1661400333379e-9,
            5.135465502073181e-7,
            0.00011692678466333745,
            0.015619102946489001,
            1.0
          });
  private static final Rational J1 =
      new Rational(
          new double[] {
            4.9672799960958445e-8, -1.599556310840356e-5, 0.001407056669551897, -0.0625
          },
          new double[] {
            1.2354227442613791e-11, 5.0463625707621704e-9, 1.1771846404262368e-6,
            0.00018594678558863092, 0.019153759953836346, 1.0
          });
  private static final Rational Y0 =
      new Rational(
          new double[] {
            -3.982051941321034e-11, 1.9559013703502292e-8, -3.8140705372436416e-6,
            0.00034745343209368365, -0.01381856719455969, 0.17666645250918112,
            -0.07380429510868723
          },
          new double[] {
            4.4111031133267547e-10,
            2.591508518404578e-7,
            7.600686273503533e-5,
            0.01273048348341237,
            1.0
          });
  private static final Rational Y1 =
      new Rational(
          new double[] {
            -9.190991580398789e-8,
            2.352526005616105e-5,
            -0.0019125689587576355,
            0.05044387166398113,
            -0.19605709064623894
          },
          new double[] {
            1.6655924620799208e-11, 6.227414523646215e-9, 1.3560880109751623e-6,
            0.00020255258102513517, 0.01991673182366499, 1.0
          });

  private BesselNatives() {}

  public static double j0(double x) {
    double square = x * x;
    if (x >= 2) {
      return Hankel.at(0, /* isSecondKind= */ false, x);
    } else if (x < 0x1p-13) {
      return 1 - square / 4;
    }
    double rest = J0.times(square, square);
    return x < 1 ? 1 + square * (rest - 0.25) : (1 + x / 2) * (1 - x / 2) + square * rest;
  }

  public static double j1(double x) {
    double square = x * x;
    return x >= 2
        ? Hankel.at(1, /* isSecondKind= */ false, x)
        : x / 2 + square * J1.above(square) * x / J1.below(square);
  }

  public static double y0(double x) {
    return x >= 2
        ? Hankel.at(0, /* isSecondKind= */ true, x)
        : Y0.at(x > 0x1p-27 ? x * x : 0) + TWO_OVER_PI * j0(x) * Log(x);
  }

  public static double y1(double x) {
    if (x >= 2) {
      return Hankel.at(1, /* isSecondKind= */ true, x);
    }
    return x <= 0x1p-54
        ? -TWO_OVER_PI / x
        : x * Y1.at(x * x) + TWO_OVER_PI * (j1(x) * Log(x) - 1 / x);
  }

  /** J of this order, or Y of the one before, where x is so vast that they are plain waves. */
  public static double farWave(long order, double x) {
    double sin = TrigonometryNatives.Sin(x);
    double cos = TrigonometryNatives.Cos(x);
    return Hankel.INVERSE_SQRT_PI * Hankel.lagged(order, sin + cos, sin - cos) / Math.sqrt(x);
  }
}
