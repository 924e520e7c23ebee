package dev.gmpgo.stdlib.portable;

import static dev.gmpgo.stdlib.world.Fault.EINVAL;
import static dev.gmpgo.stdlib.world.Fault.EIO;
import static dev.gmpgo.stdlib.world.Fault.EMFILE;
import static dev.gmpgo.stdlib.world.Fault.ENOEXEC;
import static dev.gmpgo.stdlib.world.Fault.EOPNOTSUPP;
import static dev.gmpgo.stdlib.world.Fault.EPERM;

import dev.gmpgo.stdlib.world.Failure;
import dev.gmpgo.stdlib.world.Fault;
import java.io.File;
import java.io.FileNotFoundException;
import java.io.IOException;
import java.lang.ProcessBuilder.Redirect;
import java.nio.file.FileSystems;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.TreeMap;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.TimeUnit;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** A child process, through {@link ProcessBuilder}. */
public final class Child {
  public static final int STREAMS = 3;

  private static final int SIGKILL = 9;
  private static final int SIGTERM = 15;
  private static final int LAST_SIGNAL = 64;

  /** What the JDK adds to the number of the signal that has ended a child. */
  private static final int SIGNALLED = 128;

  /** The JDK gives the number only in its message, which not all releases spell alike. */
  private static final Pattern CAUSE = Pattern.compile("error[=:] ?(\\d+)(?:, | \\()(.*)");

  /** Windows's numbers for a file that is no program for it. */
  private static final Set<String> BAD_FORMATS = Set.of("193", "216");

  private final Process process;
  private final List<Relay> relays;

  /** The signals that this run has sent it, by the host's numbers for them. */
  private final Map<Integer, Integer> sent = new ConcurrentHashMap<>();

  /**
   * What a child has as one of its standard streams.
   *
   * @param ownNumber which of the JVM's standard streams it is, or -1
   */
  public record Given(Opened file, int ownNumber) {}

  private Child(Process process, List<Relay> relays) {
    this.process = process;
    this.relays = relays;
  }

  /**
   * @param command the program's absolute path, and then its arguments
   * @param streams its input, output and errors
   */
  public static Child start(
      List<String> command, Map<String, String> environment, Path folder, List<Given> streams)
      throws Failure {
    ProcessBuilder builder =
        new ProcessBuilder(isWindows() ? WindowsCommand.quoted(command) : command);
    // What is left alone keeps its bytes, though the JDK could not decode them.
    Map<String, String> variables = builder.directory(folder.toFile()).environment();
    variables.entrySet().removeIf(own -> !own.getValue().equals(environment.get(own.getKey())));
    environment.entrySet().stream()
        .filter(wanted -> !variables.containsKey(wanted.getKey()))
        .forEach(wanted -> variables.put(wanted.getKey(), wanted.getValue()));
    boolean merges = streams.get(1).file == streams.get(2).file;
    List<Redirect> ways = new ArrayList<>();
    Map<Integer, Relay> relays = new TreeMap<>();
    try {
      for (int number = 0; number < STREAMS; number++) {
        ways.add(merges && number == 2 ? Redirect.DISCARD : wayTo(streams.get(number), number));
        if (ways.get(number).equals(Redirect.PIPE)) {
          relays.put(number, new Relay(streams.get(number).file, number));
        }
      }
      try (NamedPipes pipes = ways.lastIndexOf(Redirect.PIPE) > 0 ? NamedPipes.make() : null) {
        for (Map.Entry<Integer, Relay> relay : relays.entrySet()) {
          if (pipes != null && relay.getKey() > 0) {
            relay.getValue().takeFrom(pipes.openToRead(relay.getKey()));
            ways.set(relay.getKey(), Redirect.to(pipes.file(relay.getKey())));
          }
        }
        builder.redirectInput(ways.get(0)).redirectOutput(ways.get(1)).redirectError(ways.get(2));
        Process process = builder.redirectErrorStream(merges).start();
        relays.values().forEach(relay -> relay.begin(process));
        return new Child(process, List.copyOf(relays.values()));
      }
    } catch (IOException | Failure e) {
      relays.values().forEach(Relay::letGo);
      throw e instanceof Failure failure ? failure : causeOf(e).failure();
    }
  }

  private static boolean isWindows() {
    return Names.isWindows(FileSystems.getDefault());
  }

  /** A pipe stands for whatever the JDK cannot hand over. */
  private static Redirect wayTo(Given stream, int number) throws Failure {
    if (stream.ownNumber == number) {
      return Redirect.INHERIT;
    } else if (stream.file instanceof StandIn standIn && standIn.isNull()) {
      return number == 0 ? Redirect.from(Redirect.DISCARD.file()) : Redirect.DISCARD;
    }
    EOPNOTSUPP.when(stream.file instanceof Inherited);
    if (number == 0) {
      stream.file.requireUnbrokenInput();
      File input = stream.file instanceof OpenedFile file ? file.lendForReading() : null;
      return input == null ? Redirect.PIPE : Redirect.from(input);
    }
    File log = stream.file instanceof OpenedFile file ? file.lendForAppending() : null;
    return log == null ? Redirect.PIPE : Redirect.appendTo(log);
  }

  private static Fault causeOf(Exception failure) {
    Matcher cause = CAUSE.matcher(String.valueOf(failure.getMessage()));
    if (!cause.find()) {
      return failure instanceof FileNotFoundException ? EMFILE : EINVAL;
    }
    return isWindows() && BAD_FORMATS.contains(cause.group(1))
        ? ENOEXEC
        : Objects.requireNonNullElse(Causes.describedAs(cause.group(2)), EIO);
  }

  public int pid() {
    return (int) process.pid();
  }

  /** Whether it has ended by then. */
  public boolean await(long millis) throws InterruptedException {
    return process.waitFor(millis, TimeUnit.MILLISECONDS);
  }

  /** Waits for what it wrote before it ended. */
  public void catchUp() throws InterruptedException {
    for (Relay relay : relays) {
      relay.catchUp();
    }
  }

  /** As wait(2) gives it. The JDK does not tell a kill from an exit, so only ours are known. */
  public int status() {
    int code = process.exitValue();
    if (isWindows()) {
      // Its codes have 32 bits, and no failure may come to look like success.
      return sent.containsValue(SIGKILL) && code == 1
          ? SIGKILL
          : (code == (code & 0xff) ? code : 255) << 8;
    }
    return sent.getOrDefault(code - SIGNALLED, code << 8);
  }

  /** The signal that its status may stand for, though this run has not sent that; or else 0. */
  public int possibleSignal() {
    int number = process.exitValue() - SIGNALLED;
    boolean isDoubtful = number > 0 && number <= LAST_SIGNAL && !sent.containsKey(number);
    return isDoubtful && !isWindows() ? number : 0;
  }

  /** A child that has ended can be signalled until it has been waited for. */
  public void signal(int signal, String name, int hostsNumber) throws Failure {
    if (process.isAlive()) {
      if (signal != 0) {
        sent.put(hostsNumber, signal);
      }
      signal(process.toHandle(), signal, name);
    }
  }

  /**
   * @param name the signal's, without its SIG, since hosts number them differently
   */
  public static void signal(ProcessHandle target, int signal, String name) throws Failure {
    if (signal == SIGKILL || (signal == SIGTERM && !isWindows())) {
      boolean isSent = signal == SIGKILL ? target.destroyForcibly() : target.destroy();
      EPERM.when(!isSent && target.isAlive());
    } else if (signal != 0) {
      EOPNOTSUPP.when(isWindows() || name.isEmpty());
      try {
        Process kill =
            new ProcessBuilder("/bin/sh", "-c", "kill -s " + name + " " + target.pid())
                .redirectError(Redirect.DISCARD)
                .start();
        EPERM.when(kill.onExit().join().exitValue() != 0 && target.isAlive());
      } catch (IOException e) {
        throw EOPNOTSUPP.failure();
      }
    }
  }
}
