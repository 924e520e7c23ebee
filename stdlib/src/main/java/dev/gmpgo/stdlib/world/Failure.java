package dev.gmpgo.stdlib.world;

import static dev.gmpgo.stdlib.world.Fault.EACCES;
import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static java.nio.charset.StandardCharsets.UTF_8;

import org.jspecify.annotations.Nullable;

/** Ends an operation: with the error that Linux would give, or because the world cannot tell. */
public final class Failure extends Exception {
  private static final long serialVersionUID = 1;

  public final int errno;

  /** If the world does not model the operation: words that follow "would". */
  public final @Nullable String deed;

  public Failure(int errno) {
    this(errno, null);
  }

  private Failure(int errno, @Nullable String deed) {
    super(null, null, false, false);
    this.errno = errno;
    this.deed = deed;
  }

  public static Failure unmodelled(String deed) {
    return new Failure(EACCES.number, deed);
  }

  static Failure unmodelled(String verb, String name) {
    return unmodelled(verb + " " + new String(name.getBytes(ISO_8859_1), UTF_8));
  }
}
