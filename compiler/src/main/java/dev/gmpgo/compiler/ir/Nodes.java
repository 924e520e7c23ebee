package dev.gmpgo.compiler.ir;

import dev.gmpgo.vm.bytecode.Constant;
import dev.gmpgo.vm.bytecode.Kind;
import dev.gmpgo.vm.bytecode.Op;
import dev.gmpgo.vm.bytecode.TypeDesc;
import java.util.List;

/** Makes {@link Node}s. */
public final class Nodes {
  private Nodes() {}

  public static Node.Instruction op(int opcode, Node... operands) {
    return new Node.Instruction(opcode, null, null, 0, List.of(operands));
  }

  public static Node.Instruction op(int opcode, int immediate, Node... operands) {
    return new Node.Instruction(opcode, null, null, immediate, List.of(operands));
  }

  public static Node.Instruction op(int opcode, Constant immediate, Node... operands) {
    return op(opcode, immediate, List.of(operands));
  }

  public static Node.Instruction op(int opcode, Constant immediate, List<Node> operands) {
    return new Node.Instruction(opcode, immediate, null, 0, List.copyOf(operands));
  }

  public static Node.Instruction op(int opcode, TypeDesc immediate, Node... operands) {
    return op(opcode, new Constant.Type(immediate), operands);
  }

  public static Node.Instruction field(int opcode, String shape, int field, Node... operands) {
    return new Node.Instruction(opcode, new Constant.Shape(shape), null, field, List.of(operands));
  }

  public static Node assertType(TypeDesc asserted, TypeDesc from, Node operand) {
    return new Node.Instruction(
        Op.ASSERT, new Constant.Type(asserted), new Constant.Type(from), 0, List.of(operand));
  }

  public static Node word(long value) {
    return value == (int) value
        ? op(Op.CONST_SMALL, (int) value)
        : op(Op.CONST_W, new Constant.Word(value));
  }

  public static Node bool(boolean value) {
    return word(value ? 1 : 0);
  }

  public static Node real(double value) {
    return op(Op.CONST_F, new Constant.Real(value));
  }

  /** A string, given as one char for each byte. */
  public static Node text(String bytes) {
    return bytes.isEmpty() ? nil() : op(Op.CONST_STR, new Constant.Text(bytes));
  }

  public static Node nil() {
    return op(Op.NIL);
  }

  /** What a slot of this kind holds at first. */
  public static Node blank(Kind kind) {
    return kind == Kind.WORD ? word(0) : kind == Kind.FLOAT ? real(0) : nil();
  }

  public static Node load(Local local) {
    return new Node.Load(local);
  }

  public static Node store(Local local, Node value) {
    return new Node.Store(local, value);
  }

  /** No code: as an operand, the value that is already on top of the stack. */
  public static Node nothing() {
    return new Node.Sequence(List.of());
  }

  public static Node sequence(Node... steps) {
    return new Node.Sequence(List.of(steps));
  }

  public static Node sequence(List<Node> steps) {
    return steps.size() == 1 ? steps.get(0) : new Node.Sequence(List.copyOf(steps));
  }

  public static Node ordered(Kind result, Node node) {
    return ordered(String.valueOf(result.letter), List.of(node));
  }

  public static Node ordered(String results, List<Node> steps) {
    return new Node.Ordered(results, List.copyOf(steps));
  }

  public static Node choice(Node condition, Node then, Node otherwise) {
    Long known = condition.word();
    if (known != null) {
      return known != 0 ? then : otherwise;
    }
    return new Node.Choice(condition, then, otherwise);
  }

  public static Node not(Node condition) {
    Long known = condition.word();
    if (known != null) {
      return bool(known == 0);
    }
    return condition.is(Op.NOT)
        ? ((Node.Instruction) condition).operands.get(0)
        : op(Op.NOT, condition);
  }
}
