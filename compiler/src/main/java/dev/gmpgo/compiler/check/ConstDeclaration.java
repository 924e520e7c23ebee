package dev.gmpgo.compiler.check;

import dev.gmpgo.compiler.constant.Constant;
import dev.gmpgo.compiler.constant.IntConstant;
import dev.gmpgo.compiler.types.BasicType;
import dev.gmpgo.compiler.types.ConstSymbol;
import dev.gmpgo.compiler.types.Type;
import dev.gmpgo.compiler.types.Types;
import dev.gmpgo.grammar.tree.Decl;
import dev.gmpgo.grammar.tree.Expr;
import dev.gmpgo.grammar.tree.Node;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** The declaration of one constant. */
final class ConstDeclaration extends Declaration {
  private final ConstSymbol symbol;
  private final Decl.Const line;
  private final Decl.Const pattern;
  private final int index;

  /** The pattern is the line whose type and values apply: see {@link #patternFor}. */
  ConstDeclaration(Env env, Decl.Const line, Decl.Const pattern, int index) {
    super(env, List.of(newSymbol(env, line.names().get(index))));
    this.symbol = (ConstSymbol) symbols.get(0);
    this.line = line;
    this.pattern = pattern;
    this.index = index;
  }

  private static ConstSymbol newSymbol(Env env, Expr.Name name) {
    return env.define(name, new ConstSymbol(name.id(), env.unit.pkg));
  }

  /** The line itself, or else the pattern of the line before it in its group. */
  static Decl.Const patternFor(Decl.Const line, Decl.@Nullable Const previous) {
    boolean repeats = line.iota() > 0 && line.type() == null && line.values().isEmpty();
    return repeats && previous != null ? previous : line;
  }

  @Override
  void resolve() {
    Constant outerIota = env.iota;
    int outerErrorPos = env.errorPos;
    env.iota = IntConstant.of(line.iota());

    Operand x = evaluate();
    checkCount();
    env.iota = outerIota;
    env.errorPos = outerErrorPos;
    symbol.setType(x.type);
    if (x.value != null) {
      symbol.setValue(x.value);
    }
  }

  private Operand evaluate() {
    Expr typeExpr = pattern.type();
    Type type = typeExpr == null ? null : env.types.type(typeExpr);
    if (typeExpr != null && type != null && !Types.is(type, BasicType.IS_CONSTANT)) {
      return Types.isValid(type)
          ? env.error(typeExpr, "invalid constant type %s", type)
          : Operand.invalid();
    }
    env.errorPos = pattern.pos() == line.pos() ? Node.NO_POS : symbol.pos();
    if (index >= pattern.values().size()) {
      return Operand.invalid();
    }
    Operand x = env.expressions.value(pattern.values().get(index));
    if (!x.isInvalid() && !x.isConstant()) {
      return env.error(x.expr, "%s is not constant", x);
    }
    if (type != null) {
      env.assignments.assign(x, type, "constant declaration");
    }
    return x;
  }

  private void checkCount() {
    List<Expr> values = pattern.values();
    if (index == values.size()) {
      env.error(symbol.pos(), "missing init expr for %s", symbol);
    } else if (index == line.names().size() - 1 && index + 1 < values.size()) {
      Expr extra = values.get(index + 1);
      boolean own = pattern.pos() == line.pos();
      env.error(
          extra, "extra init expr %s", own ? extra : "at " + env.file.source.describe(extra.pos()));
    }
  }
}
