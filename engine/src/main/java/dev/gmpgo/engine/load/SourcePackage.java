package dev.gmpgo.engine.load;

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
 */
public record SourcePackage(String path, List<GoFile> files, int goVersion) {
  /** N of the newest Go 1.N, which is the language of code outside any module. */
  public static final int LATEST_GO = 26;

  /** A file's {@code //go:build go1.N} cannot select a language older than this. */
  private static final int OLDEST_FILE_VERSION = 21;

  public SourcePackage {
    files = List.copyOf(files);
  }

  public String name() {
    return files.get(0).packageName().id();
  }

  public SortedSet<String> imports() {
    SortedSet<String> paths = new TreeSet<>();
    for (GoFile file : files) {
      for (Decl.Import declaration : file.imports()) {
        paths.add(importPath(declaration));
      }
    }
    return paths;
  }

  /** The language version of one file, which its build constraint may set. */
  public int goVersion(GoFile file) {
    for (GoFile.Directive directive : file.directives()) {
      if (directive.pos() < file.packageName().pos() && directive.text().startsWith("go:build ")) {
        int least = BuildConstraint.leastGoVersion(directive.text());
        return least == 0 ? goVersion : Math.max(least, OLDEST_FILE_VERSION);
      }
    }
    return goVersion;
  }

  static String importPath(Decl.Import declaration) {
    return Literals.string(declaration.path().text());
  }
}
