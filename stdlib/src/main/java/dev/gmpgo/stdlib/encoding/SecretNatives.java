package dev.gmpgo.stdlib.encoding;

import dev.gmpgo.vm.machine.Context;
import dev.gmpgo.vm.natives.Writes;
import dev.gmpgo.vm.value.Slice;
import java.security.SecureRandom;
import org.jspecify.annotations.Nullable;

/** The source of package crypto/rand. */
public final class SecretNatives {
  private SecretNatives() {}

  public static void fill(Context context, @Writes @Nullable Slice b) {
    if (b != null) {
      byte[] drawn = new byte[b.length];
      context.machine.service(SecureRandom.class, machine -> new SecureRandom()).nextBytes(drawn);
      System.arraycopy(drawn, 0, b.bytes(), b.offset, b.length);
    }
  }
}
