package dev.gmpgo.stdlib.math;

/** Circular and hyperbolic functions. Each polynomial is in x², highest power first. */
public final class TrigonometryNatives {

  // From Moshier's Cephes library.
  private static final double[] SINE = {
    1.5896230157654656e-10,
    -2.5050747762857807e-08,
    2.7557313621385722e-06,
    -0.0001984126982958954,
    0.008333333333322118,
    -0.1666666666666663
  };
  private static final double[] COSINE = {
    -1.1358536521387682e-11,
    2.087570084197473e-09,
    -2.755731417929674e-07,
    2.4801587288851704e-05,
    -0.0013888888888873056,
    0.041666666666666595
  };
  private static final double[] TAN_ABOVE = {
    -13093.693918138379, 1153516.6483858742, -17956525.197648488
  };
  private static final double[] TAN_BELOW = {
    1.0, 13681.296347069296, -1320892.3444021097, 25008380.18233579, -53869575.592945464
  };
  private static final double[] ATAN_ABOVE = {
    -0.8750608600031904,
    -16.157537187333652,
    -75.00855792314705,
    -122.88666844901361,
    -64.85021904942025
  };
  private static final double[] ATAN_BELOW = {
    1.0,
    24.858464901423062,
    165.02700983169885,
    432.88106049129027,
    485.3903996359137,
    194.5506571482614
  };
  private static final double[] TANH_ABOVE = {
    -0.9643991794250523, -99.28772310019185, -1614.6876844170845
  };
  private static final double[] TANH_BELOW = {
    1.0, 112.81167849163293, 2235.4883906010045, 4844.063053251255
  };

  // Number 2029 of Hart's Computer Approximations.
  private static final double[] SINH_ABOVE = {
    -26.30563213397497, -2894.211355989564, -89912.72022039509, -630767.3640497717
  };
  private static final double[] SINH_BELOW = {
    1.0, -173.6789535582337, 15215.17378790019, -630767.3640497717
  };

  /** π/2 in three parts, of which the first two have exact multiples. */
  private static final double[] RIGHT_ANGLE = {
    1.570796251296997, 7.549789415861596e-08, 5.390302858158119e-15
  };

  /** What the nearest double to π/2 lacks. */
  private static final double RIGHT_ANGLE_TAIL = 6.123233995736766e-17;

  /** From here up the three parts are too few. */
  private static final double VAST_ANGLE = 0x1p29;

  private TrigonometryNatives() {}

  public static double Sin(double x) {
    if (x == 0 || !Double.isFinite(x)) {
      return Double.isInfinite(x) ? FloatNatives.NAN : x;
    }
    return Math.signum(x) * sineAhead(Math.abs(x), 0);
  }

  public static double Cos(double x) {
    return Double.isFinite(x) ? sineAhead(Math.abs(x), 1) : FloatNatives.NAN;
  }

  /** The sine of a positive angle that is turned on by some right angles. */
  private static double sineAhead(double angle, int turns) {
    if (angle >= VAST_ANGLE) {
      VastAngles.Reduced reduced = VastAngles.byRightAngles(angle);
      return sinePast(reduced.rightAngles() + turns, reduced.rest());
    }
    int nearest = nearestRightAngle(angle);
    return sinePast(nearest + turns, past(angle, nearest));
  }

  private static double sinePast(int quadrant, double z) {
    double square = z * z;
    double size =
        (quadrant & 1) == 0
            ? z + z * square * Polynomials.at(square, SINE)
            : 1 - square / 2 + square * square * Polynomials.at(square, COSINE);
    return (quadrant & 2) == 0 ? size : -size;
  }

  public static double Tan(double x) {
    double angle = Math.abs(x);
    if (x == 0 || !Double.isFinite(x)) {
      return Sin(x);
    } else if (angle >= VAST_ANGLE) {
      VastAngles.Reduced reduced = VastAngles.byRightAngles(angle);
      return Math.signum(x) * tangentPast(reduced.rightAngles(), reduced.rest());
    }
    int nearest = nearestRightAngle(angle);
    return Math.signum(x) * tangentPast(nearest, past(angle, nearest));
  }

  private static double tangentPast(int quadrant, double z) {
    double tangent = z * z > 1e-14 ? oddRational(z, TAN_ABOVE, TAN_BELOW) : z;
    return (quadrant & 1) == 0 ? tangent : -1 / tangent;
  }

  /**
   * For math/cmplx: what is left of an angle past a multiple of π, the nearest if it is positive.
   */
  public static double pastHalfTurns(double angle) {
    return angle >= 2 * VAST_ANGLE
        ? VastAngles.byHalfTurns(angle)
        : past(angle, 2 * (int) (angle / Math.PI + 0.5));
  }

  private static int nearestRightAngle(double angle) {
    return ((int) (angle * (4 / Math.PI)) + 1) / 2;
  }

  private static double past(double angle, int rightAngles) {
    return angle
        - rightAngles * RIGHT_ANGLE[0]
        - rightAngles * RIGHT_ANGLE[1]
        - rightAngles * RIGHT_ANGLE[2];
  }

  /** Measures from the nearest of 0, π/4 and π/2. */
  public static double Atan(double x) {
    double slope = Math.abs(x);
    double rightAngles = slope <= 0.66 ? 0 : slope <= 1 + Math.sqrt(2) ? 0.5 : 1;
    double turned =
        rightAngles == 0 ? slope : rightAngles == 1 ? -1 / slope : (slope - 1) / (slope + 1);
    double angle = rightAngles * (Math.PI / 2) + oddRational(turned, ATAN_ABOVE, ATAN_BELOW);
    return Math.copySign(angle + rightAngles * RIGHT_ANGLE_TAIL, x);
  }

  public static double Atan2(double y, double x) {
    if (x == 0 || y == 0 || !Double.isFinite(x) || !Double.isFinite(y)) {
      return StrictMath.atan2(y, x);
    }
    double angle = Atan(y / x);
    return x > 0 ? angle : angle + (angle > 0 ? -Math.PI : Math.PI);
  }

  public static double smallSinh(double x) {
    return Polynomials.at(x * x, SINH_ABOVE) * x / Polynomials.at(x * x, SINH_BELOW);
  }

  public static double smallTanh(double x) {
    double square = x * x;
    return x + x * square * Polynomials.at(square, TANH_ABOVE) / Polynomials.at(square, TANH_BELOW);
  }

  private static double oddRational(double x, double[] above, double[] below) {
    double square = x * x;
    return x + x * (square * Polynomials.at(square, above) / Polynomials.at(square, below));
  }
}
