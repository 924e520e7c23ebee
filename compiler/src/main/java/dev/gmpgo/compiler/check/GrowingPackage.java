package dev.gmpgo.compiler.check;

import dev.gmpgo.compiler.types.GoPackage;
import dev.gmpgo.compiler.types.ImportSymbol;
import dev.gmpgo.grammar.tree.GoFile;
import java.util.List;

/**
 * A package main that is checked a file at a time, each against the names and imports so far. A
 * name may be declared again, which hides the old symbol from later files; nothing is unused.
 */
public final class GrowingPackage {
  private final Checker checker;
  private final GoPackage pkg = new GoPackage("main", "main");
  private List<ImportSymbol> imports = List.of();

  GrowingPackage(Checker checker) {
    this.checker = checker;
  }

  public GoPackage pkg() {
    return pkg;
  }

  /** Checks one more file and returns what it adds. One with problems changes nothing. */
  public CheckedPackage add(GoFile file) {
    PackageCheck check =
        new PackageCheck(new Unit(checker, pkg, CheckOptions.PROGRAM, Unit.Kind.INTERACTIVE));
    CheckedPackage result = check.run(List.of(file), imports);
    if (result.problems().isEmpty()) {
      imports = check.visibleImports();
    } else {
      check.undo();
    }
    return result;
  }
}
