package dev.gmpgo.stdlib.os;

import dev.gmpgo.vm.bytecode.Effect;
import dev.gmpgo.vm.bytecode.Extent;
import dev.gmpgo.vm.machine.Context;
import dev.gmpgo.vm.natives.Blocking;
import dev.gmpgo.vm.natives.Does;
import dev.gmpgo.vm.natives.Reads;
import dev.gmpgo.vm.natives.Untouched;
import dev.gmpgo.vm.natives.Writes;
import dev.gmpgo.vm.value.Slice;
import dev.gmpgo.vm.value.Str;
import java.util.ArrayList;
import java.util.List;
import java.util.function.IntToLongFunction;
import org.jspecify.annotations.Nullable;

/** The calls of package internal/posix on open files. A null handle is a nil {@code *os.File}. */
@Untouched
@Does(Effect.REACHES_OUTSIDE)
public final class DescriptorNatives {
  private static final int LOCK_NB = 4;
  private static final Slice NO_BYTES = Slice.of(new byte[0]);

  private DescriptorNatives() {}

  public static Object Lookup(Context context, long number) {
    return Descriptors.of(context).get(number);
  }

  public static boolean OnHost(@Nullable Object handle) {
    return handle instanceof Descriptor file && file.hostFd >= 0;
  }

  public static boolean IsStream(@Nullable Object handle) {
    return handle instanceof StreamDescriptor;
  }

  public static long Print(Context context, @Nullable Object handle, @Reads @Nullable Slice bytes) {
    context.m.chargeQuickCall();
    return Write(context, handle, bytes);
  }

  @Blocking
  public static long Read(
      Context context, @Nullable Object handle, @Writes(Extent.FILLED) @Nullable Slice into) {
    return handle instanceof Descriptor file ? file.read(context.m, orEmpty(into)) : -Errno.EBADF;
  }

  @Blocking
  public static long Write(Context context, @Nullable Object handle, @Reads @Nullable Slice bytes) {
    return handle instanceof Descriptor file ? file.write(context.m, orEmpty(bytes)) : -Errno.EBADF;
  }

  @Blocking
  public static long ReadAt(
      @Nullable Object handle, @Writes(Extent.FILLED) @Nullable Slice into, long offset) {
    byte[] buffer = new byte[Slice.len(into)];
    long result = onHost(handle, fd -> Libc.pread(fd, buffer, buffer.length, offset));
    return HostDescriptor.deliver(result, buffer, orEmpty(into));
  }

  @Blocking
  public static long WriteAt(@Nullable Object handle, @Reads @Nullable Slice bytes, long offset) {
    byte[] buffer = HostDescriptor.copy(orEmpty(bytes), Slice.len(bytes));
    return onHost(handle, fd -> Libc.pwrite(fd, buffer, buffer.length, offset));
  }

  @Blocking
  public static long Seek(@Nullable Object handle, long offset, int whence) {
    return onHost(handle, fd -> Libc.lseek(fd, offset, whence));
  }

  @Blocking
  public static long Ftruncate(@Nullable Object handle, long size) {
    return onHost(handle, fd -> Libc.ftruncate(fd, size));
  }

  @Blocking
  public static long Fsync(@Nullable Object handle) {
    return onHost(handle, Libc::fsync);
  }

  /** A simulated M may not wait, so it tries without waiting and asks to be called again. */
  @Blocking
  public static long Flock(Context context, @Nullable Object handle, int how) {
    int operation = context.machine.runtime().isSimulated() ? how | LOCK_NB : how;
    long result = change(context, "lock a file", handle, fd -> Libc.flock(fd, operation));
    if (result == -Errno.EAGAIN && operation != how) {
      context.m.retryCall();
    }
    return result;
  }

  @Blocking
  public static long Fchmod(Context context, @Nullable Object handle, int mode) {
    return change(context, "change a file's mode", handle, fd -> Libc.fchmod(fd, mode));
  }

  @Blocking
  public static long Fchown(Context context, @Nullable Object handle, int uid, int gid) {
    return change(context, "change a file's owner", handle, fd -> Libc.fchown(fd, uid, gid));
  }

  @Blocking
  public static long Fchdir(Context context, @Nullable Object handle) {
    if (!(handle instanceof Descriptor file) || !file.acquire()) {
      return -Errno.CLOSED;
    }
    try {
      return PathNatives.Chdir(context, Str.of("/proc/self/fd/" + file.hostFd));
    } finally {
      file.release();
    }
  }

  @Blocking
  public static @Nullable Str Locate(Context context, @Nullable Object handle) {
    if (!(handle instanceof Descriptor file) || !file.acquire()) {
      context.setWord(1, -Errno.CLOSED);
      return null;
    }
    try {
      return PathNatives.Readlink(context, Str.of("/proc/self/fd/" + file.hostFd));
    } finally {
      file.release();
    }
  }

  @Blocking
  public static long Fstat(@Nullable Object handle, @Writes Slice into) {
    FileStatus status = new FileStatus();
    long result =
        onHost(
            handle,
            fd ->
                Libc.statx(
                    fd,
                    new byte[1],
                    Libc.AT_EMPTY_PATH,
                    FileStatus.STATX_BASIC_STATS,
                    status.bytes));
    if (result == -Errno.ESPIPE) {
      status.describePipe();
      result = 0;
    }
    status.copyTo(into);
    return result;
  }

  @Blocking
  public static Slice List(Context context, @Nullable Object handle) {
    List<Str> entries = new ArrayList<>();
    context.setWord(1, onHost(handle, fd -> Listing.read(fd, entries)));
    return Slice.of(entries.toArray());
  }

  @Blocking
  public static long Close(Context context, @Nullable Object handle) {
    return handle instanceof Descriptor file ? Descriptors.of(context).close(file) : -Errno.EBADF;
  }

  public static boolean SetDeadline(
      Context context, @Nullable Object handle, boolean write, long nanos) {
    long now = context.machine.runtime().peekNanotime();
    return handle instanceof HostDescriptor file
        && file.setDeadline(write, now + Math.min(nanos, Long.MAX_VALUE - now));
  }

  @Blocking
  public static long Pipe(Context context) {
    int[] ends = new int[2];
    long result = Permit.files(context);
    if (result == 0) {
      result = Libc.orErrno(Libc.pipe2(ends, Libc.O_CLOEXEC));
    }
    if (result == 0) {
      result = Descriptors.of(context).add(new HostDescriptor(ends[0]));
    }
    context.setWord(1, result < 0 ? -1 : Descriptors.of(context).add(new HostDescriptor(ends[1])));
    return result;
  }

  /** For a change that does not need the file to be open for writing, which had its own permit. */
  private static long change(
      Context context, String deed, @Nullable Object handle, IntToLongFunction call) {
    long refusal = OnHost(handle) ? Permit.changeFiles(context, deed) : 0;
    return refusal < 0 ? refusal : onHost(handle, call);
  }

  private static long onHost(@Nullable Object handle, IntToLongFunction call) {
    return handle instanceof Descriptor file ? file.onHost(call) : -Errno.EBADF;
  }

  private static Slice orEmpty(@Nullable Slice bytes) {
    return bytes == null ? NO_BYTES : bytes;
  }
}
