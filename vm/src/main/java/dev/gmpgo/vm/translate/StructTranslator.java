package dev.gmpgo.vm.translate;

import static org.objectweb.asm.Opcodes.DUP;
import static org.objectweb.asm.Opcodes.GETFIELD;
import static org.objectweb.asm.Opcodes.LCMP;
import static org.objectweb.asm.Opcodes.LCONST_0;
import static org.objectweb.asm.Opcodes.LOR;
import static org.objectweb.asm.Opcodes.LXOR;

import dev.gmpgo.vm.bytecode.Constant;
import dev.gmpgo.vm.bytecode.Op;
import dev.gmpgo.vm.bytecode.SmallShapes;
import dev.gmpgo.vm.layout.FieldAccess;
import dev.gmpgo.vm.layout.Layouts;
import dev.gmpgo.vm.layout.Struct;
import dev.gmpgo.vm.link.Function;
import dev.gmpgo.vm.type.Type;
import dev.gmpgo.vm.value.Slice;
import java.util.ArrayList;
import java.util.List;
import org.objectweb.asm.MethodVisitor;

/** Translates the instructions on fields and on whole aggregates. */
final class StructTranslator {
  private final ClassBuilder owner;
  private final MethodVisitor out;
  private final Operands operands;
  private final Locals locals;
  private final Uses uses;
  private final Aggregates aggregates;
  private final Function function;
  private final int[] code;
  private final Helpers helpers;

  StructTranslator(
      ClassBuilder owner, MethodVisitor out, Operands operands, Locals locals, Uses uses) {
    this.owner = owner;
    this.out = out;
    this.operands = operands;
    this.locals = locals;
    this.uses = uses;
    aggregates = new Aggregates(owner);
    function = owner.function;
    code = function.code.instructions;
    helpers = owner.translator.helpers;
  }

  /** Whether every struct that is reached by this shape has its layout, and is no view. */
  static boolean isExact(String shape, Layouts layouts) {
    return !shape.equals(Constant.Shape.ANY) && !layouts.hasView(shape);
  }

  /** Returns false, having done nothing, if the instruction is not one of those. */
  boolean translate(int pc) {
    switch (code[pc]) {
      case Op.ZERO -> zero(pc);
      case Op.OR_ZERO -> {
        operands.take(1);
        aggregates.orZero(out, type(pc));
        operands.produced('r');
      }
      case Op.CLONE -> copy(pc);
      case Op.ASSIGN -> assign(pc);
      case Op.STRUCT -> make(pc);
      case Op.FIELD_GET_W, Op.FIELD_GET_F, Op.FIELD_GET_R -> get(pc, uses.shape(pc), code[pc + 2]);
      case Op.FIELD_SET_W, Op.FIELD_SET_F, Op.FIELD_SET_R -> set(pc, uses.shape(pc), code[pc + 2]);
      default -> {
        return false;
      }
    }
    return true;
  }

  /** Compares two small structs of words, and leaves an int that is zero if they are equal. */
  void compare(Type type) {
    String shape = type.storage().smallShape;
    Split second = takeFields(type);
    Split first = takeFields(type);
    for (int i = 0; i < shape.length(); i++) {
      operands.load(first.parts().get(i));
      operands.load(second.parts().get(i));
      out.visitInsn(LXOR);
      if (i > 0) {
        out.visitInsn(LOR);
      }
    }
    out.visitInsn(LCONST_0);
    out.visitInsn(LCMP);
  }

  private void zero(int pc) {
    String shape = uses.smallShape(pc);
    if (shape.isEmpty() || !isWantedSplit(pc, shape)) {
      aggregates.zero(out, type(pc));
      operands.produced('r');
      return;
    }
    String kinds = Split.kinds(shape);
    List<Operand> fields = new ArrayList<>();
    for (int i = 0; i < kinds.length(); i++) {
      fields.add(Operand.zero(kinds.charAt(i)));
    }
    operands.pushSplit(shape, fields);
  }

  private void copy(int pc) {
    String shape = uses.smallShape(pc);
    if (operands.peek(0).split() != null && !shape.isEmpty()) {
      return; // Each object that is made of it is new.
    } else if (!shape.isEmpty() && isWantedSplit(pc, shape)) {
      operands.push(Operand.of(takeFields(type(pc))));
    } else {
      operands.take(1);
      aggregates.copy(out, type(pc));
      operands.produced('r');
    }
  }

  private void assign(int pc) {
    if (operands.peek(0).split() == null || uses.smallShape(pc).isEmpty()) {
      operands.take(2);
      aggregates.assign(out, type(pc));
      return;
    }
    Split value = operands.takeSplit(uses.smallShape(pc));
    operands.take(1);
    value.loadParts(out, owner);
    aggregates.assignFields(out, type(pc));
  }

  private void make(int pc) {
    String shape = uses.shape(pc);
    String small = uses.smallShape(pc);
    if (!small.isEmpty() && isWantedSplit(pc, small)) {
      makeSplit(small);
      return;
    }
    if (FieldAccess.hasFactory(shape)) {
      operands.take(shape.length());
      FieldAccess.make(out, shape);
    } else {
      List<Operand> fields = operands.takeAside(shape.length());
      Jvm.construct(out, Jvm.layout(shape));
      for (int i = 0; i < fields.size(); i++) {
        out.visitInsn(DUP);
        operands.load(fields.get(i));
        FieldAccess.write(out, shape, i);
      }
    }
    operands.producedRef(Jvm.layout(shape));
  }

  private void makeSplit(String small) {
    List<String> inner = SmallShapes.inner(small);
    List<Operand> fields = operands.takeAside(inner.size());
    List<Operand> leaves = new ArrayList<>();
    for (int i = 0; i < inner.size(); i++) {
      Operand field = fields.get(i);
      if (inner.get(i).isEmpty()) {
        leaves.add(field.split() == null ? field : operands.typed(field, null));
      } else {
        leaves.addAll(operands.split(field, inner.get(i)).parts());
      }
    }
    operands.pushSplit(small, leaves);
  }

  /** A nil owner is left to the JVM, whose check is free. */
  private void get(int pc, String shape, int field) {
    char kind = Op.describe(code[pc]).leaves().charAt(0);
    Split split = operands.peek(0).split();
    if (split != null) {
      operands.drop();
      operands.push(split.fields().get(field));
    } else if (!isExact(shape, function.image.layouts)) {
      // The call is here, and not in a helper, so that HotSpot learns the layout that it meets.
      operands.take(Jvm.STRUCT);
      Jvm.pushInt(out, field);
      helpers.find(Struct.class, kind == 'r' ? "getRef" : "getWord").call(out);
      Jvm.fromBits(out, kind);
      operands.produced(kind);
    } else if (FieldAccess.isSlice(shape, field) && isWantedSplit(pc, Split.SLICE)) {
      getWindow(shape, field, trustsLength(code[uses.takerOf(pc)]));
    } else {
      operands.take(Jvm.layout(shape));
      FieldAccess.read(out, shape, field);
      operands.push(Operand.onStack(kind, FieldAccess.isSlice(shape, field) ? Jvm.SLICE : null));
    }
  }

  /** Whether an instruction needs a slice's length to fit its array, which a race may undo. */
  private static boolean trustsLength(int op) {
    return switch (op) {
      case Op.LEN, Op.CAP, Op.IS_NIL, Op.SLICE, Op.APPEND_W, Op.APPEND_F, Op.APPEND_R -> false;
      default -> true;
    };
  }

  private void getWindow(String shape, int field, boolean mustFit) {
    Operand struct = operands.typed(operands.takeAside(1).get(0), Jvm.layout(shape));
    operands.load(struct);
    FieldAccess.raw(out, GETFIELD, shape, field);
    Operand base = operands.keep('r', Jvm.SLICE);
    if (mustFit) {
      operands.load(base);
    }
    operands.load(struct);
    FieldAccess.length(out, GETFIELD, shape, field);
    if (mustFit) {
      helpers.find(Slice.class, "fitLength").call(out);
    }
    operands.pushSplit(Split.SLICE, List.of(base, Operand.INT_ZERO, operands.keep('i', null)));
  }

  private void set(int pc, String shape, int field) {
    char kind = Op.describe(code[pc]).takes().charAt(1);
    Split window = operands.peek(0).split();
    if (!isExact(shape, function.image.layouts)) {
      Operand value = operands.takeAside(1).get(0);
      operands.take(Jvm.STRUCT);
      Jvm.pushInt(out, field);
      operands.load(value);
      Jvm.toBits(out, kind);
      helpers.find(Struct.class, kind == 'r' ? "setRef" : "setWord").call(out);
    } else if (window != null && FieldAccess.isSlice(shape, field)) {
      operands.drop();
      operands.take(Jvm.layout(shape));
      window.loadFromZero(out, owner);
      FieldAccess.writeWithLength(out, shape, field);
    } else {
      operands.take(Jvm.layout(shape), null);
      FieldAccess.write(out, shape, field);
    }
  }

  /** Pops a small struct, which may be a view, as its fields. */
  Split takeFields(Type type) {
    String shape = type.storage().smallShape;
    if (function.image.loader.locatesStructs && !operands.peek(0).isA(Split.wholeClass(shape))) {
      operands.take(1);
      aggregates.copyIfView(out, type);
      operands.produced('r');
    }
    return operands.takeSplit(shape);
  }

  private boolean isWantedSplit(int pc, String form) {
    int taker = uses.takerOf(pc);
    return (taker != Uses.UNKNOWN && code[taker] == Op.STORE_R)
        ? locals.at(code[taker + 1], taker + 2).split() != null
        : uses.isTakenSplit(pc, form);
  }

  private Type type(int pc) {
    return function.type(code[pc + 1]);
  }
}
