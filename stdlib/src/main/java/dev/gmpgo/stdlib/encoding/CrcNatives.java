package dev.gmpgo.stdlib.encoding;

import dev.gmpgo.vm.natives.Reads;
import dev.gmpgo.vm.natives.Writes;
import dev.gmpgo.vm.value.Slice;
import dev.gmpgo.vm.value.Values;
import java.util.Arrays;
import java.util.zip.CRC32;
import java.util.zip.CRC32C;
import java.util.zip.Checksum;
import org.jspecify.annotations.Nullable;

/** Package hash/crc32. For two polynomials the JDK has the processor's instructions. */
public final class CrcNatives {
  private static final int TABLE_LENGTH = 256;
  private static final int[] IEEE = table(0xedb88320);
  private static final int[] CASTAGNOLI = table(0x82f63b78);

  /** Fewer bytes go by the table. */
  private static final int LONG = 32;

  private CrcNatives() {}

  public static void fillTable(@Writes Slice table, int polynomial) {
    System.arraycopy(table(polynomial), 0, table.array, table.offset, TABLE_LENGTH);
  }

  public static long Update(int crc, @Reads @Nullable Slice tab, @Reads @Nullable Slice p) {
    Slice table = Values.nonNil(tab);
    if (Slice.len(p) >= LONG && holds(table, IEEE)) {
      return archUpdateIEEE(crc, p);
    } else if (Slice.len(p) >= LONG && holds(table, CASTAGNOLI)) {
      return archUpdateCastagnoli(crc, p);
    }
    return byTable(crc, (int[]) table.array, table.offset, p);
  }

  public static long ChecksumIEEE(@Reads @Nullable Slice data) {
    return archUpdateIEEE(0, data);
  }

  public static long archUpdateIEEE(int crc, @Reads @Nullable Slice p) {
    return p == null || p.length < LONG ? byTable(crc, IEEE, 0, p) : byJdk(crc, new CRC32(), p);
  }

  public static long archUpdateCastagnoli(int crc, @Reads @Nullable Slice p) {
    return p == null || p.length < LONG
        ? byTable(crc, CASTAGNOLI, 0, p)
        : byJdk(crc, new CRC32C(), p);
  }

  private static int[] table(int polynomial) {
    int[] remainders = new int[TABLE_LENGTH];
    for (int b = 0; b < TABLE_LENGTH; b++) {
      int remainder = b;
      for (int bit = 0; bit < Byte.SIZE; bit++) {
        remainder = (remainder >>> 1) ^ ((remainder & 1) * polynomial);
      }
      remainders[b] = remainder;
    }
    return remainders;
  }

  private static boolean holds(Slice table, int[] remainders) {
    return Arrays.equals(
        (int[]) table.array,
        table.offset,
        table.offset + TABLE_LENGTH,
        remainders,
        0,
        TABLE_LENGTH);
  }

  private static long byTable(int crc, int[] remainders, int first, @Nullable Slice p) {
    int state = ~crc;
    for (int i = 0; p != null && i < p.length; i++) {
      state =
          remainders[first + ((state ^ p.bytes()[p.offset + i]) & 0xff)] ^ (state >>> Byte.SIZE);
    }
    return Integer.toUnsignedLong(~state);
  }

  /** The JDK starts from zero. To start from a checksum is to flip its bits in the first bytes. */
  private static long byJdk(int crc, Checksum fresh, Slice p) {
    for (int i = 0; i < Integer.BYTES; i++) {
      fresh.update(p.bytes()[p.offset + i] ^ (crc >>> (Byte.SIZE * i)));
    }
    fresh.update(p.bytes(), p.offset + Integer.BYTES, p.length - Integer.BYTES);
    return fresh.getValue();
  }
}
