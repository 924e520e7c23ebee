package dev.gmpgo.stdlib.crypto;

import static java.lang.Integer.rotateRight;

import dev.gmpgo.vm.natives.Reads;
import dev.gmpgo.vm.natives.Writes;
import dev.gmpgo.vm.value.Slice;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.IntBuffer;
import java.nio.LongBuffer;
import org.jspecify.annotations.Nullable;

/** The rounds of SHA-256 and SHA-3. The JDK's digests will not show their state, as Go's must. */
public final class DigestNatives {
  private static final int BLOCK_WORDS = 16;
  private static final int SIDE = 5;

  private DigestNatives() {}

  /** FIPS 180-4, 6.2.2, for each whole block. */
  public static void compress256(
      @Writes Slice state, @Reads Slice constants, @Reads @Nullable Slice blocks) {
    if (blocks == null) {
      return;
    }
    IntBuffer words = ByteBuffer.wrap(blocks.bytes(), blocks.offset, blocks.length).asIntBuffer();
    int[] schedule = new int[constants.length];
    while (words.remaining() >= BLOCK_WORDS) {
      words.get(schedule, 0, BLOCK_WORDS);
      for (int t = BLOCK_WORDS; t < schedule.length; t++) {
        int far = schedule[t - 15];
        int near = schedule[t - 2];
        schedule[t] =
            (rotateRight(near, 17) ^ rotateRight(near, 19) ^ (near >>> 10))
                + schedule[t - 7]
                + (rotateRight(far, 7) ^ rotateRight(far, 18) ^ (far >>> 3))
                + schedule[t - 16];
      }
      rounds((int[]) state.array, state.offset, constants, schedule);
    }
  }

  private static void rounds(int[] state, int at, Slice constants, int[] schedule) {
    int[] k = (int[]) constants.array;
    int a = state[at];
    int b = state[at + 1];
    int c = state[at + 2];
    int d = state[at + 3];
    int e = state[at + 4];
    int f = state[at + 5];
    int g = state[at + 6];
    int h = state[at + 7];
    for (int t = 0; t < schedule.length; t++) {
      int first =
          (h + k[constants.offset + t] + schedule[t])
              + (g ^ (e & (f ^ g)))
              + (rotateRight(e, 6) ^ rotateRight(e, 11) ^ rotateRight(e, 25));
      int second =
          (rotateRight(a, 2) ^ rotateRight(a, 13) ^ rotateRight(a, 22)) + ((a & (b | c)) | (b & c));
      h = g;
      g = f;
      f = e;
      e = d + first;
      d = c;
      c = b;
      b = a;
      a = first + second;
    }
    int[] mixed = {a, b, c, d, e, f, g, h};
    for (int i = 0; i < mixed.length; i++) {
      state[at + i] += mixed[i];
    }
  }

  /** Keccak-f[1600] of FIPS 202, 3.3, on a state of 200 bytes. Lane (x, y) is at x + 5y. */
  public static void permute(@Writes Slice state, @Reads Slice constants) {
    LongBuffer stored =
        ByteBuffer.wrap(state.bytes(), state.offset, state.length)
            .order(ByteOrder.LITTLE_ENDIAN)
            .asLongBuffer();
    long[] lanes = new long[SIDE * SIDE];
    long[] row = new long[2 * SIDE];
    stored.get(0, lanes);
    for (int round = 0; round < constants.length; round++) {
      theta(lanes, row);
      rhoAndPi(lanes);
      chi(lanes, row);
      lanes[0] ^= ((long[]) constants.array)[constants.offset + round];
    }
    stored.put(0, lanes);
  }

  /** The parities are laid down twice, so that no index need wrap. */
  private static void theta(long[] lanes, long[] parities) {
    for (int x = 0; x < SIDE; x++) {
      parities[x] = lanes[x] ^ lanes[x + 5] ^ lanes[x + 10] ^ lanes[x + 15] ^ lanes[x + 20];
      parities[x + SIDE] = parities[x];
    }
    for (int x = 0; x < SIDE; x++) {
      long change = parities[x + 4] ^ Long.rotateLeft(parities[x + 1], 1);
      for (int at = x; at < lanes.length; at += SIDE) {
        lanes[at] ^= change;
      }
    }
  }

  /** Both walk the one cycle of (x, y) to (y, 2x + 3y), which has every lane but the first. */
  private static void rhoAndPi(long[] lanes) {
    long moving = lanes[1];
    for (int step = 1, x = 1, y = 0; step < lanes.length; step++) {
      int nextY = (2 * x + 3 * y) % SIDE;
      x = y;
      y = nextY;
      long displaced = lanes[x + SIDE * y];
      lanes[x + SIDE * y] = Long.rotateLeft(moving, step * (step + 1) / 2);
      moving = displaced;
    }
  }

  private static void chi(long[] lanes, long[] row) {
    for (int start = 0; start < lanes.length; start += SIDE) {
      for (int x = 0; x < SIDE; x++) {
        row[x] = lanes[start + x];
        row[x + SIDE] = row[x];
      }
      for (int x = 0; x < SIDE; x++) {
        lanes[start + x] ^= ~row[x + 1] & row[x + 2];
      }
    }
  }
}
