package dev.gmpgo.stdlib.os;

import dev.gmpgo.stdlib.world.Failure;
import dev.gmpgo.stdlib.world.Socket;
import dev.gmpgo.stdlib.world.Transfer;
import dev.gmpgo.vm.bytecode.Effect;
import dev.gmpgo.vm.bytecode.Extent;
import dev.gmpgo.vm.machine.Context;
import dev.gmpgo.vm.natives.Does;
import dev.gmpgo.vm.natives.Parks;
import dev.gmpgo.vm.natives.Reads;
import dev.gmpgo.vm.natives.Synchronizes;
import dev.gmpgo.vm.natives.Untouched;
import dev.gmpgo.vm.natives.Writes;
import dev.gmpgo.vm.value.Slice;
import java.nio.ByteBuffer;
import java.nio.channels.SelectionKey;
import org.jspecify.annotations.Nullable;

/** The natives through which package internal/posix uses a machine's own world. None waits. */
@Untouched
public final class WorldNatives {
  // As in world.go: what the detail of a transfer means.
  private static final int STREAMED = 0;
  private static final int POSITIONED = 1;

  private WorldNatives() {}

  public static boolean inWorld(Context context) {
    return Kernel.of(context) instanceof WorldKernel;
  }

  public static boolean isExplored(Context context) {
    return context.m.picker != null;
  }

  public static boolean isModelled(@Nullable Object handle) {
    return handle instanceof WorldDescriptor;
  }

  public static @Nullable Object subjectOf(Object handle) {
    return ((WorldDescriptor) handle).file.subject();
  }

  public static @Nullable Object subjectOfCall(
      Context context, long number, @Untouched @Nullable Slice values) {
    SystemCall call = SystemCall.numbered(number);
    return call == null
        ? null
        : ((WorldKernel) Kernel.of(context)).subject(call, new Arguments(context, values));
  }

  public static Object fileOfCall(Context context, @Untouched @Nullable Slice values) {
    return new Arguments(context, values).descriptor(0);
  }

  /** Its marks are all that it does: they let an explorer run others first. */
  @Synchronizes
  @Does(Effect.REACHES_OUTSIDE)
  public static void turn(Object subject) {}

  @Parks
  public static boolean awaitFile(Context context, Object handle, boolean write) {
    return handle instanceof WorldDescriptor file
        && file.blocked.await(context.m, write ? SelectionKey.OP_WRITE : SelectionKey.OP_READ);
  }

  public static long takeNow(
      Context context,
      Object handle,
      @Writes(Extent.FILLED) @Nullable Slice into,
      int how,
      long detail,
      @Untouched @Nullable Slice from) {
    WorldDescriptor descriptor = (WorldDescriptor) handle;
    descriptor.kernel.enter(context);
    context.setWord(1, 0);
    context.setWord(2, 0);
    ByteBuffer data = Arguments.view(into);
    try {
      Refusal.unless(descriptor.refusal(context.m, false));
      if (how == STREAMED) {
        return descriptor.file.read(data);
      } else if (how == POSITIONED) {
        return detail < 0 ? -Errno.EINVAL : descriptor.file.readAt(detail, data);
      }
      Transfer transfer = new Transfer(data, (int) detail);
      int count = socket(descriptor).receive(transfer);
      int length = Math.min(transfer.address.length, Slice.len(from));
      Arguments.view(from).put(transfer.address, 0, length);
      context.setWord(1, length);
      context.setWord(2, transfer.resultFlags);
      return count;
    } catch (Refusal refusal) {
      return refusal.result;
    } catch (Failure failure) {
      return descriptor.result(failure, false, (int) detail);
    }
  }

  public static long giveNow(
      Context context,
      Object handle,
      @Reads @Nullable Slice bytes,
      int how,
      long detail,
      @Reads @Nullable Slice to,
      boolean hasControl) {
    WorldDescriptor descriptor = (WorldDescriptor) handle;
    descriptor.kernel.enter(context);
    context.setWord(1, how != POSITIONED && descriptor.waits((int) detail));
    ByteBuffer data = Arguments.view(bytes);
    try {
      Refusal.unless(descriptor.refusal(context.m, true));
      if (how == STREAMED) {
        return descriptor.file.write(data);
      } else if (how == POSITIONED) {
        return detail < 0 ? -Errno.EINVAL : descriptor.file.writeAt(detail, data);
      } else if (hasControl) {
        throw Failure.unmodelled("send a control message on a socket");
      }
      Transfer transfer = new Transfer(data, (int) detail);
      transfer.address = Message.copyOf(to);
      return socket(descriptor).send(transfer);
    } catch (Refusal refusal) {
      return refusal.result;
    } catch (Failure failure) {
      return descriptor.result(failure, true, (int) detail);
    }
  }

  private static Socket socket(WorldDescriptor descriptor) throws Refusal {
    if (descriptor.file instanceof Socket socket) {
      return socket;
    }
    throw new Refusal(-Errno.ENOTSOCK);
  }
}
