package dev.gmpgo.stdlib.world;

import static dev.gmpgo.stdlib.world.Fault.EBUSY;
import static dev.gmpgo.stdlib.world.Fault.EEXIST;
import static dev.gmpgo.stdlib.world.Fault.EINVAL;
import static dev.gmpgo.stdlib.world.Fault.EISDIR;
import static dev.gmpgo.stdlib.world.Fault.ELOOP;
import static dev.gmpgo.stdlib.world.Fault.ENOENT;
import static dev.gmpgo.stdlib.world.Fault.ENOTDIR;
import static dev.gmpgo.stdlib.world.Fault.ENOTEMPTY;
import static dev.gmpgo.stdlib.world.Fault.ENXIO;
import static dev.gmpgo.stdlib.world.Fault.EPERM;
import static dev.gmpgo.stdlib.world.Fault.EXDEV;
import static java.nio.charset.StandardCharsets.ISO_8859_1;

import java.nio.ByteBuffer;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * Opens, makes, renames and removes files. Where a call is wrong in several ways, the order of the
 * checks decides its error, and is Linux's.
 */
public final class FileSystem {
  private static final int O_CREAT = 0x40;
  private static final int O_EXCL = 0x80;
  private static final int O_TRUNC = 0x200;
  private static final int O_DIRECTORY = 0x10000;
  private static final int O_NOFOLLOW = 0x20000;

  /** O_ASYNC, O_DIRECT, O_PATH and O_TMPFILE. */
  private static final int UNMODELLED_FLAGS = 0x2000 | 0x4000 | 0x200000 | 0x400000;

  /** Package net reads it before it listens. */
  private static final String BACKLOG_SETTING = "/proc/sys/net/core/somaxconn";

  public final Paths paths;
  public final Attributes attributes;

  private final World world;

  /** The real files that have several names, by device and inode. */
  private final Map<List<Long>, Node> shared = new HashMap<>();

  private int umask = -1;

  FileSystem(World world, String workingDirectory) {
    this.world = world;
    paths = new Paths(world, workingDirectory);
    attributes = new Attributes(world);
  }

  Node firstMet(Node real) {
    return shared.computeIfAbsent(List.of(real.status.device, real.status.inode), key -> real);
  }

  private int umask() throws Failure {
    if (umask < 0) {
      umask = world.disk.umask();
    }
    return umask;
  }

  /** Returns the old mask. */
  public int setUmask(int mask) throws Failure {
    int old = umask();
    umask = mask & 0777;
    return old;
  }

  public OpenFile open(@Nullable Node start, String path, int flags, int mode) throws Failure {
    boolean creates = (flags & O_CREAT) != 0;
    boolean mustCreate = creates && (flags & O_EXCL) != 0;
    int access = flags & OpenFile.O_ACCMODE;
    if ((flags & UNMODELLED_FLAGS) != 0
        || access == OpenFile.O_ACCMODE
        || (creates && (flags & O_DIRECTORY) != 0)) {
      throw Failure.unmodelled("open a file with the flags 0x" + Integer.toHexString(flags));
    } else if (path.equals(BACKLOG_SETTING) && flags == (flags & OpenFile.O_CLOEXEC)) {
      return new StoredFile(world, setting(path, StreamSocket.LONGEST_BACKLOG), flags);
    }
    Entry entry = paths.entry(start, path);
    EISDIR.when(creates && entry.isOrdinary() && entry.hasSlash());
    if (!mustCreate && ((flags & O_NOFOLLOW) == 0 || entry.hasSlash())) {
      entry = paths.follow(entry);
      EISDIR.when(creates && entry.hasSlash());
    }
    if (creates && entry.node() == null) {
      return new StoredFile(world, create(entry, Status.PLAIN, mode & ~umask()), flags);
    }
    Node node = Paths.nodeAt(entry);
    boolean truncates = (flags & O_TRUNC) != 0;
    boolean writes = access != OpenFile.O_RDONLY || truncates;
    EEXIST.when(mustCreate);
    ENOTDIR.when((flags & O_DIRECTORY) != 0 && !(node instanceof Directory));
    ELOOP.when(node.isLink());
    EISDIR.when(node instanceof Directory && (creates || writes));
    if (writes && node instanceof PlainFile) {
      node.requireChangeable();
    }
    world
        .user()
        .require(
            (access == OpenFile.O_WRONLY ? 0 : User.READ) | (writes ? User.WRITE : 0), node.status);
    ENXIO.when(node.status.kind() == Status.SOCKET);
    if (node instanceof PlainFile file && truncates) {
      file.truncate(0);
    }
    return node instanceof PlainFile || node instanceof Directory
        ? new StoredFile(world, node, flags)
        : new Device(world, node, flags);
  }

  private Node setting(String path, int value) throws Failure {
    PlainFile file =
        new PlainFile(world, world.newStatus(0, Status.PLAIN | 0644), path, Disk.Mount.KERNEL);
    file.write(0, ByteBuffer.wrap((value + "\n").getBytes(ISO_8859_1)));
    file.status.links = 0;
    return file;
  }

  public void makeDirectory(@Nullable Node start, String path, int mode) throws Failure {
    create(vacant(start, path, true), Status.DIRECTORY, mode & (0777 | Status.STICKY) & ~umask());
  }

  public void makeSymbolicLink(String target, @Nullable Node start, String path) throws Failure {
    Paths.requireValid(target);
    Node link = create(vacant(start, path, false), Status.LINK, 0777);
    link.target = target;
    link.status.size = target.length();
  }

  Node makeSocket(String path) throws Failure {
    return create(vacant(null, path, false), Status.SOCKET, 0777 & ~umask());
  }

  public void link(Node node, @Nullable Node start, String path) throws Failure {
    Entry entry = vacant(start, path, false);
    if (node.origin != null && !(node instanceof Directory)) {
      // On an overlay a real file's device may differ from its directory's.
      EXDEV.when(deviceOf(node.origin) != entry.directory().status.device);
    } else {
      EXDEV.when(node.status.device != entry.directory().status.device);
    }
    requireMayChange(entry.directory());
    EPERM.when(node instanceof Directory);
    entry.directory().add(entry.name(), node);
    node.status.links++;
  }

  private long deviceOf(String realFile) throws Failure {
    Status directory = world.disk.status(realFile.substring(0, realFile.lastIndexOf('/') + 1));
    return directory == null ? -1 : directory.device;
  }

  private Entry vacant(@Nullable Node start, String path, boolean forDirectory) throws Failure {
    Entry entry = paths.entry(start, path);
    EEXIST.when(entry.node() != null);
    ENOENT.when((entry.hasSlash() && !forDirectory) || entry.directory().isRemoved());
    return entry;
  }

  private Node create(Entry entry, int kind, int permissions) throws Failure {
    Directory parent = entry.directory();
    requireMayChange(parent);
    Status status =
        world.newStatus(parent.status.device, kind | (permissions & Status.PERMISSIONS));
    if ((parent.status.mode & Status.SET_GROUP) != 0) {
      status.group = parent.status.group;
      status.mode |= kind == Status.DIRECTORY ? Status.SET_GROUP : 0;
    }
    if (kind == Status.DIRECTORY) {
      status.links = 2;
      status.size = Status.BLOCK_BYTES;
    }
    Node node =
        switch (kind) {
          case Status.DIRECTORY -> new Directory(world, status, null, parent.mount);
          case Status.PLAIN -> new PlainFile(world, status, null, parent.mount);
          default -> new Node(status, null, parent.mount);
        };
    parent.add(entry.name(), node);
    return node;
  }

  public void unlink(@Nullable Node start, String path) throws Failure {
    Entry entry = paths.entry(start, path);
    EISDIR.when(!entry.isOrdinary());
    entry.directory().requireChangeable();
    Node node = Paths.nodeAt(entry);
    EISDIR.when(entry.hasSlash());
    requireMayRemove(entry, node, false);
    remove(entry, node);
  }

  public void removeDirectory(@Nullable Node start, String path) throws Failure {
    Entry entry = paths.entry(start, path);
    ENOTEMPTY.when(entry.name().equals(".."));
    EINVAL.when(entry.name().equals("."));
    EBUSY.when(!entry.isOrdinary());
    entry.directory().requireChangeable();
    requireMayRemove(entry, entry.existing(), true);
    remove(entry, entry.existing());
  }

  public void rename(
      @Nullable Node oldStart,
      String oldPath,
      @Nullable Node newStart,
      String newPath,
      boolean mayReplace)
      throws Failure {
    Entry from = paths.entry(oldStart, oldPath);
    Entry to = paths.entry(newStart, newPath);
    EXDEV.when(from.directory().status.device != to.directory().status.device);
    EBUSY.when(!from.isOrdinary() || (!to.isOrdinary() && mayReplace));
    from.directory().requireChangeable();
    Node node = from.existing();
    Node replaced = to.node();
    boolean isDirectory = node instanceof Directory;
    ENOENT.when(to.directory().isRemoved());
    EEXIST.when(replaced != null && !mayReplace);
    ENOTDIR.when(!isDirectory && (from.hasSlash() || to.hasSlash()));
    EINVAL.when(to.directory().isWithin(node));
    ENOTEMPTY.when(from.directory().isWithin(replaced));
    if (node == replaced) {
      return;
    }
    requireMayRemove(from, node, isDirectory);
    if (replaced == null) {
      requireMayChange(to.directory());
    } else {
      requireMayRemove(to, replaced, isDirectory);
    }
    if (isDirectory && from.directory() != to.directory()) {
      world.user().require(User.WRITE, node.status);
    }
    if (replaced != null) {
      remove(to, replaced);
    }
    from.directory().remove(from.name(), node);
    to.directory().add(to.name(), node);
  }

  private void requireMayChange(Directory directory) throws Failure {
    ENOENT.when(directory.isRemoved());
    directory.requireChangeable();
    world.user().require(User.WRITE | User.EXECUTE, directory.status);
  }

  private void requireMayRemove(Entry entry, Node node, boolean asDirectory) throws Failure {
    Status parent = entry.directory().status;
    requireMayChange(entry.directory());
    EPERM.when(
        (parent.mode & Status.STICKY) != 0
            && !world.user().owns(parent)
            && !world.user().owns(node.status));
    ENOTDIR.when(asDirectory && !(node instanceof Directory));
    if (node instanceof Directory directory) {
      EISDIR.when(!asDirectory);
      EBUSY.when(directory.isMountPoint());
    }
  }

  private static void remove(Entry entry, Node node) throws Failure {
    ENOTEMPTY.when(node instanceof Directory directory && !directory.all().isEmpty());
    entry.directory().remove(entry.name(), node);
    node.status.links = node instanceof Directory ? 0 : node.status.links - 1;
    node.dropIfUnused();
  }
}
