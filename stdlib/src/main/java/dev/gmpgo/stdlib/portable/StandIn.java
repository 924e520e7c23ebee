package dev.gmpgo.stdlib.portable;

import static dev.gmpgo.stdlib.world.Fault.EBADF;
import static dev.gmpgo.stdlib.world.Fault.EIO;
import static java.nio.charset.StandardCharsets.US_ASCII;

import dev.gmpgo.stdlib.world.Failure;
import java.nio.ByteBuffer;
import java.security.GeneralSecurityException;
import java.security.KeyStore;
import java.security.cert.X509Certificate;
import java.util.Base64;
import javax.net.ssl.TrustManagerFactory;
import javax.net.ssl.X509TrustManager;
import org.jspecify.annotations.Nullable;

/**
 * A file that programs for Linux expect, and that the host may lack. Writing to it does nothing.
 */
public final class StandIn extends Opened {
  static final String NULL = "/dev/null";

  /** Where package crypto/x509 looks for the authorities that it trusts. */
  private static final String ROOTS = "/etc/ssl/cert.pem";

  static final Facts NULL_FACTS = Facts.madeUp(Facts.DEVICE | 0666, 1, 0x103, 0);

  private final ByteBuffer contents;

  private StandIn(byte[] contents, int flags) {
    super(flags);
    this.contents = ByteBuffer.wrap(contents);
  }

  /** The null device. */
  public static StandIn nothing() {
    return new StandIn(new byte[0], O_RDWR);
  }

  /** Null for any other name. */
  public static @Nullable StandIn open(Names names, String name, int flags) throws Failure {
    if (name.equals(NULL) || (names.isWindows && name.equalsIgnoreCase("NUL"))) {
      return new StandIn(new byte[0], flags);
    }
    boolean isRoots = names.isWindows && name.equals(ROOTS) && (flags & O_ACCMODE) == O_RDONLY;
    return isRoots ? new StandIn(trustedRoots(), flags) : null;
  }

  /** Those of the JDK, in PEM. */
  private static byte[] trustedRoots() throws Failure {
    try {
      TrustManagerFactory trust =
          TrustManagerFactory.getInstance(TrustManagerFactory.getDefaultAlgorithm());
      trust.init((KeyStore) null);
      StringBuilder text = new StringBuilder();
      for (X509Certificate root :
          ((X509TrustManager) trust.getTrustManagers()[0]).getAcceptedIssuers()) {
        text.append("-----BEGIN CERTIFICATE-----\n")
            .append(Base64.getMimeEncoder().encodeToString(root.getEncoded()))
            .append("\n-----END CERTIFICATE-----\n");
      }
      return text.toString().getBytes(US_ASCII);
    } catch (GeneralSecurityException e) {
      throw EIO.failure();
    }
  }

  boolean isNull() {
    return contents.capacity() == 0;
  }

  @Override
  public synchronized int read(ByteBuffer into) throws Failure {
    EBADF.when(!isOpenTo(false));
    int count = Math.min(into.remaining(), contents.remaining());
    contents.get(into.array(), into.arrayOffset() + into.position(), count);
    return count;
  }

  @Override
  public int write(ByteBuffer bytes) throws Failure {
    EBADF.when(!isOpenTo(true));
    return bytes.remaining();
  }

  @Override
  public int readAt(long offset, ByteBuffer into) throws Failure {
    return isNull() ? read(into) : super.readAt(offset, into);
  }

  @Override
  public int writeAt(long offset, ByteBuffer bytes) throws Failure {
    return write(bytes);
  }

  @Override
  public long seek(long offset, int whence) throws Failure {
    return isNull() ? 0 : super.seek(offset, whence);
  }

  @Override
  public Facts facts() {
    return isNull() ? NULL_FACTS : Facts.madeUp(Facts.PLAIN | 0444, 2, 0, contents.capacity());
  }

  @Override
  protected void close() {}
}
