package dev.gmpgo.compiler.lower;

import static dev.gmpgo.compiler.ir.Nodes.not;
import static dev.gmpgo.compiler.ir.Nodes.op;
import static dev.gmpgo.compiler.ir.Nodes.word;

import dev.gmpgo.compiler.ir.Node;
import dev.gmpgo.compiler.types.Type;
import dev.gmpgo.grammar.tree.Operator;
import dev.gmpgo.vm.bytecode.Kind;
import dev.gmpgo.vm.bytecode.Op;
import dev.gmpgo.vm.bytecode.TypeKind;

/** The operators that compare. */
final class Comparisons {
  private Comparisons() {}

  static Node compare(Operator operator, Operand left, Operand right) {
    Type type = Layout.isInterface(right.type) ? right.type : left.type;
    Node x = Conversions.assigned(left, type).read();
    Node y = Conversions.assigned(right, type).read();
    Kind kind = Layout.kind(type);
    if (operator == Operator.EQL || operator == Operator.NEQ) {
      boolean equal = operator == Operator.EQL;
      if (kind != Kind.REF) {
        return op(kind == Kind.WORD ? (equal ? Op.EQ : Op.NE) : (equal ? Op.EQ_F : Op.NE_F), x, y);
      }
      Node same = sameReference(left.fn, x, y, type);
      return equal ? same : not(same);
    }
    int signed = choose(operator, Op.LT_I, Op.LE_I, Op.GT_I, Op.GE_I);
    int unsigned = choose(operator, Op.LT_U, Op.LE_U, Op.GT_U, Op.GE_U);
    return switch (kind) {
      case WORD -> op(Layout.isUnsigned64(type) ? unsigned : signed, x, y);
      case FLOAT -> op(choose(operator, Op.LT_F, Op.LE_F, Op.GT_F, Op.GE_F), x, y);
      case REF -> op(signed, op(Op.STR_COMPARE, x, y), word(0));
    };
  }

  private static Node sameReference(FunctionLowering fn, Node x, Node y, Type type) {
    TypeKind kind = Layout.typeKind(type);
    if (x.is(Op.NIL) || y.is(Op.NIL)) {
      Node other = x.is(Op.NIL) ? y : x;
      return kind == TypeKind.STRING
          ? op(Op.EQ, op(Op.STR_LEN, other), word(0))
          : op(Op.IS_NIL, other);
    } else if (kind == TypeKind.STRING) {
      return op(Op.STR_EQ, x, y);
    }
    boolean byIdentity =
        kind == TypeKind.CHAN
            || (kind == TypeKind.POINTER
                && Layout.typeKind(Layout.elementType(type)) == TypeKind.STRUCT);
    return byIdentity ? op(Op.SAME, x, y) : op(Op.EQUAL, fn.describe(type), x, y);
  }

  private static int choose(Operator operator, int lt, int le, int gt, int ge) {
    return switch (operator) {
      case LSS -> lt;
      case LEQ -> le;
      case GTR -> gt;
      case GEQ -> ge;
      default -> throw new IllegalArgumentException(operator.symbol());
    };
  }
}
