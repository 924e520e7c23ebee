package dev.gmpgo.stdlib.encoding;

import java.security.MessageDigest;
import java.util.Arrays;
import org.jspecify.annotations.Nullable;

/**
 * One of the JDK's digests, locked so that a racy program cannot corrupt it. Two are equal if they
 * have taken the same bytes, which is what {@code reflect.DeepEqual} finds of Go's.
 */
final class RunningDigest {
  private final MessageDigest digest;

  RunningDigest(MessageDigest digest) {
    this.digest = digest;
  }

  synchronized RunningDigest copy() {
    try {
      return new RunningDigest((MessageDigest) digest.clone());
    } catch (CloneNotSupportedException e) {
      throw new IllegalStateException(e);
    }
  }

  synchronized void feed(byte[] bytes, int offset, int length) {
    digest.update(bytes, offset, length);
  }

  /** Also starts afresh. */
  synchronized byte[] finish() {
    return digest.digest();
  }

  @Override
  public boolean equals(@Nullable Object other) {
    return other instanceof RunningDigest that
        && (that == this || Arrays.equals(copy().finish(), that.copy().finish()));
  }

  @Override
  public int hashCode() {
    return digest.getAlgorithm().hashCode();
  }
}
