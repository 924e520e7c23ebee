package dev.gmpgo.engine.testing;

import dev.gmpgo.engine.load.CompileException;
import dev.gmpgo.engine.load.SourceFiles;
import java.io.File;
import java.nio.file.Files;
import java.nio.file.LinkOption;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Objects;
import java.util.Set;

/** Turns the words of a command line into packages: each one folder, or files of one folder. */
public final class Patterns {
  private static final String AND_BELOW = "/...";

  private Patterns() {}

  /** A word is a Go file, a folder, or a folder and all below it, as in {@code ./...}. */
  public static List<List<Path>> expand(List<String> words) throws CompileException {
    if (words.stream().anyMatch(word -> word.endsWith(".go") && !new File(word).isDirectory())) {
      return List.of(words.stream().map(Path::of).toList());
    }
    Set<List<Path>> packages = new LinkedHashSet<>();
    for (String word : words) {
      boolean recursive = word.endsWith(AND_BELOW);
      File folder = new File(recursive ? word.substring(0, word.length() - "...".length()) : word);
      if (!folder.isDirectory()) {
        throw new CompileException(folder + ": no such folder");
      }
      List<File> found = recursive ? packagesBelow(folder) : List.of(folder);
      if (found.isEmpty()) {
        throw new CompileException(word + " matched no packages");
      }
      found.forEach(each -> packages.add(List.of(each.toPath().toAbsolutePath().normalize())));
    }
    return List.copyOf(packages);
  }

  private static List<File> packagesBelow(File folder) throws CompileException {
    List<File> found = new ArrayList<>();
    if (!SourceFiles.inFolder(folder, /* withTests= */ true).isEmpty()) {
      found.add(folder);
    }
    File[] children = Objects.requireNonNull(folder.listFiles(Patterns::isSearched));
    Arrays.sort(children);
    for (File child : children) {
      found.addAll(packagesBelow(child));
    }
    return found;
  }

  private static boolean isSearched(File child) {
    return Files.isDirectory(child.toPath(), LinkOption.NOFOLLOW_LINKS)
        && !child.getName().matches("[._].*|testdata|vendor")
        && !new File(child, "go.mod").exists();
  }
}
