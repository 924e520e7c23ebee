package dev.gmpgo.engine.library;

import dev.gmpgo.grammar.tree.Decl;
import dev.gmpgo.grammar.tree.Expr;
import dev.gmpgo.grammar.tree.GoFile;
import dev.gmpgo.grammar.tree.LineDirectives;
import dev.gmpgo.grammar.tree.Operator;
import dev.gmpgo.grammar.tree.SourceFile;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;

/** The least of a declaration's text that its importers need, each of which has to parse it. */
final class ExportedText implements Decl.Visitor<ExportedText.Piece> {
  /** Text whose first line is that of {@code start}. */
  record Piece(int start, String text) {}

  private final SourceFile source;
  private final Map<Decl.Const, Piece> constants = new IdentityHashMap<>();

  ExportedText(GoFile file) {
    source = file.source();
    Map<Decl.Extent, List<Decl.Const>> groups = new HashMap<>();
    for (Decl decl : file.decls()) {
      if (decl instanceof Decl.Const line) {
        groups.computeIfAbsent(line.extent(), extent -> new ArrayList<>()).add(line);
      }
    }
    groups.forEach(this::cutGroup);
  }

  /** Lines that do not lean on each other go apart: a group may have thousands. */
  private void cutGroup(Decl.Extent extent, List<Decl.Const> lines) {
    Piece whole = new Piece(extent.start(), source.text(extent.start(), extent.end()));
    boolean apart =
        lines.size() > 1
            && !whole.text.contains("iota")
            && lines.stream().noneMatch(line -> line.values().isEmpty());
    for (int i = 0; i < lines.size(); i++) {
      int start = lines.get(i).pos();
      int end = i + 1 < lines.size() ? lines.get(i + 1).pos() : extent.end() - ")".length();
      constants.put(
          lines.get(i),
          apart ? new Piece(start, "const (" + source.text(start, end) + ")") : whole);
    }
  }

  @Override
  public Piece importDecl(Decl.Import d) {
    return new Piece(d.pos(), "");
  }

  @Override
  public Piece constDecl(Decl.Const d) {
    return Objects.requireNonNull(constants.get(d));
  }

  /** Only the type matters. A value is never checked if the type is given, so any will do. */
  @Override
  public Piece varDecl(Decl.Var d) {
    int start = d.extent().start();
    if (d.values().size() == 1) {
      Expr value = d.values().get(0);
      if (d.type() != null) {
        return new Piece(start, "var " + source.text(start, value.start()) + "0");
      }
      if (value instanceof Expr.Unary address && address.op() == Operator.AND) {
        value = address.operand();
      }
      if (value instanceof Expr.Composite literal
          && !literal.elements().isEmpty()
          && !(literal.type() instanceof Expr.ArrayType array && array.length() == null)) {
        int first = literal.elements().get(0).start();
        return new Piece(start, "var " + source.text(start, first) + "}");
      }
    }
    return new Piece(start, "var " + source.text(start, d.extent().end()));
  }

  @Override
  public Piece typeDecl(Decl.Type d) {
    int start = d.extent().start();
    return new Piece(start, "type " + source.text(start, d.extent().end()));
  }

  /** Importers instantiate generic code themselves, so only it keeps its body. */
  @Override
  public Piece funcDecl(Decl.Func d) {
    boolean generic =
        !d.typeParams().isEmpty()
            || (d.receiver() != null && DeclaredNames.baseOf(d.receiver()) instanceof Expr.Index);
    int end = generic || d.body() == null ? d.extent().end() : d.body().pos();
    int start = d.extent().start();
    return new Piece(start, (generic ? lineDirectiveAt(start) : "") + source.text(start, end));
  }

  /** Restates the directive that is in force there, if one is. */
  private String lineDirectiveAt(int pos) {
    LineDirectives directives = source.lineDirectives();
    LineDirectives.Position moved = directives == null ? null : directives.of(pos);
    return moved == null ? "" : "/*line " + moved.file() + ":" + moved.line() + "*/";
  }
}
