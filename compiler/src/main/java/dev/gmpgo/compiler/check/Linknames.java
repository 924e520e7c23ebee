package dev.gmpgo.compiler.check;

import dev.gmpgo.compiler.types.FuncSymbol;
import dev.gmpgo.compiler.types.Symbol;
import dev.gmpgo.compiler.types.VarSymbol;
import dev.gmpgo.grammar.tree.Decl;
import dev.gmpgo.grammar.tree.GoFile;
import dev.gmpgo.grammar.tree.Literals;
import java.util.ArrayList;
import java.util.List;

/** Notes on each function and variable the other names that {@code //go:linkname} gives it. */
final class Linknames {
  private static final String DIRECTIVE = "go:linkname";

  private Linknames() {}

  /** Once the package's names are declared. */
  static void apply(GoFile file, FileScope scope) {
    for (GoFile.Directive directive : file.directives()) {
      if (!directive.is(DIRECTIVE)) {
        continue;
      }
      List<String> words = new ArrayList<>(List.of(directive.text().replace('\t', ' ').split(" ")));
      words.removeAll(List.of(""));
      Symbol local = words.size() > 1 ? scope.unit.pkg.lookup(words.get(1)) : null;
      String fault = null;
      if (words.size() < 2 || words.size() > 3) {
        fault = "usage: //go:linkname localname [linkname]";
      } else if (!(local instanceof FuncSymbol || local instanceof VarSymbol)) {
        fault = "//go:linkname must refer to declared function or variable";
      } else {
        // A method's symbol does not say whether its receiver is a pointer.
        local.addLinkname(
            words.size() == 2
                ? local.pkg().prefix() + "." + local.name()
                : words.get(2).replace("(*", "").replace(")", ""));
        fault =
            importsUnsafe(file)
                ? null
                : "//go:linkname only allowed in Go files that import \"unsafe\"";
      }
      // An overlay may have taken a declaration out of the library.
      if (fault != null && !scope.unit.options.library()) {
        scope.error(directive.pos() + "//".length(), fault);
      }
    }
  }

  private static boolean importsUnsafe(GoFile file) {
    for (Decl.Import decl : file.imports()) {
      if (Literals.string(decl.path().text()).equals("unsafe")) {
        return true;
      }
    }
    return false;
  }
}
