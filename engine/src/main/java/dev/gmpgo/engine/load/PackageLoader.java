package dev.gmpgo.engine.load;

import dev.gmpgo.grammar.tree.Decl;
import dev.gmpgo.grammar.tree.Diagnostic;
import dev.gmpgo.grammar.tree.GoFile;
import dev.gmpgo.grammar.tree.SourceFile;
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
  private final Build build;
  private final Outlines outlines;
  private final Map<String, SourcePackage> loaded = new LinkedHashMap<>();

  /** The chain of importers that led to the package being loaded. */
  private final Set<String> chain = new LinkedHashSet<>();

  private final List<Diagnostic> errors = new ArrayList<>();

  private PackageLoader(StandardPackages library, Build build) {
    this.library = library;
    this.build = build;
    this.outlines = new Outlines(build.cache());
  }

  /** Loads one folder, or files of one folder. */
  public static List<SourcePackage> load(Build build, StandardPackages library)
      throws CompileException {
    PackageLoader loader = new PackageLoader(library, build);
    return loader.loadRoot(loader.parse(build.root(/* withTests= */ false)));
  }

  /** Likewise, with the root's test files. Those of a package {@code x_test} follow x. */
  public static TestedPackage loadTests(Build build, StandardPackages library)
      throws CompileException {
    PackageSources root = build.root(/* withTests= */ true);
    PackageLoader loader = new PackageLoader(library, build);
    List<GoFile> own = new ArrayList<>();
    List<GoFile> external = new ArrayList<>();
    for (GoFile file : PackageParser.parseFiles(root.files())) {
      boolean isExternal = TestedPackage.isTest(file) && file.packageName().id().endsWith(EXTERNAL);
      (isExternal ? external : own).add(file);
    }
    List<SourcePackage> roots = new ArrayList<>();
    if (!own.isEmpty()) {
      roots.add(PackageParser.gather(root.path(), own, root.goVersion()).importable());
      loader.requirePortable(root, roots.get(0));
    }
    if (!external.isEmpty()) {
      roots.add(PackageParser.gather(root.path() + EXTERNAL, external, root.goVersion()));
    }
    List<SourcePackage> all = List.of();
    for (SourcePackage part : roots) {
      all = loader.loadRoot(part);
    }
    return new TestedPackage(build, roots, all);
  }

  /** Loads text as the root of a build that {@link Build#ofText} made. */
  public static List<SourcePackage> load(SourceFile source, Build build, StandardPackages library)
      throws CompileException {
    return new PackageLoader(library, build)
        .loadRoot(PackageParser.parse(Build.NAMED_FILES, List.of(source), SourcePackage.LATEST_GO));
  }

  /** Loads what a file would import as the root of such a build. */
  public static List<SourcePackage> importsOf(GoFile file, Build build, StandardPackages library)
      throws CompileException {
    List<SourcePackage> all =
        new PackageLoader(library, build)
            .loadRoot(
                PackageParser.gather(Build.NAMED_FILES, List.of(file), SourcePackage.LATEST_GO));
    return all.subList(0, all.size() - 1);
  }

  private SourcePackage parse(PackageSources sources) throws CompileException {
    SourcePackage parsed =
        PackageParser.parse(sources.path(), sources.files(), sources.goVersion());
    requirePortable(sources, parsed);
    return parsed;
  }

  /** Names a package that lacks what its assembly would supply, and those that led to it. */
  private void requirePortable(PackageSources sources, SourcePackage parsed)
      throws CompileException {
    Diagnostic bodyless = sources.hasAssembly() ? PortableFiles.firstWithoutBody(parsed) : null;
    if (bodyless != null) {
      throw CompileException.at(
          bodyless.source(), bodyless.pos(), bodyless.message() + importers());
    }
  }

  private String importers() {
    StringBuilder text = new StringBuilder();
    for (String importer : chain) {
      text.insert(0, "\n\timported by " + importer);
    }
    return text.toString();
  }

  private List<SourcePackage> loadRoot(SourcePackage root) throws CompileException {
    build.obeyDirectivesOf(root);
    loadImports(root);
    if (!errors.isEmpty()) {
      throw CompileException.of(errors);
    }
    return List.copyOf(loaded.values());
  }

  private void loadImports(SourcePackage importer) throws CompileException {
    chain.add(importer.path());
    if (!importer.isParsed()) {
      loadWithoutPlaces(importer);
    }
    for (GoFile file : importer.isParsed() ? importer.files() : List.<GoFile>of()) {
      for (Decl.Import declaration : file.imports()) {
        String problem = resolve(SourcePackage.importPath(declaration), importer.path());
        if (problem != null) {
          errors.add(new Diagnostic(file.source(), declaration.path().pos(), problem));
        }
      }
    }
    chain.remove(importer.path());
    loaded.put(
        importer.path(),
        RuntimeLinks.importedBy(importer.embedsFiles() ? withEmbeddedFiles(importer) : importer));
  }

  /** Parses the importer only if there is an error to place in it. */
  private void loadWithoutPlaces(SourcePackage importer) throws CompileException {
    for (String path : importer.importsInOrder()) {
      if (!path.equals(RuntimeLinks.PACKAGE) && resolve(path, importer.path()) != null) {
        importer.parsed();
        return;
      }
    }
  }

  private SourcePackage outlineOrParse(PackageSources sources) throws CompileException {
    SourcePackage known = outlines.find(sources);
    if (known != null) {
      return known;
    }
    SourcePackage parsed = parse(sources);
    if (!parsed.embedsFiles() && !parsed.name().equals("main")) {
      outlines.keep(sources, RuntimeLinks.importedBy(parsed));
    }
    return parsed;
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
        if (build.folder() == null) {
          throw CompileException.at(
              file.source(), directive.pos(), "go:embed needs a program that is in a folder");
        } else if (!build.mayEmbed()) {
          throw CompileException.at(
              file.source(), directive.pos(), "go:embed needs the host to grant access to files");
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
      if (Modules.looksStandard(path) && library.goHas(path)) {
        return "package "
            + path
            + " is not supported by gmpgo"
            + (path.equals("runtime/cgo") ? "" : library.remedy());
      }
      try {
        imported = outlineOrParse(build.imported(path));
      } catch (UnresolvedException e) {
        return e.getMessage() + (chain.size() > 1 ? importers() : "");
      }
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
    if (importer.startsWith(Build.NAMED_FILES)) {
      return Modules.isWithin(build.pathForInternal(), owner);
    }
    return Modules.isWithin(importer, owner) || importer.equals(owner + EXTERNAL);
  }
}
