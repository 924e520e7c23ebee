package dev.gmpgo.engine.library;

import dev.gmpgo.engine.cache.Digest;
import dev.gmpgo.engine.load.BuildConstraint;
import dev.gmpgo.engine.load.CompileException;
import dev.gmpgo.engine.load.GoInstallation;
import dev.gmpgo.engine.load.Modules;
import dev.gmpgo.engine.load.PackageParser;
import dev.gmpgo.engine.load.SourceFiles;
import dev.gmpgo.engine.load.SourcePackage;
import dev.gmpgo.grammar.tree.Decl;
import dev.gmpgo.grammar.tree.Expr;
import dev.gmpgo.grammar.tree.GoFile;
import dev.gmpgo.grammar.tree.SourceFile;
import java.io.File;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;

/**
 * The source of each package under {@code --library=go}. That is ours if it stands in for Go's or
 * Go has none, and otherwise the installation's; either way with our {@link Overlay}, if any.
 */
final class GoSources {
  /** These ask for the portable Go of what the library also has in assembly or in C. */
  private static final List<String> TAGS = List.of("math_big_pure_go", "netgo", "osusergo");

  final GoInstallation go;
  private final OwnSources own = new OwnSources();

  GoSources(GoInstallation go) {
    this.go = go;
  }

  boolean has(String path) {
    int slash = path.indexOf('/');
    String top = slash < 0 ? path : path.substring(0, slash);
    if (!Modules.looksStandard(path)
        || top.equals("cmd")
        || top.equals("vendor")
        || path.equals("builtin")) {
      return false;
    }
    return own.has(path) || (!path.equals("runtime/cgo") && goFiles(path).size() > 0);
  }

  /**
   * Sums up all that {@link #parse} reads. An installation's files count by name, size and date,
   * since reading them all would cost each run more than it takes to load what they compile to.
   */
  long key(String path) {
    Digest digest = new Digest().add(OwnSources.compilerKey()).add(path).add(own.key(path));
    if (!own.standsIn(path)) {
      digest.add(go.root().getPath()).add(go.version());
      for (File file : goFiles(path)) {
        digest.add(file.getName()).add(file.length()).add(file.lastModified());
      }
    }
    return digest.value();
  }

  SourcePackage parse(String path) throws CompileException {
    boolean isGos = !own.standsIn(path) && !goFiles(path).isEmpty();
    Overlay overlay = new Overlay(parseFiles(path, own.overlay(path)));
    List<SourceFile> base = isGos ? gos(path) : own.builtin(path);
    List<GoFile> files = new ArrayList<>();
    for (GoFile file : overlay.applyTo(parseFiles(path, overlay.keptOf(base)))) {
      files.add(withVendoredImports(file));
    }
    if (files.isEmpty()) {
      throw new CompileException("package " + path + " has no files for gmpgo in " + go.root());
    }
    return new SourcePackage(path, files, SourcePackage.LATEST_GO);
  }

  /** The installation's files of a package, even if we stand in for it. */
  List<GoFile> parseGos(String path) throws CompileException {
    return parseFiles(path, gos(path));
  }

  private List<SourceFile> gos(String path) throws CompileException {
    return goFiles(path).isEmpty()
        ? List.of()
        : SourceFiles.inFolder(folderOf(path), false, BuildConstraint.PROGRAM.withTags(TAGS));
  }

  /** Whether the name of a source file is that of one of the installation's. */
  boolean isGos(String file) {
    return new File(file).toPath().startsWith(folderOf("").toPath());
  }

  private static List<GoFile> parseFiles(String path, List<SourceFile> sources)
      throws CompileException {
    return sources.isEmpty()
        ? List.of()
        : PackageParser.parse(path, sources, SourcePackage.LATEST_GO).files();
  }

  /** The library has its own copies of other modules, which a program may import as well. */
  private static GoFile withVendoredImports(GoFile file) {
    List<Decl.Import> imports = new ArrayList<>();
    for (Decl.Import decl : file.imports()) {
      String path = SourcePackage.importPath(decl);
      Expr.Literal literal = decl.path();
      if (!Modules.looksStandard(path)) {
        literal = new Expr.Literal(literal.pos(), literal.kind(), "\"vendor/" + path + "\"");
      }
      imports.add(new Decl.Import(decl.pos(), decl.name(), literal, decl.extent()));
    }
    return new GoFile(
        file.source(), file.packageName(), imports, file.decls(), file.directives(), file.faults());
  }

  private File folderOf(String path) {
    return new File(go.root(), "src/" + path);
  }

  /** In order of name, without the tests. */
  private List<File> goFiles(String path) {
    File folder = folderOf(path);
    String[] listed = folder.list();
    String[] names = listed == null ? new String[0] : listed;
    Arrays.sort(names);
    List<File> files = new ArrayList<>();
    for (String name : names) {
      if (name.endsWith(".go") && !name.endsWith("_test.go")) {
        files.add(new File(folder, name));
      }
    }
    return files;
  }
}
