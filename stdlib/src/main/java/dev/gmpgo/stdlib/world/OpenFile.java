package dev.gmpgo.stdlib.world;

import static dev.gmpgo.stdlib.world.Fault.ESPIPE;

import java.nio.ByteBuffer;
import java.util.ArrayList;
import java.util.List;

/** What a descriptor and its duplicates stand for. It is closed when its last watcher leaves. */
public abstract class OpenFile {
  public static final int O_NONBLOCK = 0x800;

  static final int O_RDONLY = 0;
  static final int O_WRONLY = 1;
  static final int O_RDWR = 2;
  static final int O_ACCMODE = 3;
  static final int O_APPEND = 0x400;
  static final int O_CLOEXEC = 0x80000;

  /** O_CREAT, O_EXCL, O_NOCTTY and O_TRUNC, like O_CLOEXEC, say nothing of the open file. */
  private static final int OPENING_FLAGS = 0x3c0 | O_CLOEXEC;

  final World world;
  private final List<Runnable> watchers = new ArrayList<>(1);
  private int flags;

  OpenFile(World world, int flags) throws Failure {
    world.reserve(World.OBJECT_BYTES);
    this.world = world;
    this.flags = flags & ~OPENING_FLAGS;
  }

  public abstract int read(ByteBuffer into) throws Failure;

  /** Takes some or all of {@code bytes}. */
  public abstract int write(ByteBuffer bytes) throws Failure;

  /** Whether an operation that has failed with EAGAIN is worth another try. */
  public abstract boolean isReady(boolean toWrite);

  public abstract Node node() throws Failure;

  /**
   * Stands for all that it can affect, so that an explorer can tell which operations to reorder.
   */
  public Object subject() {
    return world.files;
  }

  abstract void close();

  /** Whether it has no position, and can be polled. */
  public boolean isStream() {
    return true;
  }

  public int readAt(long offset, ByteBuffer into) throws Failure {
    throw ESPIPE.failure();
  }

  public int writeAt(long offset, ByteBuffer bytes) throws Failure {
    throw ESPIPE.failure();
  }

  public long seek(long offset, int whence) throws Failure {
    throw ESPIPE.failure();
  }

  public final int flags() {
    return flags;
  }

  /** As F_SETFL. */
  public final void setFlags(int wanted) {
    flags = (flags & ~(O_APPEND | O_NONBLOCK)) | (wanted & (O_APPEND | O_NONBLOCK));
  }

  public final boolean blocks() {
    return (flags & O_NONBLOCK) == 0;
  }

  public final boolean isOpenTo(boolean write) {
    return (flags & O_ACCMODE) != (write ? O_RDONLY : O_WRONLY);
  }

  /** {@code watcher} is run whenever the file may have become ready. */
  public final void join(Runnable watcher) {
    watchers.add(watcher);
  }

  public final void leave(Runnable watcher) {
    watchers.remove(watcher);
    if (watchers.isEmpty()) {
      world.free(World.OBJECT_BYTES);
      close();
    }
  }

  final void wake() {
    for (Runnable watcher : watchers) {
      watcher.run();
    }
  }
}
