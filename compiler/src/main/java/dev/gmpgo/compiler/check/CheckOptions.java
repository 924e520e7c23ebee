package dev.gmpgo.compiler.check;

/**
 * How to check a package.
 *
 * @param minorVersion the N of go.mod's {@code go 1.N}; a file's {@code //go:build go1.N} wins
 * @param library whether it is one of gmpgo's own, which may declare functions without bodies and
 *     convert an {@code unsafe.Pointer} freely
 */
public record CheckOptions(int minorVersion, boolean library) {
  public static final int LATEST_VERSION = 26;
  public static final CheckOptions PROGRAM = new CheckOptions(LATEST_VERSION, false);
  public static final CheckOptions LIBRARY = new CheckOptions(LATEST_VERSION, true);
}
