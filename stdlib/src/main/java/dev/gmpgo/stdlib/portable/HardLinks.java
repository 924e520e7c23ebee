package dev.gmpgo.stdlib.portable;

import static dev.gmpgo.stdlib.world.Fault.EOPNOTSUPP;

import dev.gmpgo.stdlib.world.Failure;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.LinkedHashMap;
import java.util.Map;

/**
 * Tells whether two inode numbers mean one file, on Windows. There a number stands for a path, and
 * the JDK will only say of two paths whether they lead to the same file.
 */
public final class HardLinks {
  /** Enough for a large tree, in some 20 MB. */
  private static final int MOST_PATHS = 100_000;

  /** Those of the plain files that were looked at, the least recent first. */
  private final Map<Long, Path> paths = new LinkedHashMap<>();

  HardLinks() {}

  void note(Facts facts, Path path) {
    if (facts.kind() == Facts.PLAIN && Names.isWindows(path.getFileSystem())) {
      synchronized (this) {
        paths.remove(facts.id().inode());
        paths.put(facts.id().inode(), path);
        if (paths.size() > MOST_PATHS) {
          paths.remove(paths.keySet().iterator().next());
        }
      }
    }
  }

  /** For plain files. As under Go there, one that has lost its name is no other. */
  public synchronized boolean areOneFile(long inode, long otherInode) throws Failure {
    Path path = paths.get(inode);
    Path other = paths.get(otherInode);
    if (path == null || other == null) {
      EOPNOTSUPP.when(paths.size() == MOST_PATHS);
      return false;
    }
    try {
      return !path.equals(other) && Files.isSameFile(path, other);
    } catch (IOException gone) {
      return false;
    }
  }
}
