package dev.gmpgo.stdlib.portable;

import static java.nio.file.LinkOption.NOFOLLOW_LINKS;

import dev.gmpgo.stdlib.world.Failure;
import dev.gmpgo.stdlib.world.Fault;
import java.io.IOException;
import java.nio.file.Path;
import org.jspecify.annotations.Nullable;

/**
 * The way back to an open file or a working directory, which the JDK can reach only by a path. It
 * follows the renames that its own run makes, and notices any other.
 */
public final class Anchor {
  private Path path;
  private Facts last;

  /** Whether this run has removed the folder. Removal by another cannot be told from a move. */
  private boolean isRemoved;

  /** The path passes through no link. */
  Anchor(Path path, Facts facts) {
    this.path = path;
    last = facts;
  }

  synchronized Facts last() {
    return last;
  }

  synchronized Path lastPath() {
    return path;
  }

  /** Null once the path leads to another file, or to none. */
  synchronized @Nullable Facts refresh() {
    try {
      Facts now = Facts.read(path, NOFOLLOW_LINKS);
      if (now.isOfSameFile(last)) {
        last = now;
        return now;
      }
    } catch (IOException gone) {
      // As for another file.
    }
    return null;
  }

  /** Fails with {@code ifLost} rather than give a path to another file. */
  synchronized Path path(Fault ifLost) throws Failure {
    ifLost.when(refresh() == null);
    return path;
  }

  /** For a folder. That it has no such file is said only of one that is known to be removed. */
  synchronized Path folder() throws Failure {
    Fault.ENOENT.when(isRemoved);
    return path(Fault.EOPNOTSUPP);
  }

  /** Whether another process has moved or removed the folder. */
  public synchronized boolean isLost() {
    return !isRemoved && refresh() == null;
  }

  synchronized void noteRemoval(Facts folder) {
    isRemoved |= folder.isOfSameFile(last);
  }

  synchronized void follow(Path from, Path to) {
    if (path.startsWith(from)) {
      int kept = from.getNameCount();
      path = path.equals(from) ? to : to.resolve(path.subpath(kept, path.getNameCount()));
      try {
        // On Windows the id goes with the path.
        last = Facts.hasModes(path.getFileSystem()) ? last : Facts.read(path, NOFOLLOW_LINKS);
      } catch (IOException gone) {
        // The next use finds that.
      }
    }
  }
}
