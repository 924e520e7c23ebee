package dev.gmpgo.cli.dap;

import static java.util.Objects.requireNonNull;

import dev.gmpgo.engine.debug.DebugException;
import dev.gmpgo.engine.debug.Debuggee;
import dev.gmpgo.engine.load.BuildSettings;
import dev.gmpgo.inspect.explore.Finding;
import dev.gmpgo.runtime.sched.GoRuntime;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** Reads the arguments of a launch request, which have Delve's names where it has them. */
final class LaunchArguments {
  private final Map<String, Object> given;

  LaunchArguments(Map<String, Object> given) {
    this.given = given;
  }

  boolean flag(String name) throws DebugException {
    return Boolean.TRUE.equals(value(name, Boolean.class, "true or false"));
  }

  Debuggee debuggee(BuildSettings base) throws DebugException {
    if (text("program").isEmpty()) {
      throw new DebugException("the program attribute is missing in the debug configuration");
    }
    Path program = path("program");
    boolean isTestFile = program.toString().endsWith("_test.go");
    String mode = text("mode");
    if (!List.of("", "auto", "debug", "test").contains(mode)) {
      throw new DebugException("mode must be debug or test, not " + mode + ": gmpgo runs source");
    }
    // As the editor's current file, a test stands for its package.
    Path target = isTestFile ? requireNonNull(program.getParent()) : program;
    Map<String, String> environment = environment(base.environment());
    List<String> flags = new ArrayList<>(base.flags());
    boolean race = flag("race");
    List<String> words = words("buildFlags");
    for (int i = 0; i < words.size(); i++) {
      String word = words.get(i).replaceFirst("^--", "-");
      String name = word.split("=", 2)[0];
      if (name.equals("-race")) {
        race = true;
      } else if (!List.of("-tags", "-mod", "-library", "-gcflags").contains(name)) {
        throw new DebugException("buildFlags takes -tags, -mod, -race and --library, not " + word);
      } else {
        String whole =
            word.equals(name) && i + 1 < words.size() ? name + "=" + words.get(++i) : word;
        flags.add(name.equals("-library") ? "-" + whole : whole);
      }
    }
    Path folder = Files.isDirectory(target) ? target : target.getParent();
    Debuggee debuggee =
        new Debuggee(
            List.of(target),
            new BuildSettings(folder, environment, flags, base.notices(), base.own()));
    debuggee.tests = mode.equals("test") || (isTestFile && !mode.equals("debug"));
    debuggee.name = String.valueOf(target.getFileName()).replaceFirst("\\.go$", "");
    debuggee.arguments = words("args");
    debuggee.race = race;
    debuggee.seed = given.get("seed") == null ? null : number("seed", 0, 0, 1L << 53);
    debuggee.procs = (int) number("procs", 0, 1, GoRuntime.MAX_PROCS);
    debuggee.replay = text("replay");
    debuggee.openAt = kind();
    if (!text("cwd").isEmpty()) {
      debuggee.folder = path("cwd");
      if (!Files.isDirectory(debuggee.folder)) {
        throw new DebugException("cwd is not a folder: " + debuggee.folder);
      }
    }
    if (!text("stdinFrom").isEmpty()) {
      debuggee.readInputFrom(path("stdinFrom"));
    }
    return debuggee;
  }

  private Finding.@Nullable Kind kind() throws DebugException {
    for (Finding.Kind kind : Finding.Kind.values()) {
      if (kind.word().equals(text("at"))) {
        return kind;
      }
    }
    if (!text("at").isEmpty()) {
      throw new DebugException("at must be panic, test, race, deadlock or leak");
    }
    return null;
  }

  /** A null takes a variable away. */
  private Map<String, String> environment(Map<String, String> inherited) throws DebugException {
    Map<String, String> all = new LinkedHashMap<>(inherited);
    Map<?, ?> changes = value("env", Map.class, "an object");
    for (Map.Entry<?, ?> change : changes == null ? Map.of().entrySet() : changes.entrySet()) {
      if (change.getValue() instanceof String value) {
        all.put(change.getKey().toString(), value);
      } else if (change.getValue() == null) {
        all.remove(change.getKey().toString());
      } else {
        throw new DebugException("env." + change.getKey() + " must be a string");
      }
    }
    return all;
  }

  /** A list of strings, or one string in which quotes keep a word whole. */
  private List<String> words(String name) throws DebugException {
    if (given.get(name) instanceof String line) {
      return Pattern.compile("(?:[^\\s'\"]|'[^']*'|\"[^\"]*\")+")
          .matcher(line)
          .results()
          .map(word -> word.group().replaceAll("'([^']*)'|\"([^\"]*)\"", "$1$2"))
          .toList();
    }
    List<?> list = value(name, List.class, "a list of strings");
    if (list != null && !list.stream().allMatch(String.class::isInstance)) {
      throw new DebugException(name + " must be a list of strings");
    }
    return list == null ? List.of() : list.stream().map(String.class::cast).toList();
  }

  private long number(String name, long absent, long least, long most) throws DebugException {
    String wanted = "a whole number from " + least + " to " + most;
    Number number = value(name, Number.class, wanted);
    if (number != null
        && (number.doubleValue() % 1 != 0
            || number.longValue() < least
            || number.longValue() > most)) {
      throw new DebugException(name + " must be " + wanted);
    }
    return number == null ? absent : number.longValue();
  }

  private Path path(String name) throws DebugException {
    return Path.of(text(name)).toAbsolutePath().normalize();
  }

  private String text(String name) throws DebugException {
    return Objects.requireNonNullElse(value(name, String.class, "a string"), "");
  }

  private <T> @Nullable T value(String name, Class<T> type, String wanted) throws DebugException {
    Object value = given.get(name);
    if (value != null && !type.isInstance(value)) {
      throw new DebugException(name + " must be " + wanted);
    }
    return type.cast(value);
  }
}
