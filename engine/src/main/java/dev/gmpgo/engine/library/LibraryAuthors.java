package dev.gmpgo.engine.library;

import dev.gmpgo.compiler.lower.Debugged;
import dev.gmpgo.engine.load.CompileException;
import dev.gmpgo.grammar.tree.Decl;
import dev.gmpgo.grammar.tree.GoFile;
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
      for (GoFile file : sources.parseGos(path)) {
        SourceFile source = file.source();
        for (Decl decl : file.decls()) {
          if (decl instanceof Decl.Func function && function.body() != null) {
            int line = source.line(function.pos());
            boolean isOneLine = source.line(function.body().rbrace()) == line + 2;
            found.put(
                DeclaredNames.of(decl).get(0),
                new DebugTable.StandIn(source.name(), line, isOneLine));
          }
        }
      }
    } catch (CompileException e) {
      throw new LibraryException(e);
    }
    return found;
  }
}
