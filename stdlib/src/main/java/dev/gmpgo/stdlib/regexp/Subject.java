package dev.gmpgo.stdlib.regexp;

import dev.gmpgo.vm.value.Runes;
import dev.gmpgo.vm.value.Str;
import java.util.Arrays;
import org.jspecify.annotations.Nullable;

/**
 * A Go string as the chars that RE2/J searches. RE2/J can read bytes, but where they are not UTF-8
 * it does not see the runes that Go sees.
 *
 * <p>A match at the start of a long text must not cost a pass over all of it, so the text is
 * decoded as it is read. Until then its length in bytes stands for its length in chars, and a
 * search that runs past the last char must be run again.
 */
final class Subject implements CharSequence {
  /** How many bytes are decoded beyond those that are needed. */
  private static final int READ_AHEAD = 128;

  private final Str text;
  private int bytesRead;
  private int charsRead;
  private boolean exact;
  private boolean overrun;

  /** Null while all that has been read is ASCII. */
  private @Nullable StringBuilder chars;

  /** The byte offset of each of {@link #chars}, and of their end. */
  private int[] offsets = {};

  Subject(@Nullable Str text) {
    this.text = Str.orEmpty(text);
    decode(READ_AHEAD);
    exact = bytesRead == this.text.length;
  }

  /** Whether what has been found so far is not to be trusted. */
  boolean wasOverrun() {
    return overrun;
  }

  /** Makes the length exact, so that no search can overrun it. */
  Subject decodeAll() {
    decode(text.length);
    exact = true;
    overrun = false;
    return this;
  }

  private void decode(long byteCount) {
    int end = (int) Math.min(bytesRead + byteCount, text.length);
    if (chars == null) {
      int at = bytesRead;
      while (at < end && text.bytes[text.offset + at] >= 0) {
        at++;
      }
      if (at == end) {
        bytesRead = end;
        charsRead = end;
        return;
      }
      bytesRead = 0;
      chars = new StringBuilder();
    }
    StringBuilder decoded = chars;
    // The last rune may be a surrogate pair, and the end has an offset too.
    if (offsets.length < end + 2) {
      offsets = Arrays.copyOf(offsets, (int) Math.min(2L * end, text.length) + 2);
    }
    while (bytesRead < end) {
      long runeAndWidth = Runes.decode(text, bytesRead);
      bytesRead += (int) (runeAndWidth >>> Integer.SIZE);
      offsets[decoded.appendCodePoint((int) runeAndWidth).length()] = bytesRead;
    }
    charsRead = decoded.length();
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
    return exact ? charsRead : text.length;
  }

  @Override
  public char charAt(int index) {
    while (index >= charsRead) {
      if (bytesRead == text.length) {
        overrun = true;
        return 0;
      }
      decode(READ_AHEAD);
    }
    return chars == null ? (char) text.bytes[text.offset + index] : chars.charAt(index);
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
