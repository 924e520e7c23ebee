package dev.gmpgo.stdlib.world;

import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.time.Instant;
import java.util.List;

/** What stat(2) says of a file. */
public final class Status {
  public static final int BYTES = 144;

  static final int FIFO = 0010000;
  static final int CHARACTER_DEVICE = 0020000;
  static final int DIRECTORY = 0040000;
  static final int PLAIN = 0100000;
  static final int LINK = 0120000;
  static final int SOCKET = 0140000;
  static final int SET_USER = 04000;
  static final int SET_GROUP = 02000;
  static final int STICKY = 01000;
  static final int PERMISSIONS = 07777;
  static final int BLOCK_BYTES = 4096;

  final long device;
  final long inode;
  long links = 1;
  int mode;
  int owner;
  int group;
  long deviceNumber;
  long size;
  Instant accessed;
  Instant modified;
  Instant changed;

  Status(long device, long inode, int mode, User user, Instant now) {
    this.device = device;
    this.inode = inode;
    this.mode = mode;
    owner = user.id();
    group = user.group();
    accessed = now;
    modified = now;
    changed = now;
  }

  /** From the struct stat of amd64. */
  public Status(byte[] stat) {
    ByteBuffer fields = ByteBuffer.wrap(stat).order(ByteOrder.LITTLE_ENDIAN);
    device = fields.getLong(0);
    inode = fields.getLong(8);
    links = fields.getLong(16);
    mode = fields.getInt(24);
    owner = fields.getInt(28);
    group = fields.getInt(32);
    deviceNumber = fields.getLong(40);
    size = fields.getLong(48);
    accessed = Instant.ofEpochSecond(fields.getLong(72), fields.getLong(80));
    modified = Instant.ofEpochSecond(fields.getLong(88), fields.getLong(96));
    changed = Instant.ofEpochSecond(fields.getLong(104), fields.getLong(112));
  }

  public byte[] asStat() {
    ByteBuffer stat = ByteBuffer.allocate(BYTES).order(ByteOrder.LITTLE_ENDIAN);
    stat.putLong(device).putLong(inode).putLong(links).putInt(mode).putInt(owner).putInt(group);
    stat.putInt(0).putLong(deviceNumber).putLong(size).putLong(BLOCK_BYTES);
    stat.putLong((size + BLOCK_BYTES - 1) / BLOCK_BYTES * (BLOCK_BYTES / 512));
    for (Instant time : List.of(accessed, modified, changed)) {
      stat.putLong(time.getEpochSecond()).putLong(time.getNano());
    }
    return stat.array();
  }

  int kind() {
    return mode & ~PERMISSIONS;
  }

  void noteWrite(Instant now) {
    modified = now;
    changed = now;
  }
}
