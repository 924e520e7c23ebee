package dev.gmpgo.stdlib.os;

import static dev.gmpgo.stdlib.os.SystemCall.Need.FILES;
import static dev.gmpgo.stdlib.os.SystemCall.Need.NOTHING;
import static dev.gmpgo.stdlib.os.SystemCall.Need.PROCESSES;
import static dev.gmpgo.stdlib.os.SystemCall.Pace.AS_SOCKET;
import static dev.gmpgo.stdlib.os.SystemCall.Pace.QUICK;
import static dev.gmpgo.stdlib.os.SystemCall.Pace.SLOW;

import dev.gmpgo.vm.machine.Context;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * The system calls that a program can make. Any other fails with ENOSYS.
 *
 * <p>A row gives the call's number on amd64, which is the program's, and on other processors; its
 * parameters, as {@link Request} reads them; whether it can wait; what it needs leave for; and the
 * deed, if it changes something outside the run. {@link SystemCalls} has those that take more than
 * a row. A call on an open file needs no leave but that with which the file was opened.
 */
enum SystemCall {
  // Open files.
  READ(0, 63, "fd out n", SLOW),
  WRITE(1, 64, "fd in n", SLOW),
  PREAD64(17, 67, "fd out n n", SLOW),
  PWRITE64(18, 68, "fd in n n", SLOW),
  LSEEK(8, 62, "fd n n", SLOW),
  CLOSE(3, 57, "fd", AS_SOCKET),
  DUP(32, 23, "fd", QUICK),
  DUP2(33, -1, "fd n", SLOW),
  DUP3(292, 24, "fd n n", SLOW),
  FCNTL(72, 25, "fd n n", QUICK),
  IOCTL(16, 29, "fd n n", SLOW),
  FSTAT(5, 80, "fd >144", SLOW),
  FSTATFS(138, 44, "fd >120", SLOW),
  FSYNC(74, 82, "fd", SLOW),
  FDATASYNC(75, 83, "fd", SLOW),
  FTRUNCATE(77, 46, "fd n", SLOW),
  FALLOCATE(285, 47, "fd n n n", SLOW),
  FADVISE64(221, 223, "fd n n n", SLOW),
  GETDENTS64(217, 61, "fd out n", SLOW),
  FLOCK(73, 32, "fd n", SLOW, FILES, "lock a file"),
  FCHMOD(91, 52, "fd n", SLOW, FILES, "change a file's mode"),
  FCHOWN(93, 55, "fd n n", SLOW, FILES, "change a file's owner"),
  PIPE2(293, 59, ">8 n", SLOW, FILES),
  EVENTFD2(290, 19, "n n", QUICK, FILES),

  // Files by name.
  OPENAT(257, 56, "dir name n n", SLOW),
  NEWFSTATAT(262, 79, "dir name >144 n", SLOW, FILES),
  STATX(332, 291, "dir name n n >256", SLOW, FILES),
  STATFS(137, 43, "path >120", SLOW, FILES),
  FACCESSAT(269, 48, "dir name n", SLOW, FILES),
  FACCESSAT2(439, 439, "dir name n n", SLOW, FILES),
  READLINKAT(267, 78, "dir name out n", SLOW, FILES),
  GETXATTR(191, 8, "path text out n", SLOW, FILES),
  LISTXATTR(194, 11, "path out n", SLOW, FILES),
  GETCWD(79, 17, "out n", QUICK),
  CHDIR(80, 49, "path", SLOW, FILES),
  FCHDIR(81, 50, "fd", SLOW, FILES),
  INOTIFY_INIT1(294, 26, "n", QUICK, FILES),
  INOTIFY_ADD_WATCH(254, 27, "fd path n", SLOW, FILES),
  INOTIFY_RM_WATCH(255, 28, "fd n", SLOW),
  MKDIRAT(258, 34, "dir name n", SLOW, FILES, "make a folder"),
  MKNODAT(259, 33, "dir name n n", SLOW, FILES, "make a special file"),
  UNLINKAT(263, 35, "dir name n", SLOW, FILES, "remove a file"),
  RENAMEAT(264, 38, "dir name dir name", SLOW, FILES, "rename a file"),
  RENAMEAT2(316, 276, "dir name dir name n", SLOW, FILES, "rename a file"),
  LINKAT(265, 37, "dir name dir name n", SLOW, FILES, "make a link"),
  SYMLINKAT(266, 36, "text dir name", SLOW, FILES, "make a link"),
  FCHMODAT(268, 53, "dir name n", SLOW, FILES, "change a file's mode"),
  FCHMODAT2(452, 452, "dir name n n", SLOW, FILES, "change a file's mode"),
  FCHOWNAT(260, 54, "dir name n n n", SLOW, FILES, "change a file's owner"),
  UTIMENSAT(280, 88, "dir name <32 n", SLOW, FILES, "change a file's times"),
  TRUNCATE(76, 45, "path n", SLOW, FILES, "write a file"),
  SETXATTR(188, 5, "path text in n n", SLOW, FILES, "change a file's attributes"),
  REMOVEXATTR(197, 14, "path text", SLOW, FILES, "change a file's attributes"),

  // Sockets.
  SOCKET(41, 198, "n n n", QUICK),
  SOCKETPAIR(53, 199, "n n n >8", QUICK, FILES),
  BIND(49, 200, "fd address n", QUICK),
  LISTEN(50, 201, "fd n", QUICK),
  CONNECT(42, 203, "fd address n", AS_SOCKET),
  ACCEPT4(288, 242, "fd peer =4 n", AS_SOCKET),
  SHUTDOWN(48, 210, "fd n", QUICK),
  GETSOCKNAME(51, 204, "fd peer =4", QUICK),
  GETPEERNAME(52, 205, "fd peer =4", QUICK),
  SETSOCKOPT(54, 208, "fd n n in n", QUICK),
  GETSOCKOPT(55, 209, "fd n n sized =4", QUICK),
  SENDTO(44, 206, "fd in n n address n", AS_SOCKET),
  RECVFROM(45, 207, "fd out n n peer =4", AS_SOCKET),

  // Processes, and the host.
  WAIT4(61, 260, "n >4 n >144", SLOW),
  WAITID(247, 95, "n n >128 n >144", SLOW),
  KILL(62, 129, "n n", SLOW, PROCESSES, "signal a process"),
  UMASK(95, 166, "n", QUICK, PROCESSES, "change the mask of file modes"),
  PRLIMIT64(302, 261, "n n <16 >16", QUICK, PROCESSES),
  GETRLIMIT(97, 163, "n >16", QUICK, PROCESSES),
  GETRUSAGE(98, 165, "n >144", QUICK, PROCESSES),
  GETPRIORITY(140, 141, "n n", QUICK, PROCESSES),
  GETPID(39, 172, "", QUICK),
  GETTID(186, 178, "", QUICK, PROCESSES),
  GETPPID(110, 173, "", QUICK, PROCESSES),
  GETPGID(121, 155, "n", QUICK, PROCESSES),
  GETSID(124, 156, "n", QUICK, PROCESSES),
  GETUID(102, 174, "", QUICK, FILES),
  GETEUID(107, 175, "", QUICK, FILES),
  GETGID(104, 176, "", QUICK, FILES),
  GETEGID(108, 177, "", QUICK, FILES),
  GETGROUPS(115, 158, "n n", QUICK, FILES),
  UNAME(63, 160, ">390", QUICK, FILES),
  SYSINFO(99, 179, ">112", QUICK, FILES),
  GETTIMEOFDAY(96, 169, ">16 >8", QUICK),
  CLOCK_GETTIME(228, 113, "n >16", QUICK),
  GETRANDOM(318, 278, "out n n", QUICK),

  // For our own use: their structs hold addresses, or the host's descriptors.
  SENDMSG(46, 211),
  RECVMSG(47, 212),
  PPOLL(271, 73),
  EPOLL_CREATE1(291, 20),
  EPOLL_CTL(233, 21),
  EPOLL_PWAIT(281, 22);

  /** Whether a call can keep its thread waiting. */
  enum Pace {
    QUICK,
    SLOW,
    /** Quick if its first argument is a socket in non-blocking mode. */
    AS_SOCKET
  }

  enum Need {
    NOTHING,
    FILES,
    PROCESSES
  }

  private static final Map<Integer, SystemCall> OFFERED = offered();

  @SuppressWarnings("ImmutableEnumChecker") // Made by List.of.
  final List<String> parameters;

  final Pace pace;
  private final boolean isOffered;
  private final int programsNumber;
  private final int hostsNumber;
  private final Need need;
  private final @Nullable String deed;

  SystemCall(int amd64, int others) {
    this(amd64, others, null, SLOW, NOTHING, null);
  }

  SystemCall(int amd64, int others, String parameters, Pace pace) {
    this(amd64, others, parameters, pace, NOTHING, null);
  }

  SystemCall(int amd64, int others, String parameters, Pace pace, Need need) {
    this(amd64, others, parameters, pace, need, null);
  }

  SystemCall(
      int amd64,
      int others,
      @Nullable String parameters,
      Pace pace,
      Need need,
      @Nullable String deed) {
    this.programsNumber = amd64;
    this.hostsNumber = Linux.IS_AMD64 ? amd64 : others;
    this.isOffered = parameters != null;
    this.parameters =
        parameters == null || parameters.isEmpty() ? List.of() : List.of(parameters.split(" ", -1));
    this.pace = pace;
    this.need = need;
    this.deed = deed;
  }

  private static Map<Integer, SystemCall> offered() {
    Map<Integer, SystemCall> calls = new HashMap<>();
    for (SystemCall call : values()) {
      if (call.isOffered) {
        calls.put(call.programsNumber, call);
      }
    }
    return Map.copyOf(calls);
  }

  /** Null if programs may not make that call. */
  static @Nullable SystemCall numbered(long number) {
    return number == (int) number ? OFFERED.get((int) number) : null;
  }

  /** Zero if the program has leave, or else the error to give it. */
  long refusal(Context context) {
    return switch (need) {
      case NOTHING -> 0;
      case FILES -> deed == null ? Permit.files(context) : Permit.changeFiles(context, deed);
      case PROCESSES ->
          deed == null ? Permit.processes(context) : Permit.changeProcesses(context, deed);
    };
  }

  /** Makes the call with the host's own arguments, again if a signal interrupts it. */
  long make(long... arguments) {
    long result;
    do {
      result = makeOnce(arguments);
    } while (result == -Errno.EINTR);
    return result;
  }

  long makeOnce(long... arguments) {
    long[] a = arguments.length == 6 ? arguments : Arrays.copyOf(arguments, 6);
    return Libc.once(hostsNumber, a[0], a[1], a[2], a[3], a[4], a[5]);
  }
}
