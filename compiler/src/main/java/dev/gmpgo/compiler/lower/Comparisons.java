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
        return op((kind == Kind.WORD ? Op.EQ : Op.EQ_F) + (equal ? 0 : 1), x, y);
      }
      Node same = sameReference(left.fn, x, y, type);
      return equal ? same : not(same);
    }
    return switch (kind) {
      case WORD -> op((Layout.isUnsigned64(type) ? Op.LT_U : Op.LT_I) + order(operator), x, y);
      case FLOAT -> op(Op.LT_F + order(operator), x, y);
      case REF -> op(Op.LT_I + order(operator), op(Op.STR_COMPARE, x, y), word(0));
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

  /** Each kind of number lists its instructions as lt, le, gt and ge. */
  private static int order(Operator operator) {
    return switch (operator) {
      case LSS -> 0;
      case LEQ -> 1;
      case GTR -> 2;
      case GEQ -> 3;
      default -> throw new IllegalArgumentException(operator.symbol());
    };
  }
}
