package dev.gmpgo.engine.load;

import dev.gmpgo.grammar.tree.SourceFile;
import java.io.File;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import org.jspecify.annotations.Nullable;

/**
 * What a go.mod file says about where packages are.
 *
 * @param goVersion N of the {@code go 1.N} line
 * @param replacements the folder of each module that a {@code replace} line points at the disk
 */
record GoMod(File folder, String path, int goVersion, Map<String, File> replacements) {
  /** What Go assumes of a module with no {@code go} line. */
  static final int DEFAULT_GO = 16;

  /** Directives about versions and tools, which mean nothing where nothing is downloaded. */
  private static final Set<String> IGNORED =
      Set.of("require", "exclude", "retract", "toolchain", "godebug", "tool", "ignore");

  /** The module that holds a folder; null if there is no go.mod in it or above it. */
  static @Nullable GoMod enclosing(File folder) throws CompileException {
    for (File at = folder; at != null; at = at.getParentFile()) {
      if (new File(at, "go.mod").isFile()) {
        return read(at);
      }
    }
    return null;
  }

  static GoMod read(File folder) throws CompileException {
    SourceFile source = SourceFiles.read(new File(folder, "go.mod"));
    String path = null;
    int goVersion = DEFAULT_GO;
    Map<String, File> replacements = new TreeMap<>();
    String block = null;
    for (int line = 1; line <= source.line(source.length()); line++) {
      if (source.lineText(line).indexOf('\0') >= 0) {
        throw error(source, line, "the file holds NUL bytes: if it is UTF-16, save it as UTF-8");
      }
      List<String> words = words(source.lineText(line).replace("\uFEFF", ""));
      if (words.isEmpty()) {
        continue;
      }
      if (block != null && words.get(0).equals(")")) {
        block = null;
        continue;
      }
      String verb = block != null ? block : words.remove(0);
      if (words.contains("(")) {
        block = words.contains(")") ? null : verb;
      } else if (verb.equals("module") && words.size() == 1) {
        path = words.get(0);
      } else if (verb.equals("go")) {
        goVersion = goLine(source, line, String.join(" ", words));
      } else if (verb.equals("replace") && words.indexOf("=>") > 0) {
        String target = words.get(words.size() - 1);
        if (target.startsWith(".") || target.startsWith("/")) {
          replacements.put(words.get(0), folder.toPath().resolve(target).normalize().toFile());
        }
      } else if (!IGNORED.contains(verb)) {
        boolean known = verb.equals("module") || verb.equals("replace");
        throw error(source, line, (known ? "malformed" : "unknown") + " directive: " + verb);
      }
    }
    if (path == null) {
      throw error(source, 1, "missing module declaration");
    }
    return new GoMod(folder, path, goVersion, replacements);
  }

  /** N of a version that starts {@code 1.N}; -1 for anything else. */
  static int minorVersion(String version) {
    int end = 2;
    while (end < Math.min(version.length(), 8) && Character.isDigit(version.charAt(end))) {
      end++;
    }
    return version.startsWith("1.") && end > 2 ? Integer.parseInt(version, 2, end, 10) : -1;
  }

  private static int goLine(SourceFile source, int line, String version) throws CompileException {
    int minor = minorVersion(version);
    if (minor < 0) {
      throw error(source, line, "invalid go version '" + version + "': must match format 1.23.0");
    }
    if (minor > SourcePackage.LATEST_GO) {
      String running = " (gmpgo runs go 1." + SourcePackage.LATEST_GO + ")";
      throw error(source, line, "go.mod requires go >= " + version + running);
    }
    return minor;
  }

  /** Splits a line into parentheses, quoted strings and bare words, up to any comment. */
  private static List<String> words(String line) {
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

  private static CompileException error(SourceFile source, int line, String message) {
    SourceFile where = SourceFile.fragment(source.name(), source.lineText(line), line);
    return CompileException.at(where, 0, message);
  }
}
