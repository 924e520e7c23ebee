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

/**
 * The natives of package internal/posix that send and receive on sockets. Each has a twin that may
 * wait, for a socket in blocking mode.
 */
@Untouched
@Does(Effect.REACHES_OUTSIDE)
public final class MessageNatives {
  private static final int MSG_DONTWAIT = 0x40;

  private MessageNatives() {}

  public static boolean NeverWaits(@Nullable Object handle) {
    return handle instanceof Descriptor file && file.neverWaits();
  }

  public static long receiveNow(
      Context context,
      @Nullable Object handle,
      @Writes(Extent.FILLED) @Nullable Slice into,
      int flags,
      @Untouched @Nullable Slice from,
      @Untouched @Nullable Slice control) {
    return receive(context, handle, into, flags | MSG_DONTWAIT, from, control);
  }

  @Blocking
  public static long receive(
      Context context,
      @Nullable Object handle,
      @Writes(Extent.FILLED) @Nullable Slice into,
      int flags,
      @Untouched @Nullable Slice from,
      @Untouched @Nullable Slice control) {
    Message message = new Message(context, into, flags, from, control);
    long result = carry(context, handle, message, false);
    context.setWord(1, message.addressLength);
    context.setWord(2, message.controlLength);
    context.setWord(3, message.resultFlags);
    return result;
  }

  public static long sendNow(
      Context context,
      @Nullable Object handle,
      @Reads @Nullable Slice bytes,
      int flags,
      @Reads @Nullable Slice to,
      @Reads @Nullable Slice control) {
    return send(context, handle, bytes, flags | MSG_DONTWAIT, to, control);
  }

  @Blocking
  public static long send(
      Context context,
      @Nullable Object handle,
      @Reads @Nullable Slice bytes,
      int flags,
      @Reads @Nullable Slice to,
      @Reads @Nullable Slice control) {
    return carry(context, handle, new Message(context, bytes, flags, to, control), true);
  }

  private static long carry(
      Context context, @Nullable Object handle, Message message, boolean sends) {
    try {
      if (handle instanceof PortableDescriptor portable) {
        return PortableSocketCalls.carry(context.m, portable, message, sends);
      }
      if (!(handle instanceof HostDescriptor socket)) {
        return DescriptorNatives.IsStream(handle) ? -Errno.ENOTSOCK : -Errno.EBADF;
      }
      if ((message.flags & MSG_DONTWAIT) == 0) {
        Refusal.unless(socket.awaitIfSimulated(context.m, sends));
      }
      Refusal.unless(socket.acquireOnHost());
      try (Scratch scratch = new Scratch()) {
        return sends ? message.send(socket, scratch) : message.receive(socket, scratch);
      } finally {
        socket.release();
      }
    } catch (Refusal refusal) {
      return refusal.result;
    }
  }
}
