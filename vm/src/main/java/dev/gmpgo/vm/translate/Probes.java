package dev.gmpgo.vm.translate;

import static org.objectweb.asm.Opcodes.ACONST_NULL;
import static org.objectweb.asm.Opcodes.ALOAD;
import static org.objectweb.asm.Opcodes.GETFIELD;
import static org.objectweb.asm.Opcodes.IFEQ;
import static org.objectweb.asm.Opcodes.IFNE;
import static org.objectweb.asm.Opcodes.LCONST_1;

import dev.gmpgo.vm.bytecode.Effect;
import dev.gmpgo.vm.bytecode.Effects;
import dev.gmpgo.vm.bytecode.Effects.Touch;
import dev.gmpgo.vm.bytecode.Extent;
import dev.gmpgo.vm.bytecode.Instruction;
import dev.gmpgo.vm.bytecode.Op;
import dev.gmpgo.vm.frame.Site;
import dev.gmpgo.vm.frame.Trail;
import dev.gmpgo.vm.link.Function;
import dev.gmpgo.vm.link.InstructionFilter;
import dev.gmpgo.vm.link.Native;
import dev.gmpgo.vm.machine.Machine;
import dev.gmpgo.vm.machine.Probe;
import java.util.ArrayList;
import java.util.List;
import org.objectweb.asm.Label;
import org.objectweb.asm.MethodVisitor;

/**
 * Writes what translated code does for an image's observers, from the effects that instructions and
 * natives declare. For an image that has none it writes nothing.
 */
final class Probes {
  private final ClassBuilder owner;
  private final MethodVisitor out;
  private final Operands operands;
  private final Spills spills;
  private final Body body;
  private final Function function;
  private final int[] code;
  private final List<InstructionFilter> filters;

  Probes(ClassBuilder owner, MethodVisitor out, Operands operands, Spills spills, Body body) {
    this.owner = owner;
    this.out = out;
    this.operands = operands;
    this.spills = spills;
    this.body = body;
    function = owner.function;
    code = function.code.instructions;
    filters = function.image.debugging == null ? function.image.filters : List.of();
  }

  /** Whether some observer must always see the instruction in its frame. */
  boolean needsInterpreter(int pc) {
    for (int i = 0; i < filters.size(); i++) {
      if (isObserved(pc, i) && filters.get(i).needsFrame(function, pc)) {
        return true;
      }
    }
    return false;
  }

  /** Tells the observers what the instruction is about to touch. */
  void reportTouches(int pc) {
    List<Probe> probes = filters.isEmpty() ? List.of() : probesAt(pc);
    if (probes.isEmpty()) {
      return;
    }
    List<Operand> stack = operands.leaveStack();
    Label done = new Label();
    out.visitVarInsn(ALOAD, body.contextSlot());
    out.visitFieldInsn(GETFIELD, Jvm.CONTEXT, "machine", descriptor(Machine.class));
    out.visitFieldInsn(GETFIELD, Jvm.name(Machine.class), "firesProbes", "Z");
    out.visitJumpInsn(IFEQ, done);
    Label spill = spills.at(pc, stack);
    int asked = -1;
    for (Probe probe : probes) {
      if (probe.observer() != asked) {
        asked = probe.observer();
        begin(probe);
        call(Probe.class, "needsFrame");
        out.visitJumpInsn(IFNE, spill);
      }
    }
    for (Probe probe : probes) {
      fire(probe, pc, stack.subList(stack.size() - takes(pc).length(), stack.size()));
    }
    out.visitLabel(done);
  }

  /**
   * Adds the instruction to the {@link Trail}, if a stack may be asked for while it is in progress.
   * Returns whether {@link #leave} must follow it.
   */
  boolean enter(int pc) {
    Instruction instruction = Op.describe(code[pc]);
    Effects effects = instruction.effects();
    if (filters.isEmpty()
        || !(instruction.flow() == Instruction.Flow.CALLS
            || effects.has(Effect.STARTS_GOROUTINE)
            || effects.has(Effect.SYNCHRONIZES)
            || effects.has(Effect.OFFERS)
            || effects.has(Effect.SELECTS))) {
      return false;
    }
    loadTrail();
    // The interpreter, too, stands past the whole of a call.
    boolean calls = instruction.flow() == Instruction.Flow.CALLS;
    owner.pushConstant(out, site(calls ? pc + instruction.length() : pc + 1));
    call(Trail.class, "enter");
    return true;
  }

  void leave() {
    loadTrail();
    call(Trail.class, "leave");
  }

  private boolean isObserved(int pc, int observer) {
    return function.instructions()[pc] == Function.OBSERVE && function.isObserved(pc, observer);
  }

  private List<Probe> probesAt(int pc) {
    List<Probe> probes = new ArrayList<>();
    for (int i = 0; i < filters.size(); i++) {
      for (Touch touch : isObserved(pc, i) ? touches(pc) : List.<Touch>of()) {
        int field = touch.extent() == Extent.FIELD ? code[pc + 2] : 0;
        boolean isLength =
            touch.bound() != Effects.ABSENT && takes(pc).charAt(touch.bound()) == 'r';
        probes.add(new Probe(site(pc + 1), i, touch, field, isLength));
      }
    }
    return probes;
  }

  private List<Touch> touches(int pc) {
    Native stub = code[pc] == Op.CALL ? function.callee(code[pc + 1]).stub : null;
    return (stub != null ? stub.effects : Op.describe(code[pc]).effects()).touches();
  }

  /** The kinds of the instruction's operands. */
  private String takes(int pc) {
    return code[pc] == Op.CALL
        ? function.callee(code[pc + 1]).code.header.signature().params()
        : Op.describe(code[pc]).takes();
  }

  private void fire(Probe probe, int pc, List<Operand> taken) {
    Touch touch = probe.touch();
    begin(probe);
    operands.load(taken.get(touch.operand()));
    if (touch.bound() == Effects.ABSENT) {
      out.visitInsn(LCONST_1);
    } else {
      operands.load(taken.get(touch.bound()));
      if (probe.boundIsLength()) {
        call(Probe.class, "length");
      }
    }
    if (touch.type() != Effects.ABSENT) {
      operands.load(taken.get(touch.type()));
    } else if (Op.describe(code[pc]).immediates() == Instruction.Immediates.TYPE) {
      owner.pushConstant(out, function.type(code[pc + 1]));
    } else {
      out.visitInsn(ACONST_NULL);
    }
    call(Probe.class, "fire");
  }

  private void begin(Probe probe) {
    owner.pushConstant(out, probe);
    out.visitVarInsn(ALOAD, body.contextSlot());
  }

  private void loadTrail() {
    out.visitVarInsn(ALOAD, body.contextSlot());
    out.visitFieldInsn(GETFIELD, Jvm.CONTEXT, "trail", descriptor(Trail.class));
  }

  private Site site(int pc) {
    return new Site(function, pc, body.isResumption());
  }

  private void call(Class<?> type, String method) {
    owner.translator.helpers.find(type, method).call(out);
  }

  private static String descriptor(Class<?> type) {
    return "L" + Jvm.name(type) + ";";
  }
}
