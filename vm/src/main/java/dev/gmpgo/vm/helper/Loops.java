package dev.gmpgo.vm.helper;

import dev.gmpgo.vm.value.Faults;
import java.util.Objects;

/**
 * For a loop that is translated as strips, in each of which an int counts how far the loop's
 * variable is above its first value there, which is negative if it goes down.
 */
public final class Loops {
  /** The length of every strip but the last. A poll comes between two. */
  public static final int MOST_ROUNDS = 1024;

  private Loops() {}

  /** How far a strip goes between its first value and the limit, in either order. */
  public static int stripLength(long lower, long higher, int alsoLimit) {
    long distance = higher - lower;
    return distance < 0 || distance >= MOST_ROUNDS ? MOST_ROUNDS : (int) distance + alsoLimit;
  }

  /** Checks an index, in a form that is linear in the count if the index is in the variable. */
  public static int checkIndex(int length, long index, long variable, long first, int count) {
    long rest = index - variable + first;
    try {
      if (rest == (int) rest) {
        return Objects.checkIndex((int) rest + count, length);
      }
    } catch (IndexOutOfBoundsException e) {
      throw Faults.index(index, length);
    }
    throw Faults.index(index, length);
  }
}
