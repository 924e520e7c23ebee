package dev.gmpgo.stdlib.portable;

import static dev.gmpgo.stdlib.world.Fault.EACCES;
import static dev.gmpgo.stdlib.world.Fault.EINVAL;
import static dev.gmpgo.stdlib.world.Fault.EOPNOTSUPP;
import static dev.gmpgo.stdlib.world.Fault.EPERM;
import static java.nio.file.LinkOption.NOFOLLOW_LINKS;

import dev.gmpgo.stdlib.world.Failure;
import java.io.IOException;
import java.nio.file.AccessMode;
import java.nio.file.FileSystem;
import java.nio.file.Files;
import java.nio.file.LinkOption;
import java.nio.file.Path;
import java.nio.file.attribute.BasicFileAttributeView;
import java.nio.file.attribute.FileAttribute;
import java.nio.file.attribute.FileTime;
import java.nio.file.attribute.PosixFilePermission;
import java.nio.file.attribute.PosixFilePermissions;
import java.time.Instant;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** Reads and changes who may use a file, and its times. */
public final class Modes {
  static final int READ = 4;
  static final int WRITE = 2;
  static final int EXECUTE = 1;

  private static final int SPECIAL_BITS = 07000;

  /** For an owner or a group that is to stay, and for a mask that the program has not set. */
  static final int SAME = -1;

  private final FileSystem system;
  private final boolean hasModes;

  /** The run's own, since the JDK cannot change the process's. */
  private volatile int umask = SAME;

  Modes(FileSystem system) {
    this.system = system;
    hasModes = Facts.hasModes(system);
  }

  /** Returns the old mask. */
  public synchronized int setUmask(int mask) {
    int old = umask == SAME ? Account.umask() : umask;
    umask = mask & 0777;
    return old;
  }

  /** The run's mask, or {@link #SAME} if a child would inherit as much from the JVM. */
  int maskOfChildren() {
    int mask = umask;
    return mask == SAME || !hasModes || mask == Account.umask() ? SAME : mask;
  }

  FileAttribute<?>[] ofNew(int mode) {
    int masked = umask == SAME ? mode : mode & ~umask;
    return hasModes
        ? new FileAttribute<?>[] {PosixFilePermissions.asFileAttribute(permissions(masked))}
        : new FileAttribute<?>[0];
  }

  /** Sets what could not be said when the file was made with the mode {@code madeWith}. */
  void finishNew(Path path, int mode, int madeWith) throws IOException, Failure {
    if (!hasModes) {
      if ((mode & 0200) == 0) {
        setMode(new Location(path, false), mode);
      }
    } else if (umask != SAME || (mode & SPECIAL_BITS) != 0 || mode != madeWith) {
      int now = Facts.read(path).mode();
      int allowed = umask == SAME ? now : ~umask;
      setMode(new Location(path, false), ((mode | now) & SPECIAL_BITS) | (mode & allowed & 0777));
    }
  }

  private static Set<PosixFilePermission> permissions(int mode) {
    StringBuilder letters = new StringBuilder();
    for (int bit = 0; bit < 9; bit++) {
      letters.append((mode & (0400 >> bit)) == 0 ? '-' : "rwx".charAt(bit % 3));
    }
    return PosixFilePermissions.fromString(letters.toString());
  }

  /** As under Go on Windows, only the owner's leave to write counts there. */
  public void setMode(Location place, int mode) throws Failure {
    Path path = place.path();
    FileTree.change(
        place,
        EPERM,
        () -> {
          if (hasModes && (mode & SPECIAL_BITS) != 0) {
            Files.setAttribute(path, "unix:mode", mode & Facts.PERMISSIONS);
          } else if (hasModes) {
            Files.setPosixFilePermissions(path, permissions(mode));
          } else if (!Files.isDirectory(path)) {
            Files.setAttribute(path, "dos:readonly", (mode & 0200) == 0);
          }
        });
  }

  public void setOwner(Location place, boolean follows, int owner, int group) throws Failure {
    FileTree.change(
        place,
        EPERM,
        () -> {
          if (owner != SAME) {
            Files.setAttribute(place.path(), "unix:uid", owner, links(follows));
          }
          if (group != SAME) {
            Files.setAttribute(place.path(), "unix:gid", group, links(follows));
          }
        });
  }

  /** A null time stays as it is. */
  public void setTimes(
      Location place,
      Facts facts,
      boolean follows,
      @Nullable Instant accessed,
      @Nullable Instant modified)
      throws Failure {
    // The JDK opens the file, and would wait for a pipe's other end.
    EOPNOTSUPP.when(facts.kind() == Facts.FIFO);
    for (Instant time : new Instant[] {accessed, modified}) {
      // It would store another time.
      EOPNOTSUPP.when(time != null && hasModes && !fitsInNanos(time));
    }
    FileTree.change(
        place,
        EPERM,
        () ->
            Files.getFileAttributeView(place.path(), BasicFileAttributeView.class, links(follows))
                .setTimes(fileTime(modified), fileTime(accessed), null));
  }

  private static boolean fitsInNanos(Instant time) {
    return !time.isBefore(Instant.EPOCH) && time.isBefore(Instant.EPOCH.plusNanos(Long.MAX_VALUE));
  }

  private static @Nullable FileTime fileTime(@Nullable Instant time) {
    return time == null ? null : FileTime.from(time);
  }

  private static LinkOption[] links(boolean follows) {
    return follows ? new LinkOption[0] : new LinkOption[] {NOFOLLOW_LINKS};
  }

  /** As access(2). */
  public void requireAccess(Location place, Facts facts, int access) throws Failure {
    EINVAL.when((access & ~7) != 0);
    if (!hasModes) {
      EACCES.when((facts.mode() & access) != access);
      return;
    }
    for (AccessMode mode : AccessMode.values()) {
      if ((access & (mode == AccessMode.READ ? READ : mode == AccessMode.WRITE ? WRITE : EXECUTE))
          != 0) {
        FileTree.change(place, EACCES, () -> system.provider().checkAccess(place.path(), mode));
      }
    }
  }
}
