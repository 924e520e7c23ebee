package dev.gmpgo.vm.bytecode;

import dev.gmpgo.vm.bytecode.Instruction.Immediates;
import java.util.ArrayDeque;
import java.util.Deque;
import org.jspecify.annotations.Nullable;

/** The kinds on the operand stack before each instruction. Working them out verifies the code. */
public final class StackMap {
  private final Code code;
  private final @Nullable String[] stacks;
  private final Deque<Integer> pending = new ArrayDeque<>();
  private int maxDepth;

  private StackMap(Code code) {
    this.code = code;
    this.stacks = new String[code.instructions.length];
  }

  /**
   * Follows every path through {@code code}.
   *
   * @throws IllegalStateException if an instruction can meet operands of the wrong kinds
   */
  public static StackMap of(Code code) {
    StackMap map = new StackMap(code);
    map.reach(0, 0, "");
    if (code.recoverPc != Code.NONE) {
      map.reach(0, code.recoverPc, "");
    }
    while (!map.pending.isEmpty()) {
      map.step(map.pending.pop());
    }
    return map;
  }

  /** The stack before the instruction at {@code pc}, top last, or null if it is unreachable. */
  public @Nullable String before(int pc) {
    return stacks[pc];
  }

  int maxDepth() {
    return maxDepth;
  }

  /** How many operands the reachable instruction at {@code pc} takes. */
  public int takenBy(int pc) {
    int count = Op.describe(code.instructions[pc]).picture().indexOf('>');
    return count >= 0 ? count : effect(pc).params().length();
  }

  /** What the reachable instruction at {@code pc} takes from the stack and leaves on it. */
  Signature effect(int pc) {
    int opcode = code.instructions[pc];
    Instruction instruction = Op.describe(opcode);
    if (!instruction.picture().equals("*")) {
      return new Signature(instruction.takes(), instruction.leaves());
    }
    if (opcode == Op.RETURN) {
      return new Signature(code.header.signature().results(), "");
    }
    if (opcode == Op.POP || opcode == Op.DUP) {
      String stack = stacks[pc];
      if (stack == null || stack.isEmpty()) {
        throw malformed(pc, "the stack is empty");
      }
      String top = stack.substring(stack.length() - 1);
      return new Signature(top, opcode == Op.POP ? "" : top.concat(top));
    }
    Constant constant = code.constants.get(code.instructions[pc + 1]);
    if (constant instanceof Constant.Call call) {
      return call.signature();
    }
    return new Signature(Constant.Shape.slotKinds(((Constant.Shape) constant).kinds()), "r");
  }

  private void step(int pc) {
    int opcode = code.instructions[pc];
    Instruction instruction = Op.describe(opcode);
    String stack = String.valueOf(stacks[pc]);
    Signature effect = effect(pc);
    if (opcode == Op.RETURN ? !stack.equals(effect.params()) : !stack.endsWith(effect.params())) {
      throw malformed(pc, "needs \"" + effect.params() + "\" but the stack is \"" + stack + "\"");
    }
    checkSlot(pc, instruction);
    String after =
        stack.substring(0, stack.length() - effect.params().length()).concat(effect.results());
    maxDepth = Math.max(maxDepth, after.length());
    if (instruction.immediates() == Immediates.TARGET) {
      reach(pc, code.instructions[pc + 1], after);
    }
    if (instruction.fallsThrough()) {
      reach(pc, pc + instruction.length(), after);
    }
  }

  /** Checks that a local or a field has the kind that ends the instruction's name. */
  private void checkSlot(int pc, Instruction instruction) {
    char actual;
    if (instruction.immediates() == Immediates.LOCAL) {
      actual = code.locals.charAt(code.instructions[pc + 1]);
    } else if (instruction.immediates() == Immediates.FIELD
        && code.instructions[pc] != Op.FIELD_ADDR) {
      Constant.Shape shape = (Constant.Shape) code.constants.get(code.instructions[pc + 1]);
      if (shape.kinds().equals(Constant.Shape.ANY)) {
        return;
      }
      char letter = shape.kinds().charAt(code.instructions[pc + 2]);
      actual = Constant.Shape.isReference(letter) ? Kind.REF.letter : letter;
    } else {
      return;
    }
    if (instruction.name().charAt(instruction.name().length() - 1) != actual) {
      throw malformed(pc, "the slot holds " + Kind.of(actual));
    }
  }

  private void reach(int from, int pc, String stack) {
    if (pc < 0 || pc >= stacks.length) {
      throw malformed(from, "control leaves the code");
    }
    String known = stacks[pc];
    if (known == null) {
      stacks[pc] = stack;
      pending.push(pc);
    } else if (!known.equals(stack)) {
      throw malformed(pc, "reached with both \"" + known + "\" and \"" + stack + "\"");
    }
  }

  private IllegalStateException malformed(int pc, String problem) {
    return new IllegalStateException(
        "malformed bytecode at " + pc + ": " + problem + "\n" + Disassembler.list(code));
  }
}
