package dev.gmpgo.stdlib.encoding;

import dev.gmpgo.vm.natives.Reads;
import dev.gmpgo.vm.natives.Writes;
import dev.gmpgo.vm.value.Slice;
import dev.gmpgo.vm.value.Str;
import dev.gmpgo.vm.value.Values;
import java.security.MessageDigest;
import java.security.NoSuchAlgorithmException;
import java.util.zip.CRC32;
import org.jspecify.annotations.Nullable;

/** Checksums and digests. */
public final class HashNatives {
  private HashNatives() {}

  public static void fillTable(@Writes Slice table, int polynomial) {
    for (int b = 0; b < table.length; b++) {
      int remainder = b;
      for (int bit = 0; bit < Byte.SIZE; bit++) {
        remainder = (remainder >>> 1) ^ ((remainder & 1) * polynomial);
      }
      ((int[]) table.array)[table.offset + b] = remainder;
    }
  }

  public static long Update(int crc, @Reads @Nullable Slice tab, @Reads @Nullable Slice p) {
    Slice table = Values.nonNil(tab);
    int[] remainders = (int[]) table.array;
    int state = ~crc;
    for (int i = 0; p != null && i < p.length; i++) {
      state =
          remainders[table.offset + ((state ^ p.bytes()[p.offset + i]) & 0xff)]
              ^ (state >>> Byte.SIZE);
    }
    return Integer.toUnsignedLong(~state);
  }

  public static long ChecksumIEEE(@Reads @Nullable Slice data) {
    CRC32 crc = new CRC32();
    if (data != null) {
      crc.update(data.bytes(), data.offset, data.length);
    }
    return crc.getValue();
  }

  public static Object newDigest(Str algorithm) {
    try {
      return new RunningDigest(MessageDigest.getInstance(algorithm.toString()));
    } catch (NoSuchAlgorithmException e) {
      throw new IllegalStateException(e);
    }
  }

  public static Object cloneDigest(@Reads Object digest) {
    return ((RunningDigest) digest).copy();
  }

  public static void feedDigest(@Writes Object digest, @Reads @Nullable Slice data) {
    if (data != null) {
      ((RunningDigest) digest).feed(data.bytes(), data.offset, data.length);
    }
  }

  public static Slice finishDigest(@Writes Object digest) {
    return Slice.of(((RunningDigest) digest).finish());
  }

  public static boolean Equal(@Reads @Nullable Slice a, @Reads @Nullable Slice b) {
    return MessageDigest.isEqual(bytesOf(a), bytesOf(b));
  }

  private static byte[] bytesOf(@Nullable Slice slice) {
    return Str.toBytes(Str.ofBytes(slice)).bytes();
  }
}
