package dev.gmpgo.vm.translate;

import static org.objectweb.asm.Opcodes.ALOAD;
import static org.objectweb.asm.Opcodes.GETFIELD;
import static org.objectweb.asm.Opcodes.GOTO;
import static org.objectweb.asm.Opcodes.IFNE;
import static org.objectweb.asm.Opcodes.ILOAD;
import static org.objectweb.asm.Opcodes.ISTORE;

import dev.gmpgo.vm.link.Function;
import java.util.BitSet;
import java.util.HashMap;
import java.util.Map;
import org.jspecify.annotations.Nullable;
import org.objectweb.asm.Label;
import org.objectweb.asm.MethodVisitor;

/**
 * Writes the polls of a body whose image does not count them. One that is due is made by the
 * interpreter, so that path never rejoins the loop. A {@linkplain TightLoops tight loop} makes one
 * only after many rounds.
 */
final class Polls {
  private static final int ROUNDS_PER_POLL = 256;

  private final Function function;
  private final MethodVisitor out;
  private final Operands operands;
  private final Locals locals;
  private final Spills spills;
  private final Flow flow;
  private final Body body;
  private final int[] code;
  private final TightLoops tight;

  /** For each loop's head, the JVM local that counts the rounds until its next poll. */
  private final Map<Integer, Integer> roundCounters = new HashMap<>();

  /** By their heads. These need no such counter. */
  private final Map<Integer, CountedLoop> countedLoops = new HashMap<>();

  /**
   * The instructions of the tight loops that make no poll before their first rounds. Each loop's
   * only poll is its head.
   */
  private final BitSet inLateLoops = new BitSet();

  /** The heads of the loops that have {@link Detours}, which count their rounds too. */
  private final BitSet withDetours = new BitSet();

  Polls(
      Function function,
      MethodVisitor out,
      Operands operands,
      Locals locals,
      Spills spills,
      Flow flow,
      Body body) {
    this.function = function;
    this.out = out;
    this.operands = operands;
    this.locals = locals;
    this.spills = spills;
    this.flow = flow;
    this.body = body;
    code = function.code.instructions;
    tight = new TightLoops(function, flow);
  }

  /** At the start of a body that runs as far as {@code end}, for each loop in it. */
  void prepare(int head, int end) {
    int loopEnd = flow.endOfLoopAround(head);
    boolean isTight = tight.isTight(head);
    withDetours.set(head, loopEnd <= end && Detours.suit(function, head, loopEnd));
    if (!isTight && !hasDetours(head)) {
      return;
    }
    CountedLoop counted = isTight ? CountedLoop.at(head, code, flow) : null;
    if (isTight && tight.hasBoundedRounds(head)) {
      inLateLoops.set(head, loopEnd);
    }
    if (counted != null && counted.end <= end) {
      countedLoops.put(head, counted);
      return;
    }
    // It starts with a value, since a goto may reach the loop's head first from below.
    int slot = locals.newSlot('i');
    refill(slot);
    roundCounters.put(head, slot);
  }

  boolean hasDetours(int head) {
    return withDetours.get(head);
  }

  /** Whether an instruction is in a tight loop whose calls HotSpot may all inline. */
  private boolean isInLeafLoop(int pc) {
    return inLateLoops.get(pc);
  }

  @Nullable CountedLoop countedLoopAt(int head) {
    return countedLoops.get(head);
  }

  /**
   * Writes the poll at {@code pc}, which has the label {@code head} if it begins a loop. Returns
   * where the jumps back to it are to lead instead, if the loop counts its rounds.
   */
  @Nullable Label write(int pc, @Nullable Label head) {
    if (!isInLeafLoop(pc)) {
      spillIfPreempted(pc);
    }
    Integer roundsLeft = roundCounters.get(pc);
    if (roundsLeft == null || head == null) {
      return null;
    }
    refill(roundsLeft);
    Label nextRound = new Label();
    Label goesOn = new Label();
    Jvm.beginLoop(out, nextRound);
    out.visitIincInsn(roundsLeft, -1);
    out.visitVarInsn(ILOAD, roundsLeft);
    out.visitJumpInsn(IFNE, goesOn);
    goRound(pc, head);
    out.visitLabel(goesOn);
    return nextRound;
  }

  /** After many rounds of a tight loop. */
  void goRound(int pc, Label head) {
    if (isInLeafLoop(pc)) {
      spillIfPreempted(pc);
    }
    out.visitJumpInsn(GOTO, head);
  }

  private void refill(int counter) {
    Jvm.pushInt(out, ROUNDS_PER_POLL);
    out.visitVarInsn(ISTORE, counter);
  }

  private void spillIfPreempted(int pc) {
    Label spill = spills.at(pc, operands.leaveStack());
    out.visitVarInsn(ALOAD, body.contextSlot());
    out.visitFieldInsn(GETFIELD, Jvm.CONTEXT, "preempt", "Z");
    out.visitJumpInsn(IFNE, spill);
  }
}
