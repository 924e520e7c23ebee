package dev.gmpgo.engine.load;

import dev.gmpgo.engine.host.HostSystem;
import java.io.File;
import java.nio.file.Files;
import java.nio.file.LinkOption;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** Turns the words of a command line into packages: each one folder, or files of one folder. */
public final class Patterns {
  private static final String WILDCARD = "...";

  /** Go's name for all the packages of the main modules. */
  private static final String WORK = "work";

  private final BuildSettings settings;
  private final File working;

  private Patterns(BuildSettings settings) {
    Path folder = settings.folder();
    this.settings = settings;
    this.working = (folder == null ? Path.of("") : folder).toAbsolutePath().toFile();
  }

  /**
   * The words are Go files, or else each is a folder or an import path, in which {@code ...} stands
   * for any text.
   */
  public static List<List<Path>> expand(List<String> words, BuildSettings settings)
      throws CompileException {
    if (areFiles(words, settings)) {
      words = slashed(words);
      Patterns patterns = new Patterns(settings);
      List<Path> files = new ArrayList<>();
      for (String word : words) {
        files.add(patterns.fileOf(word).toPath());
      }
      return List.of(files);
    }
    Set<List<Path>> packages = new LinkedHashSet<>();
    for (String word : words) {
      List<List<Path>> found = packagesOf(word, settings);
      if (found.isEmpty()) {
        throw new CompileException(word + " matched no packages");
      }
      packages.addAll(found);
    }
    return List.copyOf(packages);
  }

  /** Whether the words name the files of one package, and not packages. */
  public static boolean areFiles(List<String> words, BuildSettings settings) {
    Patterns patterns = new Patterns(settings);
    for (String word : words) {
      if (patterns.namesFile(word)) {
        return true;
      }
    }
    return false;
  }

  /** Those that one folder or import path names; none if it has a wildcard that matches nothing. */
  public static List<List<Path>> packagesOf(String word, BuildSettings settings)
      throws CompileException {
    List<List<Path>> packages = new ArrayList<>();
    for (File folder : new Patterns(settings).foldersOf(word)) {
      packages.add(List.of(folder.toPath()));
    }
    return packages;
  }

  private static List<String> slashed(List<String> words) {
    List<String> slashed = new ArrayList<>();
    for (String word : words) {
      slashed.add(HostSystem.slashed(word));
    }
    return slashed;
  }

  /** Like {@link #expand}, for a command that takes one package. */
  public static List<Path> one(List<String> words, BuildSettings settings) throws CompileException {
    List<List<Path>> packages = expand(words, settings);
    if (packages.size() > 1) {
      throw new CompileException(
          String.join(" ", words) + " names " + packages.size() + " packages; name one");
    }
    return packages.get(0);
  }

  /** Whether a word of {@link #expand} means the package with this import path and folder. */
  public static boolean matches(String word, String path, Path folder, BuildSettings settings) {
    return namesFolder(word)
        ? matcher(new Patterns(settings).patternOf(word))
            .matcher(HostSystem.slashed(folder.toAbsolutePath().normalize()))
            .matches()
        : matcher(word).matcher(path).matches();
  }

  /** Whether Go takes a word for a path on disk, and not for an import path. */
  static boolean namesFolder(String word) {
    String slashed = HostSystem.slashed(word);
    return Modules.isWithin(slashed, ".")
        || Modules.isWithin(slashed, "..")
        || slashed.startsWith("/")
        || new File(word).isAbsolute();
  }

  /** A script need not end in .go, and an import path may. */
  private boolean namesFile(String word) {
    File file = fileOf(word);
    if (file.exists()) {
      return !file.isDirectory() && (word.endsWith(".go") || word.contains("/") || !isImport(word));
    }
    return word.endsWith(".go") && (namesFolder(word) || !isImport(word));
  }

  private boolean isImport(String word) {
    try {
      Workspace workspace = Workspace.around(working, settings);
      for (GoMod module : workspace == null ? List.<GoMod>of() : workspace.modules()) {
        if (Modules.isWithin(word, module.path)) {
          return ModuleRoot.ofMain(module).provides(word);
        }
        for (ModuleVersion required : module.requires) {
          if (Modules.isWithin(word, required.path())) {
            return true;
          }
        }
      }
      return false;
    } catch (CompileException e) {
      // It is reported when the package is loaded, if it concerns that.
      return false;
    }
  }

  private List<File> foldersOf(String word) throws CompileException {
    int wildcard = word.indexOf(WILDCARD);
    String stem = wildcard < 0 ? word : word.substring(0, word.lastIndexOf('/', wildcard) + 1);
    String start = stem.endsWith("/") ? stem.substring(0, stem.length() - 1) : stem;
    // Go needs "./" before a folder's name. Where that leaves no doubt, gmpgo does not.
    if (namesFolder(word) || (!stem.isEmpty() && fileOf(stem).isDirectory() && !isImport(start))) {
      if (!fileOf(stem).isDirectory()) {
        throw new CompileException(new File(stem) + ": no such folder");
      }
      return wildcard < 0 ? List.of(fileOf(word)) : matchFolders(fileOf(stem), word);
    }
    if (word.contains("@") || List.of("all", "std", "cmd", "tool").contains(word)) {
      throw new CompileException(
          word + " is not supported by gmpgo: name packages of this module, or of one it requires");
    }
    Modules modules = Modules.around(working, settings);
    if (modules == null) {
      throw new CompileException(word + ": no such file or directory");
    }
    try {
      return wildcard < 0 && !word.equals(WORK)
          ? List.of(modules.providing(word, List.of()).folderOf(word))
          : matchImports(modules, word);
    } catch (UnresolvedException e) {
      throw new CompileException(
          Modules.looksStandard(word) && !modules.isInMainModule(word)
              ? word + ": no such file or directory, nor such a package in a module of this build"
              : String.valueOf(e.getMessage()));
    }
  }

  private String patternOf(String word) {
    return HostSystem.slashed(fileOf(word));
  }

  private List<File> matchFolders(File top, String word) throws CompileException {
    Pattern pattern = matcher(patternOf(word));
    List<File> found = new ArrayList<>();
    for (File folder : foldersBelow(top)) {
      if (pattern.matcher(HostSystem.slashed(folder)).matches() && isPackage(folder)) {
        found.add(folder);
      }
    }
    return found;
  }

  private List<File> matchImports(Modules modules, String word)
      throws UnresolvedException, CompileException {
    List<ModuleRoot> searched = modules.mainModules();
    Map<String, File> found = new TreeMap<>();
    try {
      if (!word.equals(WORK)) {
        searched.addAll(modules.dependenciesUnder(word.substring(0, word.indexOf(WILDCARD))));
      }
    } catch (UnresolvedException e) {
      GoList go = modules.go();
      if (go == null) {
        throw e;
      }
      for (String path : go.match(word)) {
        found.put(path, go.moduleOf(path, List.of()).folderOf(path));
      }
    }
    Pattern pattern = matcher(word.equals(WORK) ? WILDCARD : word);
    for (ModuleRoot module : searched) {
      for (File folder : foldersBelow(module.folder())) {
        String path = String.valueOf(module.pathOf(folder));
        if (pattern.matcher(path).matches() && isPackage(folder)) {
          found.put(path, folder);
        }
      }
    }
    return new ArrayList<>(found.values());
  }

  /** A wildcard after the last slash matches what is before that slash too. */
  private static Pattern matcher(String pattern) {
    boolean andBelow = pattern.endsWith("/" + WILDCARD);
    String body = andBelow ? pattern.substring(0, pattern.lastIndexOf('/')) : pattern;
    return Pattern.compile(
        Pattern.quote(body).replace(WILDCARD, "\\E.*\\Q") + (andBelow ? "(/.*)?" : ""),
        Pattern.DOTALL);
  }

  /** A folder whose files cannot be chosen counts, so that its own build reports why. */
  private boolean isPackage(File folder) throws CompileException {
    BuildConstraint constraint = settings.constraint();
    try {
      return !SourceFiles.inFolder(folder, /* withTests= */ true, constraint).isEmpty();
    } catch (CompileException e) {
      return true;
    }
  }

  /** A folder and those below it that wildcards reach, in order. */
  private static List<File> foldersBelow(File top) throws CompileException {
    File root = GoMod.folderWith("go.mod", top);
    List<File> found = new ArrayList<>();
    collect(
        top,
        root == null ? null : GoMod.read(new File(root, "go.mod"), root, GoMod.Role.DEPENDENCY),
        found);
    return found;
  }

  private static void collect(File folder, @Nullable GoMod module, List<File> found)
      throws CompileException {
    if (module != null && ignores(module, folder)) {
      return;
    }
    found.add(folder);
    for (String name : SourceFiles.namesIn(folder)) {
      File child = new File(folder, name);
      if (!name.startsWith(".")
          && !name.startsWith("_")
          && !name.equals("testdata")
          && !name.equals("vendor")
          && Files.isDirectory(child.toPath(), LinkOption.NOFOLLOW_LINKS)
          && !new File(child, "go.mod").isFile()) {
        collect(child, module, found);
      }
    }
  }

  /** An {@code ignore} line is about one folder if it begins "./", and otherwise any depth. */
  private static boolean ignores(GoMod module, File folder) {
    String inside =
        "/" + HostSystem.slashed(module.folder.toPath().relativize(folder.toPath())) + "/";
    for (String ignored : module.ignores) {
      String part =
          ("/" + HostSystem.slashed(Path.of(ignored).normalize()) + "/").replace("//", "/");
      if (ignored.startsWith("./") ? inside.startsWith(part) : inside.contains(part)) {
        return true;
      }
    }
    return false;
  }

  private File fileOf(String word) {
    return working.toPath().resolve(word).normalize().toFile();
  }
}
