package dev.gmpgo.stdlib.portable;

import static dev.gmpgo.stdlib.world.Fault.EAGAIN;
import static dev.gmpgo.stdlib.world.Fault.EINVAL;
import static dev.gmpgo.stdlib.world.Fault.EOPNOTSUPP;

import dev.gmpgo.stdlib.world.Failure;
import java.io.Closeable;
import java.io.IOException;
import java.nio.channels.FileChannel;
import java.nio.channels.OverlappingFileLockException;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/**
 * One run's locks, as flock(2) has them: they belong to open files. One lock of the host's, the
 * JDK's or a {@link LockHolder}'s, stands for all of the run's on a file, and keeps out others.
 */
public final class FileLocks {
  private static final int LOCK_SH = 1;
  private static final int LOCK_EX = 2;
  private static final int LOCK_UN = 8;

  /** Windows keeps everybody else from the bytes that are locked, so it is one that no file has. */
  private static final long LOCKED_BYTE = Long.MAX_VALUE - 1;

  private final Map<Facts.Id, Held> held = new HashMap<>();

  /** A channel that the program has closed, while closing it would have cost the lock. */
  private record Spare(FileChannel channel, boolean reads, boolean writes, boolean appends) {}

  private record Held(Closeable onHost, boolean shared, Set<Opened> holders, List<Spare> spares) {}

  FileLocks() {}

  /** Never waits. As on Linux, a lock that cannot be changed into another is lost. */
  public synchronized void lock(Opened file, int how) throws Failure {
    EINVAL.when(how != LOCK_SH && how != LOCK_EX && how != LOCK_UN);
    EOPNOTSUPP.when(!(file instanceof OpenedFile) || file.anchor().last().kind() != Facts.PLAIN);
    Facts.Id id = file.anchor().last().id();
    boolean shared = how == LOCK_SH;
    Held lock = held.get(id);
    if (how != LOCK_UN && lock != null && lock.shared == shared && lock.holders.contains(file)) {
      return;
    }
    try {
      unlock(file, id);
      if (how != LOCK_UN) {
        lock = held.get(id);
        EAGAIN.when(lock != null && !(shared && lock.shared));
        if (lock == null) {
          Path path = file.anchor().path(EOPNOTSUPP);
          Closeable onHost =
              LockHolder.isNeededFor(path) ? LockHolder.take(path, shared) : take(path, shared);
          lock = new Held(onHost, shared, new HashSet<>(), new ArrayList<>());
        }
        lock.holders.add(file);
        held.put(id, lock);
      }
    } catch (IOException e) {
      // Among the causes: the JDK locks for writing only what the user may write.
      throw EOPNOTSUPP.failure();
    }
  }

  private static FileChannel take(Path path, boolean shared) throws IOException, Failure {
    FileChannel channel =
        FileChannel.open(path, shared ? StandardOpenOption.READ : StandardOpenOption.WRITE);
    boolean taken = false;
    try {
      taken = channel.tryLock(LOCKED_BYTE, 1, shared) != null;
    } catch (OverlappingFileLockException e) {
      // Another run in this JVM has it.
    } finally {
      if (!taken) {
        channel.close();
      }
    }
    EAGAIN.when(!taken);
    return channel;
  }

  synchronized void unlock(Opened file, Facts.Id id) throws IOException {
    Held lock = held.get(id);
    if (lock != null && lock.holders.remove(file) && lock.holders.isEmpty()) {
      held.remove(id);
      notifyAll();
      lock.onHost.close();
      for (Spare spare : lock.spares) {
        spare.channel.close();
      }
    }
  }

  /** Waits until one of this run's locks is given up, or for a while. */
  @SuppressWarnings("WaitNotInLoop") // The caller tries again, whatever woke it.
  public synchronized void awaitChange(long millis) throws InterruptedException {
    wait(millis);
  }

  /** Unix takes a process's lock away when it closes any descriptor of the file, so that waits. */
  void close(Facts.Id id, FileChannel channel, boolean reads, boolean writes, boolean appends)
      throws IOException {
    synchronized (this) {
      Held lock = held.get(id);
      if (lock != null) {
        lock.spares.add(new Spare(channel, reads, writes, appends));
        return;
      }
    }
    channel.close();
  }

  /** One of the channels that are waiting to be closed, so that they do not pile up. */
  synchronized @Nullable FileChannel reuse(
      Facts.Id id, boolean reads, boolean writes, boolean appends) {
    Held lock = held.get(id);
    for (Spare spare : lock == null ? List.<Spare>of() : lock.spares) {
      if (spare.reads == reads && spare.writes == writes && spare.appends == appends) {
        Objects.requireNonNull(lock).spares.remove(spare);
        return spare.channel;
      }
    }
    return null;
  }
}
