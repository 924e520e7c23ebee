package dev.gmpgo.stdlib.os;

import dev.gmpgo.vm.value.Slice;
import dev.gmpgo.vm.value.Str;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;

/**
 * What statx(2) says of a file. Unlike that of stat(2), its layout is the same on every processor.
 */
final class FileStatus {
  private static final int AT_SYMLINK_NOFOLLOW = 0x100;
  private static final int AT_NO_AUTOMOUNT = 0x800;
  private static final int AT_EMPTY_PATH = 0x1000;
  private static final int STATX_BASIC_STATS = 0x7ff;
  private static final int STATX_BYTES = 256;
  private static final int STAT_BYTES = 144;
  private static final int S_IFMT = 0xf000;
  private static final int S_IFDIR = 0x4000;
  private static final int S_IFREG = 0x8000;
  private static final int FIFO_MODE = 0x1180;

  private final ByteBuffer fields;

  private FileStatus(byte[] statx) {
    fields = ByteBuffer.wrap(statx).order(ByteOrder.LITTLE_ENDIAN);
  }

  static FileStatus of(int hostFd) throws Refusal {
    return of(hostFd, Str.EMPTY, AT_EMPTY_PATH);
  }

  /** Of a link itself. */
  static FileStatus ofName(Str path) throws Refusal {
    return of(Linux.AT_FDCWD, path, AT_SYMLINK_NOFOLLOW | AT_NO_AUTOMOUNT);
  }

  private static FileStatus of(int hostFd, Str path, int flags) throws Refusal {
    try (Scratch scratch = new Scratch()) {
      long name = scratch.text(path);
      long status = scratch.reserve(STATX_BYTES);
      Refusal.unless(SystemCall.STATX.make(hostFd, name, flags, STATX_BASIC_STATS, status));
      return new FileStatus(Scratch.bytesAt(status, STATX_BYTES));
    }
  }

  /** fstat(2). A stream that the host lacks is most like a pipe. */
  static long fstat(Arguments arguments) throws Refusal {
    Descriptor file = arguments.descriptor(0);
    FileStatus status;
    if (file.hostFd == Descriptor.NOT_ON_HOST) {
      status = new FileStatus(new byte[STATX_BYTES]);
      status.fields.putShort(28, (short) FIFO_MODE);
    } else {
      Refusal.unless(file.acquireOnHost());
      try {
        status = of(file.hostFd);
      } finally {
        file.release();
      }
    }
    arguments.store(1, status.asStat());
    return 0;
  }

  /** newfstatat(2). */
  static long fstatat(Arguments arguments) throws Refusal {
    byte[] statx = new byte[STATX_BYTES];
    arguments.move(2, 5);
    arguments.set(2, arguments.word(3) | AT_NO_AUTOMOUNT);
    arguments.set(3, STATX_BASIC_STATS);
    arguments.set(4, Slice.of(statx));
    Refusal.unless(Request.make(SystemCall.STATX, arguments));
    arguments.store(5, new FileStatus(statx).asStat());
    return 0;
  }

  long links() {
    return unsigned(16);
  }

  /** Whether it is a plain file or a directory, which is always ready. */
  boolean isStored() {
    int kind = fields.getChar(28) & S_IFMT;
    return kind == S_IFREG || kind == S_IFDIR;
  }

  /** The struct stat of amd64. */
  byte[] asStat() {
    ByteBuffer stat = ByteBuffer.allocate(STAT_BYTES).order(ByteOrder.LITTLE_ENDIAN);
    stat.putLong(device(136)).putLong(fields.getLong(32)).putLong(links()); // dev, ino, nlink
    stat.putInt(fields.getChar(28)).putInt(fields.getInt(20)).putInt(fields.getInt(24)); // to gid
    stat.putInt(0).putLong(device(128)).putLong(fields.getLong(40)); // padding, rdev, size
    stat.putLong(unsigned(4)).putLong(fields.getLong(48)); // blksize, blocks
    for (int time : new int[] {64, 112, 96}) { // access, modification, change
      stat.putLong(fields.getLong(time)).putLong(unsigned(time + 8));
    }
    return stat.array();
  }

  private long unsigned(int offset) {
    return Integer.toUnsignedLong(fields.getInt(offset));
  }

  /** Packs a major and a minor number as stat(2) does. */
  private long device(int offset) {
    long minor = unsigned(offset + 4);
    return (unsigned(offset) << 8) | (minor & 0xff) | ((minor & ~0xffL) << 12);
  }
}
