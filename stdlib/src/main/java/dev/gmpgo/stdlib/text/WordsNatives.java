package dev.gmpgo.stdlib.text;

import dev.gmpgo.vm.value.Runes;
import dev.gmpgo.vm.value.Slice;
import dev.gmpgo.vm.value.Str;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * Cuts strings at white space. A space can be sought at any byte, since none is part of another
 * character.
 */
public final class WordsNatives {
  private static final int NEXT_LINE = 0x85;
  private static final int WIDEST_SPACE = 3;

  private WordsNatives() {}

  public static Slice Fields(@Nullable Str string) {
    Str s = Str.orEmpty(string);
    List<Str> words = new ArrayList<>();
    for (int start = skipSpace(s, 0); start < s.length; ) {
      int end = start + 1;
      while (end < s.length && spaceWidth(s, end) == 0) {
        end++;
      }
      words.add(new Str(s.bytes, s.offset + start, end - start));
      start = skipSpace(s, end);
    }
    return Slice.of(words.toArray());
  }

  public static Str TrimSpace(@Nullable Str string) {
    Str s = Str.orEmpty(string);
    int start = skipSpace(s, 0);
    int end = s.length;
    for (int width = 1; width <= WIDEST_SPACE && end - width >= start; width++) {
      if (spaceWidth(s, end - width) == width) {
        end -= width;
        width = 0;
      }
    }
    return end - start == s.length ? s : new Str(s.bytes, s.offset + start, end - start);
  }

  private static int skipSpace(Str s, int from) {
    int at = from;
    for (int width = 1; width > 0 && at < s.length; at += width) {
      width = spaceWidth(s, at);
    }
    return at;
  }

  /** The length in bytes of the white space character at an offset, or 0 if none is there. */
  private static int spaceWidth(Str s, int at) {
    byte first = s.bytes[s.offset + at];
    if (first >= 0) {
      return first <= ' ' && (first == ' ' || (first >= '\t' && first <= '\r')) ? 1 : 0;
    }
    long decoded = Runes.decode(s, at);
    return (int) decoded == NEXT_LINE || Character.isSpaceChar((int) decoded)
        ? (int) (decoded >>> 32)
        : 0;
  }
}
