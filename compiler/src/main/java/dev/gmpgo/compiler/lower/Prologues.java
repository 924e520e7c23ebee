package dev.gmpgo.compiler.lower;

import dev.gmpgo.compiler.check.CheckedFunction;
import dev.gmpgo.compiler.types.BasicType;
import dev.gmpgo.compiler.types.VarSymbol;
import dev.gmpgo.grammar.tree.Expr;
import dev.gmpgo.grammar.tree.Stmt;
import dev.gmpgo.vm.bytecode.Kind;
import java.util.Objects;

/**
 * Go's compiler gives no frame to a function with no variable and no call. Such a function has no
 * code on its first line, so a debugger enters it at the next.
 */
final class Prologues {
  private Prologues() {}

  static boolean isLeftOut(FunctionLowering fn, CheckedFunction function) {
    return function.receiver() == null
        && function.params().isEmpty()
        && function.results().isEmpty()
        && Objects.requireNonNull(function.body()).statements().stream()
            .allMatch(s -> needsNoFrame(fn, s));
  }

  private static boolean needsNoFrame(FunctionLowering fn, Stmt s) {
    if (s instanceof Stmt.IncDec update) {
      return isPlain(fn, update.target());
    } else if (s instanceof Stmt.OpAssign update) {
      return isPlain(fn, update.target()) && isPlain(fn, update.value());
    }
    return s instanceof Stmt.Assign assign
        && assign.lhs().size() == 1
        && isPlain(fn, assign.lhs().get(0))
        && isPlain(fn, assign.rhs().get(0));
  }

  /** A number or a boolean that is a constant, or a variable of the package. */
  private static boolean isPlain(FunctionLowering fn, Expr e) {
    boolean isGlobal =
        fn.facts.referent(e) instanceof VarSymbol variable && variable.isPackageLevel();
    return !Assignments.isBlank(e)
        && (isGlobal || fn.facts.constantOf(e) != null)
        && fn.typeOf(e).underlying() instanceof BasicType type
        && Layout.kind(type) != Kind.REF;
  }
}
