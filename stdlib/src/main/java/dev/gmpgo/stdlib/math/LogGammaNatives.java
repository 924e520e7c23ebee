package dev.gmpgo.stdlib.math;

import static dev.gmpgo.stdlib.math.PowerNatives.Log;

/** The logarithm of the size of the gamma function, by fdlibm's approximations. */
public final class LogGammaNatives {
  // Where the function is least, and its value there in two parts.
  private static final double LOWEST_AT = 1.4616321449683622;
  private static final double LOWEST_HEAD = -0.12148629053584961;
  private static final double LOWEST_TAIL = 3.638676997039505e-18;

  // The series around that point reaches 0.27 to either side. The ends are given for each shift.
  private static final double[] LOWEST_FROM = {1.1916321449683622, 0.19163214496836226};
  private static final double[] LOWEST_TO = {1.7316321449683623, 0.7316321449683623};

  // A series in the distance below 2, by its odd and its even powers.
  private static final double[] BELOW_TWO_ODD = {
    2.5214456545125733e-5, 0.00022086279071390839, 0.0011927076318336207,
    0.007385550860814029, 0.06735230105312927, 0.07721566490153287
  };
  private static final double[] BELOW_TWO_EVEN = {
    4.4864094961891516e-5, 0.00010801156724758394, 0.0005100697921535113,
    0.0028905138367341563, 0.020580808432516733, 0.3224670334241136
  };

  // A series around the lowest point, by every third power from the second, third and fourth.
  private static final double[] FROM_SQUARE = {
    0.00031563207090362595,
    -0.0014034646998923284,
    0.006100538702462913,
    -0.032788541075985965,
    0.48383612272381005
  };
  private static final double[] FROM_CUBE = {
    -0.00031275416837512086,
    0.000881081882437654,
    -0.0036845201678113826,
    0.01797067508118204,
    -0.1475877229945939
  };
  private static final double[] FROM_FOURTH = {
    0.0003355291926355191,
    -0.0005385953053567405,
    0.0022596478090061247,
    -0.010314224129834144,
    0.06462494023913339
  };

  private static final Rational PAST_ONE =
      new Rational(
          new double[] {
            0.013381091853678766, 0.22896372806469245, 0.9777175279633727,
            1.4549225013723477, 0.6328270640250934, -0.07721566490153287
          },
          new double[] {
            0.003217092422824239, 0.10422264559336913, 0.7692851504566728,
            2.128489763798934, 2.4559779371304113, 1.0
          });
  private static final Rational PAST_TWO =
      new Rational(
          new double[] {
            3.194753265841009e-5, 0.0018402845140733772, 0.02664227030336386,
            0.14635047265246445, 0.325778796408931, 0.21498241596060885,
            -0.07721566490153287
          },
          new double[] {
            7.326684307446256e-6, 0.0007779424963818936, 0.01864591917156529,
            0.17193386563280308, 0.7219355475671381, 1.3920053346762105,
            1.0
          });

  /** The correction to Stirling's formula, in 1 / x². */
  private static final double[] STIRLING = {
    -0.0016309293409657527, 0.0008363399189962821, -0.00059518755745034,
    0.0007936505586430196, -0.0027777777772877554, 0.08333333333333297
  };

  /** (log 2π - 1) / 2. */
  private static final double STIRLING_CONSTANT = 0.4189385332046727;

  private LogGammaNatives() {}

  /** For a finite x that is no pole. */
  public static double logGamma(double x) {
    double size = Math.abs(x);
    if (size < 0x1p-70) {
      return -Log(size);
    }
    return x > 0
        ? ofPositive(x)
        : Log(Math.PI / Math.abs(x * sineOfHalfTurns(size))) - ofPositive(size);
  }

  private static double ofPositive(double x) {
    if (x == 1 || x == 2) {
      return 0;
    } else if (x <= 0.9) {
      return belowTwo(x, 1) - Log(x);
    } else if (x < 2) {
      return belowTwo(x, 0);
    } else if (x >= 8) {
      double inverse = 1 / x;
      double rest = STIRLING_CONSTANT + inverse * Polynomials.at(inverse * inverse, STIRLING);
      return x < 0x1p58 ? (x - 0.5) * (Log(x) - 1) + rest : x * (Log(x) - 1);
    }
    double fraction = x - Math.floor(x);
    double product = 1;
    for (double factor = x - 1; factor >= 2; factor--) {
      product *= factor;
    }
    return fraction / 2 + PAST_TWO.times(fraction, fraction) + Log(product);
  }

  /** The function at x + shift, a sum that is never made, since it would be rounded. */
  private static double belowTwo(double x, int shift) {
    if (x >= LOWEST_TO[shift]) {
      double gap = 2 - shift - x;
      double square = gap * gap;
      return gap * Polynomials.at(square, BELOW_TWO_ODD)
          + square * Polynomials.at(square, BELOW_TWO_EVEN)
          - gap / 2;
    } else if (x < LOWEST_FROM[shift]) {
      double gap = x - (1 - shift);
      return PAST_ONE.times(gap, gap) - gap / 2;
    }
    double gap = x - (LOWEST_AT - shift);
    double cube = gap * gap * gap;
    double higher = Polynomials.at(cube, FROM_CUBE) + gap * Polynomials.at(cube, FROM_FOURTH);
    return LOWEST_HEAD
        + (gap * gap * Polynomials.at(cube, FROM_SQUARE) + (LOWEST_TAIL + cube * higher));
  }

  /** sin(πx) but for its sign, from the nearest right angle. */
  private static double sineOfHalfTurns(double x) {
    double turn = x % 2;
    int rightAngles = ((int) (turn * 4) + 1) / 2;
    double rest = Math.PI * (turn - rightAngles / 2.0);
    return rightAngles % 2 == 0 ? TrigonometryNatives.Sin(rest) : TrigonometryNatives.Cos(rest);
  }
}
