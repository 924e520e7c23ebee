package dev.gmpgo.stdlib.os;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static java.nio.charset.StandardCharsets.UTF_8;

import dev.gmpgo.runtime.sched.GoRuntime;
import dev.gmpgo.runtime.sched.M;
import dev.gmpgo.stdlib.portable.Child;
import dev.gmpgo.stdlib.portable.Facts;
import dev.gmpgo.stdlib.portable.FileTree;
import dev.gmpgo.stdlib.portable.Location;
import dev.gmpgo.stdlib.portable.MaskedCommand;
import dev.gmpgo.stdlib.portable.Names;
import dev.gmpgo.stdlib.portable.Programs;
import dev.gmpgo.stdlib.portable.StandIn;
import dev.gmpgo.stdlib.world.Failure;
import dev.gmpgo.stdlib.world.Fault;
import dev.gmpgo.vm.machine.Context;
import dev.gmpgo.vm.value.Slice;
import dev.gmpgo.vm.value.Str;
import java.io.IOException;
import java.io.InputStream;
import java.nio.charset.Charset;
import java.nio.file.FileSystems;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import org.jspecify.annotations.Nullable;

/** The children that a run has started through the JDK, and has not yet waited for. */
final class PortableChildren {
  private static final int WNOHANG = 1;
  private static final int ANY_CHILD = -1;
  private static final int RUSAGE_BYTES = 144;
  private static final int LAST_SIGNAL = 64;

  /** How much of a file shows whether it is text. */
  private static final int HEAD_BYTES = 64;

  /** Real time between looks at children. It keeps a virtual clock from running away from them. */
  private static final long BREATH_MILLIS = 10;

  private final FileTree tree;
  private final Map<Integer, Child> byPid = new ConcurrentHashMap<>();

  PortableChildren(FileTree tree) {
    this.tree = tree;
  }

  /** Takes what {@link ProcessNatives#Spawn} does. */
  int start(
      Context context,
      Str path,
      @Nullable Slice argv,
      @Nullable Slice env,
      Str dir,
      @Nullable Slice files)
      throws Failure {
    Location folder = tree.locate(null, dir.length == 0 ? "." : Arguments.nameIn(dir));
    Fault.ENOTDIR.when(tree.facts(folder, true).kind() != Facts.DIRECTORY);
    Fault.EOPNOTSUPP.when(!folder.path().getFileSystem().equals(FileSystems.getDefault()));
    Path program = Programs.find(tree, folder, Arguments.nameIn(path));
    List<String> words = texts(argv);
    List<String> command = BinaryScript.commandFor(program, words);
    if (command == null) {
      command = new ArrayList<>(List.of(program.toString()));
      command.addAll(words.subList(Math.min(1, words.size()), words.size()));
      requireOwnName(program, words);
      requireFormat(program);
    }
    Signals.of(context).stopIgnoringForChildren();
    Map<String, String> variables = variables(env);
    command = MaskedCommand.of(command, variables, tree.modes);
    Child child = Child.start(command, variables, folder.path(), streams(context.m, files));
    byPid.put(child.pid(), child);
    Children.of(context).add(child.pid(), List.of());
    return child.pid();
  }

  /** The JDK gives a child its path as its name, and one that looks there may act another part. */
  private void requireOwnName(Path program, List<String> words) throws Failure {
    String given = words.isEmpty() ? "" : tree.names.slashed(words.get(0));
    String name = given.substring(given.lastIndexOf('/') + 1);
    String real = program.getFileName().toString();
    Fault.EOPNOTSUPP.when(
        !name.isEmpty()
            && !real.equals(name)
            && Programs.candidates(name).stream().noneMatch(real::equalsIgnoreCase));
  }

  /** The JDK would have a shell run a text that names no interpreter. */
  private static void requireFormat(Path program) throws Failure {
    try (InputStream in = Files.newInputStream(program)) {
      String head = new String(in.readNBytes(HEAD_BYTES), ISO_8859_1);
      Fault.ENOEXEC.when(
          !Names.isWindows(program.getFileSystem())
              && !head.startsWith("#!")
              && !head.contains("\0"));
    } catch (IOException unreadable) {
      // It may run all the same.
    }
  }

  private static List<String> texts(@Nullable Slice all) throws Failure {
    List<String> texts = new ArrayList<>();
    for (int i = 0; i < Slice.len(all); i++) {
      Str text = Str.orEmpty((Str) Slice.getRef(all, i));
      texts.add(decoded(text));
      Fault.EOPNOTSUPP.when(!survives(text));
    }
    return texts;
  }

  /** Of two values for a name the first counts. */
  private static Map<String, String> variables(@Nullable Slice all) throws Failure {
    Map<String, String> variables = new HashMap<>();
    for (int i = 0; i < Slice.len(all); i++) {
      Str entry = Str.orEmpty((Str) Slice.getRef(all, i));
      String[] parts = decoded(entry).split("=", 2);
      if (parts.length == 2 && !parts[0].isEmpty()) {
        Fault.EOPNOTSUPP.when(!survives(entry) && !parts[1].equals(System.getenv(parts[0])));
        variables.putIfAbsent(parts[0], parts[1]);
      }
    }
    return variables;
  }

  private static String decoded(Str text) {
    return new String(text.bytes, text.offset, text.length, encoding());
  }

  private static boolean survives(Str text) {
    return Str.equal(new Str(decoded(text).getBytes(encoding())), text);
  }

  /** The JDK passes on only what this can spell. */
  private static Charset encoding() {
    if (Names.isWindows(FileSystems.getDefault())) {
      return UTF_8;
    }
    return Runtime.version().feature() == 17
        ? Charset.defaultCharset()
        : Charset.forName(System.getProperty("sun.jnu.encoding"));
  }

  /** One that is to be closed is the null device, and there can be none beyond the three. */
  private List<Child.Given> streams(M m, @Nullable Slice files) throws Failure {
    Map<Descriptor, Child.Given> given = new IdentityHashMap<>();
    List<Child.Given> streams = new ArrayList<>();
    for (int i = 0; i < Math.max(Child.STREAMS, Slice.len(files)); i++) {
      Descriptor file = i < Slice.len(files) ? (Descriptor) Slice.getRef(files, i) : null;
      Fault.EOPNOTSUPP.when(file != null && i >= Child.STREAMS);
      if (file != null && !given.containsKey(file)) {
        given.put(file, new Child.Given(PortableDescriptor.fileOf(m, file), file.hostFd));
      }
      streams.add(given.getOrDefault(file, new Child.Given(StandIn.nothing(), -1)));
    }
    return streams;
  }

  /** wait4(2). The JDK does not say what a child has used, so each figure is -1. */
  long await(Arguments a) throws Refusal {
    int pid = a.number(0);
    if ((pid <= 0 && pid != ANY_CHILD) || (a.word(2) & ~WNOHANG) != 0) {
      return -Errno.ENOSYS;
    }
    GoRuntime runtime = a.context.machine.runtime();
    boolean waits = (a.word(2) & WNOHANG) == 0;
    try {
      do {
        List<Child> candidates =
            byPid.values().stream()
                .filter(child -> pid == ANY_CHILD || child.pid() == pid)
                .toList();
        Refusal.unless(candidates.isEmpty() ? -Errno.ECHILD : 0);
        for (Child child : candidates) {
          if (child.await(waits ? BREATH_MILLIS : 0) && byPid.remove(child.pid(), child)) {
            return report(child, a);
          }
        }
      } while (waits && !runtime.isSimulated() && !runtime.hasEnded());
    } catch (InterruptedException e) {
      Thread.currentThread().interrupt();
      return -Errno.ECHILD;
    }
    if (waits && !runtime.hasEnded()) {
      a.context.m.retryCall();
      return -Errno.EAGAIN;
    }
    return 0;
  }

  private static long report(Child child, Arguments a) throws Refusal, InterruptedException {
    Children.of(a.context).forget(child.pid());
    child.catchUp();
    if (child.possibleSignal() != 0) {
      Warnings.give(
          a.context.machine,
          "the JDK cannot tell whether a child has exited or died of signal "
              + child.possibleSignal());
    }
    if (!a.isNull(1)) {
      a.store(1, Arguments.fields(Integer.BYTES).putInt(child.status()).array());
    }
    if (!a.isNull(3)) {
      byte[] unknown = new byte[RUSAGE_BYTES];
      Arrays.fill(unknown, (byte) -1);
      a.store(3, unknown);
    }
    return child.pid();
  }

  /** kill(2), for one process. */
  long signal(int pid, int signal) throws Failure {
    Fault.EINVAL.when(signal < 0 || signal > LAST_SIGNAL);
    Fault.EOPNOTSUPP.when(pid <= 0);
    String name = signal > 0 && HostSignal.hasName(signal) ? HostSignal.nameOf(signal) : "";
    Child child = byPid.get(pid);
    if (child != null) {
      child.signal(signal, name, name.isEmpty() ? signal : HostSignal.numberOnHost(signal));
    } else {
      Child.signal(ProcessHandle.of(pid).orElseThrow(Fault.ESRCH::failure), signal, name);
    }
    return 0;
  }
}
