package dev.gmpgo.stdlib.text;

import dev.gmpgo.vm.value.Str;

/** Searches the records that unicode/records.go describes. */
public final class UnicodeNatives {
  private UnicodeNatives() {}

  public static int numberAt(Str data, int at) {
    int first = data.offset + at;
    return data.bytes[first] << 16
        | (data.bytes[first + 1] & 0xff) << 8
        | (data.bytes[first + 2] & 0xff);
  }

  public static int recordFor(int rune, Str data, int recordBytes) {
    int found = 0;
    for (int count = data.length / recordBytes; count > 1; count -= count / 2) {
      int probe = found + count / 2 * recordBytes;
      if (numberAt(data, probe) <= rune) {
        found = probe;
      }
    }
    return found;
  }
}
