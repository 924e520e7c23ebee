package dev.gmpgo.engine.repl;

import dev.gmpgo.compiler.check.ImportException;
import dev.gmpgo.compiler.types.GoPackage;
import dev.gmpgo.compiler.types.ImportSymbol;
import dev.gmpgo.compiler.types.Members;
import dev.gmpgo.compiler.types.Symbol;
import dev.gmpgo.compiler.types.Type;
import dev.gmpgo.compiler.types.Universe;
import dev.gmpgo.engine.load.CompileException;
import dev.gmpgo.grammar.tree.SourceFile;
import java.util.Collection;
import java.util.List;
import java.util.SortedSet;
import java.util.TreeSet;
import org.jspecify.annotations.Nullable;

/** The names that could come next in an entry. */
final class Completions {
  private final Scope scope;

  Completions(Scope scope) {
    this.scope = scope;
  }

  /** {@code before} is the text up to the name that is being typed. */
  SortedSet<String> after(String before) {
    SortedSet<String> names = new TreeSet<>();
    if (before.endsWith(".")) {
      names.addAll(membersOf(operandEnding(before.substring(0, before.length() - 1))));
    } else {
      names.addAll(scope.pkg.names());
      names.addAll(Universe.PACKAGE.names());
      names.addAll(scope.implicitImports.keySet());
      scope.growing.imports().forEach(imported -> names.add(imported.name()));
    }
    names.removeIf(name -> name.startsWith(Trees.HOST));
    return names;
  }

  /** The names, selectors, calls and indices that the text ends with. */
  private static String operandEnding(String text) {
    int depth = 0;
    int start = text.length();
    for (; start > 0; start--) {
      char c = text.charAt(start - 1);
      depth += ")]}".indexOf(c) >= 0 ? 1 : "([{".indexOf(c) >= 0 ? -1 : 0;
      if (depth < 0 || (depth == 0 && "._([{".indexOf(c) < 0 && !Character.isLetterOrDigit(c))) {
        break;
      }
    }
    return text.substring(start);
  }

  private Collection<String> membersOf(String operand) {
    try {
      GoPackage imported = packageNamed(operand);
      if (imported != null) {
        return imported.names().stream().filter(Symbol::isExported).toList();
      }
      SourceFile source = SourceFile.of("", operand);
      Type type = scope.typesOf(source, Step.expression(source)).get(0);
      return Members.names(type).stream()
          .filter(name -> Members.lookup(type, name, scope.pkg) != null)
          .toList();
    } catch (CompileException | ImportException notAnOperand) {
      return List.of();
    } finally {
      scope.growing.rollBack();
    }
  }

  private @Nullable GoPackage packageNamed(String name) throws ImportException {
    if (scope.pkg.lookup(name) != null) {
      return null;
    }
    for (ImportSymbol symbol : scope.growing.imports()) {
      if (symbol.name().equals(name)) {
        return symbol.imported();
      }
    }
    String path = scope.implicitImports.get(name);
    return path == null
        ? null
        : path.equals("unsafe") ? Universe.UNSAFE : scope.imports.importPackage(path, scope.pkg);
  }
}
