package dev.gmpgo.engine.load;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.gmpgo.grammar.tree.Literals;
import java.io.BufferedReader;
import java.io.File;
import java.io.IOException;
import java.io.InputStreamReader;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * Asks {@code go list} which modules provide packages. That downloads what is missing, under the
 * user's own settings.
 */
final class GoList {
  /**
   * A line for each package, with a NUL before each field, which tells it from a message. It has no
   * double quote, which the JDK would not get past Windows.
   */
  private static final String FORMAT =
      """
      {{$z := printf `%c` 0}}{{$z}}{{.ImportPath}}{{$z}}{{.Dir}}{{$z}}\
      {{with .Error}}{{printf `%q` .Err}}{{end}}\
      {{with .Module}}{{$z}}{{.Path}}{{$z}}{{.Version}}{{$z}}{{.GoVersion}}\
      {{$z}}{{.Sum}}{{with .Replace}}{{$z}}{{.Path}}{{$z}}{{.Version}}\
      {{$z}}{{.Sum}}{{end}}{{end}}\
      """;

  private final File go;
  private final File folder;
  private final BuildSettings settings;
  private final Map<String, ModuleRoot> modules = new HashMap<>();
  private final Map<String, String> errors = new HashMap<>();

  private GoList(File go, File folder, BuildSettings settings) {
    this.go = go;
    this.folder = folder;
    this.settings = settings;
  }

  /** One that runs in a folder; null if the user has no Go. Any release can list. */
  static @Nullable GoList in(File folder, BuildSettings settings) {
    GoInstallation found = GoInstallation.find(settings.environment(), folder);
    if (found == null) {
      return null;
    }
    // Some packagers keep the command outside GOROOT.
    File command = found.command().isFile() ? null : GoInstallation.onPath(settings.environment());
    return new GoList(command == null ? found.command() : command, folder, settings);
  }

  /**
   * The module of a package.
   *
   * @param whole the arguments that name the whole build, so that one run downloads all of it
   */
  ModuleRoot moduleOf(String path, List<String> whole)
      throws UnresolvedException, CompileException {
    if (modules.isEmpty() && errors.isEmpty() && !whole.isEmpty()) {
      list(whole);
    }
    if (!modules.containsKey(path) && !errors.containsKey(path)) {
      list(List.of("--", path));
    }
    ModuleRoot module = modules.get(path);
    if (module == null) {
      throw new UnresolvedException(errors.getOrDefault(path, "no module provides " + path));
    }
    return module;
  }

  /** The import paths that a pattern matches. */
  List<String> match(String pattern) throws CompileException {
    return run(List.of("--", pattern));
  }

  private void list(List<String> arguments) throws CompileException {
    List<String> all = new ArrayList<>(List.of("-deps"));
    all.addAll(arguments);
    run(all);
  }

  private List<String> run(List<String> arguments) throws CompileException {
    List<String> paths = new ArrayList<>();
    StringBuilder messages = new StringBuilder();
    try {
      Process process = command(arguments).start();
      process.getOutputStream().close();
      try (BufferedReader out =
          new BufferedReader(new InputStreamReader(process.getInputStream(), UTF_8))) {
        for (String line = out.readLine(); line != null; line = out.readLine()) {
          if (line.startsWith("\0")) {
            paths.add(note(List.of(line.substring(1).split("\0", -1))));
          } else if (line.startsWith("go: downloading ")) {
            settings.notices().write((line + "\n").getBytes(UTF_8));
          } else {
            messages.append(line).append('\n');
          }
        }
      }
      if (process.waitFor() != 0) {
        throw new CompileException("go list failed:\n" + messages.toString().strip());
      }
      return paths;
    } catch (IOException e) {
      throw new CompileException("cannot run " + go + ": " + e.getMessage());
    } catch (InterruptedException e) {
      Thread.currentThread().interrupt();
      throw new CompileException("interrupted while waiting for " + go);
    }
  }

  private ProcessBuilder command(List<String> arguments) throws CompileException {
    List<String> tags = settings.tags();
    tags.addAll(BuildConstraint.OWN_TAGS);
    List<String> words = new ArrayList<>(List.of(go.getPath(), "list", "-e", "-f", FORMAT));
    // Go's own race detector needs cgo, and nothing here needs a version control system.
    words.addAll(List.of("-race=false", "-buildvcs=false", "-tags=" + String.join(",", tags)));
    if (!settings.mod().isEmpty()) {
      words.add("-mod=" + settings.mod());
    }
    if (!settings.flag("-modfile").isEmpty()) {
      words.add("-modfile=" + new File(settings.flag("-modfile")).getAbsolutePath());
    }
    words.addAll(arguments);
    ProcessBuilder command = new ProcessBuilder(words).directory(folder).redirectErrorStream(true);
    command.environment().clear();
    command.environment().putAll(settings.environment());
    command.environment().putAll(Map.of("GOOS", "linux", "GOARCH", "amd64", "CGO_ENABLED", "0"));
    command.environment().put("PWD", folder.getPath());
    return command;
  }

  /** Takes in the fields of {@link #FORMAT}, and returns the import path. */
  private String note(List<String> fields) {
    // A package that is built anew for a test is listed as "path [tested.test]".
    String path = fields.get(0).split(" ", -1)[0];
    String dir = fields.get(1);
    if (fields.size() > 3 && !dir.isEmpty() && Modules.isWithin(path, fields.get(3))) {
      ModuleVersion id = GoMod.moduleOf(fields.subList(3, 5));
      File root = new File(dir.substring(0, dir.length() - (path.length() - id.path().length())));
      ModuleVersion by = fields.size() > 7 ? GoMod.moduleOf(fields.subList(7, 9)) : null;
      modules.put(path, new ModuleRoot(id, root, fields.get(5), by, fields.get(fields.size() - 1)));
    } else if (!fields.get(2).isEmpty()) {
      errors.put(path, Literals.string(fields.get(2)));
    }
    return path;
  }
}
