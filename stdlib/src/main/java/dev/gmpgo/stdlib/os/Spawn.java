package dev.gmpgo.stdlib.os;

import com.sun.jna.Memory;
import com.sun.jna.Pointer;
import dev.gmpgo.vm.value.Slice;
import dev.gmpgo.vm.value.Str;
import java.io.File;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/**
 * One call of posix_spawn(3). Java's {@code ProcessBuilder} cannot hand a child an open file, nor
 * tell an exit from a kill.
 */
final class Spawn implements AutoCloseable {
  private static final int SETPGROUP = 0x02;
  private static final int SETSIGMASK = 0x08;
  private static final int SETSID = 0x80;
  private static final int O_RDWR = 2;
  private static final int SIGSET_BYTES = 128;

  /** More than either of the two opaque structs needs. */
  private static final int OPAQUE_BYTES = 1024;

  static {
    Libc.bind(Spawn.class);
  }

  private final List<Memory> blocks = new ArrayList<>();
  private final List<Integer> copies = new ArrayList<>();
  private final Pointer actions = allocate(OPAQUE_BYTES);
  private final Pointer attributes = allocate(OPAQUE_BYTES);

  /** The JVM's threads block signals that the child should get, so its mask is emptied. */
  Spawn(int group, boolean newSession) {
    posix_spawn_file_actions_init(actions);
    posix_spawnattr_init(attributes);
    posix_spawnattr_setsigmask(attributes, new byte[SIGSET_BYTES]);
    posix_spawnattr_setpgroup(attributes, Math.max(group, 0));
    int flags = SETSIGMASK | (group >= 0 ? SETPGROUP : 0) | (newSession ? SETSID : 0);
    posix_spawnattr_setflags(attributes, (short) flags);
  }

  /** Makes {@code file} the child's descriptor {@code number}, of {@code count} in all. */
  long give(@Nullable Descriptor file, int number, int count) {
    if (file == null) {
      byte[] devNull = WorkingDirectory.terminated(Str.of("/dev/null"));
      return -posix_spawn_file_actions_addopen(actions, number, devNull, O_RDWR, 0);
    }
    // A copy above the child's numbers cannot be overwritten before its turn comes.
    int copy = (int) file.onHost(fd -> Libc.fcntl(fd, Libc.F_DUPFD_CLOEXEC, count));
    if (copy < 0) {
      return -Errno.EBADF;
    }
    copies.add(copy);
    return -posix_spawn_file_actions_adddup2(actions, copy, number);
  }

  /** Keeps from the child all else that the JVM has open: the JDK's sockets would be inherited. */
  void closeFrom(int first) {
    for (String name : Objects.requireNonNull(new File("/proc/self/fd").list())) {
      int fd = Integer.parseInt(name);
      if (fd >= first) {
        posix_spawn_file_actions_addclose(actions, fd);
      }
    }
  }

  /** Returns the child's id. A relative {@code path} is looked up from {@code directory}. */
  long start(byte[] directory, byte[] path, @Nullable Slice argv, @Nullable Slice env) {
    int[] pid = new int[1];
    int failure = posix_spawn_file_actions_addchdir_np(actions, directory);
    if (failure == 0) {
      failure = posix_spawn(pid, path, actions, attributes, strings(argv), strings(env));
    }
    return failure == 0 ? pid[0] : -failure;
  }

  @Override
  public void close() {
    posix_spawn_file_actions_destroy(actions);
    posix_spawnattr_destroy(attributes);
    copies.forEach(Libc::close);
    blocks.forEach(Memory::close);
  }

  /** A null-terminated array of C strings. */
  private Pointer strings(@Nullable Slice texts) {
    Pointer table = allocate((Slice.len(texts) + 1L) * Long.BYTES);
    for (int i = 0; i < Slice.len(texts); i++) {
      byte[] text = WorkingDirectory.terminated((Str) Slice.getRef(texts, i));
      Pointer copy = allocate(text.length);
      copy.write(0, text, 0, text.length);
      table.setPointer((long) i * Long.BYTES, copy);
    }
    return table;
  }

  private Pointer allocate(long size) {
    Memory block = new Memory(size);
    block.clear();
    blocks.add(block);
    return block;
  }

  private static native int posix_spawn(
      int[] pid, byte[] path, Pointer actions, Pointer attributes, Pointer argv, Pointer env);

  private static native int posix_spawn_file_actions_init(Pointer actions);

  private static native int posix_spawn_file_actions_destroy(Pointer actions);

  private static native int posix_spawn_file_actions_addopen(
      Pointer actions, int fd, byte[] path, int flags, int mode);

  private static native int posix_spawn_file_actions_adddup2(Pointer actions, int fd, int to);

  private static native int posix_spawn_file_actions_addclose(Pointer actions, int fd);

  private static native int posix_spawn_file_actions_addchdir_np(Pointer actions, byte[] path);

  private static native int posix_spawnattr_init(Pointer attributes);

  private static native int posix_spawnattr_destroy(Pointer attributes);

  private static native int posix_spawnattr_setflags(Pointer attributes, short flags);

  private static native int posix_spawnattr_setpgroup(Pointer attributes, int group);

  private static native int posix_spawnattr_setsigmask(Pointer attributes, byte[] mask);
}
