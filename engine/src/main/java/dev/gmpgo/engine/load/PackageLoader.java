package dev.gmpgo.engine.load;

import dev.gmpgo.grammar.tree.Decl;
import dev.gmpgo.grammar.tree.Diagnostic;
import dev.gmpgo.grammar.tree.GoFile;
import dev.gmpgo.grammar.tree.SourceFile;
import java.io.File;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/**
 * Follows a program's imports. Each result lists packages before their importers, the root last.
 */
public final class PackageLoader {
  private static final String ILLEGAL_IN_PATH = "!\"#$%&'()*,:;<=>?[\\]^`{|} \uFFFD";

  /** Ends the name and the path of a package of external tests. */
  private static final String EXTERNAL = "_test";

  private final StandardPackages library;
  private final @Nullable File rootFolder;
  private final Map<String, SourcePackage> loaded = new LinkedHashMap<>();

  /** The chain of importers that led to the package being loaded. */
  private final Set<String> chain = new LinkedHashSet<>();

  private final List<Diagnostic> errors = new ArrayList<>();

  /** Found when first needed: a file that imports only the library never reads a go.mod. */
  private @Nullable Modules modules;

  private PackageLoader(StandardPackages library, @Nullable File rootFolder) {
    this.library = library;
    this.rootFolder = rootFolder;
  }

  /** Loads one folder, or files of one folder. */
  public static List<SourcePackage> load(List<Path> targets, StandardPackages library)
      throws CompileException {
    Root root = Root.read(targets, /* withTests= */ false);
    PackageLoader loader = new PackageLoader(library, root.folder());
    return loader.loadRoot(PackageParser.parse(root.path(), root.sources(), root.goVersion()));
  }

  /** Likewise, with the root's test files. Those of a package {@code x_test} follow x. */
  public static TestedPackage loadTests(List<Path> targets, StandardPackages library)
      throws CompileException {
    Root root = Root.read(targets, /* withTests= */ true);
    PackageLoader loader = new PackageLoader(library, root.folder());
    List<GoFile> own = new ArrayList<>();
    List<GoFile> external = new ArrayList<>();
    for (GoFile file : PackageParser.parseFiles(root.sources())) {
      boolean isExternal = TestedPackage.isTest(file) && file.packageName().id().endsWith(EXTERNAL);
      (isExternal ? external : own).add(file);
    }
    List<SourcePackage> roots = new ArrayList<>();
    if (!own.isEmpty()) {
      roots.add(PackageParser.gather(root.path(), own, root.goVersion()).importable());
    }
    if (!external.isEmpty()) {
      roots.add(PackageParser.gather(root.path() + EXTERNAL, external, root.goVersion()));
    }
    List<SourcePackage> all = List.of();
    for (SourcePackage part : roots) {
      all = loader.loadRoot(part);
    }
    return new TestedPackage(root.path(), root.folder().toPath(), roots, all);
  }

  /** Loads text that is in no folder, and so can import only the library. */
  public static List<SourcePackage> load(SourceFile source, StandardPackages library)
      throws CompileException {
    return new PackageLoader(library, null)
        .loadRoot(PackageParser.parse(Root.NAMED_FILES, List.of(source), SourcePackage.LATEST_GO));
  }

  /** Loads what a file would import if it were in the folder, or in none. */
  public static List<SourcePackage> importsOf(
      GoFile file, @Nullable Path folder, StandardPackages library) throws CompileException {
    List<SourcePackage> all =
        new PackageLoader(library, folder == null ? null : folder.toFile())
            .loadRoot(
                PackageParser.gather(Root.NAMED_FILES, List.of(file), SourcePackage.LATEST_GO));
    return all.subList(0, all.size() - 1);
  }

  private List<SourcePackage> loadRoot(SourcePackage root) throws CompileException {
    loadImports(root);
    if (!errors.isEmpty()) {
      throw CompileException.of(errors);
    }
    return List.copyOf(loaded.values());
  }

  private void loadImports(SourcePackage importer) throws CompileException {
    chain.add(importer.path());
    for (GoFile file : importer.files()) {
      for (Decl.Import declaration : file.imports()) {
        String problem = resolve(SourcePackage.importPath(declaration), importer.path());
        if (problem != null) {
          errors.add(new Diagnostic(file.source(), declaration.path().pos(), problem));
        }
      }
    }
    chain.remove(importer.path());
    loaded.put(importer.path(), withEmbeddedFiles(importer));
  }

  private SourcePackage withEmbeddedFiles(SourcePackage source) throws CompileException {
    List<GoFile> files = new ArrayList<>();
    for (GoFile file : source.files()) {
      files.add(embeds(file) ? EmbedDirectives.expand(file) : file);
    }
    return new SourcePackage(source.path(), files, source.goVersion(), source.symbolPath());
  }

  private boolean embeds(GoFile file) throws CompileException {
    for (GoFile.Directive directive : file.directives()) {
      if (directive.text().startsWith(EmbedDirectives.DIRECTIVE)) {
        if (rootFolder == null) {
          throw CompileException.at(
              file.source(), directive.pos(), "go:embed needs a program that is in a folder");
        }
        return true;
      }
    }
    return false;
  }

  /** Loads an imported package, or returns why it cannot be imported. */
  private @Nullable String resolve(String path, String importer) throws CompileException {
    String problem = problemWithPath(path);
    if (problem != null || path.equals("unsafe")) {
      return problem;
    }
    if (!maySee(importer, path)) {
      return "use of internal package " + path + " not allowed";
    }
    if (library.has(path)) {
      return null;
    }
    if (chain.contains(path)) {
      List<String> cycle = chain.stream().dropWhile(link -> !link.equals(path)).toList();
      return "import cycle not allowed: " + String.join(" imports ", cycle) + " imports " + path;
    }
    SourcePackage imported = loaded.get(path);
    if (imported == null) {
      Modules module = modules();
      Modules.Location location = module == null ? null : module.find(path);
      if (location == null) {
        return notFound(path, module);
      }
      List<SourceFile> sources = SourceFiles.inFolder(location.folder());
      if (sources.isEmpty()) {
        return SourceFiles.whyNoneIn(location.folder());
      }
      imported = PackageParser.parse(path, sources, location.goVersion());
      loadImports(imported);
    }
    return imported.name().equals("main") && !importer.equals(path + EXTERNAL)
        ? "import \"" + path + "\" is a program, not an importable package"
        : null;
  }

  private static @Nullable String problemWithPath(String path) {
    if (path.equals("C")) {
      return "cgo is not supported by gmpgo";
    }
    if (Modules.isWithin(path, ".") || Modules.isWithin(path, "..")) {
      return "\"" + path + "\" is relative, but relative import paths are not supported";
    }
    String padded = "/" + path + "/";
    boolean valid = !padded.contains("//") && !padded.contains("/./") && !padded.contains("/../");
    for (int i = 0; i < path.length(); i++) {
      valid &= ILLEGAL_IN_PATH.indexOf(path.charAt(i)) < 0;
      valid &= !Character.isISOControl(path.charAt(i));
    }
    return valid ? null : "invalid import path: " + path.replace("\n", "\\n");
  }

  /** A package below {@code x/internal} is for x and what lies below x. */
  private boolean maySee(String importer, String path) throws CompileException {
    int at = ("/" + path + "/").lastIndexOf("/internal/");
    if (at <= 0) {
      return at < 0;
    }
    String owner = path.substring(0, at - 1);
    Modules module = modules();
    if (importer.startsWith(Root.NAMED_FILES) && module != null && rootFolder != null) {
      return Modules.isWithin(module.pathOf(rootFolder), owner);
    }
    return Modules.isWithin(importer, owner) || importer.equals(owner + EXTERNAL);
  }

  private String notFound(String path, @Nullable Modules module) {
    if (library.goHas(path)) {
      return "package " + path + " is not supported by gmpgo";
    }
    if (module != null && module.isInMainModule(path)) {
      return "package " + path + " is not in this module: it has no such folder";
    }
    if (!path.split("/", 2)[0].contains(".")) {
      return "package " + path + " is not in std";
    }
    return "no module here provides package "
        + path
        + (module == null
            ? ": there is no go.mod in the program's folder or above it"
            : "; gmpgo downloads nothing, so run 'go mod vendor' or add a local replace line");
  }

  private @Nullable Modules modules() throws CompileException {
    if (modules == null && rootFolder != null) {
      GoMod main = GoMod.enclosing(rootFolder);
      modules = main == null ? null : new Modules(main);
    }
    return modules;
  }
}
