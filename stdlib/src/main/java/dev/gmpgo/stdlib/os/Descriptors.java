package dev.gmpgo.stdlib.os;

import dev.gmpgo.vm.machine.Context;
import dev.gmpgo.vm.machine.Machine;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.List;
import java.util.function.Function;

/** One machine's open files by number. It cannot reach any other descriptor of the JVM. */
final class Descriptors implements AutoCloseable {
  private static final Function<Machine, Descriptors> FACTORY =
      new Function<>() {
        @Override
        public Descriptors apply(Machine machine) {
          return new Descriptors(machine);
        }
      };

  private final Descriptor unused = StreamDescriptor.unused();
  private final List<Descriptor> byNumber = new ArrayList<>();
  private final BitSet taken = new BitSet();
  private boolean ended;

  private Descriptors(Machine machine) {
    add(StreamDescriptor.reading(machine.config().stdin()));
    add(StreamDescriptor.writing(machine.config().stdout()));
    add(StreamDescriptor.writing(machine.config().stderr()));
  }

  static Descriptors of(Context context) {
    return context.machine.service(Descriptors.class, FACTORY);
  }

  synchronized Descriptor get(long number) {
    return number >= 0 && number < byNumber.size() && taken.get((int) number)
        ? byNumber.get((int) number)
        : unused;
  }

  /** Gives {@code descriptor} the lowest free number, and returns that. */
  synchronized int add(Descriptor descriptor) {
    int number = taken.nextClearBit(0);
    taken.set(number);
    descriptor.number = number;
    if (number == byNumber.size()) {
      byNumber.add(descriptor);
    } else {
      byNumber.set(number, descriptor);
    }
    if (ended) { // A call that was blocked at the end of the run has only now returned.
      descriptor.close();
    }
    return number;
  }

  long close(Descriptor descriptor) {
    if (descriptor == unused) {
      return -Errno.EBADF;
    }
    synchronized (this) {
      if (get(descriptor.number) == descriptor) {
        taken.clear(descriptor.number);
      }
    }
    return descriptor.close();
  }

  @Override
  public synchronized void close() {
    ended = true;
    for (Descriptor descriptor : byNumber) {
      descriptor.close();
    }
  }
}
