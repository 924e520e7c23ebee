package dev.gmpgo.stdlib.net;

import dev.gmpgo.vm.value.Str;
import java.net.IDN;

/** The JDK's IDNA, for package internal/punycode. */
public final class HostNameNatives {
  private HostNameNatives() {}

  public static Str byIdna2003(Str name) {
    try {
      return Str.of(IDN.toASCII(name.toString(), IDN.USE_STD3_ASCII_RULES));
    } catch (IllegalArgumentException e) {
      return Str.EMPTY;
    }
  }
}
