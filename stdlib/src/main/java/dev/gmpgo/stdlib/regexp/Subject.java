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

  /** A copy, since the text may be a view of bytes that another goroutine is writing. */
  private final StringBuilder chars = new StringBuilder();

  /** The byte offset of each char, and of their end; null while each has been one byte. */
  private int @Nullable [] offsets;

  private int bytesRead;
  private boolean exact;
  private boolean overrun;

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
    while (bytesRead < end) {
      long runeAndWidth = Runes.decode(text, bytesRead);
      bytesRead += (int) (runeAndWidth >>> Integer.SIZE);
      int start = chars.length();
      chars.appendCodePoint((int) runeAndWidth);
      if (bytesRead != chars.length()) {
        noteOffset(start);
      }
    }
  }

  /** For the rune just decoded, whose first char is at {@code start}. */
  private void noteOffset(int start) {
    int[] table = offsets;
    if (table == null) {
      table = new int[start + 1];
      for (int i = 0; i <= start; i++) {
        table[i] = i;
      }
    }
    if (table.length <= chars.length()) {
      table = Arrays.copyOf(table, (int) Math.min(2L * chars.length(), text.length) + 1);
    }
    table[chars.length()] = bytesRead;
    offsets = table;
  }

  /** Leaves -1, which marks a group that took no part in a match. */
  int byteOffset(int index) {
    return offsets == null || index < 0 ? index : offsets[index];
  }

  /** The index after the rune at {@code index}, or past the end. */
  int next(int index) {
    return index < length() ? Character.offsetByCodePoints(this, index, 1) : index + 1;
  }

  @Override
  public int length() {
    return exact ? chars.length() : text.length;
  }

  @Override
  public char charAt(int index) {
    while (index >= chars.length()) {
      if (bytesRead == text.length) {
        overrun = true;
        return 0;
      }
      decode(READ_AHEAD);
    }
    return chars.charAt(index);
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
