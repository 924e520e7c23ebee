package dev.gmpgo.cli;

import dev.gmpgo.engine.Engine;
import dev.gmpgo.engine.Targets;
import dev.gmpgo.engine.load.BuildSettings;
import dev.gmpgo.engine.load.CompileException;
import dev.gmpgo.engine.load.Patterns;
import dev.gmpgo.inspect.explore.Target;
import java.io.File;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.StringJoiner;
import java.util.stream.Stream;

/**
 * One package or program that the words of {@code gmpgo explore} name.
 *
 * @param name the word for its folder; empty if it is given as files
 * @param matched whether only a pattern names it, which asks for tests and not for programs
 */
record Explorable(String name, Invocation invocation, boolean matched) {
  private static final String SEPARATOR = "--";

  private static final long LEAST_WEIGHED_BYTES = 4096;

  /** A word that may have been meant for explore is never handed to the program in silence. */
  static List<Explorable> allIn(Flags flags, BuildSettings settings) throws CompileException {
    List<String> words = flags.words();
    boolean files = isGoFile(words.get(0));
    boolean tests =
        isPattern(words.get(0))
            || hasFile(Patterns.expand(words.subList(0, 1), settings).get(0).get(0), "_test.go");
    int count = 1;
    for (; count < words.size() && namesSource(words.get(count), tests); count++) {
      if (isGoFile(words.get(count)) != files) {
        throw flags.misuse(
            "name either files or folders; if "
                + words.get(count)
                + " is the program's argument, put -- before it");
      }
    }
    List<String> arguments = arguments(words.subList(count, words.size()), flags);
    List<String> named = words.subList(0, count);
    if (files) {
      return List.of(new Explorable("", new Invocation(Invocation.paths(named), arguments), false));
    }
    Map<List<Path>, Explorable> all = new LinkedHashMap<>();
    for (String word : named) {
      for (List<Path> folder : Patterns.expand(List.of(word), settings)) {
        Invocation invocation = new Invocation(folder, arguments);
        if (isPattern(word)) {
          all.putIfAbsent(folder, new Explorable(wordFor(folder.get(0)), invocation, true));
        } else {
          all.put(folder, new Explorable(word, invocation, false));
        }
      }
    }
    return List.copyOf(all.values());
  }

  boolean hasTests() {
    return invocation.targets().stream().anyMatch(path -> hasFile(path, "_test.go"));
  }

  /** Its claim on a budget of time, as against other packages'. It grows with its tests' source. */
  double weight() {
    long bytes = 0;
    for (Path target : invocation.targets()) {
      File[] listed = target.toFile().listFiles();
      for (File file : listed != null ? listed : new File[] {target.toFile()}) {
        bytes += file.getName().endsWith("_test.go") ? file.length() : 0;
      }
    }
    return matched && bytes == 0 ? 0 : Math.sqrt((double) Math.max(bytes, LEAST_WEIGHED_BYTES));
  }

  Target compile(Engine engine, Map<String, String> environment) throws CompileException {
    List<Path> paths = invocation.targets();
    return hasTests()
        ? Targets.ofTests(engine.compileTests(paths), invocation.arguments(), environment)
        : Targets.ofProgram(
            engine.compile(paths).requireMain(),
            invocation.osArgs(),
            environment,
            Console.workingDirectory());
  }

  /** It and its arguments, as a shell would need them. */
  String commandLine() {
    StringJoiner line = new StringJoiner(" ");
    if (name.isEmpty()) {
      invocation.targets().forEach(file -> line.add(quoted(file.toString())));
    } else {
      line.add(quoted(name));
    }
    if (!invocation.arguments().isEmpty()) {
      line.add(SEPARATOR);
      invocation.arguments().forEach(word -> line.add(quoted(word)));
    }
    return line.toString();
  }

  private static List<String> arguments(List<String> rest, Flags flags) {
    if (!rest.isEmpty() && rest.get(0).equals(SEPARATOR)) {
      return rest.subList(1, rest.size());
    }
    for (String word : rest) {
      String flag = word.split("=", 2)[0];
      if (flags.defines(flag) || flags.defines("-" + flag)) {
        throw flags.misuse(
            word + " goes before the program; if it is the program's, put -- before its arguments");
      }
    }
    return new ArrayList<>(rest);
  }

  /** Tests take only flags. A program's argument can be any word that does not look like source. */
  private static boolean namesSource(String word, boolean afterTests) {
    boolean isMissing = word.startsWith("./") && !new File(word).exists();
    return !word.startsWith("-")
        && !word.isEmpty()
        && (afterTests || word.contains("/...") || isMissing || hasFile(Path.of(word), ".go"));
  }

  private static boolean isPattern(String word) {
    return word.contains("...") && !word.startsWith("...");
  }

  private static boolean isGoFile(String word) {
    File file = new File(word);
    return word.endsWith(".go") ? !file.isDirectory() : file.isFile();
  }

  /** Whether the path is, or is a folder that holds, a file whose name ends so. */
  private static boolean hasFile(Path path, String suffix) {
    String[] listed = path.toFile().list();
    return (listed != null ? Stream.of(listed) : Stream.of(path.toString()))
        .anyMatch(name -> name.endsWith(suffix));
  }

  private static String wordFor(Path folder) {
    Path here = Console.workingDirectory();
    if (!folder.startsWith(here)) {
      return folder.toString();
    }
    return folder.equals(here) ? "." : "./" + here.relativize(folder);
  }

  static String quoted(String word) {
    boolean plain =
        !word.isEmpty()
            && word.chars()
                .allMatch(c -> Character.isLetterOrDigit(c) || "_-+=.,/:@".indexOf(c) >= 0);
    return plain ? word : "'" + word.replace("'", "'\\''") + "'";
  }
}
