package dev.gmpgo.stdlib.os;

import static java.nio.charset.StandardCharsets.ISO_8859_1;

import dev.gmpgo.vm.machine.Context;
import dev.gmpgo.vm.value.Str;

/**
 * Keeps the name of a Unix socket relative to the machine's working directory. The host knows only
 * the JVM's, so such a name reaches it behind a prefix, which the program never sees.
 */
final class UnixAddresses {
  private static final String FAMILY = "\1\0";

  private UnixAddresses() {}

  /** Also asks for leave to reach the address. */
  static byte[] toHost(Context context, byte[] address) throws Refusal {
    Refusal.unless(Permit.network(context, "use the network"));
    if (!isNamed(address)) {
      return address;
    }
    Refusal.unless(Permit.files(context));
    Str name = WorkingDirectory.of(context).resolve(new Str(address, 2, address.length - 2));
    return (FAMILY + new String(name.bytes, name.offset, name.length, ISO_8859_1))
        .getBytes(ISO_8859_1);
  }

  static byte[] toProgram(byte[] address) {
    String text = isNamed(address) ? new String(address, ISO_8859_1) : "";
    if (!text.startsWith(WorkingDirectory.PREFIX, 2)) {
      return address;
    }
    int end = text.indexOf('/', 2 + WorkingDirectory.PREFIX.length());
    return (FAMILY + text.substring(end + 1)).getBytes(ISO_8859_1);
  }

  private static boolean isNamed(byte[] address) {
    return address.length > 2 && address[0] == Linux.AF_UNIX && address[1] == 0 && address[2] != 0;
  }
}
