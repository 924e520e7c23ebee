package dev.gmpgo.vm.translate;

import static org.objectweb.asm.Opcodes.ALOAD;
import static org.objectweb.asm.Opcodes.GOTO;
import static org.objectweb.asm.Opcodes.IFEQ;
import static org.objectweb.asm.Opcodes.IFGE;
import static org.objectweb.asm.Opcodes.IFGT;
import static org.objectweb.asm.Opcodes.IFLE;
import static org.objectweb.asm.Opcodes.IFLT;
import static org.objectweb.asm.Opcodes.IFNE;
import static org.objectweb.asm.Opcodes.LCMP;
import static org.objectweb.asm.Opcodes.LXOR;
import static org.objectweb.asm.Opcodes.PUTFIELD;

import dev.gmpgo.vm.bytecode.Op;
import java.util.List;
import org.jspecify.annotations.Nullable;
import org.objectweb.asm.Label;
import org.objectweb.asm.MethodVisitor;

/**
 * Translates a choice between two cheap integers, as in {@code if a < b { n++ }}, by computing
 * both. As under Go's compiler, it then needs no jump, which in a loop may be hard to predict.
 * HotSpot makes a conditional move only of a choice between values that it already has.
 */
final class Selections {
  private static final int NONE = -1;
  private static final int MOST_INSTRUCTIONS = 8;

  /**
   * Instructions that can neither fail nor be seen.
   *
   * @param local where they then store the one word that they leave, or {@link #NONE}
   * @param next the instruction after that
   */
  private record Arm(int from, int to, int local, int next) {
    /** Whether it is more than one local or constant. */
    boolean computes() {
      return to - from > 2;
    }
  }

  private final MethodVisitor out;
  private final Operands operands;
  private final Locals locals;
  private final ValueTranslator values;
  private final Flow flow;
  private final int contextSlot;
  private final int[] code;

  Selections(
      ClassBuilder owner,
      MethodVisitor out,
      Operands operands,
      Locals locals,
      ValueTranslator values,
      Flow flow,
      Body body) {
    this.out = out;
    this.operands = operands;
    this.locals = locals;
    this.values = values;
    this.flow = flow;
    contextSlot = body.contextSlot();
    code = owner.function.code.instructions;
  }

  /**
   * Translates the choice that begins with the comparison at {@code pc}, if there is one and it is
   * over by {@code end}. Returns the next instruction to translate, which is otherwise that one.
   */
  int translate(int pc, int end) {
    int jump = pc + 1;
    if (jumpIfTrue(code[pc]) == NONE
        || !flow.isInLoop(pc)
        || code[jump] != Op.JUMP_UNLESS
        || flow.isTarget(jump)) {
      return pc;
    }
    int otherwise = code[jump + 1];
    Arm first = arm(jump + 2, false);
    if (first != null && first.local != NONE && first.next == otherwise && otherwise <= end) {
      select(code[pc], first, null);
      return otherwise;
    } else if (first == null
        || code[first.next] != Op.JUMP
        || flow.isTarget(first.next)
        || first.next + 2 != otherwise
        || flow.isSharedTarget(otherwise)) {
      return pc;
    }
    Arm second = arm(otherwise, true);
    if (second == null
        || second.local != first.local
        || second.next != code[first.next + 1]
        || second.next > end) {
      return pc;
    }
    select(code[pc], first, second);
    return second.next;
  }

  /** Without a second arm, the first one's local otherwise keeps its value. */
  private void select(int comparison, Arm first, @Nullable Arm second) {
    evaluate(first);
    if (second == null) {
      operands.push(locals.at(first.local, first.from));
    } else {
      evaluate(second);
    }
    List<Operand> taken = operands.takeAside(4);
    if (first.computes() || (second != null && second.computes())) {
      pin(taken.get(2), taken.get(3));
    }
    Label holds = new Label();
    Label chosen = new Label();
    operands.load(taken.get(0));
    operands.load(taken.get(1));
    out.visitInsn(LCMP);
    out.visitJumpInsn(jumpIfTrue(comparison), holds);
    operands.load(taken.get(3));
    out.visitJumpInsn(GOTO, chosen);
    out.visitLabel(holds);
    operands.load(taken.get(2));
    out.visitLabel(chosen);
    operands.produced('w');
    if (first.local != NONE) {
      operands.storeIn(locals.at(first.local, first.from));
    }
  }

  /** Uses both values before the jump, or HotSpot would move their arithmetic back behind it. */
  private void pin(Operand then, Operand otherwise) {
    out.visitVarInsn(ALOAD, contextSlot);
    operands.load(then);
    operands.load(otherwise);
    out.visitInsn(LXOR);
    out.visitFieldInsn(PUTFIELD, Jvm.CONTEXT, "pinned", "J");
  }

  private void evaluate(Arm arm) {
    for (int pc = arm.from; pc < arm.to; pc += flow.describe(pc).length()) {
      values.translate(pc);
    }
  }

  private @Nullable Arm arm(int from, boolean isJumpedTo) {
    int pc = from;
    int words = 0;
    for (int count = 0;
        isCheap(pc) && (!flow.isTarget(pc) || (isJumpedTo && pc == from));
        count++) {
      if (count == MOST_INSTRUCTIONS || flow.takenBy(pc) > words) {
        return null;
      }
      words += flow.describe(pc).stackChange();
      pc += flow.describe(pc).length();
    }
    if (words != 1) {
      return null;
    }
    return (code[pc] == Op.STORE_W && !flow.isTarget(pc))
        ? new Arm(from, pc, code[pc + 1], pc + 2)
        : new Arm(from, pc, NONE, pc);
  }

  private boolean isCheap(int pc) {
    return switch (code[pc]) {
      case Op.LOAD_W,
          Op.CONST_SMALL,
          Op.CONST_W,
          Op.ADD,
          Op.SUB,
          Op.MUL,
          Op.AND,
          Op.OR,
          Op.XOR,
          Op.NEG,
          Op.SHL,
          Op.SHR_I,
          Op.SHR_U,
          Op.WRAP_I32,
          Op.WRAP_U32,
          Op.WRAP_U8 ->
          true;
      default -> false;
    };
  }

  /** The JVM's jump for a comparison of integers, or {@link #NONE} for any other instruction. */
  private static int jumpIfTrue(int op) {
    return switch (op) {
      case Op.EQ -> IFEQ;
      case Op.NE -> IFNE;
      case Op.LT_I -> IFLT;
      case Op.LE_I -> IFLE;
      case Op.GT_I -> IFGT;
      case Op.GE_I -> IFGE;
      default -> NONE;
    };
  }
}
