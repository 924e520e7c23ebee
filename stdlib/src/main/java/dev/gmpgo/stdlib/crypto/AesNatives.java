package dev.gmpgo.stdlib.crypto;

import dev.gmpgo.vm.machine.Context;
import dev.gmpgo.vm.natives.Reads;
import dev.gmpgo.vm.natives.Writes;
import dev.gmpgo.vm.value.Slice;
import java.nio.ByteBuffer;
import java.security.GeneralSecurityException;
import java.security.spec.AlgorithmParameterSpec;
import javax.crypto.AEADBadTagException;
import javax.crypto.Cipher;
import javax.crypto.spec.GCMParameterSpec;
import javax.crypto.spec.IvParameterSpec;
import javax.crypto.spec.SecretKeySpec;
import org.jspecify.annotations.Nullable;

/**
 * The modes of AES, by the JDK, which has the processor's instructions for them. Each call sets its
 * key up anew, so all state stays in Go's memory, where the debugger can take it back. Go has
 * checked the lengths, and that {@code dst} either is {@code src} or lies apart from it.
 */
public final class AesNatives {
  private static final int BLOCK_BYTES = 16;

  /** More than the two ends of a TLS handshake seal and open. */
  private static final int BYTES_BEFORE_LOADING = 16 << 10;

  /** What one machine has sealed and opened. A lost update only leaves a little more to Go. */
  private static final class Traffic {
    int bytes;
  }

  private AesNatives() {}

  /** The JDK's ciphers take tens of milliseconds to load, and a first handshake has a deadline. */
  public static boolean repaysLoading(Context context, long bytes) {
    Traffic traffic = context.service(Traffic.class, unused -> new Traffic());
    if (traffic.bytes < BYTES_BEFORE_LOADING) {
      traffic.bytes = (int) Math.min(traffic.bytes + BLOCK_BYTES + bytes, BYTES_BEFORE_LOADING);
    }
    return traffic.bytes == BYTES_BEFORE_LOADING;
  }

  public static void chainBlocks(
      boolean encrypt, @Reads Slice key, @Reads Slice iv, @Writes Slice dst, @Reads Slice src) {
    IvParameterSpec start = new IvParameterSpec(iv.bytes(), iv.offset, iv.length);
    finish(cipher("AES/CBC/NoPadding", encrypt, key, start), dst, src);
  }

  /** The stream begins {@code skipped} bytes into the block whose counter has these halves. */
  public static void xorCounted(
      @Reads Slice key, long high, long low, int skipped, @Writes Slice dst, @Reads Slice src) {
    byte[] counter = ByteBuffer.allocate(BLOCK_BYTES).putLong(high).putLong(low).array();
    Cipher cipher = cipher("AES/CTR/NoPadding", true, key, new IvParameterSpec(counter));
    cipher.update(new byte[skipped]);
    finish(cipher, dst, src);
  }

  /** The tag follows the ciphertext. False if it is wrong. */
  public static boolean galois(
      boolean encrypt,
      @Reads Slice key,
      int tagSize,
      @Reads Slice nonce,
      @Reads @Nullable Slice data,
      @Writes @Nullable Slice dst,
      @Reads @Nullable Slice src) {
    GCMParameterSpec start =
        new GCMParameterSpec(tagSize * Byte.SIZE, nonce.bytes(), nonce.offset, nonce.length);
    Cipher cipher = cipher("AES/GCM/NoPadding", encrypt, key, start);
    if (data != null) {
      cipher.updateAAD(data.bytes(), data.offset, data.length);
    }
    return finish(cipher, orEmpty(dst), orEmpty(src));
  }

  private static Slice orEmpty(@Nullable Slice bytes) {
    return bytes != null ? bytes : Slice.of(new byte[0]);
  }

  private static Cipher cipher(
      String mode, boolean encrypt, Slice keyWords, AlgorithmParameterSpec start) {
    ByteBuffer key = ByteBuffer.allocate(keyWords.length * Integer.BYTES);
    key.asIntBuffer().put((int[]) keyWords.array, keyWords.offset, keyWords.length);
    try {
      Cipher cipher = Cipher.getInstance(mode);
      int direction = encrypt ? Cipher.ENCRYPT_MODE : Cipher.DECRYPT_MODE;
      cipher.init(direction, new SecretKeySpec(key.array(), "AES"), start);
      return cipher;
    } catch (GeneralSecurityException e) {
      throw new IllegalStateException(e);
    }
  }

  private static boolean finish(Cipher cipher, Slice dst, Slice src) {
    try {
      cipher.doFinal(src.bytes(), src.offset, src.length, dst.bytes(), dst.offset);
      return true;
    } catch (AEADBadTagException forged) {
      return false;
    } catch (GeneralSecurityException e) {
      throw new IllegalStateException(e);
    }
  }
}
