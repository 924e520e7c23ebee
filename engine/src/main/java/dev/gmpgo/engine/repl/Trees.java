package dev.gmpgo.engine.repl;

import dev.gmpgo.compiler.constant.StringConstant;
import dev.gmpgo.grammar.tree.Decl;
import dev.gmpgo.grammar.tree.Expr;
import dev.gmpgo.grammar.tree.GoFile;
import dev.gmpgo.grammar.tree.Operator;
import dev.gmpgo.grammar.tree.SourceFile;
import dev.gmpgo.grammar.tree.Stmt;
import java.util.ArrayList;
import java.util.List;

/** Makes the syntax that turns what was typed into files. It has the positions of what it wraps. */
final class Trees {
  /** What entries call package internal/host. */
  static final String HOST = "_host";

  private static final Decl.Extent NOWHERE = new Decl.Extent(0, 0);

  private Trees() {}

  static GoFile file(SourceFile source, List<? extends Decl> all) {
    List<Decl.Import> imports = new ArrayList<>();
    List<Decl> decls = new ArrayList<>();
    for (Decl decl : all) {
      if (decl instanceof Decl.Import imported) {
        imports.add(imported);
      } else {
        decls.add(decl);
      }
    }
    return new GoFile(source, new Expr.Name(0, "main"), imports, decls, List.of(), List.of());
  }

  /** {@code func init() { statements }}. */
  static Decl init(List<Stmt> statements) {
    int pos = statements.get(0).start();
    Stmt.Block body =
        new Stmt.Block(pos, statements, statements.get(statements.size() - 1).start());
    return new Decl.Func(
        pos,
        null,
        new Expr.Name(pos, "init"),
        List.of(),
        new Expr.FuncType(pos, List.of(), List.of()),
        body,
        NOWHERE);
  }

  /** {@code const _ = value}. */
  static Decl constant(Expr value) {
    return new Decl.Const(
        value.start(),
        List.of(new Expr.Name(value.start(), "_")),
        null,
        List.of(value),
        0,
        NOWHERE);
  }

  /** {@code _host.function(label, types)(values)}: see prompt.go. */
  static Stmt show(String function, String label, List<String> types, Expr values) {
    int pos = values.start();
    Expr shower = new Expr.Selector(pos, new Expr.Name(pos, HOST), new Expr.Name(pos, function));
    Expr configured =
        call(shower, List.of(string(pos, label), string(pos, String.join("\n", types))));
    return new Stmt.Expression(pos, call(configured, List.of(values)));
  }

  /** {@code *new(type)}. */
  static Expr zero(Expr type) {
    return new Expr.Unary(
        type.start(), Operator.MUL, call(new Expr.Name(type.start(), "new"), List.of(type)));
  }

  static Expr call(Expr function, List<Expr> arguments) {
    return new Expr.Call(function.start(), function, arguments, /* hasDots= */ false);
  }

  static Expr string(int pos, String text) {
    return new Expr.Literal(pos, Expr.LiteralKind.STRING, StringConstant.quote(text));
  }
}
