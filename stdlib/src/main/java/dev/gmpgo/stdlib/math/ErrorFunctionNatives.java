package dev.gmpgo.stdlib.math;

/** The error function by fdlibm's approximations, and its inverse by Wichura's. */
public final class ErrorFunctionNatives {
  // The stretches, each with its own approximation, end at these sizes.
  private static final double CENTRE_END = 0.84375;
  private static final double SHOULDER_END = 1.25;
  private static final double NEAR_TAIL_END = 2.857142857142857;
  private static final double FAR_TAIL_END = 28;

  /** erf(x) / x - 1, in x². */
  private static final Rational CENTRE =
      new Rational(
          new double[] {
            -2.3763016656650163e-5,
            -0.005770270296489442,
            -0.02848174957559851,
            -0.3250421072470015,
            0.12837916709551256
          },
          new double[] {
            -3.960228278775368e-6, 0.00013249473800432164, 0.005081306281875766,
            0.0650222499887673, 0.39791722395915535, 1.0
          });

  /** erf(x) less {@link #NEAR_ERF_OF_ONE}, in x - 1. */
  private static final Rational SHOULDER =
      new Rational(
          new double[] {
            -0.002166375594868791, 0.035478304325618236, -0.11089469428239668,
            0.31834661990116175, -0.3722078760357013, 0.41485611868374833,
            -0.0023621185607526594
          },
          new double[] {
            0.011984499846799107, 0.01363708391202905, 0.12617121980876164,
            0.07182865441419627, 0.540397917702171, 0.10642088040084423,
            1.0
          });

  // log(x erfc(x)) + x² + 9/16, in 1 / x².
  private static final Rational NEAR_TAIL =
      new Rational(
          new double[] {
            -9.814329344169145, -81.2874355063066, -184.60509290671104,
            -162.39666946257347, -62.375332450326006, -10.558626225323291,
            -0.6938585727071818, -0.009864944034847148
          },
          new double[] {
            -0.0604244152148581, 6.570249770319282, 108.63500554177944,
            429.00814002756783, 645.3872717332679, 434.56587747522923,
            137.65775414351904, 19.651271667439257, 1.0
          });
  private static final Rational FAR_TAIL =
      new Rational(
          new double[] {
            -483.5191916086514, -1025.0951316110772, -637.5664433683896,
            -160.63638485582192, -17.757954917754752, -0.799283237680523,
            -0.0098649429247001
          },
          new double[] {
            -22.44095244658582, 474.52854120695537, 2553.0504064331644,
            3199.8582195085955, 1536.729586084437, 325.7925129965739,
            30.33806074348246, 1.0
          });

  // Algorithm AS 241 for the normal distribution, divided by √2.
  private static final Rational INVERSE_CENTRE =
      new Rational(
          new double[] {
            887.0940696254552, 11819.493347062295, 23782.041382114385,
            16235.862515167575, 4854.886889384388, 697.062665343896,
            47.07268811238398, 1.1975323115670913
          },
          new double[] {
            5226.495278852854, 28729.085735721943, 39307.89580009271,
            21213.794301586597, 5394.196021424751, 687.1870074920579,
            42.31333070160091, 1.0
          });
  private static final Rational INVERSE_NEAR_TAIL =
      new Rational(
          new double[] {
            0.0007745450142783414, 0.022723844989269184, 0.2417807251774506,
            1.2704582524523684, 3.6478483247632045, 5.769497221460691,
            4.630337846156546, 1.4234371107496835
          },
          new double[] {
            1.4859850019840355e-9, 0.0007744145906515771, 0.021494160384252878,
            0.2094506521051275, 0.9754783200178743, 2.3707661626024534,
            2.9036514445419948, 1.4142135623730951
          });
  private static final Rational INVERSE_FAR_TAIL =
      new Rational(
          new double[] {
            2.0103343992922881e-7, 2.7115555687434876e-5, 0.0012426609473880784,
            0.026532189526576124, 0.29656057182850487, 1.7848265399172913,
            5.463784911164114, 6.657904643501103
          },
          new double[] {
            2.8910246058729655e-15, 2.010321207683943e-7, 2.6110884050805935e-5,
            0.0011128009970788597, 0.02103693768272069, 0.19364809469506591,
            0.8482908416595164, 1.4142135623730951
          });

  private static final double NEAR_ERF_OF_ONE = 0.8450629115104675;

  /** 2 / √π - 1. */
  private static final double EXCESS_SLOPE = 0.1283791670955126;

  private ErrorFunctionNatives() {}

  public static double Erf(double x) {
    double size = Math.abs(x);
    if (size < 0x1p-28) {
      double scale = size < 0x1p-1015 ? 8 : 1; // It keeps the product from losing digits.
      return (scale * x + scale * EXCESS_SLOPE * x) / scale;
    } else if (size < CENTRE_END) {
      return x + x * CENTRE.at(x * x);
    }
    return Math.copySign(
        size < SHOULDER_END ? NEAR_ERF_OF_ONE + SHOULDER.at(size - 1) : 1 - tail(size), x);
  }

  public static double Erfc(double x) {
    double size = Math.abs(x);
    double sign = Math.copySign(1, x);
    if (size < CENTRE_END) {
      double excess = size * CENTRE.at(x * x);
      return 1 - sign * (size < 0.25 ? size + excess : excess + (size - 0.5) + 0.5);
    } else if (size < SHOULDER_END) {
      return 1 - sign * NEAR_ERF_OF_ONE - sign * SHOULDER.at(size - 1);
    }
    return x < 0 ? 2 - tail(size) : tail(size);
  }

  public static double Erfinv(double x) {
    double size = Math.abs(x);
    if (size <= 0.85) {
      return INVERSE_CENTRE.times(x, 0.180625 - x / 4 * x);
    } else if (size == 1) {
      return x * Double.POSITIVE_INFINITY;
    }
    double depth = Math.sqrt(PowerNatives.LN_2 - PowerNatives.Log(1 - size));
    return Math.copySign(
        depth <= 5 ? INVERSE_NEAR_TAIL.at(depth - 1.6) : INVERSE_FAR_TAIL.at(depth - 5), x);
  }

  /** erfc(x) past the shoulder. The square is of the upper half of x's bits, and so is exact. */
  private static double tail(double x) {
    if (x >= FAR_TAIL_END) {
      return 0;
    }
    double head = Double.longBitsToDouble(Double.doubleToRawLongBits(x) >>> 32 << 32);
    double rest = (x < NEAR_TAIL_END ? NEAR_TAIL : FAR_TAIL).at(1 / (x * x));
    return PowerNatives.Exp(-head * head - 0.5625)
        * PowerNatives.Exp((head - x) * (head + x) + rest)
        / x;
  }
}
