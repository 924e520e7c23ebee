package dev.gmpgo.api;

import dev.gmpgo.vm.value.Iface;

/**
 * A Go value that is not copied into Java: a pointer, channel, function, complex number, or struct
 * with no exported field. It can be passed back to the machine that it came from.
 */
public final class GoHandle {
  final PlainValues home;
  final Iface plain;
  private final String type;

  GoHandle(PlainValues home, Iface plain, String type) {
    this.home = home;
    this.plain = plain;
    this.type = type;
  }

  /** The value's type, as {@code %T} prints it. */
  public String type() {
    return type;
  }

  @Override
  public String toString() {
    return "GoHandle[" + type + "]";
  }
}
