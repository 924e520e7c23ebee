package dev.gmpgo.stdlib.os;

import dev.gmpgo.runtime.netpoll.ChannelPoller;
import dev.gmpgo.runtime.sched.GoRuntime;
import dev.gmpgo.runtime.sched.M;
import dev.gmpgo.stdlib.portable.Inherited;
import dev.gmpgo.stdlib.portable.JdkSocket;
import dev.gmpgo.stdlib.portable.Opened;
import dev.gmpgo.stdlib.portable.Pollable;
import dev.gmpgo.stdlib.world.Failure;
import dev.gmpgo.stdlib.world.Fault;
import dev.gmpgo.vm.machine.Context;
import dev.gmpgo.vm.value.Slice;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.channels.SelectableChannel;

/** A file, pipe or socket that the JDK has open for the program. */
final class PortableDescriptor extends Descriptor {
  /** How often a thread that waits looks for a close, a deadline or the run's end. */
  private static final long GLANCE_MILLIS = 20;

  final Opened file;

  private volatile long readDeadlineNanos = Long.MAX_VALUE;
  private volatile long writeDeadlineNanos = Long.MAX_VALUE;

  /** An operation that fails with EAGAIN rather than wait. */
  interface Attempt {
    long make() throws Failure, Refusal;
  }

  /** It takes over one hold on the file. */
  PortableDescriptor(Opened file) {
    super(NOT_ON_HOST);
    this.file = file;
  }

  static Descriptor inherited(int number) {
    return new PortableDescriptor(new Inherited(number));
  }

  static int add(Context context, Opened file) {
    return Descriptors.of(context).add(new PortableDescriptor(file));
  }

  static Opened fileOf(M m, Descriptor descriptor) throws Failure {
    Fault.EBADF.when(descriptor.hostFd == NO_FILE || descriptor.isClosed());
    return descriptor instanceof PortableDescriptor portable
        ? portable.file
        : new StreamAsFile(m, (StreamDescriptor) descriptor);
  }

  @Override
  long read(M m, Slice into) {
    return perform(
        m,
        false,
        file.blocks(),
        () -> {
          file.requireUnbrokenInput();
          return file.read(Arguments.view(into));
        });
  }

  /** In blocking mode it goes on to the end, as write(2) does, unless the M may not wait. */
  @Override
  long write(M m, Slice bytes) {
    boolean goesOn = !(file instanceof Pollable) || (file.blocks() && !m.runtime().isSimulated());
    int done = 0;
    do {
      ByteBuffer rest = Arguments.view(bytes).position(bytes.offset + done);
      long count = perform(m, true, file.blocks(), () -> file.write(rest));
      if (count < 0) {
        return done > 0 ? done : count;
      }
      done += (int) count;
    } while (goesOn && done < bytes.length);
    return done;
  }

  long perform(M m, boolean write, boolean waits, Attempt attempt) {
    while (!isClosed()) {
      try {
        return waits && hasExpired(m, write) ? -Errno.EXPIRED : attempt.make();
      } catch (Refusal refusal) {
        return refusal.result;
      } catch (Failure failure) {
        long ready = waits && failure.errno == Errno.EAGAIN ? await(m, write) : -failure.errno;
        if (ready < 0 && !isClosed()) {
          return ready;
        }
      }
    }
    return -Errno.CLOSED;
  }

  private boolean hasExpired(M m, boolean write) {
    return (write ? writeDeadlineNanos : readDeadlineNanos) <= m.runtime().peekNanotime();
  }

  /** Waits until it is ready. A simulated M may not wait, and asks to be called again. */
  long await(M m, boolean write) {
    boolean simulated = m.runtime().isSimulated();
    try {
      while (!m.runtime().hasEnded() && !isClosed()) {
        if (hasExpired(m, write)) {
          return -Errno.EXPIRED;
        } else if (!(file instanceof Pollable pollable)) {
          return -Errno.EAGAIN;
        } else if (pollable.glance(write, simulated ? 1 : GLANCE_MILLIS)) {
          return 0;
        } else if (simulated) {
          m.retryCall();
          return -Errno.EAGAIN;
        }
      }
      return -Errno.CLOSED;
    } catch (Failure failure) {
      return -failure.errno;
    }
  }

  /** For a thread that waits. Returns whether this file honours deadlines. */
  boolean setDeadline(boolean write, long deadlineNanos) {
    if (!(file instanceof Pollable)) {
      return false;
    } else if (write) {
      writeDeadlineNanos = deadlineNanos;
    } else {
      readDeadlineNanos = deadlineNanos;
    }
    return true;
  }

  long enlist(GoRuntime runtime) {
    if (!(file instanceof Pollable) || poll != null) {
      return poll == null ? -Errno.EPERM : -Errno.EEXIST;
    }
    try {
      poll = ChannelPoller.of(runtime).place();
      return 0;
    } catch (IOException e) {
      return -Errno.of(e);
    }
  }

  /** Before a wait in the poller: has that watch the channel, and says what to wait for. */
  int prepareToPark(boolean write) {
    Pollable pollable = (Pollable) file;
    SelectableChannel channel = pollable.channel();
    if (channel != null && poll instanceof ChannelPoller.Place place) {
      place.watch(channel);
    }
    return pollable.operation(write);
  }

  @Override
  boolean neverWaits() {
    return file instanceof JdkSocket && !file.blocks();
  }

  @Override
  Descriptor duplicate() throws Refusal {
    try {
      file.hold();
      return new PortableDescriptor(file);
    } catch (Failure failure) {
      throw new Refusal(-failure.errno);
    }
  }

  @Override
  long dispose() {
    try {
      if (poll instanceof ChannelPoller.Place place) {
        place.release();
      }
      file.release();
      return 0;
    } catch (Failure failure) {
      return -failure.errno;
    }
  }
}
