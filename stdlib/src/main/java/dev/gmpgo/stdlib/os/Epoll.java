package dev.gmpgo.stdlib.os;

import static java.nio.channels.SelectionKey.OP_READ;
import static java.nio.channels.SelectionKey.OP_WRITE;

import dev.gmpgo.runtime.netpoll.PollDesc;
import dev.gmpgo.runtime.netpoll.Poller;
import dev.gmpgo.runtime.sched.G;
import dev.gmpgo.runtime.sched.GoRuntime;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.util.List;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import org.jspecify.annotations.Nullable;

/**
 * The poller of the host's own descriptors. One is in the epoll set only while there is an interest
 * in it, since a hang-up would be reported regardless.
 */
final class Epoll extends Poller {
  private static final int ADD = 1;
  private static final int DELETE = 2;
  private static final int MODIFY = 3;
  private static final int IN = 0x1;
  private static final int OUT = 0x4;
  private static final int ERROR_OR_HANG_UP = 0x8 | 0x10;
  private static final int MOST_EVENTS = 128;

  /** Where a struct epoll_event has its data, which is a descriptor here. It is packed on amd64. */
  private static final int DATA_OFFSET = Linux.IS_AMD64 ? 4 : 8;

  private static final int EVENT_BYTES = DATA_OFFSET + Long.BYTES;

  private final Map<Integer, Place> places = new ConcurrentHashMap<>();
  private final Scratch memory = new Scratch();
  private final long events = memory.reserve((long) MOST_EVENTS * EVENT_BYTES);
  private final long counter = memory.words(1);

  /** These two are closed only when nobody can be about to use their numbers. */
  private final HostDescriptor set;

  private final HostDescriptor bell;

  /** Whether the bell has rung since it was last heard. Guarded by the bell. */
  private boolean rung;

  private Epoll(long set, long bell) {
    this.set = HostDescriptor.stream((int) set, 0, false);
    this.bell = HostDescriptor.stream((int) bell, Linux.O_NONBLOCK, false);
  }

  /** The poller of a run. The first call makes it. */
  static Epoll of(GoRuntime runtime) throws Refusal {
    synchronized (runtime) {
      if (runtime.network() instanceof Epoll poller) {
        return poller;
      }
      long set = Refusal.unless(SystemCall.EPOLL_CREATE1.make(Linux.O_CLOEXEC));
      long bell = SystemCall.EVENTFD2.make(0, Linux.O_CLOEXEC | Linux.O_NONBLOCK);
      Epoll made = new Epoll(set, bell);
      long result = bell < 0 ? bell : made.control(ADD, (int) bell, OP_READ);
      if (result < 0) {
        made.close();
        throw new Refusal(result);
      }
      runtime.useNetwork(made);
      return made;
    }
  }

  /** Fails with EPERM for a file that cannot be waited for. */
  Place open(HostDescriptor file) throws Refusal {
    if (!file.isSocket) {
      Refusal.unless(control(ADD, file.hostFd, 0));
      control(DELETE, file.hostFd, 0);
    }
    Place place = new Place(file.hostFd);
    places.put(file.hostFd, place);
    return place;
  }

  private long control(int operation, int hostFd, int interests) {
    int mask = ((interests & OP_READ) != 0 ? IN : 0) | ((interests & OP_WRITE) != 0 ? OUT : 0);
    ByteBuffer event = ByteBuffer.allocate(EVENT_BYTES).order(ByteOrder.LITTLE_ENDIAN);
    event.putInt(0, mask).putInt(DATA_OFFSET, hostFd);
    try (Scratch scratch = new Scratch()) {
      return set.onHost(SystemCall.EPOLL_CTL, operation, hostFd, scratch.copyOf(event.array()));
    }
  }

  @Override
  protected void select(int timeoutMillis, @Nullable List<G> found) throws IOException {
    if (set.isClosed()) {
      return;
    }
    long count = SystemCall.EPOLL_PWAIT.makeOnce(set.hostFd, events, MOST_EVENTS, timeoutMillis);
    if (count == 0 || count == -Errno.EINTR) {
      return;
    } else if (count < 0) {
      throw new IOException("epoll_pwait: error " + -count);
    }
    ByteBuffer ready =
        ByteBuffer.wrap(Scratch.bytesAt(events, count * EVENT_BYTES))
            .order(ByteOrder.LITTLE_ENDIAN);
    for (int at = 0; at < ready.capacity(); at += EVENT_BYTES) {
      int mask = ready.getInt(at);
      int hostFd = ready.getInt(at + DATA_OFFSET);
      Place place = places.get(hostFd);
      if (hostFd == bell.hostFd) {
        hearBell();
      } else if (place != null && found != null) {
        int readable = (mask & (IN | ERROR_OR_HANG_UP)) != 0 ? OP_READ : 0;
        place.collect(readable | ((mask & (OUT | ERROR_OR_HANG_UP)) != 0 ? OP_WRITE : 0), found);
      }
    }
  }

  @Override
  protected void wakeUp() {
    synchronized (bell) {
      if (!rung) {
        rung = true;
        bell.onHost(SystemCall.WRITE, counter, Long.BYTES, 0);
      }
    }
  }

  /** What is read is the 1 that was written. */
  private void hearBell() {
    synchronized (bell) {
      bell.onHost(SystemCall.READ, counter, Long.BYTES, 0);
      rung = false;
    }
  }

  @Override
  public void close() {
    interrupt();
    selecting.lock();
    try {
      synchronized (bell) {
        bell.close();
      }
      set.close();
      memory.close();
    } finally {
      selecting.unlock();
    }
  }

  /** One descriptor's place. */
  final class Place extends PollDesc {
    private final int hostFd;

    /** Guarded by the lock. Once set, the number may be another file's. */
    private boolean left;

    private Place(int hostFd) {
      super(Epoll.this);
      this.hostFd = hostFd;
    }

    @Override
    protected void register(int before, int wanted) {
      if (before != wanted && !left) {
        long result = control(before == 0 ? ADD : wanted == 0 ? DELETE : MODIFY, hostFd, wanted);
        if (result < 0 && result != -Errno.CLOSED) {
          throw new IllegalStateException("epoll_ctl: error " + -result);
        }
      }
    }

    @Override
    protected void release() {
      places.remove(hostFd, this);
    }

    /** For a file that is about to be closed, which may be with no word to its waiters. */
    void leave() {
      lock();
      if (places.remove(hostFd, this)) {
        control(DELETE, hostFd, 0);
      }
      left = true;
      unlock();
    }
  }
}
