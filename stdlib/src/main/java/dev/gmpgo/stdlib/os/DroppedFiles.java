package dev.gmpgo.stdlib.os;

import com.sun.management.UnixOperatingSystemMXBean;
import java.lang.management.ManagementFactory;

/**
 * Says when to collect, so that the files that a program has dropped are closed before descriptors
 * run out. A file's cleanup runs only after a collection, and a large heap may see none in time.
 */
final class DroppedFiles {
  private static final int RLIMIT_NOFILE = 7;

  /** So few files are not worth a collection. */
  private static final int FEW = 16;

  /** How many files the process may have open, or zero before it has been asked. */
  private int limit;

  /** The fewest files that have been open since the last collection. */
  private int fewest;

  private boolean hasOpened;

  /**
   * Before a file is opened: whether half the descriptors that were left have been taken. The JVM
   * needs some too, so it would not do to wait for the last.
   */
  synchronized boolean isCollectionDue(int open) {
    fewest = Math.min(fewest, open);
    boolean due = open - fewest >= FEW && open >= fewest + (limit() - fewest) / 2;
    if (due) {
      fewest = open;
    }
    return due;
  }

  /** After a try at opening: whether it has failed for want of a collection, for all we know. */
  synchronized boolean mayCollectionHelp(long result) {
    boolean ranOut = result == -Errno.EMFILE || result == -Errno.ENFILE;
    boolean mayHelp = ranOut && hasOpened;
    hasOpened = !ranOut && (hasOpened || result >= 0);
    return mayHelp;
  }

  private int limit() {
    if (limit == 0 && !Linux.isReachable()) {
      limit = limitOfJdk();
    } else if (limit == 0) {
      try (Scratch scratch = new Scratch()) {
        long limits = scratch.words(0, 0);
        SystemCall.GETRLIMIT.make(RLIMIT_NOFILE, limits);
        limit = Scratch.intAt(limits);
      }
    }
    return limit > 0 ? limit : Integer.MAX_VALUE;
  }

  /**
   * Below zero if there is none, as on Windows, or the JDK has been trimmed of the means to tell.
   */
  private static int limitOfJdk() {
    try {
      return ManagementFactory.getOperatingSystemMXBean() instanceof UnixOperatingSystemMXBean unix
          ? (int) Math.min(unix.getMaxFileDescriptorCount(), Integer.MAX_VALUE)
          : -1;
    } catch (LinkageError e) {
      return -1;
    }
  }
}
