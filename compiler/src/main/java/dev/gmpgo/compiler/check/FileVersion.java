package dev.gmpgo.compiler.check;

import dev.gmpgo.grammar.tree.BuildExpression;
import dev.gmpgo.grammar.tree.GoFile;
import java.text.ParseException;
import java.util.Set;

/** The version of the language that a file is in. */
public final class FileVersion {
  /** A file's build constraint cannot ask for an older language than this. */
  private static final int OLDEST = 21;

  private FileVersion() {}

  /** N of the Go 1.N that the file's {@code //go:build} line implies, or else its package's. */
  public static int of(GoFile file, int ofPackage) {
    for (GoFile.Directive directive : file.directives()) {
      if (directive.is("go:build") && directive.pos() < file.packageName().pos()) {
        int least = leastGo(directive);
        return least < 0 ? ofPackage : Math.max(OLDEST, least);
      }
    }
    return ofPackage;
  }

  private static int leastGo(GoFile.Directive directive) {
    try {
      return BuildExpression.of(directive.text(), Set.of()).leastGo();
    } catch (ParseException e) {
      // The loader has reported it, unless the file was named and so has no constraints.
      return -1;
    }
  }
}
