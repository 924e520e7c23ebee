package dev.gmpgo.vm.translate;

import static java.util.Objects.requireNonNull;
import static org.objectweb.asm.Opcodes.GOTO;
import static org.objectweb.asm.Opcodes.ICONST_0;
import static org.objectweb.asm.Opcodes.IFEQ;
import static org.objectweb.asm.Opcodes.ILOAD;
import static org.objectweb.asm.Opcodes.ISTORE;

import dev.gmpgo.vm.bytecode.Op;
import dev.gmpgo.vm.link.Function;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;
import org.objectweb.asm.Label;
import org.objectweb.asm.MethodVisitor;

/**
 * Takes the growing of slices out of a loop that makes few other calls. A call in a loop, however
 * seldom it is made, keeps HotSpot from moving any load or check out of it, and from keeping values
 * in registers. So an append that finds no room leaves by a <em>detour</em>: a second copy of the
 * loop's body, which finishes that round and then enters the loop afresh.
 *
 * <p>The first rounds go by that copy too. Slices grow most often then, and one that is still nil
 * would fail a check that HotSpot has moved ahead of the loop, after which it moves none.
 */
final class Detours {
  private static final int FIRST_ROUNDS = 16;

  /** In ints of bytecode. */
  private static final int MOST_LENGTH = 1500;

  /** A way into the second copy, with the operands that the instruction is to be tried again on. */
  record Way(Label label, int pc, List<Operand> stack) {}

  /** A loop, the label by which it is entered, and the ways out of it so far. */
  record Loop(int head, int end, Label entry, List<Way> ways) {}

  private final Function function;
  private final Steadiness steadiness;
  private final MethodVisitor out;
  private final Locals locals;
  private final Flow flow;
  private final Operands operands;

  /** The one whose first copy is being translated. */
  private @Nullable Loop loop;

  /** The JVM local that counts the first rounds. These loops never nest, so they share it. */
  private int roundsLeft = Operand.NOWHERE;

  Detours(ClassBuilder owner, MethodVisitor out, Operands operands, Locals locals, Flow flow) {
    this.out = out;
    this.locals = locals;
    function = owner.function;
    steadiness = owner.translator.steadiness;
    this.flow = flow;
    this.operands = operands;
  }

  /** Whether the loop with this head is to have a second copy. */
  static boolean suit(Function function, int head, int end) {
    // An observer would be told twice of an instruction that is tried again.
    return end - head <= MOST_LENGTH
        && function.image.filters.isEmpty()
        && function.debugTable == null
        && Appenders.callsMostlyToGrow(function, head + 1, end);
  }

  /** At the start of a body that has such a loop, since a goto may lead past its head. */
  void prepare() {
    if (roundsLeft == Operand.NOWHERE) {
      roundsLeft = locals.newSlot('i');
      out.visitInsn(ICONST_0);
      out.visitVarInsn(ISTORE, roundsLeft);
    }
  }

  /** At the head of such a loop. Returns where its later rounds are to begin. */
  Label enter(int head) {
    int end = flow.endOfLoopAround(head);
    loop = new Loop(head, end, new Label(), new ArrayList<>());
    Label pastFirstRounds = new Label();
    Jvm.pushInt(out, FIRST_ROUNDS);
    out.visitVarInsn(ISTORE, roundsLeft);
    out.visitLabel(loop.entry);
    out.visitVarInsn(ILOAD, roundsLeft);
    out.visitJumpInsn(IFEQ, pastFirstRounds);
    out.visitIincInsn(roundsLeft, -1);
    out.visitJumpInsn(GOTO, add(head + 1, List.of()));
    out.visitLabel(pastFirstRounds);
    return loop.entry;
  }

  /** Whether an append is to take a detour if it finds no room. */
  boolean isInFirstCopy() {
    return loop != null;
  }

  /** Whether a call is of an {@linkplain Appenders appender}, and is to take one likewise. */
  boolean attempts(int pc) {
    int[] code = function.code.instructions;
    if (loop == null || code[pc] != Op.CALL) {
      return false;
    }
    Function callee = function.callee(code[pc + 1]);
    return Appenders.isAppender(callee) && steadiness.isSteady(callee);
  }

  /** Where to jump, with nothing on the JVM's stack, to try the instruction in the second copy. */
  Label add(int pc, List<Operand> popped) {
    List<Operand> stack = new ArrayList<>(operands.leaveStack());
    stack.addAll(popped);
    Way way = new Way(new Label(), pc, stack);
    requireNonNull(loop).ways.add(way);
    return way.label;
  }

  /** The loop whose first copy ends here, if it has a second. */
  @Nullable Loop leave(int pc) {
    Loop left = loop;
    if (left == null || pc < left.end) {
      return null;
    }
    loop = null;
    return left;
  }
}
