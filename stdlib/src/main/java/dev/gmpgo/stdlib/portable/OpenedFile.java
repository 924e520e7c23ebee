package dev.gmpgo.stdlib.portable;

import static dev.gmpgo.stdlib.world.Fault.EBADF;
import static dev.gmpgo.stdlib.world.Fault.EINVAL;
import static dev.gmpgo.stdlib.world.Fault.EIO;
import static dev.gmpgo.stdlib.world.Fault.ENOENT;
import static dev.gmpgo.stdlib.world.Fault.EOPNOTSUPP;
import static dev.gmpgo.stdlib.world.Fault.ESPIPE;

import dev.gmpgo.stdlib.world.Failure;
import java.io.File;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.channels.ClosedChannelException;
import java.nio.channels.FileChannel;
import java.nio.file.Files;
import java.nio.file.attribute.FileTime;
import java.time.Instant;
import org.jspecify.annotations.Nullable;

/** A plain file, or a device or named pipe, on which a read or a write may keep its thread. */
final class OpenedFile extends Opened {
  private static final int SEEK_END = 2;

  private final FileLocks locks;
  private final Anchor anchor;
  private final FileChannel channel;

  /** The JDK cannot read and append through one channel. */
  private final @Nullable FileChannel appender;

  final boolean isPlain;
  private long position;

  /** Whether the position is wherever the file now ends, since a child has been adding to it. */
  private boolean followsEnd;

  OpenedFile(
      FileLocks locks,
      Anchor anchor,
      FileChannel channel,
      @Nullable FileChannel appender,
      int flags) {
    super(flags);
    this.locks = locks;
    this.anchor = anchor;
    this.channel = channel;
    this.appender = appender;
    isPlain = anchor.last().kind() == Facts.PLAIN;
  }

  private interface Operation {
    long run() throws IOException, Failure;
  }

  private static long attempt(Operation operation) throws Failure {
    try {
      return operation.run();
    } catch (ClosedChannelException e) {
      throw EBADF.failure();
    } catch (IOException e) {
      throw Causes.of(e, EIO).failure();
    }
  }

  @Override
  public int read(ByteBuffer into) throws Failure {
    EBADF.when(!isOpenTo(false));
    if (!isPlain) {
      return (int) attempt(() -> Math.max(0, channel.read(bounded(into))));
    }
    synchronized (this) {
      int count = readAt(position(), into);
      position += count;
      return count;
    }
  }

  /** Of a plain file it takes all that there is, as programs expect of one read. */
  @Override
  public int readAt(long offset, ByteBuffer into) throws Failure {
    EBADF.when(!isOpenTo(false));
    ESPIPE.when(anchor.last().kind() == Facts.FIFO);
    int done = 0;
    for (int count = MOST_BYTES_AT_ONCE; count == MOST_BYTES_AT_ONCE; done += count) {
      ByteBuffer part = bounded(into.slice(into.position() + done, into.remaining() - done));
      long at = offset + done;
      count = (int) attempt(() -> Math.max(0, channel.read(part, at)));
    }
    return done;
  }

  @Override
  public int write(ByteBuffer bytes) throws Failure {
    EBADF.when(!isOpenTo(true));
    if (!isPlain) {
      return (int) attempt(() -> channel.write(bounded(bytes)));
    }
    synchronized (this) {
      int count = writeAt(appender == null ? position() : 0, bytes);
      position = appender != null && count > 0 ? attempt(channel::size) : position + count;
      return count;
    }
  }

  @Override
  public int writeAt(long offset, ByteBuffer bytes) throws Failure {
    EBADF.when(!isOpenTo(true));
    ESPIPE.when(anchor.last().kind() == Facts.FIFO);
    ByteBuffer part = bounded(bytes);
    return (int)
        attempt(() -> appender == null ? channel.write(part, offset) : appender.write(part));
  }

  private synchronized long position() throws Failure {
    requireUnbrokenInput();
    if (followsEnd) {
      position = attempt(channel::size);
    }
    return position;
  }

  @Override
  public synchronized long seek(long offset, int whence) throws Failure {
    ESPIPE.when(anchor.last().kind() == Facts.FIFO);
    EOPNOTSUPP.when(!isPlain || whence > SEEK_END);
    long from = whence == 0 ? 0 : whence == SEEK_END ? attempt(channel::size) : position();
    EINVAL.when(whence < 0 || from + offset < 0);
    followsEnd &= from + offset == position && whence != 0;
    hasGap = false;
    position = from + offset;
    return position;
  }

  @Override
  public synchronized void truncate(long size) throws Failure {
    EINVAL.when(!isPlain || !isOpenTo(true) || size < 0);
    position = followsEnd ? attempt(channel::size) : position;
    followsEnd = false;
    if (size == attempt(channel::size)) {
      try { // The JDK would do nothing at all.
        Files.setLastModifiedTime(anchor.path(ENOENT), FileTime.from(Instant.now()));
      } catch (IOException | Failure e) {
        // It has no name, or is another user's.
      }
    }
    attempt(
        () ->
            size > channel.size()
                ? channel.write(ByteBuffer.allocate(1), size - 1)
                : channel.truncate(size).size());
  }

  @Override
  public void sync() throws Failure {
    EINVAL.when(!isPlain);
    attempt(
        () -> {
          channel.force(true);
          return 0;
        });
  }

  @Override
  public Facts facts() throws Failure {
    Facts now = anchor.refresh();
    return now != null ? now : anchor.last().removed(isPlain ? attempt(channel::size) : 0);
  }

  @Override
  public Anchor anchor() {
    return anchor;
  }

  /**
   * A file to which a child can append by itself, and so go on when this run has ended. Null unless
   * that is the same as writing here.
   */
  synchronized @Nullable File lendForAppending() throws Failure {
    Facts now = anchor.refresh();
    if (now == null
        || !isPlain
        || !isOpenTo(true)
        || (now.mode() & 0200) == 0
        || (appender == null && position() != now.size())) {
      return null;
    }
    followsEnd = true;
    return anchor.path(EOPNOTSUPP).toFile();
  }

  /**
   * Leaves the position in a plain file to a child, until the next seek. Returns where the child is
   * to start reading.
   */
  synchronized long yieldPosition() throws Failure {
    long start = position();
    hasGap = start < attempt(channel::size);
    return start;
  }

  /** A file or a device that a child can read by itself. Null unless that is as reading here. */
  synchronized @Nullable File lendForReading() throws Failure {
    Facts now = anchor.refresh();
    if (now == null || now.kind() == Facts.FIFO || !isOpenTo(false) || position() != 0) {
      return null;
    }
    File file = anchor.path(EOPNOTSUPP).toFile();
    if (!file.canRead()) {
      return null;
    } else if (isPlain) {
      yieldPosition();
    }
    return file;
  }

  @Override
  protected void close() throws IOException {
    locks.unlock(this, anchor.last().id());
    try {
      locks.close(anchor.last().id(), channel, isOpenTo(false), isOpenTo(true), false);
    } finally {
      if (appender != null) {
        locks.close(anchor.last().id(), appender, false, true, true);
      }
    }
  }
}
