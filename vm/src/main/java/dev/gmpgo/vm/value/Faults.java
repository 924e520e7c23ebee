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

  /** For {@code x[low:high]}, where {@code limit} is a length or a capacity. */
  static RuntimeFault slice(long low, long high, int limit, boolean isLength) {
    if (high < 0 || high > limit) {
      return bounds(":" + high, high < 0 ? "" : limit(limit, isLength));
    }
    return bounds(low < 0 ? low + ":" : low + ":" + high, "");
  }

  static RuntimeFault slice(long low, long high, long max, int limit, boolean isLength) {
    if (max < 0 || max > limit) {
      return bounds("::" + max, max < 0 ? "" : limit(limit, isLength));
    }
    if (high < 0 || high > max) {
      return bounds(":" + high + ":" + (high < 0 ? "" : max), "");
    }
    return bounds(low + ":" + (low < 0 ? "" : high) + ":", "");
  }

  private static String limit(int limit, boolean isLength) {
    return (isLength ? " with length " : " with capacity ") + limit;
  }

  private static RuntimeFault bounds(String indexes, String limit) {
    return runtimeError("slice bounds out of range [" + indexes + "]" + limit);
  }
}
