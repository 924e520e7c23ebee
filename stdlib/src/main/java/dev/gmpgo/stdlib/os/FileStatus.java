package dev.gmpgo.stdlib.os;

import dev.gmpgo.vm.value.Slice;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;

/** Fills a {@code posix.Status} from statx(2), whose layout is the same on every processor. */
final class FileStatus {
  static final int STATX_BASIC_STATS = 0x7ff;

  private static final int FIFO_MODE = 0x1180;

  /** The struct statx, for the system to write. */
  final byte[] bytes = new byte[256];

  private final ByteBuffer fields = ByteBuffer.wrap(bytes).order(ByteOrder.nativeOrder());

  /** Makes this the status of a pipe, which is what a stream that the host lacks is most like. */
  void describePipe() {
    fields.putShort(28, (short) FIFO_MODE);
  }

  void copyTo(Slice status) {
    long[] values = {
      device(136), // stx_dev_major
      fields.getLong(32), // stx_ino
      unsigned(16), // stx_nlink
      fields.getChar(28), // stx_mode
      unsigned(20), // stx_uid
      unsigned(24), // stx_gid
      device(128), // stx_rdev_major
      fields.getLong(40), // stx_size
      unsigned(4), // stx_blksize
      fields.getLong(48), // stx_blocks
      fields.getLong(64), // stx_atime
      unsigned(72),
      fields.getLong(112), // stx_mtime
      unsigned(120),
      fields.getLong(96), // stx_ctime
      unsigned(104),
    };
    System.arraycopy(values, 0, status.array, status.offset, values.length);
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
