package dev.gmpgo.stdlib.os;

import java.util.concurrent.locks.LockSupport;

/**
 * Has the files that a program has dropped closed before descriptors run out. A file's cleanup runs
 * only after a collection, and a large heap may see none in time.
 */
final class DroppedFiles {
  private static final int RLIMIT_NOFILE = 7;

  /** So few files cannot be the reason why descriptors run out. */
  private static final int FEW = 16;

  private static final long GLANCE_NANOS = 2_000_000;
  private static final int MOST_GLANCES = 100;

  private long limit;

  /** The fewest files that have been open since the last collection. */
  private int fewest = FEW;

  private boolean openedSinceReclaim;

  /** Collects when half the descriptors that were left have been taken. */
  void noteOpen(int count) {
    if (isCollectionDue(count)) {
      System.gc();
    }
  }

  private synchronized boolean isCollectionDue(int count) {
    openedSinceReclaim = true;
    fewest = Math.min(fewest, count);
    boolean due = count - fewest >= FEW && count >= (fewest + limit()) / 2;
    if (due) {
      fewest = count;
    }
    return due;
  }

  private long limit() {
    if (limit == 0 && Linux.isReachable()) {
      try (Scratch scratch = new Scratch()) {
        long limits = scratch.words(0, 0);
        SystemCall.GETRLIMIT.make(RLIMIT_NOFILE, limits);
        limit = Scratch.intAt(limits);
      }
    }
    return limit > 0 ? limit : Integer.MAX_VALUE;
  }

  /** After EMFILE: collects, and gives the cleanups a while. Returns whether any closed a file. */
  boolean reclaim(Descriptors descriptors) {
    int before = descriptors.count();
    synchronized (this) {
      if (!openedSinceReclaim) {
        return false;
      }
      openedSinceReclaim = false;
    }
    System.gc();
    for (int i = 0; i < MOST_GLANCES && descriptors.count() > before - FEW; i++) {
      LockSupport.parkNanos(GLANCE_NANOS);
    }
    return descriptors.count() < before;
  }
}
