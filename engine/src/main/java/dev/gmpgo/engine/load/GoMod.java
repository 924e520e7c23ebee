package dev.gmpgo.engine.load;

import dev.gmpgo.grammar.tree.SourceFile;
import java.io.File;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** A go.mod or go.work file, parsed. The two have one syntax. It does not change once read. */
final class GoMod {
  /** What the file is to the build, which decides the directives that count. */
  enum Role {
    MAIN(" module go toolchain godebug require exclude replace retract tool ignore "),
    WORKSPACE(" go toolchain godebug use replace "),
    /** Its other directives are passed over, known or not. */
    DEPENDENCY(" module go require ignore ");

    private final String verbs;

    Role(String verbs) {
      this.verbs = verbs;
    }
  }

  /**
   * A {@code replace} line.
   *
   * @param by as written
   * @param folder what {@code by} names, if that is no module
   */
  record Replacement(ModuleVersion by, @Nullable File folder) {}

  /** What Go assumes of a module with no {@code go} line. */
  static final int DEFAULT_GO = 16;

  /** From this go line on, a module lists all that its packages need, even indirectly. */
  private static final int FIRST_COMPLETE = 17;

  final File folder;
  String path = "";

  /** What follows {@code go}; empty if there is no such line. */
  String goLine = "";

  final List<ModuleVersion> requires = new ArrayList<>();
  final Set<String> excludes = new HashSet<>();

  /** By the {@link ModuleVersion} that is replaced. */
  final Map<String, Replacement> replacements = new LinkedHashMap<>();

  final Map<String, String> godebug = new HashMap<>();
  final List<String> ignores = new ArrayList<>();
  final List<File> uses = new ArrayList<>();

  private GoMod(File folder) {
    this.folder = folder;
  }

  /** The nearest of a folder and those above it to hold a file of this name. */
  static @Nullable File folderWith(String name, File start) {
    File at = start;
    while (at != null && !new File(at, name).isFile()) {
      at = at.getParentFile();
    }
    return at;
  }

  /** Paths in the file are relative to {@code folder}. */
  static GoMod read(File file, File folder, Role role) throws CompileException {
    SourceFile source = SourceFiles.read(file);
    GoMod parsed = new GoMod(folder);
    String block = null;
    for (int line = 1, last = source.line(source.length()); line <= last; line++) {
      String text = source.lineText(line).replace("\uFEFF", "");
      List<String> words = words(text);
      String fault = null;
      if (text.indexOf('\0') >= 0) {
        fault = "the file holds NUL bytes: if it is UTF-16, save it as UTF-8";
      } else if (block != null && words.contains(")")) {
        block = null;
      } else if (!words.isEmpty()) {
        String verb = block != null ? block : words.remove(0);
        if (words.contains("(")) {
          block = words.contains(")") ? null : verb;
        } else if (role.verbs.contains(" " + verb + " ")) {
          fault = parsed.add(verb, words, role);
        } else if (role != Role.DEPENDENCY) {
          fault = "unknown directive: " + verb;
        }
      }
      if (fault != null) {
        throw SourceFiles.faultOnLine(source, line, fault);
      }
    }
    if (parsed.path.isEmpty() && role == Role.MAIN) {
      throw SourceFiles.faultOnLine(source, 1, "missing module declaration");
    }
    return parsed;
  }

  /** N of its {@code go 1.N} line, or of the one that is assumed. */
  int goVersion() {
    return goLine.isEmpty() ? DEFAULT_GO : minorVersion(goLine);
  }

  /** Whether the requirements of its requirements can be left unread. */
  boolean isComplete() {
    return goVersion() >= FIRST_COMPLETE;
  }

  /** N of a version that starts {@code 1.N}; -1 for anything else. */
  static int minorVersion(String version) {
    int end = 2;
    while (end < Math.min(version.length(), 8) && Character.isDigit(version.charAt(end))) {
      end++;
    }
    return version.startsWith("1.") && end > 2 ? Integer.parseInt(version, 2, end, 10) : -1;
  }

  /** Why what has this go line cannot be built; null if it can. */
  static @Nullable String tooNew(String what, String goLine) {
    return minorVersion(goLine) > SourcePackage.LATEST_GO
        ? what + " requires go >= " + goLine + " (gmpgo runs go 1." + SourcePackage.LATEST_GO + ")"
        : null;
  }

  /** Takes in one directive, or returns what is wrong with it. */
  private @Nullable String add(String verb, List<String> words, Role role) {
    int expected =
        switch (verb) {
          case "require", "exclude" -> 2;
          case "replace", "retract" -> words.size();
          default -> 1;
        };
    if (words.size() != expected) {
      return "malformed directive: " + verb;
    }
    switch (verb) {
      case "module" -> path = words.get(0);
      case "require" -> requires.add(moduleOf(words));
      case "exclude" -> excludes.add(moduleOf(words).toString());
      case "ignore" -> ignores.add(words.get(0));
      case "use" -> uses.add(resolve(words.get(0)));
      case "replace" -> {
        return replace(words);
      }
      case "godebug" -> {
        Godebug.put(godebug, words.get(0));
        return Godebug.faultIn(words.get(0), "godebug setting");
      }
      case "go" -> {
        goLine = words.get(0);
        if (minorVersion(goLine) < 0) {
          return "invalid go version '" + goLine + "': must match format 1.23.0";
        }
        return role == Role.DEPENDENCY
            ? null
            : tooNew(role == Role.MAIN ? "go.mod" : "go.work", goLine);
      }
      default -> {
        // The rest are about tools and publishing.
      }
    }
    return null;
  }

  private @Nullable String replace(List<String> words) {
    int arrow = words.indexOf("=>");
    int after = words.size() - arrow - 1;
    if (arrow < 1 || arrow > 2 || after < 1 || after > 2) {
      return "malformed directive: replace";
    }
    ModuleVersion by = moduleOf(words.subList(arrow + 1, words.size()));
    boolean isFolder = Patterns.namesFolder(by.path());
    if (isFolder != by.version().isEmpty()) {
      return isFolder
          ? "replacement module directory path \"" + by.path() + "\" cannot have version"
          : "replacement module without version must be directory path (rooted or starting with ."
              + " or ..)";
    }
    replacements.put(
        moduleOf(words.subList(0, arrow)).toString(),
        new Replacement(by, isFolder ? resolve(by.path()) : null));
    return null;
  }

  private File resolve(String relative) {
    return folder.toPath().resolve(relative).normalize().toFile();
  }

  /** Reads a path, and a version if one follows. */
  static ModuleVersion moduleOf(List<String> words) {
    return new ModuleVersion(words.get(0), words.size() > 1 ? words.get(1) : "");
  }

  /** Splits a line into parentheses, quoted strings and bare words, up to any comment. */
  static List<String> words(String line) {
    List<String> words = new ArrayList<>();
    int at = 0;
    while (at < line.length() && !line.startsWith("//", at)) {
      char first = line.charAt(at);
      int end = at + 1;
      if (first == '"' && line.indexOf('"', end) > 0) {
        end = line.indexOf('"', end) + 1;
        words.add(line.substring(at + 1, end - 1));
      } else if (first == '(' || first == ')') {
        words.add(String.valueOf(first));
      } else if (!Character.isWhitespace(first)) {
        while (end < line.length()
            && " \t()".indexOf(line.charAt(end)) < 0
            && !line.startsWith("//", end)) {
          end++;
        }
        words.add(line.substring(at, end));
      }
      at = end;
    }
    return words;
  }
}
