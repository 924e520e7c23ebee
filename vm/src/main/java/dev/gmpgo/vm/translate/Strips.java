package dev.gmpgo.vm.translate;

import static java.util.Objects.requireNonNull;
import static org.objectweb.asm.Opcodes.I2L;
import static org.objectweb.asm.Opcodes.ICONST_0;
import static org.objectweb.asm.Opcodes.IFGE;
import static org.objectweb.asm.Opcodes.IFGT;
import static org.objectweb.asm.Opcodes.IFLT;
import static org.objectweb.asm.Opcodes.IF_ICMPGE;
import static org.objectweb.asm.Opcodes.IF_ICMPGT;
import static org.objectweb.asm.Opcodes.IF_ICMPLT;
import static org.objectweb.asm.Opcodes.INEG;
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
   * The variable's value at the start of the strip, how far it is from that, and how far it goes.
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

  /** Whether {@link Loops#checkIndex} suits the instruction. */
  boolean indexesInStep(int pc) {
    return loop != null && pc < loop.tail && loop.indexesInStep(pc);
  }

  /** Pushes the last three arguments of that. */
  void loadProgress(int pc) {
    operands.load(locals.at(requireNonNull(loop).variable, pc));
    operands.load(state().get(0));
    operands.load(state().get(1));
  }

  /** In place of the loop's test and its jump. */
  void begin(CountedLoop counted, Label exit) {
    List<Operand> compared = operands.takeAside(2);
    List<Operand> strip = state();
    loadAscending(counted, compared.get(0), compared.get(1));
    out.visitInsn(LCMP);
    out.visitJumpInsn(counted.includesLimit ? IFGT : IFGE, exit);
    operands.load(compared.get(0));
    strip.get(0).store(out);
    loadAscending(counted, compared.get(0), compared.get(1));
    Jvm.pushInt(out, counted.includesLimit ? 1 : 0);
    helpers.find(Loops.class, "stripLength").call(out);
    strip.get(2).store(out);
    out.visitInsn(ICONST_0);
    strip.get(1).store(out);
    round = new Label();
    Jvm.beginLoop(out, round);
    setVariable(counted);
  }

  /** In place of the loop's tail. It falls through if another strip may follow. */
  void end(CountedLoop counted, Label exit) {
    List<Operand> strip = state();
    out.visitIincInsn(strip.get(1).slot(), counted.goesDown ? -counted.step : counted.step);
    operands.load(strip.get(1));
    operands.load(strip.get(2));
    if (counted.goesDown) {
      out.visitInsn(INEG);
    }
    out.visitJumpInsn(counted.goesDown ? IF_ICMPGT : IF_ICMPLT, round);
    setVariable(counted);
    Label goesOn = new Label();
    operands.load(strip.get(2));
    Jvm.pushInt(out, Loops.MOST_ROUNDS);
    out.visitJumpInsn(IF_ICMPGE, goesOn);
    // A variable that has wrapped round is short of its limit again.
    loadAscending(counted, strip.get(0), locals.at(counted.variable, counted.tail));
    out.visitInsn(LCMP);
    out.visitJumpInsn(IFLT, exit);
    out.visitLabel(goesOn);
  }

  private void setVariable(CountedLoop counted) {
    operands.load(state().get(0));
    operands.load(state().get(1));
    out.visitInsn(I2L);
    out.visitInsn(LADD);
    locals.at(counted.variable, counted.tail).store(out);
  }

  /** Pushes two values that the variable would reach in this order, the lower first. */
  private void loadAscending(CountedLoop counted, Operand earlier, Operand later) {
    operands.load(counted.goesDown ? later : earlier);
    operands.load(counted.goesDown ? earlier : later);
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
