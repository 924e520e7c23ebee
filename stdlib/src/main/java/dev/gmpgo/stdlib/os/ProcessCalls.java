package dev.gmpgo.stdlib.os;

import dev.gmpgo.vm.machine.Context;
import java.nio.ByteBuffer;
import java.util.List;
import java.util.concurrent.locks.LockSupport;

/** The system calls on processes that take more than a row of {@link SystemCall}. */
final class ProcessCalls {
  private static final int WNOHANG = 1;
  private static final int WNOWAIT = 0x1000000;
  private static final int P_PID = 1;
  private static final int ANY_CHILD = -1;
  private static final int SIGINFO_PID_OFFSET = 16;

  /** Real time between looks at children. It keeps a virtual clock from running away from them. */
  private static final long BREATH_NANOS = 10_000_000;

  private ProcessCalls() {}

  /** wait4(2) and waitid(2), on the machine's own children: the JVM and others may have theirs. */
  static long await(SystemCall call, Arguments arguments) throws Refusal {
    Context context = arguments.context;
    int pidAt = call == SystemCall.WAIT4 ? 0 : 1;
    int optionsAt = call == SystemCall.WAIT4 ? 2 : 3;
    int pid = (int) arguments.word(pidAt);
    long options = arguments.word(optionsAt);
    if (call == SystemCall.WAIT4 ? pid <= 0 && pid != ANY_CHILD : arguments.word(0) != P_PID) {
      return -Errno.ENOSYS;
    }
    boolean simulated = context.machine.runtime().isSimulated();
    arguments.set(optionsAt, simulated || pid == ANY_CHILD ? options | WNOHANG : options);
    Children children = Children.of(context);
    while (true) {
      List<Integer> candidates = children.matching(pid);
      if (candidates.isEmpty()) {
        return -Errno.ECHILD;
      }
      for (int child : candidates) {
        arguments.set(pidAt, child);
        long result = Request.make(call, arguments);
        if (result != 0 || (call == SystemCall.WAITID && namesChild(arguments))) {
          children.noteChange(child, (options & WNOWAIT) == 0);
          return result;
        }
      }
      if ((options & WNOHANG) != 0 || context.machine.runtime().hasEnded()) {
        return 0;
      }
      LockSupport.parkNanos(BREATH_NANOS);
      if (simulated) {
        context.m.retryCall();
        return -Errno.EAGAIN;
      }
    }
  }

  /** Whether waitid(2) has found a child. Given nowhere to say so, it is taken to have. */
  private static boolean namesChild(Arguments arguments) throws Refusal {
    if (arguments.isNull(2)) {
      return true;
    }
    byte[] info = arguments.load(2, SIGINFO_PID_OFFSET + Integer.BYTES);
    return ByteBuffer.wrap(info).getInt(SIGINFO_PID_OFFSET) != 0;
  }

  static long prlimit(Arguments arguments) throws Refusal {
    if (!arguments.isNull(2)) {
      Refusal.unless(Permit.changeProcesses(arguments.context, "change a limit of a process"));
    }
    return Request.make(SystemCall.PRLIMIT64, arguments);
  }

  static long getgroups(Arguments arguments) throws Refusal {
    long count = arguments.word(0);
    return count < 0 || count > Integer.MAX_VALUE / Integer.BYTES
        ? -Errno.EINVAL
        : Request.make(SystemCall.GETGROUPS, arguments, List.of("n", ">" + count * Integer.BYTES));
  }
}
