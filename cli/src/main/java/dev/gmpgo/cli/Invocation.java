package dev.gmpgo.cli;

import dev.gmpgo.engine.load.BuildSettings;
import dev.gmpgo.engine.load.CompileException;
import dev.gmpgo.engine.load.Patterns;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;

/**
 * A program as the user named it, and its own arguments.
 *
 * @param targets one folder, or files of one folder
 */
record Invocation(List<Path> targets, List<String> arguments) {
  /** As with {@code go run}, the words that end in .go are files, until one does not or is "--". */
  static Invocation of(List<String> words) {
    int count = 1;
    while (count < words.size() && isGoFile(words.get(0)) && isGoFile(words.get(count))) {
      count++;
    }
    boolean separated =
        count + 1 < words.size() && words.get(count).equals("--") && isGoFile(words.get(count + 1));
    return new Invocation(
        paths(words.subList(0, count)), words.subList(separated ? count + 1 : count, words.size()));
  }

  /** The first word is the whole program. */
  static Invocation ofScript(List<String> words) {
    return new Invocation(paths(words.subList(0, 1)), words.subList(1, words.size()));
  }

  /** This, with the folder of the package that an import path or a pattern names. */
  Invocation resolved(BuildSettings settings) throws CompileException {
    Path first = targets.get(0);
    return isGoFile(first.toString()) && first.toFile().isFile()
        ? this
        : new Invocation(
            targets.size() > 1 ? targets : Patterns.one(List.of(first.toString()), settings),
            arguments);
  }

  static List<Path> paths(List<String> words) {
    List<Path> paths = new ArrayList<>();
    for (String word : words) {
      paths.add(Path.of(word));
    }
    return paths;
  }

  /** What the program finds in {@code os.Args}: the name that Go would give its binary first. */
  List<String> osArgs() {
    Path last = targets.get(0).toAbsolutePath().normalize().getFileName();
    String name = last == null ? "main" : last.toString().split("@", -1)[0];
    List<String> all = new ArrayList<>();
    all.add(isGoFile(name) ? name.substring(0, name.length() - ".go".length()) : name);
    all.addAll(arguments);
    return all;
  }

  private static boolean isGoFile(String word) {
    return word.endsWith(".go") && !word.startsWith("-");
  }
}
