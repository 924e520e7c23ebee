package dev.gmpgo.stdlib.big;

import dev.gmpgo.vm.bytecode.Element;
import dev.gmpgo.vm.value.Slice;
import java.math.BigInteger;
import java.nio.ByteBuffer;
import org.jspecify.annotations.Nullable;

/**
 * A number other than zero whose magnitude a program has as a slice of words, lowest first, and may
 * change. As a {@link BigInteger} it is the number that it began as, for {@code reflect.DeepEqual}.
 */
final class SharedWords extends BigInteger {
  private static final long serialVersionUID = 1;

  final transient Slice words;

  private SharedWords(int sign, Slice words) {
    super(sign, magnitude(words));
    this.words = words;
  }

  /** Leaves out the zeros at the top. Null is zero. */
  static @Nullable SharedWords over(int sign, @Nullable Slice words) {
    int length = Slice.len(words);
    while (length > 0 && Slice.getWord(words, length - 1, Element.I64) == 0) {
      length--;
    }
    return words == null || length == 0 ? null : new SharedWords(sign, words.withLength(length));
  }

  static @Nullable SharedWords of(BigInteger number) {
    byte[] bytes = number.abs().toByteArray();
    long[] words = new long[(bytes.length + Long.BYTES - 1) / Long.BYTES];
    for (int i = 0; i < bytes.length; i++) {
      words[i / Long.BYTES] |=
          (bytes[bytes.length - 1 - i] & 0xffL) << (i % Long.BYTES * Byte.SIZE);
    }
    return over(number.signum(), Slice.wrap(words, words.length));
  }

  BigInteger current() {
    return new BigInteger(signum(), magnitude(words));
  }

  private static byte[] magnitude(Slice words) {
    ByteBuffer bytes = ByteBuffer.allocate(words.length * Long.BYTES);
    for (int i = words.length - 1; i >= 0; i--) {
      bytes.putLong(Slice.getWord(words, i, Element.I64));
    }
    return bytes.array();
  }
}
