package dev.gmpgo.stdlib.os;

import dev.gmpgo.vm.Config.Reach;
import dev.gmpgo.vm.Context;

/** Whether a program may reach past its machine: zero if so, or else the error to give it. */
final class Permit {
  private static final boolean ON_LINUX = System.getProperty("os.name").equals("Linux");

  private Permit() {}

  static long files(Context context) {
    return verdict(context.machine.config().reaches(Reach.FILES));
  }

  static long processes(Context context) {
    return verdict(context.machine.config().reaches(Reach.PROCESSES));
  }

  private static long verdict(boolean allowed) {
    return !allowed ? -Errno.EACCES : ON_LINUX ? 0 : -Errno.ENOSYS;
  }
}
