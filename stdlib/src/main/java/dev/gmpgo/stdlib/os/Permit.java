package dev.gmpgo.stdlib.os;

import dev.gmpgo.vm.Quarantine;
import dev.gmpgo.vm.machine.Config.Resource;
import dev.gmpgo.vm.machine.Context;

/**
 * Whether a program may reach past its machine: zero if so, or else the error to give it. A native
 * that would change something out there names its deed, for a {@link Quarantine} to report.
 */
public final class Permit {
  private Permit() {}

  /** To look at files, and no more. */
  static long files(Context context) {
    return verdict(context.machine.config().reaches(Resource.FILES));
  }

  /** To look at processes, and no more. */
  static long processes(Context context) {
    return verdict(context.machine.config().reaches(Resource.PROCESSES));
  }

  static long changeFiles(Context context, String deed) {
    return Quarantine.forbids(context, deed) ? -Errno.EACCES : files(context);
  }

  static long changeProcesses(Context context, String deed) {
    return Quarantine.forbids(context, deed) ? -Errno.EACCES : processes(context);
  }

  /** Others can see any use of the network. */
  public static long network(Context context, String deed) {
    boolean allowed = context.machine.config().reaches(Resource.NETWORK);
    return allowed && !Quarantine.forbids(context, deed) ? 0 : -Errno.EACCES;
  }

  private static long verdict(boolean allowed) {
    return allowed ? 0 : -Errno.EACCES;
  }
}
