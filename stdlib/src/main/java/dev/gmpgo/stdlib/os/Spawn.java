package dev.gmpgo.stdlib.os;

import com.sun.jna.Native;
import com.sun.jna.Platform;
import dev.gmpgo.runtime.sched.M;
import dev.gmpgo.vm.value.Slice;
import dev.gmpgo.vm.value.Str;
import java.io.File;
import java.util.ArrayList;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/**
 * One call of posix_spawn(3). Java's {@code ProcessBuilder} cannot hand a child an open file, nor
 * tell an exit from a kill. The child does what the methods say in the order of their calls.
 */
final class Spawn implements AutoCloseable {
  private static final int SETPGROUP = 0x02;
  private static final int SETSIGDEF = 0x04;
  private static final int SETSIGMASK = 0x08;
  private static final int SETSID = 0x80;
  private static final int SIGSET_WORDS = 16;

  /** More than either of the two opaque structs needs. */
  private static final int OPAQUE_BYTES = 1024;

  static {
    Native.register(Spawn.class, Platform.C_LIBRARY_NAME);
  }

  private final Scratch scratch = new Scratch();
  private final List<Long> copies = new ArrayList<>();
  private final Map<StreamDescriptor, StreamRelay> relays = new IdentityHashMap<>();
  private final long actions = scratch.reserve(OPAQUE_BYTES);
  private final long attributes = scratch.reserve(OPAQUE_BYTES);
  private boolean started;

  /**
   * The JVM's threads block signals that the child should get, so its mask is emptied.
   *
   * @param defaultSignals those that the child must not go on ignoring, with bit n-1 for signal n
   */
  Spawn(int group, boolean newSession, long defaultSignals) {
    posix_spawn_file_actions_init(actions);
    posix_spawnattr_init(attributes);
    posix_spawnattr_setsigmask(attributes, signalSet(0));
    posix_spawnattr_setsigdefault(attributes, signalSet(defaultSignals));
    posix_spawnattr_setpgroup(attributes, Math.max(group, 0));
    int flags = SETSIGMASK | SETSIGDEF | (group >= 0 ? SETPGROUP : 0) | (newSession ? SETSID : 0);
    posix_spawnattr_setflags(attributes, (short) flags);
  }

  /** Enters {@code directory}, if it is not empty, from the open directory {@code from}. */
  void enter(int from, @Nullable Str directory) throws Refusal {
    if (from != Linux.AT_FDCWD) {
      Refusal.unless(-Libc.posix_spawn_file_actions_addfchdir_np(actions, from));
    }
    if (Str.len(directory) > 0) {
      Refusal.unless(-posix_spawn_file_actions_addchdir_np(actions, scratch.text(directory)));
    }
  }

  /** Makes {@code file} the child's descriptor {@code number}, of {@code count}. Null closes it. */
  void give(M m, @Nullable Descriptor file, int number, int count) throws Refusal {
    if (file == null) {
      Refusal.unless(-posix_spawn_file_actions_addclose(actions, number));
      return;
    }
    Descriptor given =
        file instanceof StreamDescriptor stream && stream.hostFd == Descriptor.NOT_ON_HOST
            ? relayFor(m, stream).childEnd
            : file;
    // A copy above the child's numbers cannot be overwritten before its turn comes.
    long copy = given.onHost(SystemCall.FCNTL, Linux.F_DUPFD_CLOEXEC, count, 0);
    copies.add(Refusal.unless(copy == -Errno.CLOSED ? -Errno.EBADF : copy));
    Refusal.unless(-posix_spawn_file_actions_adddup2(actions, (int) copy, number));
  }

  private StreamRelay relayFor(M m, StreamDescriptor stream) throws Refusal {
    StreamRelay relay = relays.get(stream);
    if (relay == null) {
      relay = new StreamRelay(m, stream);
      relays.put(stream, relay);
    }
    return relay;
  }

  /** Keeps from the child all else that the JVM has open: the JDK's files would be inherited. */
  void closeFrom(int first) {
    for (String name :
        Objects.requireNonNullElse(new File("/proc/self/fd").list(), new String[0])) {
      int fd = Integer.parseInt(name);
      if (fd >= first) {
        posix_spawn_file_actions_addclose(actions, fd);
      }
    }
  }

  /** Returns the child's id. A relative {@code path} is looked up from the child's directory. */
  int start(Children children, @Nullable Str path, @Nullable Slice argv, @Nullable Slice env)
      throws Refusal {
    long pid = scratch.words(0);
    Refusal.unless(
        -posix_spawn(pid, scratch.text(path), actions, attributes, strings(argv), strings(env)));
    started = true;
    relays.values().forEach(Thread::start);
    children.add(Scratch.intAt(pid), List.copyOf(relays.values()));
    return Scratch.intAt(pid);
  }

  @Override
  public void close() {
    posix_spawn_file_actions_destroy(actions);
    posix_spawnattr_destroy(attributes);
    copies.forEach(SystemCall.CLOSE::makeOnce);
    for (StreamRelay relay : relays.values()) {
      relay.childEnd.close();
      if (!started) {
        relay.abandon();
      }
    }
    scratch.close();
  }

  private long signalSet(long signals) {
    long[] set = new long[SIGSET_WORDS];
    set[0] = signals;
    return scratch.words(set);
  }

  /** A null-terminated array of C strings. */
  private long strings(@Nullable Slice texts) {
    long[] table = new long[Slice.len(texts) + 1];
    for (int i = 0; i < Slice.len(texts); i++) {
      table[i] = scratch.text((Str) Slice.getRef(texts, i));
    }
    return scratch.words(table);
  }

  private static native int posix_spawn(
      long pid, long path, long actions, long attributes, long argv, long env);

  private static native int posix_spawn_file_actions_init(long actions);

  private static native int posix_spawn_file_actions_destroy(long actions);

  private static native int posix_spawn_file_actions_adddup2(long actions, int fd, int to);

  private static native int posix_spawn_file_actions_addclose(long actions, int fd);

  private static native int posix_spawn_file_actions_addchdir_np(long actions, long path);

  private static native int posix_spawnattr_init(long attributes);

  private static native int posix_spawnattr_destroy(long attributes);

  private static native int posix_spawnattr_setflags(long attributes, short flags);

  private static native int posix_spawnattr_setpgroup(long attributes, int group);

  private static native int posix_spawnattr_setsigmask(long attributes, long set);

  private static native int posix_spawnattr_setsigdefault(long attributes, long set);
}
