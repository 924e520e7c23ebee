package dev.gmpgo.vm.memory;

import java.util.Arrays;
import org.jspecify.annotations.Nullable;

/**
 * The last few pointers that became numbers. Go collects nothing between that conversion and the
 * one back, or the end of the system call that takes the number; the JVM might, so these are held.
 */
public final class Exposed {
  /** More than a system call has arguments. */
  private static final int KEPT = 8;

  private final long[] numbers = new long[KEPT];
  private final @Nullable Address[] addresses = new Address[KEPT];
  private int latest;

  public Exposed() {}

  public void clear() {
    Arrays.fill(addresses, null);
  }

  void add(long number, Address address) {
    latest = (latest + 1) % KEPT;
    numbers[latest] = number;
    addresses[latest] = address;
  }

  @Nullable Address find(long number) {
    for (int age = 0; age < KEPT; age++) {
      int i = (latest + KEPT - age) % KEPT;
      if (numbers[i] == number) {
        return addresses[i];
      }
    }
    return null;
  }
}
