package dev.gmpgo.engine.load;

import java.io.File;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * Finds the module that provides an import path: a main one, a vendored one or a required one. It
 * reads what is on disk, and starts {@code go} only when that does not settle the matter.
 */
public final class Modules {
  final Workspace workspace;

  private final BuildSettings settings;
  private final @Nullable Vendor vendor;
  private final Requirements requirements;
  private @Nullable GoList go;

  private Modules(Workspace workspace, BuildSettings settings) throws CompileException {
    this.workspace = workspace;
    this.settings = settings;
    if (workspace.hasWorkFile() && settings.mod().equals("mod")) {
      throw new CompileException(
          "-mod may only be set to readonly or vendor when in workspace mode; remove it, or set"
              + " GOWORK=off");
    }
    this.vendor = Vendor.of(workspace, settings.mod());
    this.requirements = new Requirements(workspace, settings);
  }

  /** Those of a folder's own module or workspace; null if it has neither. */
  static @Nullable Modules around(File folder, BuildSettings settings) throws CompileException {
    Workspace workspace = Workspace.around(folder, settings);
    return workspace == null ? null : new Modules(workspace, settings);
  }

  /**
   * Those that a package's folder is built with. As in Go, they are the working folder's if the
   * package is in that build, even as a dependency. Otherwise, where Go refuses, they are its own.
   */
  static @Nullable Modules forPackage(File folder, BuildSettings settings) throws CompileException {
    Path working = settings.folder();
    if (working != null && !working.toFile().equals(folder)) {
      try {
        Modules modules = around(working.toFile(), settings);
        if (modules != null && modules.holding(folder) != null) {
          return modules;
        }
      } catch (CompileException e) {
        // If the fault concerns this package, its own module has it too.
        return around(folder, settings);
      }
    }
    return around(folder, settings);
  }

  /** The module of this build that a folder is in. */
  @Nullable ModuleRoot holding(File folder) throws CompileException {
    List<ModuleRoot> candidates = new ArrayList<>(vendor == null ? List.of() : vendor.modules());
    candidates.addAll(mainModules());
    for (ModuleRoot module : candidates) {
      if (module.pathOf(folder) != null) {
        return module;
      }
    }
    try {
      for (ModuleVersion module :
          vendor == null ? requirements.modules() : List.<ModuleVersion>of()) {
        if (folder.toPath().startsWith(requirements.folderOf(module).toPath())
            && requirements.rootOf(module).pathOf(folder) != null) {
          return requirements.rootOf(module);
        }
      }
      return null;
    } catch (UnresolvedException e) {
      return null;
    }
  }

  List<ModuleRoot> mainModules() {
    List<ModuleRoot> roots = new ArrayList<>();
    for (GoMod module : workspace.modules()) {
      roots.add(ModuleRoot.ofMain(module));
    }
    return roots;
  }

  /**
   * The module that provides a package.
   *
   * @param whole the arguments that name the whole build to {@code go list}, if any do
   */
  ModuleRoot providing(String path, List<String> whole)
      throws UnresolvedException, CompileException {
    for (ModuleRoot module : mainModules()) {
      if (module.provides(path)) {
        return module;
      }
    }
    if (vendor != null) {
      if (!isInMainModule(path) || vendor.lists(path)) {
        return vendor.moduleOf(path);
      }
      throw notProvided(path);
    }
    // Under -mod=mod, go may change the versions, so none is chosen without it.
    GoList asked = settings.mod().equals("mod") ? go() : null;
    if (asked == null) {
      try {
        return required(path);
      } catch (UnresolvedException e) {
        asked = go();
        if (asked == null || (isInMainModule(path) && workspace.top().requires.isEmpty())) {
          throw e;
        }
      }
    }
    return asked.moduleOf(path, whole);
  }

  /** The dependencies that may have packages whose paths begin with some text. */
  List<ModuleRoot> dependenciesUnder(String start) throws UnresolvedException, CompileException {
    if (vendor != null) {
      return new ArrayList<>(vendor.modules());
    }
    List<ModuleRoot> found = new ArrayList<>();
    for (ModuleVersion module : requirements.modules()) {
      if (module.path().startsWith(start) || isWithin(start, module.path())) {
        found.add(requirements.rootOf(module));
      }
    }
    return found;
  }

  @Nullable GoList go() {
    if (go == null) {
      go = GoList.in(workspace.top().folder, settings);
    }
    return go;
  }

  private ModuleRoot required(String path) throws UnresolvedException, CompileException {
    ModuleRoot found = null;
    for (ModuleVersion module : requirements.modules()) {
      if (isWithin(path, module.path()) && requirements.rootOf(module).provides(path)) {
        if (found != null) {
          throw new UnresolvedException(
              "ambiguous import: found package " + path + " in " + found.id() + " and " + module);
        }
        found = requirements.rootOf(module);
      }
    }
    if (found == null) {
      throw notProvided(path);
    }
    return found;
  }

  private UnresolvedException notProvided(String path) {
    if (isInMainModule(path)) {
      return new UnresolvedException(
          "package " + path + " is not in this module: it has no such folder of Go files");
    }
    for (String replaced : workspace.replacements().keySet()) {
      String module = replaced.split("@", -1)[0];
      if (isWithin(path, module) && !isListed(module)) {
        return new UnresolvedException(
            "module "
                + module
                + " is replaced but not required; add to go.mod:\n\trequire "
                + module
                + (replaced.equals(module) ? " v0.0.0" : " " + replaced.split("@", -1)[1]));
      }
    }
    return new UnresolvedException(
        looksStandard(path)
            ? "package " + path + " is not in std"
            : "no required module provides package " + path + "; to add it:\n\tgo get " + path);
  }

  private boolean isListed(String path) {
    for (ModuleVersion required : workspace.top().requires) {
      if (required.path().equals(path)) {
        return true;
      }
    }
    return false;
  }

  boolean isInMainModule(String path) {
    for (GoMod module : workspace.modules()) {
      if (isWithin(path, module.path)) {
        return true;
      }
    }
    return false;
  }

  /** Whether {@code path} is {@code prefix} or lies below it. */
  static boolean isWithin(String path, String prefix) {
    return path.equals(prefix) || path.startsWith(prefix + "/");
  }

  /** Only the paths of Go's library may begin with an element that has no dot. */
  public static boolean looksStandard(String path) {
    return !path.split("/", 2)[0].contains(".");
  }
}
