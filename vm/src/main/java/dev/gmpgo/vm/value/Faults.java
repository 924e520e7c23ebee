package dev.gmpgo.vm.value;

import dev.gmpgo.runtime.sched.RuntimeFault;

/** The run-time panics and fatal errors of Go, in its words. */
public final class Faults {
  private static final String NIL_DEREFERENCE = "invalid memory address or nil pointer dereference";

  private Faults() {}

  /** A {@code runtime.Error} whose text begins "runtime error: ". */
  public static RuntimeFault runtimeError(String text) {
    return plainError("runtime error: " + text);
  }

  /** A {@code runtime.Error} with exactly this text. */
  public static RuntimeFault plainError(String text) {
    return new RuntimeFault(RuntimeFault.Kind.PLAIN_ERROR, text);
  }

  /** A panic whose value is a string. */
  public static RuntimeFault panic(String text) {
    return new RuntimeFault(RuntimeFault.Kind.STRING_PANIC, text);
  }

  public static RuntimeFault fatal(String text) {
    return new RuntimeFault(RuntimeFault.Kind.FATAL, text);
  }

  public static RuntimeFault nilDereference() {
    return runtimeError(NIL_DEREFERENCE);
  }

  public static RuntimeFault outOfMemory() {
    return fatal("runtime: out of memory");
  }

  public static RuntimeFault index(long index, int length) {
    return index < 0
        ? runtimeError("index out of range [" + index + "]")
        : unsignedIndex(index, length);
  }

  static RuntimeFault unsignedIndex(long index, long length) {
    return runtimeError(
        "index out of range [" + Long.toUnsignedString(index) + "] with length " + length);
  }

  static RuntimeFault slice(long low, long high, int limit, boolean isLength) {
    return slice(low, high, limit, isLength, 0);
  }

  static RuntimeFault slice(long low, long high, long max, int limit, boolean isLength) {
    return slice(low, high, max, limit, isLength, 0);
  }

  /**
   * For {@code x[low:high]}, where {@code limit} is a length or a capacity. From the lowest, the
   * bits of {@code unsigned} say which bounds have such a type.
   */
  public static RuntimeFault slice(long low, long high, int limit, boolean isLength, int unsigned) {
    if (high < 0 || high > limit) {
      return bounds(":", high, unsigned & 2, "]", "]" + limit(limit, isLength));
    }
    return bounds("", low, unsigned & 1, ":]", ":" + high + "]");
  }

  public static RuntimeFault slice(
      long low, long high, long max, int limit, boolean isLength, int unsigned) {
    if (max < 0 || max > limit) {
      return bounds("::", max, unsigned & 4, "]", "]" + limit(limit, isLength));
    }
    if (high < 0 || high > max) {
      return bounds(":", high, unsigned & 2, ":]", ":" + max + "]");
    }
    return bounds("", low, unsigned & 1, "::]", ":" + high + ":]");
  }

  private static String limit(int limit, boolean isLength) {
    return (isLength ? " with length " : " with capacity ") + limit;
  }

  private static RuntimeFault bounds(
      String before, long bound, int unsigned, String afterNegative, String afterTooLarge) {
    String rest =
        bound < 0 && unsigned == 0
            ? bound + afterNegative
            : Long.toUnsignedString(bound) + afterTooLarge;
    return runtimeError("slice bounds out of range [" + before + rest);
  }
}
