package dev.gmpgo.stdlib.os;

import dev.gmpgo.runtime.sched.M;
import dev.gmpgo.vm.value.Slice;

/** A pipe, and a thread, through which a child uses a standard stream that the host lacks. */
final class StreamRelay extends Thread {
  /** How long the end of a child waits for its output. A grandchild may keep the pipe open. */
  private static final long CATCH_UP_MILLIS = 200;

  /** The child's end, which is closed here once the child has it. */
  final HostDescriptor childEnd;

  private final HostDescriptor ownEnd;
  private final StreamDescriptor stream;

  /** Only to tell when the run has ended. */
  private final M m;

  StreamRelay(M m, StreamDescriptor stream) throws Refusal {
    super("stream of a child");
    setDaemon(true);
    this.m = m;
    this.stream = stream;
    try (Scratch scratch = new Scratch()) {
      long ends = scratch.words(0);
      Refusal.unless(SystemCall.PIPE2.make(ends, Linux.O_CLOEXEC));
      HostDescriptor reading = HostDescriptor.stream(Scratch.intAt(ends), 0, false);
      HostDescriptor writing = HostDescriptor.stream(Scratch.intAt(ends + Integer.BYTES), 0, false);
      childEnd = stream.isInput() ? reading : writing;
      ownEnd = stream.isInput() ? writing : reading;
    }
  }

  @Override
  public void run() {
    byte[] buffer = new byte[HostDescriptor.PIPE_BUF];
    long count = 1;
    while (count > 0 && !m.runtime().hasEnded()) {
      count =
          stream.isInput() ? stream.read(m, Slice.of(buffer)) : ownEnd.readNow(Slice.of(buffer));
      if (count > 0) {
        Slice part = Slice.wrap(buffer, (int) count);
        count = stream.isInput() ? ownEnd.writeNow(part) : stream.write(m, part);
      }
    }
    ownEnd.close();
  }

  /** For a child that never started. */
  void abandon() {
    ownEnd.close();
  }

  void catchUp() {
    try {
      if (!stream.isInput()) {
        join(CATCH_UP_MILLIS);
      }
    } catch (InterruptedException e) {
      Thread.currentThread().interrupt();
    }
  }
}
