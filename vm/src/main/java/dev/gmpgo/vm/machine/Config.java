package dev.gmpgo.vm.machine;

import java.io.InputStream;
import java.io.OutputStream;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Set;

/**
 * The world as one run's program finds it. The machine writes to the streams from any thread,
 * flushes what it writes itself, and closes none.
 *
 * @param args begins with the program's name
 * @param reach what it may use beside its streams
 * @param binary the file that {@code os.Executable} names
 */
public record Config(
    List<String> args,
    Map<String, String> env,
    Path workingDirectory,
    InputStream stdin,
    OutputStream stdout,
    OutputStream stderr,
    Set<Resource> reach,
    String binary) {
  /** The world of a program that has been started by its binary's own name. */
  public Config(
      List<String> args,
      Map<String, String> env,
      Path workingDirectory,
      InputStream stdin,
      OutputStream stdout,
      OutputStream stderr,
      Set<Resource> reach) {
    this(
        args,
        env,
        workingDirectory,
        stdin,
        stdout,
        stderr,
        reach,
        args.isEmpty() ? "" : args.get(0));
  }

  /** Something outside the machine. */
  public enum Resource {
    FILES,
    NETWORK,
    PROCESSES,
    /** The JVM's own, which only a machine that has the JVM to itself may take. */
    SIGNALS
  }

  /** For the one program of a process. */
  public static final Set<Resource> EVERYTHING = Set.of(Resource.values());

  /** For a trusted program that shares its process. */
  public static final Set<Resource> ALL_BUT_SIGNALS =
      Set.of(Resource.FILES, Resource.NETWORK, Resource.PROCESSES);

  /** A world with nothing in it but one stream, for output and errors. */
  public static Config sealed(OutputStream output) {
    InputStream nothing = InputStream.nullInputStream();
    return new Config(List.of("main"), Map.of(), Path.of("/"), nothing, output, output, Set.of());
  }

  public boolean reaches(Resource wanted) {
    return reach.contains(wanted);
  }
}
