package dev.gmpgo.stdlib.math;

/** The quotient of two polynomials, whose coefficients start with the highest power. */
final class Rational {
  private final double[] above;
  private final double[] below;

  Rational(double[] above, double[] below) {
    this.above = above;
    this.below = below;
  }

  double at(double x) {
    return times(1, x);
  }

  /** The product with a factor, which is taken before the division and so rounds otherwise. */
  double times(double factor, double x) {
    return factor * above(x) / below(x);
  }

  double above(double x) {
    return Polynomials.at(x, above);
  }

  double below(double x) {
    return Polynomials.at(x, below);
  }
}
