package dev.gmpgo.stdlib.world;

import static dev.gmpgo.stdlib.world.Fault.EAGAIN;
import static dev.gmpgo.stdlib.world.Fault.EBADF;
import static dev.gmpgo.stdlib.world.Fault.EINVAL;
import static dev.gmpgo.stdlib.world.Fault.EISDIR;
import static dev.gmpgo.stdlib.world.Fault.ENOENT;
import static java.nio.charset.StandardCharsets.ISO_8859_1;

import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.util.Arrays;
import java.util.Map;

/** A plain file or a directory, opened: a position in it, and perhaps a lock on it. */
public final class StoredFile extends OpenFile {
  private static final int SEEK_SET = 0;
  private static final int SEEK_CUR = 1;
  private static final int SEEK_END = 2;
  private static final int LOCK_SH = 1;
  private static final int LOCK_EX = 2;
  private static final int LOCK_UN = 8;

  /** What a linux_dirent64 has before its name. */
  private static final int DIRENT_HEAD_BYTES = 19;

  private final Node node;

  /** In a directory, how many entries have been listed. */
  private long position;

  /** A listing goes on after a name, so that it misses none when others come and go. */
  private String lastListed = "";

  private int lock = LOCK_UN;
  private int wantedLock = LOCK_UN;

  StoredFile(World world, Node node, int flags) throws Failure {
    super(world, flags);
    this.node = node;
    node.opened.add(this);
  }

  @Override
  public Node node() {
    return node;
  }

  @Override
  public boolean isStream() {
    return false;
  }

  private PlainFile contents(boolean toWrite) throws Failure {
    EBADF.when(!isOpenTo(toWrite));
    if (node instanceof PlainFile file) {
      return file;
    }
    throw EISDIR.failure();
  }

  @Override
  public int read(ByteBuffer into) throws Failure {
    int count = readAt(position, into);
    position += count;
    return count;
  }

  @Override
  public int readAt(long offset, ByteBuffer into) throws Failure {
    return contents(false).read(offset, into);
  }

  @Override
  public int write(ByteBuffer bytes) throws Failure {
    int count = writeAt(position, bytes);
    position = appends() && count > 0 ? node.status.size : position + count;
    return count;
  }

  /** Linux appends even here. */
  @Override
  public int writeAt(long offset, ByteBuffer bytes) throws Failure {
    return contents(true).write(appends() ? node.status.size : offset, bytes);
  }

  private boolean appends() {
    return (flags() & O_APPEND) != 0;
  }

  @Override
  public long seek(long offset, int whence) throws Failure {
    if (node instanceof Directory && (offset != 0 || whence != SEEK_SET)) {
      throw Failure.unmodelled("seek within a folder");
    }
    long base =
        switch (whence) {
          case SEEK_SET -> 0;
          case SEEK_CUR -> position;
          case SEEK_END -> node.status.size;
          case 3, 4 -> throw Failure.unmodelled("look for the holes in a file");
          default -> throw EINVAL.failure();
        };
    EINVAL.when(base + offset < 0);
    position = base + offset;
    lastListed = "";
    return position;
  }

  public void truncate(long size) throws Failure {
    EINVAL.when(size < 0 || !isOpenTo(true));
    contents(true).truncate(size);
  }

  /** As fallocate(2) with no mode. */
  public void allocate(long offset, long length) throws Failure {
    EINVAL.when(offset < 0 || length <= 0 || offset + length < 0);
    contents(true).truncate(Math.max(node.status.size, offset + length));
  }

  /** As getdents64(2). */
  public int list(ByteBuffer into) throws Failure {
    Directory directory = Paths.asDirectory(node);
    ENOENT.when(directory.isRemoved());
    into.order(ByteOrder.LITTLE_ENDIAN);
    while (true) {
      Map.Entry<String, Node> next =
          position >= 2
              ? directory.all().higherEntry(lastListed)
              : position == 0 ? Map.entry(".", node) : Map.entry("..", directory.parent);
      if (next == null) {
        return into.position();
      }
      int length = (DIRENT_HEAD_BYTES + next.getKey().length() + 8) & ~7;
      if (length > into.remaining()) {
        EINVAL.when(into.position() == 0);
        return into.position();
      }
      lastListed = position >= 2 ? next.getKey() : "";
      Status status = next.getValue().status;
      into.putLong(status.inode)
          .putLong(++position)
          .putShort((short) length)
          .put((byte) (status.kind() >> 12));
      into.put(Arrays.copyOf(next.getKey().getBytes(ISO_8859_1), length - DIRENT_HEAD_BYTES));
    }
  }

  /** As flock(2) with LOCK_NB. A change of kind gives up the old lock first. */
  public void lock(int kind) throws Failure {
    EINVAL.when(kind != LOCK_SH && kind != LOCK_EX && kind != LOCK_UN);
    if (kind != lock) {
      unlock();
      wantedLock = kind;
      EAGAIN.when(!isReady(false));
      lock = kind;
    }
  }

  private void unlock() {
    if (isLocked()) {
      lock = LOCK_UN;
      node.opened.forEach(OpenFile::wake);
    }
  }

  public boolean isLocked() {
    return lock != LOCK_UN;
  }

  /** Only a lock is ever waited for. */
  @Override
  public boolean isReady(boolean toWrite) {
    return wantedLock == LOCK_UN
        || node.opened.stream()
            .noneMatch(
                other ->
                    other != this
                        && other.isLocked()
                        && (other.lock == LOCK_EX || wantedLock == LOCK_EX));
  }

  @Override
  void close() {
    node.opened.remove(this);
    unlock();
    node.dropIfUnused();
  }
}
