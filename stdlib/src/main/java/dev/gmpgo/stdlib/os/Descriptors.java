package dev.gmpgo.stdlib.os;

import dev.gmpgo.vm.machine.Config;
import dev.gmpgo.vm.machine.Context;
import dev.gmpgo.vm.machine.Machine;
import dev.gmpgo.vm.value.Str;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.List;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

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
  private final BitSet taken = new BitSet();

  /** The process's, which are not closed at the end, as that would load JNA. */
  private final List<Descriptor> inherited = new ArrayList<>();

  /** The numbers of those that the program has yet to use. Few ever do, and it takes JNA. */
  private final BitSet unclaimed = new BitSet();

  /** Read without the lock: a goroutine learns a number only after it has been stored. */
  private volatile @Nullable Descriptor[] byNumber = new Descriptor[8];

  private @Nullable DroppedFiles dropped;
  private boolean ended;

  private Descriptors(Machine machine) {
    Config config = machine.config();
    put(0, StreamDescriptor.reading(config.stdin()));
    put(1, StreamDescriptor.writing(config.stdout()));
    put(2, StreamDescriptor.writing(config.stderr()));
    // The launcher lists these, before the JVM opens any of its own.
    String others = System.getProperty("gmpgo.inherited", "");
    if (!others.isEmpty() && config.reaches(Config.Resource.SIGNALS)) {
      for (String number : others.split(",", -1)) {
        unclaimed.set(Integer.parseInt(number));
      }
      taken.or(unclaimed);
    }
  }

  static Descriptors of(Context context) {
    return context.machine.service(Descriptors.class, FACTORY);
  }

  Descriptor get(long number) {
    @Nullable Descriptor[] all = byNumber;
    Descriptor file = number >= 0 && number < all.length ? all[(int) number] : null;
    return file != null ? file : claim(number);
  }

  /** The inherited file of this number, if there is one. */
  private synchronized Descriptor claim(long number) {
    if (number < 0 || number >= taken.length()) {
      return unused;
    }
    int index = (int) number;
    if (unclaimed.get(index)) {
      Descriptor file =
          Linux.isReachable()
              ? HostDescriptor.stream(index, 0, false)
              : PortableDescriptor.inherited(index);
      inherited.add(file);
      put(index, file);
    }
    Descriptor file = index < byNumber.length ? byNumber[index] : null;
    return file != null ? file : unused;
  }

  int add(Descriptor descriptor) {
    return add(descriptor, 0);
  }

  /** Gives {@code descriptor} the first free number from {@code lowest} up, and returns that. */
  synchronized int add(Descriptor descriptor, int lowest) {
    put(taken.nextClearBit(lowest), descriptor);
    return descriptor.number;
  }

  /** As dup2(2). */
  void replace(int number, Descriptor descriptor) {
    Descriptor old;
    synchronized (this) {
      old = get(number);
      put(number, descriptor);
    }
    if (old != unused) {
      old.close();
    }
  }

  private synchronized void put(int number, Descriptor descriptor) {
    @Nullable Descriptor[] all = byNumber;
    if (number >= all.length) {
      all = new Descriptor[2 * number];
      System.arraycopy(byNumber, 0, all, 0, byNumber.length);
    }
    taken.set(number);
    unclaimed.clear(number);
    descriptor.number = number;
    all[number] = descriptor;
    byNumber = all;
    if (ended) { // A call that was blocked at the end of the run has only now returned.
      descriptor.close();
    }
  }

  long close(Descriptor descriptor) {
    if (descriptor == unused) {
      return -Errno.EBADF;
    }
    long result = descriptor.close();
    synchronized (this) {
      if (get(descriptor.number) == descriptor) {
        taken.clear(descriptor.number);
        byNumber[descriptor.number] = null;
      }
    }
    return result;
  }

  synchronized int count() {
    return taken.cardinality();
  }

  synchronized DroppedFiles dropped() {
    if (dropped == null) {
      dropped = new DroppedFiles();
    }
    return dropped;
  }

  /** The host's name for a file, which differs if the name holds one of these numbers. */
  Str hostName(Str name) {
    String text = name.length > 0 && Str.index(name, 0) == '/' ? name.toString() : "";
    for (String folder : List.of("/dev/fd/", "/proc/self/fd/")) {
      if (text.startsWith(folder)) {
        String number = text.substring(folder.length()).split("/", -1)[0];
        int hostFd = number.matches("[0-9]{1,9}") ? get(Integer.parseInt(number)).hostFd : -1;
        Str rest = Str.slice(name, hostFd < 0 ? 0 : folder.length() + number.length(), name.length);
        return hostFd < 0 ? name : Str.orEmpty(Str.concat(Str.of(folder + hostFd), rest));
      }
    }
    return name;
  }

  @Override
  public synchronized void close() {
    ended = true;
    for (Descriptor descriptor : byNumber) {
      if (descriptor != null && !inherited.contains(descriptor)) {
        descriptor.close();
      }
    }
  }
}
