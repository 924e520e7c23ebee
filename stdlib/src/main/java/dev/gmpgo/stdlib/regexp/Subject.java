package dev.gmpgo.stdlib.regexp;

import dev.gmpgo.vm.value.Runes;
import dev.gmpgo.vm.value.Str;
import org.jspecify.annotations.Nullable;

/**
 * A Go string as the chars that RE2/J searches. RE2/J can read bytes, but where they are not UTF-8
 * it does not see the runes that Go sees.
 *
 * <p>Decoding takes time in step with the whole text, though a match at its start should not. So at
 * first each byte stands for a char, and a search that meets one outside ASCII is run again.
 */
final class Subject implements CharSequence {
  private final Str text;
  private boolean misread;

  /** Null until the text has been decoded. */
  private @Nullable StringBuilder chars;

  /** The byte offset of each decoded char, and of the end. */
  private int[] offsets = {};

  Subject(@Nullable Str text) {
    this.text = Str.orEmpty(text);
  }

  /** Whether what has been found so far is not to be trusted. */
  boolean wasMisread() {
    return misread;
  }

  Subject decode() {
    StringBuilder decoded = new StringBuilder(text.length);
    offsets = new int[text.length + 1];
    for (int at = 0; at < text.length; ) {
      long runeAndWidth = Runes.decode(text, at);
      at += (int) (runeAndWidth >>> Integer.SIZE);
      offsets[decoded.appendCodePoint((int) runeAndWidth).length()] = at;
    }
    chars = decoded;
    misread = false;
    return this;
  }

  /** Leaves -1, which marks a group that took no part in a match. */
  int byteOffset(int index) {
    return chars == null || index < 0 ? index : offsets[index];
  }

  /** The index after the rune at {@code index}, or past the end. */
  int next(int index) {
    return index < length() ? Character.offsetByCodePoints(this, index, 1) : index + 1;
  }

  @Override
  public int length() {
    return chars == null ? text.length : chars.length();
  }

  @Override
  public char charAt(int index) {
    if (chars != null) {
      return chars.charAt(index);
    }
    byte b = text.bytes[text.offset + index];
    misread |= b < 0;
    return (char) (b & 0xff);
  }

  @Override
  public CharSequence subSequence(int start, int end) {
    return new StringBuilder().append(this, start, end);
  }

  @Override
  public String toString() {
    return subSequence(0, length()).toString();
  }
}
