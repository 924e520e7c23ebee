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
import org.jspecify.annotations.Nullable;

/** The natives of package internal/posix that read and write files. A null handle is no file. */
@Untouched
@Does(Effect.REACHES_OUTSIDE)
public final class DescriptorNatives {
  private static final Slice NO_BYTES = Slice.of(new byte[0]);

  private DescriptorNatives() {}

  public static Object Lookup(Context context, long number) {
    return Descriptors.of(context).get(number);
  }

  public static boolean OnHost(@Nullable Object handle) {
    return handle instanceof Descriptor file && file.hostFd >= 0;
  }

  public static boolean IsStream(@Nullable Object handle) {
    return handle instanceof StreamDescriptor file && file.hostFd != Descriptor.NO_FILE;
  }

  public static long Print(Context context, @Nullable Object handle, @Reads @Nullable Slice bytes) {
    if (context.m.syncEvents != null) {
      context.m.syncEvents.printing(context.g);
    }
    return handle instanceof StreamDescriptor stream
        ? stream.print(context.m, orEmpty(bytes))
        : -Errno.EBADF;
  }

  @Blocking
  public static long read(
      Context context, @Nullable Object handle, @Writes(Extent.FILLED) @Nullable Slice into) {
    return handle instanceof Descriptor file ? file.read(context.m, orEmpty(into)) : -Errno.EBADF;
  }

  @Blocking
  public static long write(Context context, @Nullable Object handle, @Reads @Nullable Slice bytes) {
    return handle instanceof Descriptor file ? file.write(context.m, orEmpty(bytes)) : -Errno.EBADF;
  }

  @Blocking
  public static long readAt(
      @Nullable Object handle, @Writes(Extent.FILLED) @Nullable Slice into, long offset) {
    if (!(handle instanceof Descriptor file) || file.hostFd < 0) {
      return notOnHost(handle);
    }
    try (Scratch scratch = new Scratch()) {
      long buffer = scratch.reserve(Slice.len(into));
      long result = file.onHost(SystemCall.PREAD64, buffer, Slice.len(into), offset);
      return Scratch.deliver(result, buffer, into);
    }
  }

  @Blocking
  public static long writeAt(@Nullable Object handle, @Reads @Nullable Slice bytes, long offset) {
    if (!(handle instanceof Descriptor file) || file.hostFd < 0) {
      return notOnHost(handle);
    }
    try (Scratch scratch = new Scratch()) {
      int length = Slice.len(bytes);
      return file.onHost(SystemCall.PWRITE64, scratch.copyOf(bytes, length), length, offset);
    }
  }

  @Blocking
  public static long awaitPipe(Context context, @Nullable Object handle, boolean write) {
    return handle instanceof HostDescriptor file ? file.await(context.m, write) : -Errno.EAGAIN;
  }

  public static boolean SetPipeDeadline(
      Context context, @Nullable Object handle, boolean write, long nanos) {
    long now = context.machine.runtime().peekNanotime();
    long deadline = now + Math.min(nanos, Long.MAX_VALUE - now);
    if (handle instanceof WorldDescriptor modelled && modelled.file.isStream()) {
      modelled.blocked.setDeadline(context.m, write, deadline);
      return true;
    }
    return handle instanceof HostDescriptor file && file.setDeadline(write, deadline);
  }

  private static long notOnHost(@Nullable Object handle) {
    return handle instanceof Descriptor file ? file.acquireOnHost() : -Errno.EBADF;
  }

  private static Slice orEmpty(@Nullable Slice bytes) {
    return bytes == null ? NO_BYTES : bytes;
  }
}
