package dev.gmpgo.engine.load;

import dev.gmpgo.grammar.tree.SourceFile;
import java.io.File;
import java.util.ArrayList;
import java.util.Collection;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import org.jspecify.annotations.Nullable;

/** A vendor folder, as its modules.txt describes it. */
final class Vendor {
  /** Go uses the folder unasked from this go line on, and modules.txt then marks requirements. */
  private static final int FIRST_TO_VENDOR = 14;

  /** From this go line on, a package that modules.txt does not list is not used. */
  private static final int FIRST_TO_NEED_LISTING = 23;

  private final Workspace workspace;
  private final File folder;
  private final Map<String, ModuleRoot> moduleOfPackage = new TreeMap<>();
  private final Map<String, ModuleVersion> explicit = new HashMap<>();
  private final Map<String, ModuleVersion> replacedBy = new LinkedHashMap<>();
  private boolean isForWorkspace;

  private Vendor(Workspace workspace) {
    this.workspace = workspace;
    this.folder = new File(workspace.top().folder, "vendor");
  }

  /** The vendor folder, if the build is to use it under this value of {@code -mod}. */
  static @Nullable Vendor of(Workspace workspace, String mod) throws CompileException {
    Vendor vendor = new Vendor(workspace);
    boolean isDefault =
        mod.isEmpty()
            && !workspace.top().goLine.isEmpty()
            && workspace.goVersion() >= FIRST_TO_VENDOR
            && vendor.folder.isDirectory();
    if (!isDefault && !mod.equals("vendor")) {
      return null;
    }
    vendor.readList();
    if (isDefault && vendor.isForWorkspace != workspace.hasWorkFile()) {
      return null;
    }
    vendor.requireConsistent();
    return vendor;
  }

  Collection<ModuleRoot> modules() {
    return moduleOfPackage.values();
  }

  boolean lists(String path) {
    return moduleOfPackage.containsKey(path);
  }

  ModuleRoot moduleOf(String path) throws UnresolvedException {
    ModuleRoot module = moduleOfPackage.get(path);
    File own = new File(folder, path);
    String problem = "cannot find module providing package " + path + " in " + folder;
    if (!SourceFiles.hasGoFiles(own)) {
      throw new UnresolvedException(problem + "; to add it:\n\t" + syncCommand());
    }
    if (module == null && workspace.goVersion() >= FIRST_TO_NEED_LISTING) {
      throw new UnresolvedException(problem + ": modules.txt does not list it");
    }
    return module != null
        ? module
        : new ModuleRoot(new ModuleVersion(path, "v0.0.0"), own, "", null, "");
  }

  /** A module has "# path version [=> replacement]", perhaps "## notes", and then its packages. */
  private void readList() throws CompileException {
    File file = new File(folder, "modules.txt");
    if (!file.isFile()) {
      return;
    }
    SourceFile source = SourceFiles.read(file);
    ModuleVersion module = null;
    String goLine = "";
    for (int line = 1, last = source.line(source.length()); line <= last; line++) {
      List<String> words = GoMod.words(source.lineText(line).replace(';', ' '));
      int arrow = words.indexOf("=>");
      if (words.size() > 2 && words.get(0).equals("#") && arrow != 1) {
        module = GoMod.moduleOf(words.subList(1, arrow < 0 ? words.size() : arrow));
        goLine = "";
        if (arrow > 0 && arrow + 1 < words.size()) {
          replacedBy.put(module.toString(), GoMod.moduleOf(words.subList(arrow + 1, words.size())));
        }
      } else if (words.contains("##")) {
        isForWorkspace |= words.contains("workspace");
        int go = words.indexOf("go");
        goLine = go > 0 && go + 1 < words.size() ? words.get(go + 1) : goLine;
        if (module != null && words.contains("explicit")) {
          explicit.put(module.toString(), module);
        }
      } else if (words.size() == 1 && module != null) {
        File root = new File(folder, module.path());
        moduleOfPackage.put(
            words.get(0),
            new ModuleRoot(module, root, goLine, replacedBy.get(module.toString()), ""));
      }
    }
  }

  /** What was vendored for another go.mod than today's is not what the user means to build. */
  private void requireConsistent() throws CompileException {
    List<String> faults = new ArrayList<>();
    compareRequirements(faults);
    compareReplacements(faults);
    if (!faults.isEmpty()) {
      throw new CompileException(
          "inconsistent vendoring in "
              + workspace.top().folder
              + ":\n\t"
              + String.join("\n\t", faults)
              + "\nUse -mod=readonly to pass over the vendor folder, or bring it up to date:\n\t"
              + syncCommand());
    }
  }

  private void compareRequirements(List<String> faults) {
    Map<String, ModuleVersion> vendored = new TreeMap<>();
    for (ModuleRoot module : modules()) {
      vendored.put(module.id().path(), module.id());
    }
    Set<String> required = new HashSet<>();
    for (GoMod main : workspace.modules()) {
      for (ModuleVersion module : main.requires) {
        required.add(module.toString());
        boolean agrees =
            workspace.goVersion() >= FIRST_TO_VENDOR
                ? explicit.containsKey(module.toString())
                : vendored.getOrDefault(module.path(), module).version().equals(module.version());
        if (!agrees) {
          faults.add(module + ": go.mod requires it, and vendor/modules.txt does not say so");
        }
      }
    }
    for (ModuleVersion module : vendored.values()) {
      if (explicit.containsKey(module.toString()) && !required.contains(module.toString())) {
        faults.add(module + ": vendor/modules.txt says that go.mod requires it, which it does not");
      }
    }
  }

  private void compareReplacements(List<String> faults) {
    for (String replaced : workspace.replacements().keySet()) {
      if (!replacedBy.containsKey(replaced)
          && workspace.goVersion() >= FIRST_TO_VENDOR
          && workspace.moduleNamed(replaced) == null) {
        faults.add(replaced + ": is replaced, and vendor/modules.txt does not say so");
      }
    }
    for (Map.Entry<String, ModuleVersion> listed : replacedBy.entrySet()) {
      ModuleVersion by = listed.getValue();
      GoMod.Replacement wanted =
          workspace.replacementOf(GoMod.moduleOf(List.of(listed.getKey().split("@", 2))));
      if (wanted == null || !isSame(wanted, by)) {
        faults.add(
            listed.getKey()
                + ": vendor/modules.txt has it replaced by "
                + by
                + (wanted == null ? ", and it is not" : ", and not by " + wanted.by()));
      }
    }
  }

  private boolean isSame(GoMod.Replacement wanted, ModuleVersion listed) {
    File local = wanted.folder();
    return local == null
        ? wanted.by().toString().equals(listed.toString())
        : workspace.top().folder.toPath().resolve(listed.path()).normalize().equals(local.toPath());
  }

  private String syncCommand() {
    return workspace.hasWorkFile() ? "go work vendor" : "go mod vendor";
  }
}
