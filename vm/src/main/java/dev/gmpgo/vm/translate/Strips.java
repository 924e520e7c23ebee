package dev.gmpgo.vm.translate;

import static org.objectweb.asm.Opcodes.DUP2;
import static org.objectweb.asm.Opcodes.GOTO;
import static org.objectweb.asm.Opcodes.I2L;
import static org.objectweb.asm.Opcodes.ICONST_0;
import static org.objectweb.asm.Opcodes.IFGE;
import static org.objectweb.asm.Opcodes.IFGT;
import static org.objectweb.asm.Opcodes.IF_ICMPGE;
import static org.objectweb.asm.Opcodes.IF_ICMPLT;
import static org.objectweb.asm.Opcodes.LADD;
import static org.objectweb.asm.Opcodes.LCMP;

import dev.gmpgo.vm.helper.Loops;
import java.util.List;
import org.jspecify.annotations.Nullable;
import org.objectweb.asm.Label;
import org.objectweb.asm.MethodVisitor;

/** Writes the beginning and the end of a {@link CountedLoop}'s strips, for one method. */
final class Strips {
  private final MethodVisitor out;
  private final Operands operands;
  private final Locals locals;
  private final Helpers helpers;

  /** The loop being translated, if it is one, and where each round of its strip begins. */
  private @Nullable CountedLoop loop;

  private Label round = new Label();

  /**
   * The variable's value at the start of the strip, how far it is past that, and how far it goes.
   */
  private @Nullable List<Operand> state;

  Strips(ClassBuilder owner, MethodVisitor out, Operands operands, Locals locals) {
    this.out = out;
    this.operands = operands;
    this.locals = locals;
    helpers = owner.translator.helpers;
  }

  @Nullable CountedLoop loop() {
    return loop;
  }

  /** At a poll. */
  void enter(@Nullable CountedLoop entered) {
    loop = entered;
  }

  /**
   * The last three arguments of {@link Loops#checkIndex}, if that suits the instruction; else none.
   */
  List<Operand> progressFor(int pc) {
    return (loop != null && pc < loop.tail && loop.indexesInStep(pc))
        ? List.of(locals.at(loop.variable, pc), state().get(0), state().get(1))
        : List.of();
  }

  /** In place of the loop's test and its jump. */
  void begin(CountedLoop counted, boolean includesLimit, Label exit) {
    List<Operand> compared = operands.takeAside(2);
    List<Operand> strip = state();
    operands.load(compared.get(0));
    operands.load(compared.get(1));
    out.visitInsn(LCMP);
    out.visitJumpInsn(includesLimit ? IFGT : IFGE, exit);
    operands.load(compared.get(0));
    out.visitInsn(DUP2);
    strip.get(0).store(out);
    operands.load(compared.get(1));
    Jvm.pushInt(out, includesLimit ? 1 : 0);
    helpers.find(Loops.class, "stripLength").call(out);
    strip.get(2).store(out);
    out.visitInsn(ICONST_0);
    strip.get(1).store(out);
    round = new Label();
    out.visitLabel(round);
    // HotSpot would copy a first block that can leave the loop, and lose sight of what is linear.
    Label second = new Label();
    out.visitJumpInsn(GOTO, second);
    out.visitLabel(second);
    setVariable(counted);
  }

  /** In place of the loop's tail. It falls through if another strip may follow. */
  void end(CountedLoop counted, Label exit) {
    List<Operand> strip = state();
    out.visitIincInsn(strip.get(1).slot(), counted.step);
    operands.load(strip.get(1));
    operands.load(strip.get(2));
    out.visitJumpInsn(IF_ICMPLT, round);
    setVariable(counted);
    Label goesOn = new Label();
    operands.load(strip.get(2));
    Jvm.pushInt(out, Loops.MOST_ROUNDS);
    out.visitJumpInsn(IF_ICMPGE, goesOn);
    // A variable that has wrapped round is below its limit again.
    operands.load(locals.at(counted.variable, counted.tail));
    operands.load(strip.get(0));
    out.visitInsn(LCMP);
    out.visitJumpInsn(IFGT, exit);
    out.visitLabel(goesOn);
  }

  private void setVariable(CountedLoop counted) {
    operands.load(state().get(0));
    operands.load(state().get(1));
    out.visitInsn(I2L);
    out.visitInsn(LADD);
    locals.at(counted.variable, counted.tail).store(out);
  }

  private List<Operand> state() {
    if (state == null) {
      state = List.of(newLocal('w'), newLocal('i'), newLocal('i'));
    }
    return state;
  }

  private Operand newLocal(char kind) {
    return Operand.in(locals.newSlot(kind), kind, null);
  }
}
