package dev.gmpgo.engine.load;

import java.io.File;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Collection;
import java.util.Deque;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import org.jspecify.annotations.Nullable;

/**
 * The versions that the main modules' {@code require} lines select, and where each lies: in the
 * folder that replaces it, or in the module cache. It follows "Minimal version selection" and
 * "Module graph pruning" in the Go Modules Reference, and gives up wherever {@code go} would
 * download something or change go.mod.
 */
final class Requirements {
  /** A go.mod to read; {@code deep} if those of all its requirements must be read as well. */
  private record Visit(ModuleVersion module, boolean deep) {}

  private final Workspace workspace;
  private final ModuleCache cache;
  private final Map<String, GoMod> modFiles = new HashMap<>();
  private final Map<String, ModuleRoot> roots = new HashMap<>();
  private @Nullable Map<String, ModuleVersion> selected;

  Requirements(Workspace workspace, BuildSettings settings) throws CompileException {
    this.workspace = workspace;
    this.cache = new ModuleCache(workspace, settings);
  }

  /** Every module of the build other than the main ones. */
  Collection<ModuleVersion> modules() throws UnresolvedException, CompileException {
    return selection().values();
  }

  /** Where a selected module is, or would be once downloaded. */
  File folderOf(ModuleVersion module) {
    GoMod.Replacement replacement = workspace.replacementOf(module);
    File local = replacement == null ? null : replacement.folder();
    return local != null ? local : cache.folder(replacement == null ? module : replacement.by());
  }

  ModuleRoot rootOf(ModuleVersion module) throws UnresolvedException, CompileException {
    ModuleRoot root = roots.get(module.path());
    if (root == null) {
      GoMod.Replacement replacement = workspace.replacementOf(module);
      ModuleVersion by = replacement == null ? null : replacement.by();
      boolean isLocal = replacement != null && replacement.folder() != null;
      String sum = isLocal ? "" : cache.verifiedSum(by == null ? module : by);
      GoMod file = modFileOf(module);
      for (ModuleVersion required : requirementsOf(file)) {
        if (!workspace.hasWorkFile()) {
          requireListed(required, module);
        }
      }
      root = new ModuleRoot(module, folderOf(module), file.goLine, by, sum);
      roots.put(module.path(), root);
    }
    return root;
  }

  /** The main go.mod is out of date if it lists an older version than another module needs. */
  private void requireListed(ModuleVersion required, ModuleVersion by) throws UnresolvedException {
    ModuleVersion newest = null;
    for (ModuleVersion listed : workspace.top().requires) {
      if (listed.path().equals(required.path()) && (newest == null || listed.isNewerThan(newest))) {
        newest = listed;
      }
    }
    if (newest != null && required.isNewerThan(newest)) {
      throw new UnresolvedException(
          "updates to go.mod needed, since "
              + by
              + " requires "
              + required
              + "; to update it:\n\tgo mod tidy");
    }
  }

  private Map<String, ModuleVersion> selection() throws UnresolvedException, CompileException {
    if (selected == null) {
      Map<String, ModuleVersion> newest = new TreeMap<>();
      Deque<Visit> waiting = new ArrayDeque<>();
      for (GoMod main : workspace.modules()) {
        for (ModuleVersion required : requirementsOf(main)) {
          raise(newest, required);
          waiting.add(new Visit(required, !main.isComplete()));
        }
      }
      if (workspace.hasWorkFile() || !workspace.top().isComplete()) {
        walk(waiting, newest);
      }
      for (GoMod main : workspace.modules()) {
        newest.remove(main.path);
      }
      selected = newest;
    }
    return selected;
  }

  private void walk(Deque<Visit> waiting, Map<String, ModuleVersion> newest)
      throws UnresolvedException, CompileException {
    Set<String> listed = new HashSet<>(newest.keySet());
    Set<String> visited = new HashSet<>();
    while (!waiting.isEmpty()) {
      Visit visit = waiting.remove();
      if (!visited.add(visit.module + " " + visit.deep) || isUnpublished(visit.module)) {
        continue;
      }
      GoMod file = modFileOf(visit.module);
      boolean deep = visit.deep || !file.isComplete();
      for (ModuleVersion required : requirementsOf(file)) {
        // What one main module lists may be raised by another's needs, and then counts as listed.
        if ((raise(newest, required) && listed.contains(required.path())) || deep) {
          waiting.add(new Visit(required, deep));
        }
      }
    }
  }

  /** The modules of a workspace often require each other at versions that exist nowhere. */
  private boolean isUnpublished(ModuleVersion module) throws CompileException {
    try {
      if (workspace.hasWorkFile() && workspace.moduleNamed(module.path()) != null) {
        modFileOf(module);
      }
      return false;
    } catch (UnresolvedException e) {
      return true;
    }
  }

  private static boolean raise(Map<String, ModuleVersion> newest, ModuleVersion required) {
    ModuleVersion known = newest.get(required.path());
    boolean raises = known == null || required.isNewerThan(known);
    if (raises) {
      newest.put(required.path(), required);
    }
    return raises;
  }

  private List<ModuleVersion> requirementsOf(GoMod file) {
    List<ModuleVersion> kept = new ArrayList<>();
    for (ModuleVersion required : file.requires) {
      boolean excluded = false;
      for (GoMod main : workspace.modules()) {
        excluded |= main.excludes.contains(required.toString());
      }
      if (!excluded) {
        kept.add(required);
      }
    }
    return kept;
  }

  private GoMod modFileOf(ModuleVersion module) throws UnresolvedException, CompileException {
    GoMod known = modFiles.get(module.toString());
    if (known == null) {
      GoMod.Replacement replacement = workspace.replacementOf(module);
      File folder = folderOf(module);
      File file =
          replacement != null && replacement.folder() != null
              ? new File(folder, "go.mod")
              : cache.modFile(replacement == null ? module : replacement.by());
      if (!file.isFile()) {
        throw new UnresolvedException(
            module + " is replaced by " + folder + ", which has no go.mod");
      }
      known = GoMod.read(file, folder, GoMod.Role.DEPENDENCY);
      modFiles.put(module.toString(), known);
    }
    return known;
  }
}
