package dev.gmpgo.engine.library;

import dev.gmpgo.grammar.tree.Decl;
import dev.gmpgo.grammar.tree.Expr;
import dev.gmpgo.grammar.tree.Field;
import java.util.List;

/** The names that a top-level declaration gives, with a method's as {@code Type.Method}. */
final class DeclaredNames implements Decl.Visitor<List<String>> {
  private DeclaredNames() {}

  static List<String> of(Decl decl) {
    return decl.accept(new DeclaredNames());
  }

  /** A receiver's type without its star, which is an {@link Expr.Index} if it is generic. */
  static Expr baseOf(Field receiver) {
    Expr base = receiver.type();
    while (base instanceof Expr.Unary || base instanceof Expr.Paren) {
      base = base instanceof Expr.Paren paren ? paren.inner() : ((Expr.Unary) base).operand();
    }
    return base;
  }

  @Override
  public List<String> importDecl(Decl.Import d) {
    return List.of();
  }

  @Override
  public List<String> constDecl(Decl.Const d) {
    return d.names().stream().map(Expr.Name::id).toList();
  }

  @Override
  public List<String> varDecl(Decl.Var d) {
    return d.names().stream().map(Expr.Name::id).toList();
  }

  @Override
  public List<String> typeDecl(Decl.Type d) {
    return List.of(d.name().id());
  }

  @Override
  public List<String> funcDecl(Decl.Func d) {
    if (d.receiver() == null) {
      return List.of(d.name().id());
    }
    Expr base = baseOf(d.receiver());
    Expr type = base instanceof Expr.Index instance ? instance.operand() : base;
    return List.of((type instanceof Expr.Name name ? name.id() : "_") + "." + d.name().id());
  }
}
