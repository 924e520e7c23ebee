package dev.gmpgo.stdlib.os;

/** Ends a system call before the host has seen it. */
final class Refusal extends Exception {
  private static final long serialVersionUID = 1;

  /** What the call returns: an error number, negated. */
  final long result;

  Refusal(long result) {
    super(null, null, false, false);
    this.result = result;
  }

  /** Passes on a result that is no failure. */
  static long unless(long result) throws Refusal {
    if (result < 0) {
      throw new Refusal(result);
    }
    return result;
  }
}
