package dev.gmpgo.compiler.check;

import dev.gmpgo.compiler.constant.BoolConstant;
import dev.gmpgo.compiler.types.ArrayType;
import dev.gmpgo.compiler.types.BasicType;
import dev.gmpgo.compiler.types.StructType;
import dev.gmpgo.compiler.types.Structure;
import dev.gmpgo.compiler.types.Type;
import dev.gmpgo.compiler.types.TypeParam;
import dev.gmpgo.compiler.types.Types;
import dev.gmpgo.grammar.tree.Operator;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Checks comparisons, written or implied by a switch. Untyped operands have been matched. */
final class Comparisons {
  /** Why two operands cannot be compared, and which of them is to blame. */
  private record Fault(Operand culprit, String why) {}

  private final Env env;

  Comparisons(Env env) {
    this.env = env;
  }

  Operand operator(Operator op, Operand x, Operand y) {
    Fault fault = fault(op, x, y);
    if (fault != null) {
      return env.error(
          fault.culprit.expr,
          "invalid operation: %s %s %s (%s)",
          x.expr,
          op.symbol(),
          y.expr,
          fault.why);
    }
    if (x.isConstant() && y.isConstant()) {
      boolean holds = Folding.compare(op, x.constant(), y.constant());
      return Operand.constant(BasicType.UNTYPED_BOOL, BoolConstant.of(holds));
    }
    boolean sound = env.untyped.toDefault(x);
    sound &= env.untyped.toDefault(y);
    return sound ? Operand.value(BasicType.UNTYPED_BOOL) : Operand.invalid();
  }

  /** Whether a case's value can be compared with the switch's tag; if not, says so. */
  boolean switchCase(Operand value, Operand tag) {
    Fault fault = fault(Operator.EQL, value, tag);
    if (fault != null) {
      env.error(
          value.expr, "invalid case %s in switch on %s (%s)", value.expr, tag.expr, fault.why);
    }
    return fault == null;
  }

  private @Nullable Fault fault(Operator op, Operand x, Operand y) {
    Assignability rules = new Assignability(env);
    if (!rules.holds(x, y.type) && !rules.holds(y, x.type)) {
      return new Fault(y, env.text("mismatched types %s and %s", x.type, y.type));
    }
    if (op != Operator.EQL && op != Operator.NEQ) {
      Operand unordered = Types.all(x.type, BasicType.IS_ORDERED) ? y : x;
      return Types.all(unordered.type, BasicType.IS_ORDERED) ? null : undefined(op, unordered);
    }
    if (x.isNil() || y.isNil()) {
      return Types.hasNil(x.isNil() ? y.type : x.type) ? null : undefined(op, y);
    }
    if (x.type instanceof TypeParam param && List.of().equals(param.typeSet().terms())) {
      return new Fault(x, "empty type set");
    }
    Operand culprit = Types.isComparable(x.type) ? y : x;
    return Types.isComparable(culprit.type)
        ? null
        : new Fault(culprit, whyIncomparable(culprit.type));
  }

  private Fault undefined(Operator op, Operand x) {
    if (x.type instanceof TypeParam) {
      return new Fault(
          x, env.text("type parameter %s cannot use operator %s", x.type, op.symbol()));
    }
    Object what = x.type.underlying() instanceof BasicType ? x.type : Operand.kindOf(x.type);
    return new Fault(x, env.text("operator %s not defined on %s", op.symbol(), what));
  }

  private String whyIncomparable(Type type) {
    Type u = type.underlying();
    if (u instanceof TypeParam) {
      return "incomparable types in type set";
    } else if (u instanceof ArrayType) {
      return env.text("%s cannot be compared", type);
    } else if (u instanceof StructType) {
      for (Type field : Structure.parts(u)) {
        if (!Types.isComparable(field)) {
          return env.text("struct containing %s cannot be compared", field);
        }
      }
    }
    return Operand.kindOf(type) + " can only be compared to nil";
  }
}
