package dev.gmpgo.vm.translate;

import static org.objectweb.asm.Opcodes.DUP;
import static org.objectweb.asm.Opcodes.GOTO;
import static org.objectweb.asm.Opcodes.I2L;
import static org.objectweb.asm.Opcodes.IADD;
import static org.objectweb.asm.Opcodes.IFNONNULL;
import static org.objectweb.asm.Opcodes.IFNULL;
import static org.objectweb.asm.Opcodes.POP;

import dev.gmpgo.vm.bytecode.Element;
import dev.gmpgo.vm.bytecode.Op;
import dev.gmpgo.vm.helper.Loops;
import dev.gmpgo.vm.helper.Windows;
import dev.gmpgo.vm.link.Function;
import dev.gmpgo.vm.type.Type;
import dev.gmpgo.vm.value.Numbers;
import dev.gmpgo.vm.value.Slice;
import dev.gmpgo.vm.value.Str;
import java.util.List;
import org.jspecify.annotations.Nullable;
import org.objectweb.asm.Label;
import org.objectweb.asm.MethodVisitor;

/**
 * Translates the instructions on slices and strings that can deal in {@linkplain Windows windows}.
 */
final class SliceTranslator {
  private final ClassBuilder owner;
  private final MethodVisitor out;
  private final Operands operands;
  private final Uses uses;
  private final Strips strips;
  private final Growths growths;
  private final Aggregates aggregates;
  private final Function function;
  private final int[] code;
  private final Helpers helpers;

  SliceTranslator(
      ClassBuilder owner,
      MethodVisitor out,
      Operands operands,
      Uses uses,
      Strips strips,
      Growths growths) {
    this.growths = growths;
    this.uses = uses;
    this.strips = strips;
    this.owner = owner;
    this.out = out;
    this.operands = operands;
    aggregates = new Aggregates(owner);
    function = owner.function;
    code = function.code.instructions;
    helpers = owner.translator.helpers;
  }

  /** Returns false, having done nothing, if the instruction is not one of those. */
  boolean translate(int pc) {
    int op = code[pc];
    switch (op) {
      case Op.LEN -> length(Split.SLICE);
      case Op.STR_LEN -> length(Split.STRING);
      case Op.CAP -> {
        Split slice = operands.takeSplit(Split.SLICE);
        operands.load(slice.base());
        operands.load(slice.start());
        call("capacity");
        producedInt();
      }
      case Op.MAKE_SLICE -> make(type(pc));
      case Op.SLICE -> slice(code[pc + 1]);
      case Op.STR_OF_BYTES -> stringOf(pc);
      case Op.STR_SLICE -> substring();
      case Op.STR_INDEX -> stringIndex(pc);
      case Op.ELEM_GET_W, Op.ELEM_GET_F -> get(pc, Element.of(code[pc + 1]));
      case Op.ELEM_GET_R -> get(pc, Element.REF);
      case Op.ELEM_SET_W, Op.ELEM_SET_F -> set(pc, Element.of(code[pc + 1]));
      case Op.ELEM_SET_R -> set(pc, Element.REF);
      case Op.ELEM_AGGREGATE -> aggregateElement(pc, type(pc));
      case Op.APPEND_W, Op.APPEND_F, Op.APPEND_R -> appendOne(pc, type(pc));
      case Op.APPEND_SLICE -> {
        Type elem = unlessBytes(type(pc));
        appendAll(elem == null ? "appendBytes" : "appendSlice", Split.SLICE, elem);
      }
      case Op.APPEND_STR -> appendAll("appendString", Split.STRING, null);
      case Op.EXTEND -> extend(pc, type(pc));
      case Op.COPY -> {
        Type elem = unlessBytes(type(pc));
        copy(elem == null ? "copyBytes" : "copy", Split.SLICE, elem);
      }
      case Op.COPY_STR -> copy("copyString", Split.STRING, null);
      default -> {
        return false;
      }
    }
    return true;
  }

  private void length(String form) {
    if (operands.peek(0).split() != null) {
      operands.load(operands.takeSplit(form).length());
    } else {
      operands.take(Split.wholeClass(form));
      Split.length(out, form, helpers);
    }
    producedInt();
  }

  private void make(Type elem) {
    List<Operand> sizes = operands.takeAside(2);
    aggregates.makeSlice(out, elem, sizes.get(0), sizes.get(1));
    operands.producedRef(Jvm.SLICE);
  }

  private void slice(int ofArray) {
    List<Operand> bounds = operands.takeAside(2);
    Operand sliced = operands.takeAside(1).get(0);
    Split window = sliced.split();
    Operand base = window != null ? window.base() : operands.typed(sliced, Jvm.SLICE);
    Operand start = window != null ? window.start() : Operand.INT_ZERO;
    boolean isPrefix = bounds.get(0).isZero();
    loadAll(List.of(base, start));
    loadAll(bounds.subList(isPrefix ? 1 : 0, 2));
    Jvm.pushInt(out, ofArray);
    call(isPrefix ? "prefixLength" : "sliceLength");
    Operand length = operands.keep('i', null);
    operands.pushSplit(Split.SLICE, List.of(base, sum(start, bounds.get(0)), length));
  }

  private void substring() {
    List<Operand> bounds = operands.takeAside(2);
    Split string = operands.takeSplit(Split.STRING);
    loadAll(List.of(string.length(), bounds.get(0), bounds.get(1)));
    call("substringLength");
    Operand length = operands.keep('i', null);
    operands.pushSplit(
        Split.STRING, List.of(string.base(), sum(string.start(), bounds.get(0)), length));
  }

  /** As under Go, the bytes are not copied for a string that is only compared or looked up. */
  private void stringOf(int pc) {
    operands.takeSplit(Split.SLICE).loadParts(out, owner);
    call(uses.isOnlyLookedAt(pc) ? "lentString" : "copiedString");
    operands.producedRef(Jvm.STR);
  }

  private void stringIndex(int pc) {
    if (takeElement(pc, Split.STRING, 1)) {
      call("byteAt");
    } else {
      helpers.find(Str.class, "index").call(out);
      out.visitInsn(I2L);
    }
    operands.produced('w');
  }

  private void get(int pc, Element element) {
    String verb = takeElement(pc, Split.SLICE, 1) ? "getAt" : "get";
    helpers.elementReader(verb, element).call(out);
    operands.produced(element.kind().letter);
  }

  private void set(int pc, Element element) {
    helpers.elementWriter(takeElement(pc, Split.SLICE, 2) ? "setAt" : "set", element).call(out);
  }

  /** The test is here, and not in a helper, so that HotSpot learns where it never succeeds. */
  private void aggregateElement(int pc, Type elem) {
    if (elem.storage().isRow) {
      row(pc, (int) elem.length());
      return;
    }
    Operand index = operands.takeAside(1).get(0);
    Operand slice = operands.takeAside(1).get(0);
    slice = slice.split() != null ? slice : operands.typed(slice, Jvm.SLICE);
    Label present = new Label();
    operands.push(slice);
    operands.push(index);
    get(pc, Element.REF);
    operands.take(1);
    out.visitInsn(DUP);
    out.visitJumpInsn(IFNONNULL, present);
    out.visitInsn(POP);
    operands.load(slice);
    operands.load(index);
    aggregates.zero(out, elem);
    helpers.find(Slice.class, "fill").call(out);
    out.visitLabel(present);
    operands.produced('r');
  }

  /** HotSpot can remove a row's object, but may then fail to move other loads out of the loop. */
  private void row(int pc, int length) {
    if (!uses.isOnlyIndexed(pc)) {
      operands.take(Jvm.SLICE, null);
      Jvm.pushInt(out, length);
      helpers.find(Slice.class, "row").call(out);
      operands.producedRef(Jvm.SLICE);
      return;
    }
    Operand index = operands.takeAside(1).get(0);
    Split rows = operands.takeSplit(Split.SLICE);
    loadChecked(pc, rows, index);
    Jvm.pushInt(out, length);
    call("rowStart");
    Operand start = operands.keep('i', null);
    operands.pushSplit(Split.SLICE, List.of(rows.base(), start, Operand.constant('i', length)));
  }

  private void appendOne(int pc, Type elem) {
    Operand value = operands.takeAside(1).get(0);
    Split slice = operands.takeSplit(Split.SLICE);
    Operand one = Operand.constant('i', 1);
    growths.makeRoom(pc, slice, value, one, elem);
    Operand base = operands.keep('r', Jvm.SLICE);
    if (elem.storage().isRow) {
      loadEnd(base, slice);
      Jvm.pushInt(out, (int) elem.length());
      call("rowAt");
      operands.load(value);
      aggregates.assign(out, elem);
    } else {
      Label done = new Label();
      if (elem.isAggregate) {
        overwriteIfPresent(base, slice, value, elem, done);
      }
      loadEnd(base, slice);
      operands.load(value);
      helpers.elementWriter("setAt", elem.element).call(out);
      out.visitLabel(done);
    }
    pushLonger(base, slice, one);
  }

  /** An aggregate that has been there before keeps its address. */
  private void overwriteIfPresent(Operand base, Split slice, Operand value, Type elem, Label done) {
    Label absent = new Label();
    loadEnd(base, slice);
    helpers.elementReader("getAt", Element.REF).call(out);
    out.visitInsn(DUP);
    out.visitJumpInsn(IFNULL, absent);
    Split fields = value.split();
    if (fields != null) {
      fields.loadParts(out, owner);
      aggregates.assignFields(out, elem);
    } else {
      operands.load(value);
      aggregates.assign(out, elem);
    }
    out.visitJumpInsn(GOTO, done);
    out.visitLabel(absent);
    out.visitInsn(POP);
  }

  /** Pushes a base, and how far past its offset the slice ends. */
  private void loadEnd(Operand base, Split slice) {
    loadAll(List.of(base, slice.length()));
    addStart(slice);
  }

  private static @Nullable Type unlessBytes(Type elem) {
    return elem.element == Element.U8 ? null : elem;
  }

  private void appendAll(String helper, String sourceForm, @Nullable Type elem) {
    Split more = operands.takeSplit(sourceForm);
    Split slice = operands.takeSplit(Split.SLICE);
    callOnBoth(helper, slice, more, elem);
    pushLonger(operands.keep('r', Jvm.SLICE), slice, more.length());
  }

  private void extend(int pc, Type elem) {
    Operand count = operands.takeAside(1).get(0);
    Split slice = operands.takeSplit(Split.SLICE);
    growths.makeRoom(pc, slice, count, count, elem);
    pushLonger(operands.keep('r', Jvm.SLICE), slice, count);
  }

  private void copy(String helper, String sourceForm, @Nullable Type elem) {
    Split source = operands.takeSplit(sourceForm);
    callOnBoth(helper, operands.takeSplit(Split.SLICE), source, elem);
    operands.produced('w');
  }

  /** The type is null for bytes. */
  private void callOnBoth(String helper, Split target, Split source, @Nullable Type elem) {
    target.loadParts(out, owner);
    source.loadParts(out, owner);
    if (elem != null) {
      owner.pushConstant(out, elem);
    }
    call(helper);
  }

  /** The result of an append, which has this base. */
  private void pushLonger(Operand base, Split slice, Operand count) {
    operands.pushSplit(Split.SLICE, List.of(base, slice.start(), sum(slice.length(), count)));
  }

  /**
   * Pops a slice or a string, an index and perhaps a value onto the JVM's stack. Returns true if
   * the first two are there as a base and an int, which has been checked.
   */
  private boolean takeElement(int pc, String form, int above) {
    if (operands.peek(above).split() == null && !strips.indexesInStep(pc)) {
      @Nullable String[] types = new String[1 + above];
      types[0] = Split.wholeClass(form);
      operands.take(types);
      return false;
    }
    List<Operand> taken = operands.takeAside(above);
    loadChecked(pc, operands.takeSplit(form), taken.get(0));
    loadAll(taken.subList(1, above));
    return true;
  }

  /** Pushes a window's base, and how far past its offset the element lies. */
  private void loadChecked(int pc, Split window, Operand index) {
    operands.load(window.base());
    if (strips.indexesInStep(pc)) {
      loadAll(List.of(window.length(), index));
      strips.loadProgress(pc);
      helpers.find(Loops.class, "checkIndex").call(out);
    } else {
      loadAll(List.of(index, window.length()));
      helpers.find(Numbers.class, "checkIndex").call(out);
    }
    addStart(window);
  }

  private void addStart(Split window) {
    if (!window.start().isZero()) {
      operands.load(window.start());
      out.visitInsn(IADD);
    }
  }

  /** Of an int, and an int or a word that fits one. */
  private Operand sum(Operand number, Operand more) {
    if (more.isZero()) {
      return number;
    }
    more.loadAsInt(out, owner);
    if (!number.isZero()) {
      operands.load(number);
      out.visitInsn(IADD);
    }
    return operands.keep('i', null);
  }

  private void loadAll(List<Operand> all) {
    for (Operand operand : all) {
      operands.load(operand);
    }
  }

  private void producedInt() {
    out.visitInsn(I2L);
    operands.produced('w');
  }

  private void call(String helper) {
    helpers.find(Windows.class, helper).call(out);
  }

  private Type type(int pc) {
    return function.type(code[pc + 1]);
  }
}
