package dev.gmpgo.stdlib.os;

import dev.gmpgo.stdlib.portable.Opened;
import dev.gmpgo.stdlib.world.Failure;
import dev.gmpgo.stdlib.world.Fault;
import dev.gmpgo.vm.bytecode.Effect;
import dev.gmpgo.vm.bytecode.Extent;
import dev.gmpgo.vm.machine.Context;
import dev.gmpgo.vm.natives.Blocking;
import dev.gmpgo.vm.natives.Does;
import dev.gmpgo.vm.natives.Reads;
import dev.gmpgo.vm.natives.Untouched;
import dev.gmpgo.vm.natives.Writes;
import dev.gmpgo.vm.value.Slice;
import java.nio.ByteBuffer;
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
    return handle instanceof PortableDescriptor
        || (handle instanceof Descriptor file && file.hostFd >= 0);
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
      Context context,
      @Nullable Object handle,
      @Writes(Extent.FILLED) @Nullable Slice into,
      long offset) {
    if (handle instanceof Descriptor file && isPortable(file)) {
      return transferAt(context, file, into, offset, false);
    }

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
  public static long writeAt(
      Context context, @Nullable Object handle, @Reads @Nullable Slice bytes, long offset) {
    if (handle instanceof Descriptor file && isPortable(file)) {
      return transferAt(context, file, bytes, offset, true);
    }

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
    if (handle instanceof PortableDescriptor portable) {
      return portable.await(context.m, write);
    }
    return handle instanceof HostDescriptor file ? file.await(context.m, write) : -Errno.EAGAIN;
  }

  public static boolean SetPipeDeadline(
      Context context, @Nullable Object handle, boolean write, long nanos) {
    long now = context.machine.runtime().peekNanotime();
    long deadline = now + Math.min(nanos, Long.MAX_VALUE - now);
    if (handle instanceof WorldDescriptor modelled && modelled.file.isStream()) {
      modelled.blocked.setDeadline(context.m, write, deadline);
      return true;
    } else if (handle instanceof PortableDescriptor portable) {
      return portable.setDeadline(write, deadline);
    }
    return handle instanceof HostDescriptor file && file.setDeadline(write, deadline);
  }

  private static boolean isPortable(Descriptor file) {
    return file instanceof PortableDescriptor
        || (file instanceof StreamDescriptor && file.hostFd >= 0 && !Linux.isReachable());
  }

  private static long transferAt(
      Context context, Descriptor descriptor, @Nullable Slice bytes, long offset, boolean write) {
    try {
      Fault.EINVAL.when(offset < 0);
      Opened file = PortableDescriptor.fileOf(context.m, descriptor);
      ByteBuffer data = Arguments.view(bytes);
      return write ? file.writeAt(offset, data) : file.readAt(offset, data);
    } catch (Failure failure) {
      return descriptor.isClosed() ? -Errno.CLOSED : -failure.errno;
    }
  }

  private static long notOnHost(@Nullable Object handle) {
    return handle instanceof Descriptor file ? file.acquireOnHost() : -Errno.EBADF;
  }

  private static Slice orEmpty(@Nullable Slice bytes) {
    return bytes == null ? NO_BYTES : bytes;
  }
}
