package dev.gmpgo.engine.load;

import java.io.File;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * The main modules of a build: those that a go.work uses, or the one of a go.mod.
 *
 * @param top the go.work, or else the go.mod
 * @param replacements of all the files, by the {@link ModuleVersion} that is replaced
 */
record Workspace(GoMod top, List<GoMod> modules, Map<String, GoMod.Replacement> replacements) {
  /** What Go assumes of a go.work with no {@code go} line. */
  private static final int FIRST_WITH_WORKSPACES = 18;

  /** No path that the system can open has more folders. */
  private static final int MOST_LEVELS = 1024;

  /** What {@code go} would use in a folder; null if it is in no module or workspace. */
  static @Nullable Workspace around(File folder, BuildSettings settings) throws CompileException {
    File work = workFile(folder, settings.exported("GOWORK"));
    if (work != null) {
      return ofWorkFile(GoMod.read(work, work.getParentFile(), GoMod.Role.WORKSPACE));
    }
    File root = GoMod.folderWith("go.mod", folder);
    if (root == null) {
      refuseModuleOutOfReach(folder);
      return null;
    }
    String other = settings.flag("-modfile");
    File file = other.isEmpty() ? new File(root, "go.mod") : new File(other).getAbsoluteFile();
    GoMod module = GoMod.read(file, root, GoMod.Role.MAIN);
    return new Workspace(module, List.of(module), module.replacements);
  }

  /** The launcher names a working folder that is not UTF-8 by a link, which hides its parents. */
  private static void refuseModuleOutOfReach(File folder) throws CompileException {
    if (!folder.getPath().startsWith("/proc/")) {
      return;
    }
    File above = folder;
    for (int level = 0; level < MOST_LEVELS; level++) {
      above = new File(above, "..");
      if (new File(above, "go.mod").isFile()) {
        throw new CompileException(
            "the JVM cannot open the module around this folder, whose path is not UTF-8");
      }
    }
  }

  private static @Nullable File workFile(File folder, String chosen) throws CompileException {
    if (chosen.isEmpty() || chosen.equals("auto")) {
      File root = GoMod.folderWith("go.work", folder);
      return root == null ? null : new File(root, "go.work");
    }
    if (!chosen.equals("off") && !new File(chosen).isAbsolute()) {
      throw new CompileException("invalid GOWORK: not an absolute path");
    }
    return chosen.equals("off") ? null : new File(chosen);
  }

  private static Workspace ofWorkFile(GoMod work) throws CompileException {
    Map<String, GoMod> modules = new LinkedHashMap<>();
    Map<String, GoMod.Replacement> replacements = new LinkedHashMap<>();
    for (File folder : work.uses) {
      GoMod module = GoMod.read(new File(folder, "go.mod"), folder, GoMod.Role.MAIN);
      if (modules.put(module.path, module) != null) {
        throw new CompileException("module " + module.path + " appears multiple times in go.work");
      }
      for (Map.Entry<String, GoMod.Replacement> line : module.replacements.entrySet()) {
        if (!overrides(work, line.getKey())) {
          GoMod.Replacement other = replacements.put(line.getKey(), line.getValue());
          if (other != null && !target(other).equals(target(line.getValue()))) {
            throw new CompileException(
                "conflicting replacements for "
                    + line.getKey()
                    + ":\n\t"
                    + target(other)
                    + "\n\t"
                    + target(line.getValue())
                    + "\na replace line in go.work settles it");
          }
        }
      }
    }
    replacements.putAll(work.replacements);
    return new Workspace(work, new ArrayList<>(modules.values()), replacements);
  }

  /** If go.work replaces any version of a module, the modules' own lines for it are void. */
  private static boolean overrides(GoMod work, String replaced) {
    for (String own : work.replacements.keySet()) {
      if (own.split("@", -1)[0].equals(replaced.split("@", -1)[0])) {
        return true;
      }
    }
    return false;
  }

  private static String target(GoMod.Replacement replacement) {
    File folder = replacement.folder();
    return folder != null ? folder.getPath() : replacement.by().toString();
  }

  boolean hasWorkFile() {
    return top.path.isEmpty();
  }

  int goVersion() {
    return hasWorkFile() && top.goLine.isEmpty() ? FIRST_WITH_WORKSPACES : top.goVersion();
  }

  Map<String, String> godebug() {
    return top.godebug;
  }

  /** A line for this very version comes before one for all versions. */
  GoMod.@Nullable Replacement replacementOf(ModuleVersion module) {
    GoMod.Replacement exact = replacements.get(module.toString());
    return exact != null ? exact : replacements.get(module.path());
  }

  @Nullable GoMod moduleNamed(String path) {
    for (GoMod module : modules) {
      if (module.path.equals(path)) {
        return module;
      }
    }
    return null;
  }
}
