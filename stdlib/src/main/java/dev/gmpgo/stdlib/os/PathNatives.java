package dev.gmpgo.stdlib.os;

import dev.gmpgo.vm.bytecode.Effect;
import dev.gmpgo.vm.machine.Config.Resource;
import dev.gmpgo.vm.machine.Context;
import dev.gmpgo.vm.natives.Blocking;
import dev.gmpgo.vm.natives.Does;
import dev.gmpgo.vm.natives.Writes;
import dev.gmpgo.vm.value.Slice;
import dev.gmpgo.vm.value.Str;
import java.util.Arrays;
import java.util.function.ToLongBiFunction;
import java.util.function.ToLongFunction;
import org.jspecify.annotations.Nullable;

/** The calls of package internal/posix that name files. All pass through {@link #at}. */
@Does(Effect.REACHES_OUTSIDE)
public final class PathNatives {
  private static final int X_OK = 1;

  /** O_WRONLY, O_RDWR, O_CREAT and O_TRUNC. */
  private static final int WRITING_FLAGS = 0x1 | 0x2 | 0x40 | 0x200;

  private PathNatives() {}

  @Blocking
  public static long Open(Context context, @Nullable Str name, int flags, int mode) {
    ToLongFunction<byte[]> open = path -> Libc.open(path, Libc.openFlags(flags), mode);
    boolean changes = (flags & WRITING_FLAGS) != 0 && !"/dev/null".equals(String.valueOf(name));
    long fd = changes ? change(context, "write a file", name, open) : look(context, name, open);
    return fd < 0 ? fd : Descriptors.of(context).add(new HostDescriptor((int) fd));
  }

  @Blocking
  public static long Stat(
      Context context, @Nullable Str name, boolean followLink, @Writes Slice into) {
    FileStatus status = new FileStatus();
    int flags = linkFlags(followLink);
    int wanted = FileStatus.STATX_BASIC_STATS;
    long result =
        look(context, name, path -> Libc.statx(Libc.AT_FDCWD, path, flags, wanted, status.bytes));
    status.copyTo(into);
    return result;
  }

  @Blocking
  public static long Access(Context context, @Nullable Str name, int mode) {
    return look(context, name, path -> Libc.access(path, mode));
  }

  @Blocking
  public static long Mkdir(Context context, @Nullable Str name, int mode) {
    return change(context, "make a folder", name, path -> Libc.mkdir(path, mode));
  }

  @Blocking
  public static long Mkfifo(Context context, @Nullable Str name, int mode) {
    return change(context, "make a named pipe", name, path -> Libc.mkfifo(path, mode));
  }

  @Blocking
  public static long Unlink(Context context, @Nullable Str name) {
    return change(context, "remove a file", name, Libc::unlink);
  }

  @Blocking
  public static long Rmdir(Context context, @Nullable Str name) {
    return change(context, "remove a folder", name, Libc::rmdir);
  }

  @Blocking
  public static long Rename(Context context, @Nullable Str from, @Nullable Str to) {
    return changeBoth(context, "rename a file", from, to, Libc::rename);
  }

  @Blocking
  public static long Link(Context context, @Nullable Str existing, @Nullable Str name) {
    return changeBoth(context, "make a link", existing, name, Libc::link);
  }

  /** The target is stored as it is written. */
  @Blocking
  public static long Symlink(Context context, @Nullable Str target, @Nullable Str name) {
    byte[] written = WorkingDirectory.terminated(target);
    return changeBoth(
        context, "make a link", target, name, (resolved, path) -> Libc.symlink(written, path));
  }

  @Blocking
  public static Str Readlink(Context context, @Nullable Str name) {
    byte[] target = new byte[Libc.PATH_MAX];
    long length = look(context, name, path -> Libc.readlink(path, target, target.length));
    context.setWord(1, length);
    return new Str(Arrays.copyOf(target, (int) Math.max(length, 0)));
  }

  @Blocking
  public static long Chmod(Context context, @Nullable Str name, int mode) {
    return change(context, "change a file's mode", name, path -> Libc.chmod(path, mode));
  }

  @Blocking
  public static long Chown(
      Context context, @Nullable Str name, int uid, int gid, boolean followLink) {
    int flags = linkFlags(followLink);
    return change(
        context,
        "change a file's owner",
        name,
        path -> Libc.fchownat(Libc.AT_FDCWD, path, uid, gid, flags));
  }

  @Blocking
  public static long Truncate(Context context, @Nullable Str name, long size) {
    return change(context, "write a file", name, path -> Libc.truncate(path, size));
  }

  @Blocking
  public static long Chtimes(
      Context context,
      @Nullable Str name,
      long accessSec,
      long accessNsec,
      long modifySec,
      long modifyNsec) {
    long[] times = {accessSec, accessNsec, modifySec, modifyNsec};
    return change(
        context,
        "change a file's times",
        name,
        path -> Libc.utimensat(Libc.AT_FDCWD, path, times, 0));
  }

  /** Looking up "." in a path fails just where chdir(2) on it would. */
  @Blocking
  public static long Chdir(Context context, @Nullable Str name) {
    byte[] real = new byte[Libc.PATH_MAX];
    long result = look(context, name, path -> Libc.realpath(path, real) == 0 ? -1 : 0);
    if (result == 0) {
      result = Access(context, Str.concat(name, Str.of("/.")), X_OK);
    }
    if (result == 0) {
      WorkingDirectory.of(context).path = new Str(real, 0, Libc.strlen(real));
    }
    return result;
  }

  /** A program that may not see files does not learn where the host is. */
  public static Str Getwd(Context context) {
    return context.machine.config().reaches(Resource.FILES)
        ? WorkingDirectory.of(context).path
        : Str.of("/");
  }

  private static long look(Context context, @Nullable Str name, ToLongFunction<byte[]> call) {
    return at(context, Permit.files(context), name, call);
  }

  private static long change(
      Context context, String deed, @Nullable Str name, ToLongFunction<byte[]> call) {
    return at(context, Permit.changeFiles(context, deed), name, call);
  }

  /** Makes a call of the C library on a path, unless {@link Permit} has refused it. */
  private static long at(
      Context context, long refusal, @Nullable Str name, ToLongFunction<byte[]> call) {
    if (refusal < 0) {
      return refusal;
    }
    byte[] path = WorkingDirectory.of(context).resolve(name);
    return WorkingDirectory.hasNoZero(name)
        ? Libc.call(() -> call.applyAsLong(path))
        : -Errno.EINVAL;
  }

  private static long changeBoth(
      Context context,
      String deed,
      @Nullable Str first,
      @Nullable Str second,
      ToLongBiFunction<byte[], byte[]> call) {
    byte[] other = WorkingDirectory.of(context).resolve(first);
    return change(
        context,
        deed,
        second,
        path -> WorkingDirectory.hasNoZero(first) ? call.applyAsLong(other, path) : -Errno.EINVAL);
  }

  private static int linkFlags(boolean followLink) {
    return followLink ? 0 : Libc.AT_SYMLINK_NOFOLLOW;
  }
}
