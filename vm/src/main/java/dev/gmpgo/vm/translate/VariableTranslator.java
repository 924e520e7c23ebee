package dev.gmpgo.vm.translate;

import static org.objectweb.asm.Opcodes.CHECKCAST;
import static org.objectweb.asm.Opcodes.GETFIELD;

import dev.gmpgo.vm.bytecode.Op;
import dev.gmpgo.vm.helper.Windows;
import dev.gmpgo.vm.value.Cell;
import dev.gmpgo.vm.value.Pointer;
import java.util.List;
import org.objectweb.asm.MethodVisitor;

/** Translates the reads and writes of references in cells and through pointers. */
final class VariableTranslator {
  private static final String REF = Jvm.descriptor('r');

  private final ClassBuilder owner;
  private final MethodVisitor out;
  private final Operands operands;
  private final Uses uses;
  private final Helpers helpers;
  private final int[] code;

  VariableTranslator(ClassBuilder owner, MethodVisitor out, Operands operands, Uses uses) {
    this.owner = owner;
    this.out = out;
    this.operands = operands;
    this.uses = uses;
    helpers = owner.translator.helpers;
    code = owner.function.code.instructions;
  }

  /** Returns false, having done nothing, if the instruction is not one of those. */
  boolean translate(int pc) {
    switch (code[pc]) {
      case Op.CELL_GET_R -> get(pc, Cell.class);
      case Op.PTR_GET_R -> get(pc, Pointer.class);
      case Op.CELL_SET_R -> set(Cell.class);
      case Op.PTR_SET_R -> set(Pointer.class);
      default -> {
        return false;
      }
    }
    return true;
  }

  private void get(int pc, Class<?> holder) {
    if (uses.isTakenAsSlice(pc)) {
      getWindow(operands.typed(operands.takeAside(1).get(0), Jvm.name(holder)), holder);
      return;
    }
    operands.take(Jvm.name(holder));
    if (holder == Cell.class && uses.isTakenAsNoSlice(pc)) {
      out.visitFieldInsn(GETFIELD, Jvm.CELL, "ref", REF);
    } else {
      helpers.find(holder, "getRef").call(out);
    }
    operands.produced('r');
  }

  private void getWindow(Operand variable, Class<?> holder) {
    operands.load(variable);
    if (holder == Cell.class) {
      out.visitFieldInsn(GETFIELD, Jvm.CELL, "ref", REF);
      out.visitTypeInsn(CHECKCAST, Jvm.SLICE);
    } else {
      helpers.find(Windows.class, "pointeeBase").call(out);
    }
    Operand base = operands.keep('r', Jvm.SLICE);
    operands.load(variable);
    operands.load(base);
    call(holder, "sliceLength", "pointeeLength");
    operands.pushSplit(Split.SLICE, List.of(base, Operand.INT_ZERO, operands.keep('i', null)));
  }

  private void set(Class<?> holder) {
    Split window = operands.peek(0).split();
    if (window != null && window.form().equals(Split.SLICE)) {
      operands.drop();
      operands.take(Jvm.name(holder));
      window.loadFromZero(out, owner);
      call(holder, "setSlice", "setPointee");
    } else {
      operands.take(Jvm.name(holder), null);
      helpers.find(holder, "setRef").call(out);
    }
  }

  private void call(Class<?> holder, String ofCell, String ofPointer) {
    Helper helper =
        holder == Cell.class
            ? helpers.find(Cell.class, ofCell)
            : helpers.find(Windows.class, ofPointer);
    helper.call(out);
  }
}
