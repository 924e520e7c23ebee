package dev.gmpgo.engine.debug;

import dev.gmpgo.engine.load.BuildSettings;
import dev.gmpgo.inspect.explore.Finding;
import dev.gmpgo.inspect.explore.Target;
import java.io.FileInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.function.UnaryOperator;
import org.jspecify.annotations.Nullable;

/** What is to be debugged, and how it is to run. A front sets the fields that it was given. */
public final class Debuggee {
  final List<Path> targets;
  final BuildSettings settings;

  /** Whether it is the package's tests, which take the flags of Go's test binaries. */
  public boolean tests;

  /** What the program finds in {@code os.Args[0]}, unless it is of tests. */
  public String name = "main";

  public List<String> arguments = List.of();
  public Map<String, String> environment;

  /** Null for the package's if it is of tests, and otherwise for the process's. */
  public @Nullable Path folder;

  public InputStream stdin = InputStream.nullInputStream();

  /** Null for 1, on Go's own library if that is installed. */
  public @Nullable Long seed;

  /** Zero for as many as {@code run --seed} has. */
  public int procs;

  public boolean race;

  /** A token of explore's, which then decides the schedule. Empty for none. */
  public String replay = "";

  /** Gives that run's tests the flags that explore gave them. */
  public UnaryOperator<Target> testChoice = UnaryOperator.identity();

  /** Which of that run's findings to open at; null for the one that ends it, or else the first. */
  public Finding.@Nullable Kind openAt;

  /** {@code targets} is one folder, or files of one folder. */
  public Debuggee(List<Path> targets, BuildSettings settings) {
    this.targets = targets.stream().map(path -> path.toAbsolutePath().normalize()).toList();
    this.settings = settings;
    environment = settings.environment();
  }

  /** Gives the program a file as its standard input, which is otherwise empty. */
  public void readInputFrom(Path file) throws DebugException {
    try {
      stdin = new FileInputStream(file.toFile());
    } catch (IOException e) {
      throw new DebugException("cannot read " + e.getMessage());
    }
  }
}
