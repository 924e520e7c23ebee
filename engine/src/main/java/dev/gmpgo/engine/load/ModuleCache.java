package dev.gmpgo.engine.load;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.File;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** The modules that {@code go} has downloaded, as go.sum vouches for them. It only reads. */
final class ModuleCache {
  private final @Nullable File root;
  private final List<File> sumFiles = new ArrayList<>();
  private @Nullable String sums;

  ModuleCache(Workspace workspace, BuildSettings settings) throws CompileException {
    root = settings.moduleCache();
    String modFile = settings.flag("-modfile");
    for (GoMod module : workspace.modules()) {
      sumFiles.add(
          modFile.endsWith(".mod")
              ? new File(modFile.substring(0, modFile.length() - "mod".length()) + "sum")
              : new File(module.folder, "go.sum"));
    }
    sumFiles.add(new File(workspace.top().folder, "go.work.sum"));
  }

  /** A module's go.mod, which {@code go} may have fetched without the rest. */
  File modFile(ModuleVersion module) throws UnresolvedException {
    return existing(module, download(module, ".mod"));
  }

  /** Where the module is once it has been unpacked. */
  File folder(ModuleVersion module) {
    return new File(root, escape(module.toString()));
  }

  /** The module's checksum, if it is whole and is what go.sum asks for. */
  String verifiedSum(ModuleVersion module) throws UnresolvedException, CompileException {
    if (!existing(module, folder(module)).isDirectory() || download(module, ".partial").exists()) {
      throw missing(module);
    }
    String sum = text(existing(module, download(module, ".ziphash"))).strip();
    if (sums == null) {
      StringBuilder all = new StringBuilder("\n");
      for (File file : sumFiles) {
        all.append(file.isFile() ? text(file).replace("\r", "") : "").append('\n');
      }
      sums = all.toString();
    }
    String entry = "\n" + module.path() + " " + module.version() + " ";
    if (!sums.contains(entry + sum + "\n")) {
      throw new UnresolvedException(
          sums.contains(entry)
              ? "verifying " + module + ": checksum mismatch between go.sum and the module cache"
              : "missing go.sum entry for " + module + "; to add it:\n\tgo mod tidy");
    }
    return sum;
  }

  private File download(ModuleVersion module, String suffix) {
    return new File(
        root, "cache/download/" + escape(module.path() + "/@v/" + module.version()) + suffix);
  }

  private File existing(ModuleVersion module, File file) throws UnresolvedException {
    if (root == null || !file.exists()) {
      throw missing(module);
    }
    return file;
  }

  private static UnresolvedException missing(ModuleVersion module) {
    return new UnresolvedException(
        "module "
            + module
            + " is not in the module cache, and there is no Go installation to download it;"
            + " install Go, vendor the module or replace it with a folder");
  }

  private static String text(File file) throws CompileException {
    return new String(SourceFiles.read(file).bytes(), UTF_8);
  }

  /** The cache writes a capital as {@code !} and its small letter, for file systems that fold. */
  private static String escape(String name) {
    StringBuilder out = new StringBuilder();
    for (int i = 0; i < name.length(); i++) {
      char c = name.charAt(i);
      out.append(c >= 'A' && c <= 'Z' ? "!" + Character.toLowerCase(c) : String.valueOf(c));
    }
    return out.toString();
  }
}
