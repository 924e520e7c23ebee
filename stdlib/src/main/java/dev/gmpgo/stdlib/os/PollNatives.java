package dev.gmpgo.stdlib.os;

import dev.gmpgo.runtime.netpoll.ChannelPoller;
import dev.gmpgo.runtime.netpoll.PollDesc;
import dev.gmpgo.vm.bytecode.Effect;
import dev.gmpgo.vm.machine.Context;
import dev.gmpgo.vm.natives.Does;
import dev.gmpgo.vm.natives.Parks;
import dev.gmpgo.vm.natives.Untouched;
import java.io.IOException;
import java.nio.channels.SelectionKey;
import org.jspecify.annotations.Nullable;

/** The natives of package internal/posix with which a goroutine waits in the poller. */
@Untouched
public final class PollNatives {
  private PollNatives() {}

  @Does(Effect.REACHES_OUTSIDE)
  public static long Enlist(Context context, @Nullable Object handle) {
    if (!(handle instanceof HostDescriptor file)) {
      if (handle instanceof WorldDescriptor modelled) {
        return modelled.enlist();
      }
      return handle instanceof PortableDescriptor portable
          ? portable.enlist(context.machine.runtime())
          : -Errno.EPERM;
    }
    long refusal = file.acquireOnHost();
    if (refusal < 0) {
      return refusal;
    }
    try {
      // Asked first, so that a program that has only plain files needs no poller.
      if (!file.isSocket && FileStatus.of(file.hostFd).isStored()) {
        return -Errno.EPERM;
      } else if (file.poll != null) {
        return -Errno.EEXIST;
      }
      file.poll = Epoll.of(context.machine.runtime()).open(file);
      return 0;
    } catch (Refusal failure) {
      return failure.result;
    } finally {
      file.release();
    }
  }

  public static long Evict(Context context, @Nullable Object handle) {
    PollDesc poll = placeOf(handle);
    if (poll instanceof ChannelPoller.Place place) {
      // This takes time. Were the waiters woken first, they could find a closed port still open.
      place.release();
    }
    try {
      return poll != null && poll.close(context.m) ? 0 : -Errno.CLOSED;
    } catch (IOException e) {
      return -Errno.of(e);
    }
  }

  public static long Check(Context context, @Nullable Object handle, boolean write) {
    PollDesc poll = placeOf(handle);
    return switch (poll == null ? PollDesc.CLOSED : poll.check(context.m, write)) {
      case PollDesc.OPEN -> 0;
      case PollDesc.TIMED_OUT -> -Errno.EXPIRED;
      default -> -Errno.CLOSED;
    };
  }

  @Parks
  public static boolean Await(Context context, @Nullable Object handle, boolean write) {
    PollDesc poll = placeOf(handle);
    int operation =
        handle instanceof PortableDescriptor portable && poll != null
            ? portable.prepareToPark(write)
            : write ? SelectionKey.OP_WRITE : SelectionKey.OP_READ;
    return poll != null && poll.await(context.m, operation);
  }

  public static long SetDeadline(
      Context context, @Nullable Object handle, boolean write, long nanos) {
    PollDesc poll = placeOf(handle);
    if (poll == null || poll.check(context.m, write) == PollDesc.CLOSED) {
      return -Errno.CLOSED;
    }
    long now = nanos == Long.MAX_VALUE ? 0 : context.machine.runtime().peekNanotime();
    boolean never = nanos >= Long.MAX_VALUE - now;
    poll.setDeadline(context.m, write, never ? PollDesc.NO_DEADLINE : now + nanos);
    return 0;
  }

  private static @Nullable PollDesc placeOf(@Nullable Object handle) {
    return handle instanceof Descriptor file ? file.poll : null;
  }
}
