package dev.gmpgo.stdlib.world;

import org.jspecify.annotations.Nullable;

/** One run's files and network, and the memory that they take. */
public final class World {
  /** Several runs share a heap, and a program that fills a disk must not end them all. */
  private static final long MOST_BYTES = 256L << 20;

  /** What a file, a name or an open file is taken to cost, beside its contents. */
  static final int OBJECT_BYTES = 512;

  /** Above those of real files, so that the two are never taken for each other. */
  private static final long FIRST_INODE = 1L << 62;

  public final FileSystem files;

  final Disk disk;
  final Surroundings surroundings;
  final Ports tcp = new Ports(this, true);
  final Ports udp = new Ports(this, false);
  final UnixNames unix = new UnixNames(this);

  private @Nullable User user;
  private long nextInode = FIRST_INODE;
  private long bytesHeld;

  public World(Disk disk, Surroundings surroundings, String workingDirectory) {
    this.disk = disk;
    this.surroundings = surroundings;
    files = new FileSystem(this, workingDirectory);
  }

  User user() throws Failure {
    if (user == null) {
      user = disk.user();
    }
    return user;
  }

  Status newStatus(long device, int mode) throws Failure {
    return new Status(device, nextInode++, mode, user(), surroundings.now());
  }

  void reserve(long bytes) throws Failure {
    if (bytes > MOST_BYTES - bytesHeld) {
      throw Failure.unmodelled("keep over " + (MOST_BYTES >> 20) + " MB in files and sockets");
    }
    bytesHeld += bytes;
  }

  void free(long bytes) {
    bytesHeld -= bytes;
  }
}
