package dev.gmpgo.stdlib.regexp;

import dev.gmpgo.vm.value.Runes;
import dev.gmpgo.vm.value.Str;
import org.jspecify.annotations.Nullable;

/**
 * A Go string as the chars that RE2/J searches. RE2/J can read bytes, but where they are not UTF-8
 * it does not see the runes that Go sees.
 */
final class Subject {
  final String chars;

  /** The byte offset of each char, and of the end; null if the text is ASCII. */
  private final int @Nullable [] offsets;

  private Subject(String chars, int @Nullable [] offsets) {
    this.chars = chars;
    this.offsets = offsets;
  }

  static Subject of(Str text) {
    String decoded = text.toString();
    if (decoded.length() == text.length && decoded.indexOf('\ufffd') < 0) {
      return new Subject(decoded, null);
    }
    StringBuilder chars = new StringBuilder(text.length);
    int[] offsets = new int[text.length + 1];
    for (int at = 0; at < text.length; ) {
      long runeAndWidth = Runes.decode(text, at);
      at += (int) (runeAndWidth >>> Integer.SIZE);
      offsets[chars.appendCodePoint((int) runeAndWidth).length()] = at;
    }
    return new Subject(chars.toString(), offsets);
  }

  /** Leaves -1, which marks a group that took no part in a match. */
  int byteOffset(int index) {
    return offsets == null || index < 0 ? index : offsets[index];
  }

  /** The index after the rune at {@code index}, or past the end. */
  int next(int index) {
    return index < chars.length() ? chars.offsetByCodePoints(index, 1) : index + 1;
  }
}
