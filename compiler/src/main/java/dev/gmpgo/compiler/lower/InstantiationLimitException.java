package dev.gmpgo.compiler.lower;

/**
 * Generic code whose instances are too many or too large. They can double at each line, and the
 * checker, which reads each generic function once, cannot see that.
 */
public final class InstantiationLimitException extends RuntimeException {
  private static final long serialVersionUID = 1;

  InstantiationLimitException(String excess) {
    super(excess + ", which is gmpgo's limit");
  }
}
