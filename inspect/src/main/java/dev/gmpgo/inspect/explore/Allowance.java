package dev.gmpgo.inspect.explore;

import java.time.Duration;

/** A stretch of real time, which began when it was made. */
public final class Allowance {
  /** Far from overflowing. */
  private static final Duration LONGEST = Duration.ofDays(36_500);

  private final long endNanos;

  private Allowance(long nanos) {
    endNanos = System.nanoTime() + nanos;
  }

  public static Allowance of(Duration length) {
    return new Allowance((length.compareTo(LONGEST) < 0 ? length : LONGEST).toNanos());
  }

  static Allowance endless() {
    return of(LONGEST);
  }

  /** This fraction of what is left. */
  public Allowance share(double fraction) {
    return new Allowance((long) (left().toNanos() * fraction));
  }

  public Allowance atMost(Duration length) {
    return left().compareTo(length) <= 0 ? this : of(length);
  }

  Duration left() {
    return Duration.ofNanos(Math.max(0, endNanos - System.nanoTime()));
  }

  public boolean isSpent() {
    return endNanos - System.nanoTime() <= 0;
  }
}
