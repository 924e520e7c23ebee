package dev.gmpgo.stdlib.encoding;

import dev.gmpgo.vm.natives.Reads;
import dev.gmpgo.vm.natives.Writes;
import dev.gmpgo.vm.value.Slice;
import dev.gmpgo.vm.value.Str;
import java.security.MessageDigest;
import java.security.NoSuchAlgorithmException;
import org.jspecify.annotations.Nullable;

/** Digests. */
public final class HashNatives {
  private HashNatives() {}

  public static Object newDigest(Str algorithm) {
    try {
      return new RunningDigest(MessageDigest.getInstance(algorithm.toString()));
    } catch (NoSuchAlgorithmException e) {
      throw new IllegalStateException(e);
    }
  }

  public static Object cloneDigest(@Reads Object digest) {
    return ((RunningDigest) digest).copy();
  }

  public static void feedDigest(@Writes Object digest, @Reads @Nullable Slice data) {
    if (data != null) {
      ((RunningDigest) digest).feed(data.bytes(), data.offset, data.length);
    }
  }

  public static Slice finishDigest(@Writes Object digest) {
    return Slice.of(((RunningDigest) digest).finish());
  }

  public static boolean Equal(@Reads @Nullable Slice a, @Reads @Nullable Slice b) {
    return MessageDigest.isEqual(Str.ofBytes(a).bytes, Str.ofBytes(b).bytes);
  }
}
