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

  /** The path passes through no link. */
  Anchor(Path path, Facts facts) {
    this.path = path;
    last = facts;
  }

  synchronized Facts last() {
    return last;
  }

  /** Null once the path leads to another file, or to none. */
  synchronized @Nullable Facts refresh() {
    try {
      Facts now = Facts.read(path, NOFOLLOW_LINKS);
      if (now.id().equals(last.id())) {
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
