package dev.gmpgo.engine.load;

import dev.gmpgo.grammar.tree.Decl;
import dev.gmpgo.grammar.tree.Expr;
import dev.gmpgo.grammar.tree.GoFile;
import java.util.ArrayList;
import java.util.List;

/** Brings the functions that {@code //go:linkname} may name in Go's runtime into a program. */
final class RuntimeLinks {
  static final String PACKAGE = "internal/linknamed";

  private RuntimeLinks() {}

  /** Adds their import if the package has the directive. One that is unparsed has it already. */
  static SourcePackage importedBy(SourcePackage source) {
    List<GoFile> files = new ArrayList<>();
    boolean changed = false;
    for (GoFile file : source.isParsed() ? source.files() : List.<GoFile>of()) {
      GoFile importing = withImport(file);
      files.add(importing);
      changed |= importing.imports().size() > file.imports().size();
    }
    return changed
        ? new SourcePackage(source.path(), files, source.goVersion(), source.symbolPath())
        : source;
  }

  private static GoFile withImport(GoFile file) {
    for (GoFile.Directive directive : file.directives()) {
      if (directive.is("go:linkname")) {
        int pos = directive.pos();
        Expr.Literal path = new Expr.Literal(pos, Expr.LiteralKind.STRING, '"' + PACKAGE + '"');
        List<Decl.Import> imports = new ArrayList<>(file.imports());
        imports.add(new Decl.Import(pos, new Expr.Name(pos, "_"), path, new Decl.Extent(pos, pos)));
        return new GoFile(
            file.source(),
            file.packageName(),
            imports,
            file.decls(),
            file.directives(),
            file.faults());
      }
    }
    return file;
  }
}
