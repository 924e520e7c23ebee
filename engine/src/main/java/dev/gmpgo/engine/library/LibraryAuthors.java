package dev.gmpgo.engine.library;

import dev.gmpgo.compiler.lower.Debugged;
import dev.gmpgo.engine.load.CompileException;
import dev.gmpgo.grammar.tree.SourceFile;
import dev.gmpgo.vm.bytecode.Code;
import dev.gmpgo.vm.bytecode.DebugTable;
import java.util.HashMap;
import java.util.Map;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/**
 * Tells which functions of Go's library a debugger sees: all that have Go's source, and the entry
 * of each of ours that takes the place of an exported one. Thread-safe.
 */
final class LibraryAuthors implements Debugged.Authors {
  /** The library is formatted, so its declarations can be found without parsing it. */
  private static final Pattern DECLARATION =
      Pattern.compile("func (?:\\((?:\\w+ )?\\*?([A-Z]\\w*)[^)]*\\) )?([A-Z]\\w*)[(\\[].*\\{.*");

  private static final Pattern EXPORTED = Pattern.compile("([^.]+)\\.((?:[A-Z]\\w*\\.)?[A-Z]\\w*)");

  /** Go's compiler makes an instruction of each call of these, so there is nothing to step into. */
  private static final Pattern INTRINSIC =
      Pattern.compile(
          "math/bits\\.(TrailingZeros|Len|OnesCount|RotateLeft|ReverseBytes|Add|Sub|Mul|Div)[0-9]*");

  private final GoSources sources;

  /** By package, and then by {@code Name} or {@code Type.Method}. */
  private final Map<String, Map<String, DebugTable.StandIn>> declared = new HashMap<>();

  LibraryAuthors(GoSources sources) {
    this.sources = sources;
  }

  @Override
  public synchronized DebugTable.@Nullable Author of(Code.Header function) {
    if (sources.isGos(function.file())) {
      return DebugTable.Written.IN_LIBRARY;
    }
    Matcher name = EXPORTED.matcher(function.name().replaceAll("\\[\\.\\.\\.]|[(*)]", ""));
    return name.matches() && !INTRINSIC.matcher(function.name()).matches()
        ? declared.computeIfAbsent(name.group(1), this::declarationsOf).get(name.group(2))
        : null;
  }

  private Map<String, DebugTable.StandIn> declarationsOf(String path) {
    Map<String, DebugTable.StandIn> found = new HashMap<>();
    try {
      for (SourceFile file : sources.gos(path)) {
        String[] lines = file.text(0, file.length()).split("\n", -1);
        for (int i = 0; i < lines.length; i++) {
          Matcher match = lines[i].startsWith("func ") ? DECLARATION.matcher(lines[i]) : null;
          if (match != null && match.matches()) {
            boolean isOneLine =
                lines[i].endsWith("{") && i + 2 < lines.length && lines[i + 2].equals("}");
            String receiver = match.group(1) == null ? "" : match.group(1) + ".";
            found.put(
                receiver + match.group(2), new DebugTable.StandIn(file.name(), i + 1, isOneLine));
          }
        }
      }
    } catch (CompileException e) {
      throw new LibraryException(e);
    }
    return found;
  }
}
