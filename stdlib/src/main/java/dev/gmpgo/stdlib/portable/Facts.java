package dev.gmpgo.stdlib.portable;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.file.FileSystem;
import java.nio.file.Files;
import java.nio.file.LinkOption;
import java.nio.file.Path;
import java.nio.file.attribute.BasicFileAttributes;
import java.nio.file.attribute.DosFileAttributes;
import java.nio.file.attribute.FileTime;
import java.time.Instant;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.UUID;

/**
 * What stat(2) says of a file, as far as its file system tells the JDK.
 *
 * @param special the number of the device that it stands for
 */
public record Facts(
    Id id,
    int mode,
    long links,
    int owner,
    int group,
    long special,
    long size,
    Instant accessed,
    Instant modified,
    Instant changed) {
  public static final int FIFO = 0010000;
  public static final int DEVICE = 0020000;
  public static final int DIRECTORY = 0040000;
  public static final int PLAIN = 0100000;
  public static final int LINK = 0120000;
  static final int SOCKET = 0140000;
  static final int PERMISSIONS = 07777;

  private static final int STAT_BYTES = 144;
  private static final int BLOCK_BYTES = 4096;
  private static final String UNIX_ATTRIBUTES =
      "unix:dev,ino,mode,nlink,uid,gid,rdev,size,lastAccessTime,lastModifiedTime,ctime,"
          + "isDirectory,isSymbolicLink";

  /** Tells a file from all others. */
  public record Id(long device, long inode) {}

  /** For what no file system holds. */
  public static Facts madeUp(int mode, long inode, long special, long size) {
    Instant never = Instant.EPOCH;
    return new Facts(new Id(0, inode), mode, 1, 0, 0, special, size, never, never, never);
  }

  /** Of one of the JVM's descriptors. On Windows, the command lists those that are consoles. */
  public static Facts ofStream(int number) {
    try {
      return withModes(Path.of("/dev/fd/" + number));
    } catch (IOException | UnsupportedOperationException e) {
      String known = System.getProperty("gmpgo.consoles");
      boolean isConsole = known != null && known.indexOf('0' + number) >= 0;
      return madeUp((isConsole ? DEVICE : FIFO) | 0600, 0, 0, 0);
    }
  }

  static boolean hasModes(FileSystem system) {
    return system.supportedFileAttributeViews().contains("unix");
  }

  static Facts read(Path path, LinkOption... options) throws IOException {
    return hasModes(path.getFileSystem()) ? withModes(path, options) : withoutModes(path, options);
  }

  private static Facts withModes(Path path, LinkOption... options) throws IOException {
    Map<String, Object> all = Files.readAttributes(path, UNIX_ATTRIBUTES, options);
    int mode = (int) number(all, "mode");
    if ((mode & ~PERMISSIONS) == 0) {
      boolean isDirectory = Boolean.TRUE.equals(all.get("isDirectory"));
      mode |=
          Boolean.TRUE.equals(all.get("isSymbolicLink")) ? LINK : isDirectory ? DIRECTORY : PLAIN;
    }
    return new Facts(
        new Id(number(all, "dev"), number(all, "ino")),
        mode,
        number(all, "nlink"),
        (int) number(all, "uid"),
        (int) number(all, "gid"),
        number(all, "rdev"),
        number(all, "size"),
        time(all, "lastAccessTime"),
        time(all, "lastModifiedTime"),
        time(all, "ctime"));
  }

  private static long number(Map<String, Object> all, String name) {
    return ((Number) Objects.requireNonNull(all.get(name))).longValue();
  }

  private static Instant time(Map<String, Object> all, String name) {
    return ((FileTime) Objects.requireNonNull(all.get(name))).toInstant();
  }

  /** As under Go on Windows, the mode says only whether the file can be written. */
  private static Facts withoutModes(Path path, LinkOption... options) throws IOException {
    Class<? extends BasicFileAttributes> view =
        path.getFileSystem().supportedFileAttributeViews().contains("dos")
            ? DosFileAttributes.class
            : BasicFileAttributes.class;
    BasicFileAttributes basic = Files.readAttributes(path, view, options);
    // The JDK takes a junction for a directory, and so os.RemoveAll would empty what it leads to.
    boolean isLink =
        basic.isSymbolicLink() || (basic.isOther() && options.length > 0 && leadsElsewhere(path));
    int mode = isLink ? LINK | 0777 : basic.isDirectory() ? DIRECTORY | 0777 : PLAIN | 0666;
    if ((mode & ~PERMISSIONS) == PLAIN) {
      mode |= Programs.hasExtension(path) ? 0111 : 0;
      mode &= basic instanceof DosFileAttributes dos && dos.isReadOnly() ? ~0222 : ~0;
    }
    // Windows's own number for a file is hidden, so its one true path stands for it.
    UUID digest = UUID.nameUUIDFromBytes(realPath(path, isLink).toString().getBytes(UTF_8));
    Instant modified = basic.lastModifiedTime().toInstant();
    return new Facts(
        new Id(1, digest.getMostSignificantBits() >>> 2),
        mode,
        1,
        -1,
        -1,
        0,
        basic.size(),
        basic.lastAccessTime().toInstant(),
        modified,
        modified);
  }

  private static boolean leadsElsewhere(Path path) {
    try {
      return !path.toRealPath().equals(realPath(path, true));
    } catch (IOException leadsNowhere) {
      return true;
    }
  }

  private static Path realPath(Path path, boolean isLink) throws IOException {
    Path whole = path.normalize();
    return isLink && whole.getParent() != null
        ? whole.getParent().toRealPath().resolve(whole.getFileName())
        : path.toRealPath();
  }

  public int kind() {
    return mode & ~PERMISSIONS;
  }

  /** On Windows, a link that is put in a folder's place has its id. */
  boolean isOfSameFile(Facts other) {
    return id.equals(other.id) && kind() == other.kind();
  }

  boolean isDirectory() {
    return kind() == DIRECTORY;
  }

  /** These facts, once the file has lost its name. */
  Facts removed(long newSize) {
    long left = isDirectory() ? 0 : Math.max(0, links - 1);
    return new Facts(id, mode, left, owner, group, special, newSize, accessed, modified, changed);
  }

  /** The struct stat of amd64. */
  public byte[] asStat() {
    ByteBuffer stat = ByteBuffer.allocate(STAT_BYTES).order(ByteOrder.LITTLE_ENDIAN);
    stat.putLong(id.device).putLong(id.inode).putLong(links).putInt(mode).putInt(owner);
    stat.putInt(group).putInt(0).putLong(special).putLong(size).putLong(BLOCK_BYTES);
    stat.putLong((size + BLOCK_BYTES - 1) / BLOCK_BYTES * (BLOCK_BYTES / 512));
    for (Instant time : List.of(accessed, modified, changed)) {
      stat.putLong(time.getEpochSecond()).putLong(time.getNano());
    }
    return stat.array();
  }
}
