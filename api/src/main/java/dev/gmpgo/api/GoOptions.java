package dev.gmpgo.api;

import dev.gmpgo.engine.library.Libraries;
import dev.gmpgo.engine.load.BuildSettings;
import dev.gmpgo.engine.load.GoInstallation;
import dev.gmpgo.engine.load.OwnSettings;
import java.io.File;
import java.io.InputStream;
import java.io.OutputStream;
import java.nio.file.Path;
import java.time.Duration;
import java.util.Collections;
import java.util.EnumSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.concurrent.TimeUnit;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/**
 * What Go code is given and allowed. Immutable: each {@code with} method returns a changed copy.
 *
 * <p>Memory is not limited: Go's values are on the host's heap.
 */
public final class GoOptions {
  /** What is closed to Go code unless the host opens it. */
  public enum Access {
    /** Every file that the host's process may use. */
    FILES,
    /** Every address, to connect to or to listen on. */
    NETWORK,
    /** Starting processes, which can then do anything. */
    PROCESSES
  }

  /**
   * Room for about half a million calls. Go's own 1 GB would let recursion strain the host's heap.
   */
  private static final long DEFAULT_STACK_BYTES = 64L << 20;

  // Written only while a copy is being made.
  List<String> arguments = List.of();
  Map<String, String> environment = Map.of();
  Path workingDirectory = Path.of("").toAbsolutePath();
  @Nullable InputStream stdin;
  OutputStream stdout = System.out;
  OutputStream stderr = System.err;
  int procs;
  Map<String, @Nullable Object> variables = Map.of();
  Set<Access> access = Set.of();
  private @Nullable Path goRoot;
  private @Nullable Path cacheFolder;
  long timeLimitNanos = Long.MAX_VALUE;
  int goroutineLimit = Integer.MAX_VALUE;
  long stackLimitBytes = DEFAULT_STACK_BYTES;
  long outputLimitBytes = Long.MAX_VALUE;

  private GoOptions() {}

  /**
   * No arguments, environment, input or access; output to {@code System.out} and {@code
   * System.err}; a P for each processor; and no limit but a stack of 64 MB.
   */
  public static GoOptions defaults() {
    return new GoOptions();
  }

  /** Sets {@code os.Args[1:]}. */
  public GoOptions withArguments(String... arguments) {
    return changed(copy -> copy.arguments = List.of(arguments));
  }

  /** Sets the whole environment. {@code System.getenv()} gives the code the host's. */
  public GoOptions withEnvironment(Map<String, String> environment) {
    return changed(copy -> copy.environment = Map.copyOf(environment));
  }

  /** Sets the folder that relative paths start from. It does not confine the code. */
  public GoOptions withWorkingDirectory(Path folder) {
    return changed(copy -> copy.workingDirectory = folder.toAbsolutePath());
  }

  /** Sets standard input, which is not closed. */
  public GoOptions withStdin(InputStream stream) {
    return changed(copy -> copy.stdin = Objects.requireNonNull(stream));
  }

  /** Sets standard output, which is written by one thread at a time, flushed, and not closed. */
  public GoOptions withStdout(OutputStream stream) {
    return changed(copy -> copy.stdout = Objects.requireNonNull(stream));
  }

  /** Likewise for standard error, which also gets the tracebacks of a machine that dies. */
  public GoOptions withStderr(OutputStream stream) {
    return changed(copy -> copy.stderr = Objects.requireNonNull(stream));
  }

  /** Sets GOMAXPROCS at the start. */
  public GoOptions withProcs(int count) {
    return changed(copy -> copy.procs = (int) positive(count, "procs"));
  }

  /**
   * Sets a package-level variable before the package is initialised. It must be declared without a
   * value, as in {@code var Limit int}.
   */
  public GoOptions withVariable(String name, @Nullable Object value) {
    Map<String, @Nullable Object> more = new LinkedHashMap<>(variables);
    more.put(Objects.requireNonNull(name), value);
    return changed(copy -> copy.variables = Collections.unmodifiableMap(more));
  }

  /** Sets a variable of func type, as in {@code var Fetch func(key string) (string, error)}. */
  public GoOptions withFunction(String name, HostFunction function) {
    return withVariable(name, Objects.requireNonNull(function));
  }

  /** Opens these, and closes the rest. */
  public GoOptions withAccess(Access... opened) {
    Set<Access> all = EnumSet.noneOf(Access.class);
    Collections.addAll(all, opened);
    return changed(copy -> copy.access = all);
  }

  /**
   * Has what is compiled with these options use Go's own library, all of it, in place of the
   * built-in one. Its source is read; no program of Go's is started, and Go code gains no access.
   *
   * @param goRoot an installation of Go 1.26: what {@code go env GOROOT} prints
   * @param cacheFolder its {@code gmpgo/packages} keeps compiled packages, which take seconds to
   *     make
   * @throws IllegalArgumentException if there is no such installation there
   */
  public GoOptions withGoLibrary(Path goRoot, Path cacheFolder) {
    GoInstallation found = GoInstallation.at(goRoot.toFile());
    if (found == null || !found.isWanted()) {
      String there = found == null ? "no Go" : found.version();
      throw new IllegalArgumentException(
          goRoot + " has " + there + ", not " + GoInstallation.WANTED);
    }
    return changed(
        copy -> {
          copy.goRoot = goRoot.toAbsolutePath();
          copy.cacheFolder = cacheFolder.toAbsolutePath();
        });
  }

  /** Ends the machine if a run, or one call or evaluation, takes longer by the clock. */
  public GoOptions withTimeLimit(Duration limit) {
    long nanos = TimeUnit.NANOSECONDS.convert(limit);
    return changed(copy -> copy.timeLimitNanos = positive(nanos, "a time limit"));
  }

  /** Ends the machine if its code starts a goroutine while this many are alive. */
  public GoOptions withGoroutineLimit(int count) {
    return changed(copy -> copy.goroutineLimit = (int) positive(count, "a goroutine limit"));
  }

  /**
   * Sets the size at which a goroutine's stack overflows. Go code can lower it, but not raise it.
   */
  public GoOptions withStackLimit(long bytes) {
    return changed(copy -> copy.stackLimitBytes = positive(bytes, "a stack limit"));
  }

  /** Ends the machine if it writes more in all, to both streams together. The excess is dropped. */
  public GoOptions withOutputLimit(long bytes) {
    return changed(copy -> copy.outputLimitBytes = positive(bytes, "an output limit"));
  }

  /** Nothing of the host's environment is in them. */
  BuildSettings buildSettings() {
    OwnSettings own =
        access.contains(Access.FILES) ? OwnSettings.USUAL : OwnSettings.USUAL.withoutEmbedding();
    if (goRoot == null || cacheFolder == null) {
      return BuildSettings.NONE.with(own.withAdvice("see GoOptions.withGoLibrary"));
    }
    return new BuildSettings(
        null,
        Map.of("XDG_CACHE_HOME", cacheFolder.toString()),
        List.of(Libraries.FLAG + "=" + Libraries.Choice.GO),
        OutputStream.nullOutputStream(),
        own.withGoRoot(new File(goRoot.toString())));
  }

  private static long positive(long value, String what) {
    if (value <= 0) {
      throw new IllegalArgumentException(what + " must be positive");
    }
    return value;
  }

  private GoOptions changed(Consumer<GoOptions> change) {
    GoOptions copy = new GoOptions();
    copy.arguments = arguments;
    copy.environment = environment;
    copy.workingDirectory = workingDirectory;
    copy.stdin = stdin;
    copy.stdout = stdout;
    copy.stderr = stderr;
    copy.procs = procs;
    copy.variables = variables;
    copy.access = access;
    copy.goRoot = goRoot;
    copy.cacheFolder = cacheFolder;
    copy.timeLimitNanos = timeLimitNanos;
    copy.goroutineLimit = goroutineLimit;
    copy.stackLimitBytes = stackLimitBytes;
    copy.outputLimitBytes = outputLimitBytes;
    change.accept(copy);
    return copy;
  }
}
