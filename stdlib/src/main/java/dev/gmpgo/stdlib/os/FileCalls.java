package dev.gmpgo.stdlib.os;

import dev.gmpgo.vm.machine.Context;
import dev.gmpgo.vm.value.Slice;
import dev.gmpgo.vm.value.Str;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.util.Arrays;

/** The system calls on files that touch what a machine keeps: its descriptors and its directory. */
final class FileCalls {
  private FileCalls() {}

  static long read(Arguments arguments) throws Refusal {
    byte[] buffer = arguments.load(1, arguments.word(2));
    long count =
        Refusal.unless(arguments.descriptor(0).read(arguments.context.m, Slice.of(buffer)));
    arguments.store(1, Arrays.copyOf(buffer, (int) count));
    return count;
  }

  static long write(Arguments arguments) throws Refusal {
    Slice bytes = Slice.of(arguments.load(1, arguments.word(2)));
    return arguments.descriptor(0).write(arguments.context.m, bytes);
  }

  static long open(Arguments arguments) throws Refusal {
    Context context = arguments.context;
    long flags = arguments.word(2);
    arguments.set(2, Linux.openFlags(flags));
    return Descriptors.of(context)
        .add(HostDescriptor.file(create(SystemCall.OPENAT, arguments), flags));
  }

  /**
   * For a call that returns a descriptor, and has the flags of open(2) as argument {@code flags}.
   */
  static long openOther(SystemCall call, Arguments arguments, int flags) throws Refusal {
    arguments.set(flags, arguments.word(flags) | Linux.O_CLOEXEC);
    return adopt(call, arguments.context, create(call, arguments), arguments.word(flags));
  }

  /** As {@link #openOther}, for a call that stores two descriptors in argument {@code ends}. */
  static long openPair(SystemCall call, Arguments arguments, int flags, int ends) throws Refusal {
    ByteBuffer pair = ByteBuffer.wrap(arguments.load(ends, 8)).order(ByteOrder.LITTLE_ENDIAN);
    arguments.move(ends, 5);
    arguments.set(ends, Slice.of(pair.array()));
    arguments.set(flags, arguments.word(flags) | Linux.O_CLOEXEC);
    create(call, arguments);
    for (int at = 0; at < pair.capacity(); at += Integer.BYTES) {
      pair.putInt(at, adopt(call, arguments.context, pair.getInt(at), arguments.word(flags)));
    }
    arguments.store(5, pair.array());
    return 0;
  }

  private static int create(SystemCall call, Arguments arguments) throws Refusal {
    Descriptors descriptors = Descriptors.of(arguments.context);
    DroppedFiles dropped = descriptors.dropped();
    if (dropped.isCollectionDue(descriptors.count())) {
      throw new Refusal(-Errno.CROWDED);
    }
    long result = Request.make(call, arguments);
    return (int) Refusal.unless(dropped.mayCollectionHelp(result) ? -Errno.CROWDED : result);
  }

  private static int adopt(SystemCall call, Context context, int hostFd, long flags) {
    boolean isSocket =
        call == SystemCall.SOCKET || call == SystemCall.SOCKETPAIR || call == SystemCall.ACCEPT4;
    return Descriptors.of(context).add(HostDescriptor.stream(hostFd, flags, isSocket));
  }

  /** The end of getcwd(2). */
  static long giveDirectory(Arguments arguments, byte[] name) throws Refusal {
    if (name.length >= arguments.word(1)) {
      return -Errno.ERANGE;
    }
    arguments.store(0, Arrays.copyOf(name, name.length + 1));
    return name.length + 1L;
  }

  static long chdir(Arguments arguments) throws Refusal {
    WorkingDirectory directory = WorkingDirectory.of(arguments.context);
    directory.change(directory.resolve(arguments.text(0)));
    return 0;
  }

  static long fchdir(Arguments arguments) throws Refusal {
    Descriptor file = arguments.descriptor(0);
    Refusal.unless(file.acquireOnHost());
    try {
      WorkingDirectory.of(arguments.context).change(Str.of(Linux.nameOf(file.hostFd)));
      return 0;
    } finally {
      file.release();
    }
  }
}
