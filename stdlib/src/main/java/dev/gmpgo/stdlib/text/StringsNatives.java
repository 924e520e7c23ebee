package dev.gmpgo.stdlib.text;

import dev.gmpgo.vm.natives.Reads;
import dev.gmpgo.vm.natives.Untouched;
import dev.gmpgo.vm.value.Faults;
import dev.gmpgo.vm.value.Slice;
import dev.gmpgo.vm.value.Str;
import java.util.Arrays;
import org.jspecify.annotations.Nullable;

/** The loops of package strings that need neither Unicode nor a call back into Go. */
public final class StringsNatives {
  private static final int CASE_BIT = 'a' - 'A';

  private StringsNatives() {}

  public static @Nullable Str View(@Reads @Nullable Slice b) {
    return b == null ? null : new Str(b.bytes(), b.offset, b.length);
  }

  public static Slice Part(@Untouched Slice b, Str piece) {
    return new Slice(b.array, piece.offset, piece.length, piece.length);
  }

  public static int occurrences(@Nullable Str string, Str substr) {
    Str s = Str.orEmpty(string);
    if (substr.length == 1) {
      return Substrings.countByte(s, substr.bytes[substr.offset]);
    }
    int count = 0;
    for (int at = Substrings.find(s, substr, 0, 1); at != -1; count++) {
      at = Substrings.find(s, substr, at + substr.length, 1);
    }
    return count;
  }

  public static int indexFrom(@Nullable Str s, @Nullable Str substr, int from) {
    return Substrings.find(Str.orEmpty(s), Str.orEmpty(substr), from, 1);
  }

  public static int LastIndex(@Nullable Str s, @Nullable Str substr) {
    return Substrings.find(Str.orEmpty(s), Str.orEmpty(substr), Str.len(s) - Str.len(substr), -1);
  }

  public static int IndexByte(@Nullable Str s, int c) {
    return Substrings.findByte(Str.orEmpty(s), (byte) c, 0);
  }

  public static int LastIndexByte(@Nullable Str string, int c) {
    Str s = Str.orEmpty(string);
    int at = s.length - 1;
    while (at >= 0 && s.bytes[s.offset + at] != (byte) c) {
      at--;
    }
    return at;
  }

  public static boolean HasPrefix(@Nullable Str s, @Nullable Str prefix) {
    return Str.len(s) >= Str.len(prefix) && Substrings.isAt(Str.orEmpty(s), Str.orEmpty(prefix), 0);
  }

  public static boolean HasSuffix(@Nullable Str s, @Nullable Str suffix) {
    int at = Str.len(s) - Str.len(suffix);
    return at >= 0 && Substrings.isAt(Str.orEmpty(s), Str.orEmpty(suffix), at);
  }

  public static int Compare(@Nullable Str a, @Nullable Str b) {
    return Integer.signum(Str.compare(a, b));
  }

  public static @Nullable Str swapASCIICase(@Nullable Str string, int first) {
    Str s = Str.orEmpty(string);
    byte[] swapped = null;
    for (int i = 0; i < s.length; i++) {
      byte c = s.bytes[s.offset + i];
      if (c < 0) {
        return null;
      }
      if (c >= first && c <= first + 'z' - 'a') {
        if (swapped == null) {
          swapped = Arrays.copyOfRange(s.bytes, s.offset, s.end());
        }
        swapped[i] = (byte) (c ^ CASE_BIT);
      }
    }
    return swapped == null ? s : new Str(swapped);
  }

  public static @Nullable Str Join(@Reads @Nullable Slice elems, @Nullable Str sep) {
    if (elems == null || elems.length == 0) {
      return null;
    }
    // A copy, so that a racing write cannot make the parts outgrow their measure.
    @Nullable Object[] parts =
        Arrays.copyOfRange(elems.refs(), elems.offset, elems.offset + elems.length);
    long length = (long) Str.len(sep) * (parts.length - 1);
    for (Object part : parts) {
      length += Str.len((Str) part);
    }
    if (length > Slice.MAX_LENGTH) {
      throw Faults.outOfMemory();
    }
    byte[] joined = new byte[(int) length];
    int at = put((Str) parts[0], joined, 0);
    for (int i = 1; i < parts.length; i++) {
      at = put((Str) parts[i], joined, put(sep, joined, at));
    }
    return new Str(joined);
  }

  private static int put(@Nullable Str part, byte[] into, int at) {
    Str s = Str.orEmpty(part);
    System.arraycopy(s.bytes, s.offset, into, at, s.length);
    return at + s.length;
  }
}
