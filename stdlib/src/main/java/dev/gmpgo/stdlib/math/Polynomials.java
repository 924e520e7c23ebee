package dev.gmpgo.stdlib.math;

/** Evaluates polynomials by Horner's rule. */
final class Polynomials {
  private Polynomials() {}

  /** The coefficients start with the highest power. */
  static double at(double x, double[] coefficients) {
    double value = coefficients[0];
    for (int i = 1; i < coefficients.length; i++) {
      value = value * x + coefficients[i];
    }
    return value;
  }
}
