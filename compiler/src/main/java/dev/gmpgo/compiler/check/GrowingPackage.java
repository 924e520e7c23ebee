package dev.gmpgo.compiler.check;

import dev.gmpgo.compiler.types.GoPackage;
import dev.gmpgo.compiler.types.ImportSymbol;
import dev.gmpgo.compiler.types.Symbol;
import dev.gmpgo.grammar.tree.Expr;
import dev.gmpgo.grammar.tree.GoFile;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * A package main that is checked a file at a time, each against the names and imports so far. A
 * name may be declared again, which hides the old symbol from later files; nothing is unused.
 */
public final class GrowingPackage {
  /** A name in the source that declares or uses a symbol. */
  public record Mention(Expr.Name name, Symbol symbol) {}

  /**
   * What one file has brought. If it has problems, the rest is incomplete.
   *
   * @param declared its package-level symbols and methods, each with the one that it hides, if any
   */
  public record Addition(
      CheckedPackage checked, Map<Symbol, @Nullable Symbol> declared, List<Mention> mentions) {}

  private record Undo(PackageCheck check, List<ImportSymbol> importsBefore) {}

  private final Checker checker;
  private final Map<String, String> implicitImports;
  private final GoPackage pkg = new GoPackage("main", "main");
  private final Deque<Undo> uncommitted = new ArrayDeque<>();
  private List<ImportSymbol> imports = List.of();

  GrowingPackage(Checker checker, Map<String, String> implicitImports) {
    this.checker = checker;
    this.implicitImports = implicitImports;
  }

  public GoPackage pkg() {
    return pkg;
  }

  public List<ImportSymbol> imports() {
    return imports;
  }

  /**
   * Checks one more file. One with problems changes nothing.
   *
   * @param asLocals whether its names come into scope only after it, as those of {@code :=} do
   */
  public Addition add(GoFile file, boolean asLocals) {
    Unit unit = new Unit(checker, pkg, CheckOptions.PROGRAM, Unit.Kind.INTERACTIVE);
    PackageCheck check = new PackageCheck(unit, implicitImports, asLocals);
    uncommitted.push(new Undo(check, imports));
    CheckedPackage result = check.run(List.of(file), imports);
    if (result.problems().isEmpty()) {
      imports = check.visibleImports();
    } else {
      uncommitted.pop().check.undo();
    }
    return new Addition(result, check.declared(), unit.mentions);
  }

  /** Keeps the files added so far for good. */
  public void commit() {
    uncommitted.clear();
  }

  /** Takes back the files added since the last commit. */
  public void rollBack() {
    while (!uncommitted.isEmpty()) {
      Undo last = uncommitted.pop();
      last.check.undo();
      imports = last.importsBefore;
    }
  }
}
