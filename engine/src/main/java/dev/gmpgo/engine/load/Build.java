package dev.gmpgo.engine.load;

import dev.gmpgo.engine.cache.Cache;
import dev.gmpgo.grammar.tree.SourceFile;
import java.io.File;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import org.jspecify.annotations.Nullable;

/**
 * The package that the user named, among the modules and settings that decide what it imports. It
 * serves one compilation, on one thread.
 */
public final class Build {
  /** Go's path for a package given as files. */
  public static final String NAMED_FILES = "command-line-arguments";

  private final BuildSettings settings;

  /** Null for text that is in no folder, and so can import only the library. */
  private final @Nullable File folder;

  /** Empty if the whole folder is meant. */
  private final List<File> namedFiles;

  /** The arguments that name it to {@code go list}. */
  private final List<String> listed = new ArrayList<>();

  private final Map<String, ModuleRoot> dependencies = new TreeMap<>();
  private final Map<String, String> directives = new HashMap<>();
  private boolean isTest;
  private String path = NAMED_FILES;
  private @Nullable ModuleRoot home;
  private @Nullable Modules modules;
  private @Nullable BuildConstraint constraint;

  private Build(BuildSettings settings, @Nullable File folder, List<File> namedFiles) {
    this.settings = settings;
    this.folder = folder;
    this.namedFiles = namedFiles;
  }

  /** Of one folder, or of files of one folder. It reads none of their Go yet. */
  public static Build of(List<Path> targets, BuildSettings settings) throws CompileException {
    File first = fileOf(targets.get(0));
    if (targets.size() == 1 && first.isDirectory()) {
      return ofFolder(first, settings);
    }
    Set<File> seen = new HashSet<>();
    List<File> files = new ArrayList<>();
    for (Path target : targets) {
      File file = fileOf(target);
      if (file.isDirectory() || !file.getParentFile().equals(first.getParentFile())) {
        throw new CompileException("name one folder, or files that are all in one: " + file);
      }
      if (!seen.add(file)) {
        throw new CompileException(file + " is named twice");
      }
      files.add(file);
    }
    return new Build(settings, first.getParentFile(), files);
  }

  /** Of text that imports what a file in the folder could; with no folder, only the library. */
  public static Build ofText(@Nullable Path folder, BuildSettings settings) {
    return new Build(settings, folder == null ? null : fileOf(folder), List.of());
  }

  public boolean isForDebugger() {
    return settings.own().isForDebugger();
  }

  private static Build ofFolder(File folder, BuildSettings settings) throws CompileException {
    Build build = new Build(settings, folder, List.of());
    Modules modules = Modules.forPackage(folder, settings);
    ModuleRoot home = modules == null ? null : modules.holding(folder);
    if (home != null) {
      build.path = String.valueOf(home.pathOf(folder));
      build.listed.addAll(List.of("--", build.path));
    } else if (GoMod.folderWith("go.mod", folder) != null) {
      throw new CompileException(
          folder
              + " is in a module that go.work does not list; add it with 'go work use', or set"
              + " GOWORK=off");
    }
    build.modules = modules;
    build.home = home;
    return build;
  }

  /** The import path of the package that the user named. */
  public String path() {
    return path;
  }

  Cache cache() {
    return Cache.of(settings.environment());
  }

  boolean mayEmbed() {
    return settings.own().mayEmbed();
  }

  @Nullable File folder() {
    return folder;
  }

  /** As in Go, named files ignore build constraints and are in the newest language. */
  PackageSources root(boolean withTests) throws CompileException {
    isTest = withTests;
    if (withTests && !listed.isEmpty()) {
      listed.add(0, "-test");
    }
    if (folder != null && namedFiles.isEmpty()) {
      try {
        return read(path, folder, home, withTests);
      } catch (UnresolvedException e) {
        throw new CompileException(String.valueOf(e.getMessage()));
      }
    }
    List<SourceFile> sources = new ArrayList<>();
    for (File file : namedFiles) {
      sources.add(SourceFiles.read(file));
    }
    return new PackageSources(path, sources, SourcePackage.LATEST_GO, false);
  }

  /** An imported package that is not in the library. */
  PackageSources imported(String importPath) throws UnresolvedException, CompileException {
    Modules all = modules();
    if (all == null) {
      throw new UnresolvedException(
          Modules.looksStandard(importPath)
              ? "package " + importPath + " is not in std"
              : "no required module provides package "
                  + importPath
                  + ": there is no go.mod in the program's folder or above it");
    }
    ModuleRoot module = all.providing(importPath, listed);
    dependencies.put(module.id().path(), module);
    return read(importPath, module.folderOf(importPath), module, /* withTests= */ false);
  }

  private PackageSources read(
      String importPath, File from, @Nullable ModuleRoot module, boolean withTests)
      throws UnresolvedException, CompileException {
    String tooNew = module == null ? null : GoMod.tooNew(module.id().toString(), module.goLine());
    if (tooNew != null) {
      throw new UnresolvedException(tooNew);
    }
    if (constraint == null) {
      constraint = settings.constraint();
    }
    int goVersion = module == null ? SourcePackage.LATEST_GO : module.goVersion();
    return PortableFiles.choose(importPath, from, goVersion, withTests, constraint);
  }

  /** The path that decides which {@code internal} packages the named package may import. */
  String pathForInternal() throws CompileException {
    Modules all = modules();
    ModuleRoot module = all == null || folder == null ? null : all.holding(folder);
    return module == null || folder == null ? path : String.valueOf(module.pathOf(folder));
  }

  /** Takes in the {@code //go:debug} lines of the named package, or of its external tests. */
  void obeyDirectivesOf(SourcePackage root) throws CompileException {
    directives.putAll(Godebug.directivesOf(root));
  }

  /** The default of GODEBUG, once the named package is loaded. */
  public String defaultGodebug() throws CompileException {
    File base = base();
    Workspace workspace =
        modules != null
            ? modules.workspace
            : base == null ? null : Workspace.around(base, settings);
    return Godebug.defaultFor(workspace, directives);
  }

  /** What {@code debug.ReadBuildInfo} reports once all is loaded, in the form that it prints. */
  public String info() throws CompileException {
    BuildInfo info = new BuildInfo(isTest ? path + ".test" : path);
    if (home != null) {
      info.module("mod", home);
    }
    for (ModuleRoot module : dependencies.values()) {
      if (home == null || !module.id().path().equals(home.id().path())) {
        info.module("dep", module);
      }
    }
    return info.withSettings(settings, defaultGodebug());
  }

  /** Found when first needed: a file that imports only the library never reads a vendor list. */
  private @Nullable Modules modules() throws CompileException {
    File base = modules == null ? base() : null;
    if (base != null) {
      modules = Modules.around(base, settings);
    }
    return modules;
  }

  /** Files that are in no module have that of the working folder, as all named files do in Go. */
  private @Nullable File base() {
    Path working = settings.folder();
    boolean isLoose =
        folder != null && !namedFiles.isEmpty() && GoMod.folderWith("go.mod", folder) == null;
    return isLoose && working != null ? working.toFile() : folder;
  }

  private static File fileOf(Path target) {
    return target.toAbsolutePath().normalize().toFile();
  }
}
