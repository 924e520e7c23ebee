package dev.gmpgo.engine.load;

import dev.gmpgo.grammar.tree.SourceFile;
import java.io.File;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;

/**
 * The package that the user named, read but not parsed.
 *
 * @param goVersion N of its module's {@code go 1.N} line
 */
public record Root(File folder, String path, List<SourceFile> sources, int goVersion) {
  /** Go's path for a package given as files. */
  public static final String NAMED_FILES = "command-line-arguments";

  /** The import path of one folder, or of files of one folder. It reads none of their Go. */
  public static String importPath(List<Path> targets) throws CompileException {
    File first = fileOf(targets.get(0));
    GoMod module = first.isDirectory() ? GoMod.enclosing(first) : null;
    return module == null ? NAMED_FILES : new Modules(module).pathOf(first);
  }

  /**
   * N of the {@code go 1.N} line of the module that holds the targets, or else of the newest Go.
   */
  public static int goLineAround(List<Path> targets) throws CompileException {
    GoMod module = targets.isEmpty() ? null : GoMod.enclosing(fileOf(targets.get(0)));
    return module == null ? SourcePackage.LATEST_GO : module.goVersion();
  }

  static Root read(List<Path> targets, boolean withTests) throws CompileException {
    File first = fileOf(targets.get(0));
    return targets.size() == 1 && first.isDirectory()
        ? ofFolder(first, withTests)
        : ofFiles(first.getParentFile(), targets);
  }

  private static Root ofFolder(File folder, boolean withTests) throws CompileException {
    List<SourceFile> sources = SourceFiles.inFolder(folder, withTests);
    if (sources.isEmpty()) {
      throw new CompileException(SourceFiles.whyNoneIn(folder));
    }
    GoMod module = GoMod.enclosing(folder);
    return module == null
        ? new Root(folder, NAMED_FILES, sources, SourcePackage.LATEST_GO)
        : new Root(folder, new Modules(module).pathOf(folder), sources, module.goVersion());
  }

  /** As in Go, named files ignore build constraints and are in the newest language. */
  private static Root ofFiles(File folder, List<Path> targets) throws CompileException {
    Set<File> seen = new HashSet<>();
    List<SourceFile> sources = new ArrayList<>();
    for (Path target : targets) {
      File file = fileOf(target);
      if (file.isDirectory() || !file.getParentFile().equals(folder)) {
        throw new CompileException("name one folder, or files that are all in one: " + file);
      }
      if (!seen.add(file)) {
        throw new CompileException(file + " is named twice");
      }
      sources.add(SourceFiles.read(file));
    }
    return new Root(folder, NAMED_FILES, sources, SourcePackage.LATEST_GO);
  }

  private static File fileOf(Path target) {
    return target.toAbsolutePath().normalize().toFile();
  }
}
