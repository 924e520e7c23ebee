package dev.gmpgo.engine.load;

import dev.gmpgo.compiler.check.CheckOptions;
import dev.gmpgo.grammar.tree.Decl;
import dev.gmpgo.grammar.tree.GoFile;
import dev.gmpgo.grammar.tree.Literals;
import java.util.List;
import java.util.SortedSet;
import java.util.TreeSet;

/**
 * The parsed files of one package.
 *
 * @param goVersion N of its module's {@code go 1.N} line
 * @param symbolPath what its symbols begin with: its path, or main for a program
 */
public record SourcePackage(String path, List<GoFile> files, int goVersion, String symbolPath) {
  /** N of the newest Go 1.N, which is the language of code outside any module. */
  public static final int LATEST_GO = CheckOptions.LATEST_VERSION;

  public SourcePackage {
    files = List.copyOf(files);
  }

  public SourcePackage(String path, List<GoFile> files, int goVersion) {
    this(path, files, goVersion, files.get(0).packageName().id().equals("main") ? "main" : path);
  }

  /** This package as its tests import it, which they may even if it is a program. */
  SourcePackage importable() {
    return new SourcePackage(path, files, goVersion, path);
  }

  public String name() {
    return files.get(0).packageName().id();
  }

  /** What its files import, but for unsafe, which only the compiler knows. */
  public SortedSet<String> imports() {
    SortedSet<String> paths = new TreeSet<>();
    for (GoFile file : files) {
      for (Decl.Import declaration : file.imports()) {
        paths.add(importPath(declaration));
      }
    }
    paths.remove("unsafe");
    return paths;
  }

  public static String importPath(Decl.Import declaration) {
    return Literals.string(declaration.path().text());
  }
}
