package dev.gmpgo.compiler.lower;

import static dev.gmpgo.compiler.ir.Nodes.not;
import static dev.gmpgo.compiler.ir.Nodes.op;

import dev.gmpgo.compiler.ir.Node;
import dev.gmpgo.compiler.types.BasicType;
import dev.gmpgo.compiler.types.Type;
import dev.gmpgo.compiler.types.Types;
import dev.gmpgo.grammar.tree.Operator;
import dev.gmpgo.vm.bytecode.Kind;
import dev.gmpgo.vm.bytecode.Op;

/** The operators that give a value of their operand's type. */
final class Arithmetic {
  private Arithmetic() {}

  static Node binary(Operator operator, Operand left, Operand right) {
    Type type = left.type;
    Node x = left.read();
    Node y = right.read();
    if (operator.isShift()) {
      // In generic code T(-1) is no constant to the checker, but is one here.
      Long known = y.word();
      boolean mayBeNegative =
          (known == null || known < 0) && !Types.is(right.type, BasicType.IS_UNSIGNED);
      Node count = mayBeNegative ? op(Op.CHECK_SHIFT, y) : y;
      return operator == Operator.SHL
          ? fitted(op(Op.SHL, x, count), type)
          : op(Types.is(type, BasicType.IS_UNSIGNED) ? Op.SHR_U : Op.SHR_I, x, count);
    } else if (Types.is(type, BasicType.IS_STRING)) {
      return op(Op.STR_CONCAT, x, y);
    } else if (Types.is(type, BasicType.IS_FLOAT)) {
      return fitted(op(choose(operator, Op.ADD_F, Op.SUB_F, Op.MUL_F, Op.DIV_F), x, y), type);
    } else if (Types.is(type, BasicType.IS_COMPLEX)) {
      return fitted(op(choose(operator, Op.ADD_C, Op.SUB_C, Op.MUL_C, Op.DIV_C), x, y), type);
    }
    boolean unsigned = Layout.isUnsigned64(type);
    return switch (operator) {
      case ADD, SUB, MUL, DIV ->
          fitted(
              op(choose(operator, Op.ADD, Op.SUB, Op.MUL, unsigned ? Op.DIV_U : Op.DIV_I), x, y),
              type);
      case REM -> op(unsigned ? Op.REM_U : Op.REM_I, x, y);
      case AND -> op(Op.AND, x, y);
      case OR -> op(Op.OR, x, y);
      case XOR -> op(Op.XOR, x, y);
      case AND_NOT -> op(Op.AND_NOT, x, y);
      default -> throw new IllegalArgumentException(operator.symbol());
    };
  }

  static Node unary(Operator operator, Operand operand) {
    Node x = operand.read();
    Kind kind = operand.kind();
    return switch (operator) {
      case ADD -> x;
      case NOT -> not(x);
      case XOR -> fitted(op(Op.COMPLEMENT, x), operand.type);
      case SUB ->
          kind == Kind.WORD
              ? fitted(op(Op.NEG, x), operand.type)
              : op(kind == Kind.FLOAT ? Op.NEG_F : Op.NEG_C, x);
      default -> throw new IllegalArgumentException(operator.symbol());
    };
  }

  /** Wraps or rounds a 64-bit result to the type. */
  static Node fitted(Node wide, Type type) {
    return switch (Layout.typeKind(type)) {
      case INT8 -> op(Op.WRAP_I8, wide);
      case UINT8 -> op(Op.WRAP_U8, wide);
      case INT16 -> op(Op.WRAP_I16, wide);
      case UINT16 -> op(Op.WRAP_U16, wide);
      case INT32 -> op(Op.WRAP_I32, wide);
      case UINT32 -> op(Op.WRAP_U32, wide);
      case FLOAT32 -> op(Op.ROUND_F32, wide);
      case COMPLEX64 -> op(Op.ROUND_C64, wide);
      default -> wide;
    };
  }

  /** Whether the node masks, divides or shifts an unsigned word so that it cannot look negative. */
  static boolean clearsTopBit(Node node) {
    Long right =
        node.is(Op.AND) || node.is(Op.REM_U) || node.is(Op.SHR_U)
            ? ((Node.Instruction) node).operands.get(1).word()
            : null;
    return right != null && right > 0;
  }

  private static int choose(Operator operator, int add, int sub, int mul, int div) {
    return switch (operator) {
      case ADD -> add;
      case SUB -> sub;
      case MUL -> mul;
      case DIV -> div;
      default -> throw new IllegalArgumentException(operator.symbol());
    };
  }
}
