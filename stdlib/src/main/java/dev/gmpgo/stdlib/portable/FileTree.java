package dev.gmpgo.stdlib.portable;

import static dev.gmpgo.stdlib.world.Fault.EBUSY;
import static dev.gmpgo.stdlib.world.Fault.EEXIST;
import static dev.gmpgo.stdlib.world.Fault.EINVAL;
import static dev.gmpgo.stdlib.world.Fault.EIO;
import static dev.gmpgo.stdlib.world.Fault.EISDIR;
import static dev.gmpgo.stdlib.world.Fault.ELOOP;
import static dev.gmpgo.stdlib.world.Fault.ENOENT;
import static dev.gmpgo.stdlib.world.Fault.ENOTDIR;
import static dev.gmpgo.stdlib.world.Fault.ENOTEMPTY;
import static dev.gmpgo.stdlib.world.Fault.ENXIO;
import static dev.gmpgo.stdlib.world.Fault.EOPNOTSUPP;
import static dev.gmpgo.stdlib.world.Fault.EPERM;
import static java.nio.file.LinkOption.NOFOLLOW_LINKS;

import dev.gmpgo.stdlib.world.Failure;
import dev.gmpgo.stdlib.world.Fault;
import java.io.IOException;
import java.nio.channels.FileChannel;
import java.nio.file.Files;
import java.nio.file.OpenOption;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.nio.file.StandardOpenOption;
import java.util.Collections;
import java.util.HashSet;
import java.util.List;
import java.util.Objects;
import java.util.Set;
import java.util.WeakHashMap;
import org.jspecify.annotations.Nullable;

/**
 * One run's view of a file system: opens, makes, renames and removes files. It checks for itself
 * what it can, since hosts differ in their errors and in the language of those.
 *
 * <p>Its lock is held to open, rename or remove a file. So a path stays true, as far as the run
 * itself goes, for whoever holds that.
 */
public final class FileTree {
  private static final int O_CREAT = 0x40;
  private static final int O_EXCL = 0x80;
  private static final int O_TRUNC = 0x200;
  private static final int O_DSYNC = 0x1000;
  private static final int O_DIRECTORY = 0x10000;
  private static final int O_NOFOLLOW = 0x20000;

  /** O_ASYNC, O_DIRECT, O_PATH and O_TMPFILE. */
  private static final int UNSUPPORTED_FLAGS = 0x2000 | 0x4000 | 0x200000 | 0x400000;

  private static final int STICKY = 01000;

  public final Names names;
  public final Modes modes;
  public final FileLocks locks = new FileLocks();
  public final HardLinks hardLinks = new HardLinks();

  /** Guarded by this. */
  private final Set<Anchor> anchors = Collections.newSetFromMap(new WeakHashMap<>());

  private final Path start;
  private volatile @Nullable Anchor current;

  public FileTree(Path workingDirectory) {
    start = workingDirectory.toAbsolutePath();
    names = new Names(start.getFileSystem());
    modes = new Modes(start.getFileSystem());
  }

  /** A null directory is the working one. */
  public Location locate(@Nullable Anchor directory, String name) throws Failure {
    ENOENT.when(name.isEmpty());
    if (directory == null && name.length() == 2 && names.hasDrive(name + "/")) {
      return locate(null, name + "/"); // As a program that has cut the slash off means it.
    }
    Path from = start;
    if (!names.isAbsolute(name)) {
      Anchor anchor = directory == null ? current() : directory;
      ENOTDIR.when(!anchor.last().isDirectory());
      from = anchor.folder();
    }
    return new Location(names.resolve(from, name), names.slashed(name).endsWith("/"));
  }

  /** Where an open file is now. */
  public static Location locate(Opened file) throws Failure {
    return new Location(file.anchor().path(EOPNOTSUPP), false);
  }

  private Anchor current() throws Failure {
    if (current == null) {
      current = anchor(start);
    }
    return current;
  }

  public String nameOfCurrent() throws Failure {
    return names.nameOf(current().folder());
  }

  /** It can be looked at even when it has been removed. */
  public Facts factsOfCurrent() throws Failure {
    return new OpenedFolder(names, current(), 0).facts();
  }

  public void enter(Location place) throws Failure {
    ENOTDIR.when(!facts(place, true).isDirectory());
    modes.requireAccess(place, facts(place, true), Modes.EXECUTE);
    current = anchor(place.path());
  }

  private synchronized Anchor anchor(Path path) throws Failure {
    try {
      Path real = path.toRealPath();
      Anchor anchor = new Anchor(real, Facts.read(real));
      anchors.add(anchor);
      return anchor;
    } catch (IOException e) {
      throw Causes.at(path, e, EIO);
    }
  }

  public Facts facts(Location place, boolean follows) throws Failure {
    try {
      Facts facts =
          follows || place.hasSlash()
              ? Facts.read(place.path())
              : Facts.read(place.path(), NOFOLLOW_LINKS);
      ENOTDIR.when(place.hasSlash() && !facts.isDirectory());
      hardLinks.note(facts, place.path());
      return facts;
    } catch (IOException e) {
      throw Causes.at(place.path(), e, EIO);
    }
  }

  public Facts facts(Opened file) throws Failure {
    Facts facts = file.facts();
    if (file instanceof OpenedFile stored) {
      hardLinks.note(facts, stored.anchor().lastPath());
    }
    return facts;
  }

  @Nullable Facts factsIfAny(Location place, boolean follows) throws Failure {
    try {
      return facts(place, follows);
    } catch (Failure failure) {
      if (failure.errno != ENOENT.number) {
        throw failure;
      }
      return null;
    }
  }

  /** Of the name itself, though a slash follow it. */
  private @Nullable Facts entry(Location place) throws Failure {
    return factsIfAny(new Location(place.path(), false), false);
  }

  public Opened open(Location place, int flags, int mode) throws Failure {
    boolean creates = (flags & O_CREAT) != 0;
    boolean mustCreate = creates && (flags & O_EXCL) != 0;
    int access = flags & Opened.O_ACCMODE;
    EOPNOTSUPP.when((flags & UNSUPPORTED_FLAGS) != 0 || access == Opened.O_ACCMODE);
    if (creates && (place.hasSlash() || place.name().equals("."))) {
      requireFolderOf(place);
      EISDIR.when(!place.name().equals("."));
    }
    Facts old = factsIfAny(place, !mustCreate && (flags & O_NOFOLLOW) == 0);
    ENOENT.when(old == null && !creates);
    if (old != null) {
      EEXIST.when(mustCreate);
      ENOTDIR.when((flags & O_DIRECTORY) != 0 && !old.isDirectory());
      ELOOP.when(old.kind() == Facts.LINK);
      ENXIO.when(old.kind() == Facts.SOCKET);
      // The JDK would wait for the other end, which the lock would keep the run from opening.
      boolean mayWait = (flags & Opened.O_NONBLOCK) == 0 && !Thread.holdsLock(this);
      EOPNOTSUPP.when(old.kind() == Facts.FIFO && !mayWait);
      if (old.isDirectory()) {
        EISDIR.when(creates || access != Opened.O_RDONLY || (flags & O_TRUNC) != 0);
        modes.requireAccess(place, old, Modes.READ);
        Anchor anchor = anchor(place.path());
        // A link may have taken its place meanwhile.
        EOPNOTSUPP.when((flags & O_NOFOLLOW) != 0 && !anchor.last().isOfSameFile(old));
        return new OpenedFolder(names, anchor, flags);
      }
    }
    try {
      if (old != null && old.kind() != Facts.PLAIN) {
        FileChannel channel = FileChannel.open(place.path(), optionsFor(flags & Opened.O_ACCMODE));
        return new OpenedFile(locks, new Anchor(place.path(), old), channel, null, flags);
      }
      return openPlain(place.path(), old, flags, mode);
    } catch (IOException e) {
      throw Causes.at(place.path(), e, EIO);
    }
  }

  private Opened openPlain(Path path, @Nullable Facts old, int flags, int mode)
      throws IOException, Failure {
    Set<OpenOption> options = optionsFor(flags);
    boolean writes = options.contains(StandardOpenOption.WRITE);
    boolean appends = writes && (flags & Opened.O_APPEND) != 0;
    // The JDK makes and empties only what it opens for writing.
    if (old == null || (flags & O_TRUNC) != 0) {
      options.add(StandardOpenOption.WRITE);
    }
    boolean mayReuse = old != null && (flags & O_DSYNC) == 0;
    Facts.Id id = mayReuse ? Objects.requireNonNull(old).id() : new Facts.Id(0, 0);
    // Its second channel can be opened only while the owner may write it.
    int firstMode = appends ? mode | 0200 : mode;
    synchronized (this) {
      FileChannel channel =
          locks.reuse(
              id,
              options.contains(StandardOpenOption.READ),
              options.contains(StandardOpenOption.WRITE),
              false);
      if (channel == null) {
        channel = FileChannel.open(path, options, modes.ofNew(firstMode));
      } else if ((flags & O_TRUNC) != 0) {
        channel.truncate(0);
      }
      try {
        FileChannel appender = appends ? locks.reuse(id, false, true, true) : null;
        if (appends && appender == null) {
          Set<OpenOption> appending = optionsFor((flags & O_DSYNC) | Opened.O_WRONLY);
          appending.add(StandardOpenOption.APPEND);
          appender = FileChannel.open(path, appending);
        }
        if (old == null) {
          modes.finishNew(path, mode, firstMode);
        }
        return new OpenedFile(locks, anchor(path), channel, appender, flags);
      } catch (IOException | Failure e) {
        channel.close();
        throw e;
      }
    }
  }

  private static Set<OpenOption> optionsFor(int flags) {
    Set<OpenOption> options = new HashSet<>();
    if ((flags & Opened.O_ACCMODE) != Opened.O_WRONLY) {
      options.add(StandardOpenOption.READ);
    }
    if ((flags & Opened.O_ACCMODE) != Opened.O_RDONLY) {
      options.add(StandardOpenOption.WRITE);
    }
    if ((flags & O_CREAT) != 0) {
      options.add(
          (flags & O_EXCL) != 0 ? StandardOpenOption.CREATE_NEW : StandardOpenOption.CREATE);
    }
    if ((flags & O_TRUNC) != 0) {
      options.add(StandardOpenOption.TRUNCATE_EXISTING);
    }
    if ((flags & O_DSYNC) != 0) {
      options.add(StandardOpenOption.SYNC);
    }
    if ((flags & O_NOFOLLOW) != 0) {
      options.add(NOFOLLOW_LINKS);
    }
    return options;
  }

  public void truncate(Location place, long size) throws Failure {
    EINVAL.when(size < 0 || facts(place, true).kind() == Facts.FIFO);
    Opened file = open(place, Opened.O_WRONLY, 0);
    try {
      file.truncate(size);
    } finally {
      file.release();
    }
  }

  public void makeDirectory(Location place, int mode) throws Failure {
    EEXIST.when(entry(place) != null);
    int wanted = mode & (0777 | STICKY);
    change(
        place,
        EIO,
        () -> {
          Files.createDirectory(place.path(), modes.ofNew(wanted));
          modes.finishNew(place.path(), wanted, wanted);
        });
  }

  public void makeSymbolicLink(String target, Location place) throws Failure {
    ENOENT.when(target.isEmpty());
    requireVacant(place);
    Path written = names.toPath(target);
    // The JDK drops a doubled or final slash, and the link would say something else.
    EOPNOTSUPP.when(!names.nameOf(written).equals(names.slashed(target)));
    change(place, EPERM, () -> Files.createSymbolicLink(place.path(), written));
    // Wine reports success, and makes nothing.
    EOPNOTSUPP.when(names.isWindows && entry(place) == null);
  }

  public String target(Location link) throws Failure {
    EINVAL.when(facts(link, false).kind() != Facts.LINK);
    try {
      Path path = link.path();
      return names.nameOf(
          Files.isSymbolicLink(path) ? Files.readSymbolicLink(path) : path.toRealPath());
    } catch (IOException e) {
      throw Causes.at(link.path(), e, EIO);
    }
  }

  public void link(Location old, boolean follows, Location place) throws Failure {
    Facts facts = facts(old, follows);
    requireVacant(place);
    EPERM.when(facts.isDirectory());
    change(
        place,
        EPERM,
        () -> Files.createLink(place.path(), follows ? old.path().toRealPath() : old.path()));
    synchronized (this) { // An open file that loses its first name has one more left.
      anchors.stream()
          .filter(anchor -> anchor.last().id().equals(facts.id()))
          .forEach(Anchor::refresh);
    }
  }

  private void requireVacant(Location place) throws Failure {
    requireFolderOf(place);
    EEXIST.when(entry(place) != null);
    ENOENT.when(place.hasSlash());
  }

  /** A fault on the way to a name is reported before any other. */
  private void requireFolderOf(Location place) throws Failure {
    facts(
        new Location(Objects.requireNonNullElse(place.path().getParent(), place.path()), true),
        true);
  }

  public void remove(Location place, boolean asDirectory) throws Failure {
    Facts facts = entry(place);
    if (facts == null) {
      throw ENOENT.failure();
    }
    ENOTDIR.when((asDirectory || place.hasSlash()) && !facts.isDirectory());
    EISDIR.when(!asDirectory && facts.isDirectory());
    EINVAL.when(place.name().equals("."));
    ENOTEMPTY.when(place.name().equals(".."));
    EBUSY.when(place.name().isEmpty());
    boolean isReadOnly = names.isWindows && (facts.mode() & 0200) == 0;
    if (isReadOnly) {
      modes.setMode(place, 0666);
    }
    try {
      synchronized (this) {
        change(place, EPERM, () -> Files.delete(place.path()));
        noteRemoval(facts);
      }
    } catch (Failure failure) {
      if (isReadOnly) {
        modes.setMode(place, 0444);
      }
      throw failure;
    }
  }

  public void rename(Location from, Location to) throws Failure {
    requireFolderOf(from);
    requireFolderOf(to);
    List<String> special = List.of("", ".", "..");
    EBUSY.when(special.contains(from.name()) || special.contains(to.name()));
    Facts moved = entry(from);
    if (moved == null) {
      throw ENOENT.failure();
    }
    Facts replaced = entry(to);
    ENOTDIR.when(!moved.isDirectory() && (from.hasSlash() || to.hasSlash()));
    boolean isSame = replaced != null && replaced.id().equals(moved.id());
    if (replaced != null && !isSame) {
      ENOTDIR.when(moved.isDirectory() && !replaced.isDirectory());
      EISDIR.when(!moved.isDirectory() && replaced.isDirectory());
    }
    synchronized (this) {
      try {
        Path source = inRealFolder(from.path());
        Path target = inRealFolder(to.path());
        EINVAL.when(!isSame && target.startsWith(source));
        ENOTEMPTY.when(
            !isSame
                && replaced != null
                && replaced.isDirectory()
                && !OpenedFolder.namesIn(target).isEmpty());
        // The name as the host spells it, where it ignores case.
        Path spelt = moved.kind() == Facts.LINK ? source : source.toRealPath();
        Files.move(
            source, target, StandardCopyOption.ATOMIC_MOVE, StandardCopyOption.REPLACE_EXISTING);
        if (replaced != null && !isSame) {
          noteRemoval(replaced);
        }
        anchors.forEach(anchor -> anchor.follow(spelt, target));
      } catch (IOException e) {
        throw Causes.at(to.path(), e, EPERM);
      }
    }
  }

  private synchronized void noteRemoval(Facts file) {
    if (file.isDirectory()) {
      anchors.forEach(anchor -> anchor.noteRemoval(file));
    }
  }

  private static Path inRealFolder(Path path) throws IOException {
    return Objects.requireNonNull(path.getParent()).toRealPath().resolve(path.getFileName());
  }

  interface Change {
    void make() throws IOException, Failure;
  }

  /**
   * @param usual the error to give for one that only its description would tell
   */
  static void change(Location place, Fault usual, Change change) throws Failure {
    try {
      change.make();
    } catch (IOException e) {
      throw Causes.at(place.path(), e, usual);
    } catch (UnsupportedOperationException e) {
      throw EOPNOTSUPP.failure();
    }
  }
}
