package dev.gmpgo.vm.machine;

import static java.nio.charset.StandardCharsets.ISO_8859_1;

import java.io.FileInputStream;
import java.io.IOException;
import java.io.InputStream;

/** Whether Linux counts this process's untouched pages against a limit, as under ulimit -v. */
final class AddressSpace {
  static final boolean IS_LIMITED =
      isLimited(read("/proc/self/limits"), read("/proc/sys/vm/overcommit_memory"));

  private AddressSpace() {}

  /** Takes the text of those two files. In the second, 2 forbids overcommitting. */
  static boolean isLimited(String limits, String overcommit) {
    return isSet(limits, "Max address space")
        || isSet(limits, "Max data size")
        || overcommit.startsWith("2");
  }

  /** The soft limit comes first after its name. */
  private static boolean isSet(String limits, String name) {
    int at = limits.indexOf(name);
    return at >= 0 && !limits.substring(at + name.length()).strip().startsWith("unlimited");
  }

  private static String read(String path) {
    try (InputStream in = new FileInputStream(path)) {
      return new String(in.readAllBytes(), ISO_8859_1);
    } catch (IOException notLinux) {
      return "";
    }
  }
}
