package dev.gmpgo.stdlib.os;

import dev.gmpgo.runtime.netpoll.PollDesc;
import dev.gmpgo.runtime.netpoll.Poller;
import dev.gmpgo.runtime.sched.G;
import dev.gmpgo.runtime.sched.M;
import dev.gmpgo.stdlib.world.Failure;
import dev.gmpgo.stdlib.world.OpenFile;
import dev.gmpgo.stdlib.world.Transfer;
import dev.gmpgo.vm.value.Slice;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.channels.SelectionKey;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** A file of the {@link World}. Whoever waits for it parks, and is woken by whoever changes it. */
final class WorldDescriptor extends Descriptor implements Runnable {
  // Ours, as in package internal/posix: the call would have waited, and is to be made again.
  static final int UNREADABLE = 1004;
  static final int UNWRITABLE = 1005;

  final WorldKernel kernel;
  final OpenFile file;

  /** For calls in blocking mode, which the poller's deadlines and evictions do not reach. */
  final PollDesc blocked;

  WorldDescriptor(WorldKernel kernel, OpenFile file) {
    super(NOT_ON_HOST);
    this.kernel = kernel;
    this.file = file;
    blocked = new Place();
    file.join(this);
  }

  long enlist() {
    if (!file.isStream() || poll != null) {
      return poll == null ? -Errno.EPERM : -Errno.EEXIST;
    }
    poll = new Place();
    return 0;
  }

  /** Zero if a call may go ahead. */
  long refusal(M m, boolean write) {
    return isClosed()
        ? -Errno.CLOSED
        : blocked.check(m, write) == PollDesc.TIMED_OUT ? -Errno.EXPIRED : 0;
  }

  long result(Failure failure, boolean write, int flags) {
    return failure.errno == Errno.EAGAIN && waits(flags)
        ? -(write ? UNWRITABLE : UNREADABLE)
        : kernel.result(failure);
  }

  boolean waits(int flags) {
    return file.blocks() && (flags & Transfer.MSG_DONTWAIT) == 0;
  }

  @Override
  long read(M m, Slice into) {
    try {
      return file.read(Arguments.view(into));
    } catch (Failure failure) {
      return result(failure, false, 0);
    }
  }

  @Override
  long write(M m, Slice bytes) {
    try {
      return file.write(Arguments.view(bytes));
    } catch (Failure failure) {
      return result(failure, true, 0);
    }
  }

  @Override
  Descriptor duplicate() {
    return new WorldDescriptor(kernel, file);
  }

  @Override
  long dispose() {
    if (!kernel.hasEnded()) {
      try {
        blocked.close(kernel.context().m);
      } catch (IOException e) {
        throw new UncheckedIOException(e);
      }
      file.leave(this);
    }
    return 0;
  }

  /** The file may have become ready. */
  @Override
  public void run() {
    int ready =
        (file.isReady(false) ? SelectionKey.OP_READ : 0)
            | (file.isReady(true) ? SelectionKey.OP_WRITE : 0);
    List<G> woken = new ArrayList<>(1);
    blocked.collect(ready, woken);
    PollDesc place = poll;
    if (place != null) {
      place.collect(ready, woken);
    }
    for (G g : woken) {
      kernel.context().m.ready(g);
    }
  }

  private final class Place extends PollDesc {
    Place() {
      super(kernel.poller);
    }

    /** Nothing would tell of a readiness that came before the wait. */
    @Override
    public boolean await(M m, int operation) {
      return !file.isReady(operation == SelectionKey.OP_WRITE) && super.await(m, operation);
    }

    @Override
    protected void register(int before, int wanted) {}

    @Override
    protected void release() {}
  }

  /** The scheduler never hears of it, and so takes a wait that nobody ends for a deadlock. */
  static final class IdlePoller extends Poller {
    @Override
    protected void select(int timeoutMillis, @Nullable List<G> found) {}

    @Override
    protected void wakeUp() {}

    @Override
    public void close() {}
  }
}
