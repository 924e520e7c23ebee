package dev.gmpgo.stdlib.encoding;

import dev.gmpgo.vm.machine.Context;
import dev.gmpgo.vm.natives.Untouched;
import dev.gmpgo.vm.value.Slice;
import java.lang.invoke.MethodHandles;
import java.lang.invoke.VarHandle;
import java.nio.ByteOrder;

/**
 * The search for repeats in Go's compress/flate, where compressing spends most of its time. It
 * compares four bytes at once, which Go's portable code cannot.
 */
public final class DeflateNatives {
  private static final int WINDOW = 1 << 15;

  /** A match of no more than this length is worth its bits only if it is {@link #NEAR}. */
  private static final int SHORT = 4;

  private static final int NEAR = 4096;

  private static final VarHandle INTS =
      MethodHandles.byteArrayViewVarHandle(int[].class, ByteOrder.LITTLE_ENDIAN);

  private DeflateNatives() {}

  /**
   * The length and distance of the first longest repeat of what begins at {@code place}, or {@code
   * toBeat}, which is at least 3. It tries {@code candidate} and the places that {@code links}
   * leads to from there, each stored plus {@code bias}, until one is {@code enough} or the {@code
   * budget} is spent. Both slices begin their arrays, and only the compressor has them.
   */
  public static int longestMatch(
      Context context,
      @Untouched Slice text,
      @Untouched Slice links,
      int bias,
      int place,
      int candidate,
      int toBeat,
      int enough,
      int budget) {
    byte[] bytes = text.bytes();
    int[] earlier = (int[]) links.array;
    int most = text.length - place;
    int oldest = Math.max(place - WINDOW, 0);
    int best = toBeat;
    int distance = 0;
    int tail = four(bytes, place + best - 3);
    for (int at = candidate, left = budget; at >= oldest; at = earlier[at & (WINDOW - 1)] - bias) {
      // Only a place that agrees around the byte where the best one failed can beat it.
      if (four(bytes, at + best - 3) == tail) {
        int length = commonLength(bytes, at, place, most);
        if (length > best && (length > SHORT || place - at <= NEAR)) {
          best = length;
          distance = place - at;
          if (best >= Math.min(enough, most)) {
            break;
          }
          tail = four(bytes, place + best - 3);
        }
      }
      // The link of a place a whole window back has been overwritten.
      if (--left <= 0 || at == oldest) {
        break;
      }
    }
    context.setWord(1, distance);
    return best;
  }

  /** {@code most} is at least 4, so the last step can overlap the one before. */
  private static int commonLength(byte[] bytes, int a, int b, int most) {
    int last = most - Integer.BYTES;
    for (int at = 0; ; at = Math.min(at + Integer.BYTES, last)) {
      int difference = four(bytes, a + at) ^ four(bytes, b + at);
      if (difference != 0 || at == last) {
        return at + Integer.numberOfTrailingZeros(difference) / Byte.SIZE;
      }
    }
  }

  private static int four(byte[] bytes, int at) {
    return (int) INTS.get(bytes, at);
  }
}
