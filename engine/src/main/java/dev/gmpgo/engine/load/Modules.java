package dev.gmpgo.engine.load;

import dev.gmpgo.grammar.tree.SourceFile;
import java.io.File;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** Maps import paths to folders: of the main module, its vendor folder or its replacements. */
final class Modules {
  /** Where a package is, and N of its module's {@code go 1.N}. */
  record Location(File folder, int goVersion) {}

  private final GoMod main;

  Modules(GoMod main) {
    this.main = main;
  }

  /** The import path of a folder inside the main module. */
  String pathOf(File folder) {
    String rest = main.folder().toPath().relativize(folder.toPath()).toString();
    return rest.isEmpty() ? main.path() : main.path() + "/" + rest.replace(File.separatorChar, '/');
  }

  boolean isInMainModule(String path) {
    return isWithin(path, main.path());
  }

  @Nullable Location find(String path) throws CompileException {
    File own = folderIn(main.path(), main.folder(), path);
    if (own != null) {
      return new Location(own, main.goVersion());
    }
    File vendored = new File(main.folder(), "vendor/" + path);
    if (vendored.isDirectory()) {
      return new Location(vendored, vendoredGoVersion(path));
    }
    for (Map.Entry<String, File> replacement : main.replacements().entrySet()) {
      if (isWithin(path, replacement.getKey())) {
        GoMod module = GoMod.read(replacement.getValue());
        File folder = folderIn(replacement.getKey(), module.folder(), path);
        if (folder != null) {
          return new Location(folder, module.goVersion());
        }
      }
    }
    return null;
  }

  /** Whether {@code path} is {@code prefix} or lies below it. */
  static boolean isWithin(String path, String prefix) {
    return path.equals(prefix) || path.startsWith(prefix + "/");
  }

  /** A package's folder in one module. A folder under another go.mod is not part of it. */
  private static @Nullable File folderIn(String modulePath, File root, String path) {
    if (!isWithin(path, modulePath)) {
      return null;
    }
    File folder = new File(root.getPath() + path.substring(modulePath.length()));
    for (File at = folder; at != null && !at.equals(root); at = at.getParentFile()) {
      if (new File(at, "go.mod").exists()) {
        return null;
      }
    }
    return folder.isDirectory() ? folder : null;
  }

  /** In modules.txt, a module's "# path" and "## ...; go 1.N" lines precede its packages. */
  private int vendoredGoVersion(String path) throws CompileException {
    File list = new File(main.folder(), "vendor/modules.txt");
    if (!list.isFile()) {
      return main.goVersion();
    }
    SourceFile source = SourceFiles.read(list);
    int version = GoMod.DEFAULT_GO;
    for (int line = 1; line <= source.line(source.length()); line++) {
      String text = source.lineText(line).strip();
      if (text.equals(path)) {
        return version;
      } else if (text.startsWith("# ")) {
        version = GoMod.DEFAULT_GO;
      } else if (text.startsWith("## ") && text.contains("go 1.")) {
        version = GoMod.minorVersion(text.substring(text.indexOf("go 1.") + 3));
      }
    }
    return main.goVersion();
  }
}
