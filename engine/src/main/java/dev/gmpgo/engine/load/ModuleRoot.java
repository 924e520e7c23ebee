package dev.gmpgo.engine.load;

import java.io.File;
import org.jspecify.annotations.Nullable;

/**
 * A module of the build, where it lies on disk.
 *
 * @param goLine what its go.mod has after {@code go}; empty if nothing
 * @param sum its checksum in go.sum, or its replacement's; empty unless it is from the module cache
 */
record ModuleRoot(
    ModuleVersion id, File folder, String goLine, @Nullable ModuleVersion replacedBy, String sum) {
  static ModuleRoot ofMain(GoMod module) {
    return new ModuleRoot(
        new ModuleVersion(module.path, ""), module.folder, module.goLine, null, "");
  }

  boolean isMain() {
    return id.version().isEmpty();
  }

  int goVersion() {
    return goLine.isEmpty() ? GoMod.DEFAULT_GO : GoMod.minorVersion(goLine);
  }

  /** Where a package would be, whose path begins with the module's. */
  File folderOf(String importPath) {
    return new File(folder.getPath() + importPath.substring(id.path().length()));
  }

  /** Whether it has Go files for the path. A folder under another go.mod is not part of it. */
  boolean provides(String importPath) {
    return Modules.isWithin(importPath, id.path())
        && holds(folderOf(importPath))
        && SourceFiles.hasGoFiles(folderOf(importPath));
  }

  /** The import path of a folder; null if that is not in this module. */
  @Nullable String pathOf(File inside) {
    if (!holds(inside)) {
      return null;
    }
    String rest = folder.toPath().relativize(inside.toPath()).toString();
    return rest.isEmpty() ? id.path() : id.path() + "/" + rest.replace(File.separatorChar, '/');
  }

  private boolean holds(File inside) {
    File at = inside;
    while (at != null && !at.equals(folder) && !new File(at, "go.mod").isFile()) {
      at = at.getParentFile();
    }
    return folder.equals(at);
  }
}
