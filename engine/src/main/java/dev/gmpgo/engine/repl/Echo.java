package dev.gmpgo.engine.repl;

import dev.gmpgo.compiler.constant.Constant;
import dev.gmpgo.compiler.types.Symbol;
import dev.gmpgo.compiler.types.Type;
import dev.gmpgo.engine.load.CompileException;
import dev.gmpgo.grammar.tree.Expr;
import dev.gmpgo.grammar.tree.Printer;
import dev.gmpgo.grammar.tree.SourceFile;
import dev.gmpgo.grammar.tree.Stmt;
import java.util.List;

/** What becomes of the values of an expression that stands alone in an entry. */
public enum Echo {
  /** They are printed with their types. */
  PRINT("Show"),
  /** Likewise, after the expression itself. */
  LABEL("Show"),
  /** They are handed to the host. */
  KEEP("Keep");

  private final String hostFunction;

  Echo(String hostFunction) {
    this.hostFunction = hostFunction;
  }

  /** The statement that echoes an expression; any other, or a call with no results, as it is. */
  Stmt apply(Stmt statement, SourceFile source, Scope scope) throws CompileException {
    if (!(statement instanceof Stmt.Expression alone)) {
      return statement;
    }
    Expr e = alone.expr();
    String label = this == LABEL ? Printer.text(e) + " = " : "";
    try {
      List<Type> types = scope.typesOf(source, e);
      return printsAlready(e, scope)
          ? statement
          : Trees.show(hostFunction, label, types.stream().map(scope::spell).toList(), e);
    } catch (CompileException noValues) {
      Constant tooLarge = scope.constantOf(source, e);
      if (tooLarge != null) {
        List<String> type = List.of(scope.spell(scope.facts.typeOf(e)));
        return Trees.show(hostFunction, label, type, Trees.string(e.start(), tooLarge.toString()));
      } else if (e.unparen() instanceof Expr.Call) {
        return statement;
      }
      throw noValues;
    }
  }

  /** Nobody who calls fmt.Println at a prompt wants its count of bytes as well. */
  private static boolean printsAlready(Expr e, Scope scope) {
    Symbol callee = e instanceof Expr.Call call ? scope.facts.referent(call.function()) : null;
    return callee != null && callee.pkg().path().equals("fmt") && callee.name().startsWith("Print");
  }
}
