package dev.gmpgo.vm.translate;

import static org.objectweb.asm.Opcodes.DUP;
import static org.objectweb.asm.Opcodes.IFNULL;

import dev.gmpgo.vm.bytecode.SmallShapes;
import dev.gmpgo.vm.helper.Windows;
import dev.gmpgo.vm.layout.FieldAccess;
import dev.gmpgo.vm.value.Slice;
import dev.gmpgo.vm.value.Str;
import java.util.ArrayList;
import java.util.List;
import org.objectweb.asm.Label;
import org.objectweb.asm.MethodVisitor;

/**
 * A value that is held as its parts, and becomes an object only where one is wanted. HotSpot can do
 * that only within what it inlines, never round a loop, and not before it has optimised the code.
 *
 * <p>A slice or a string is a {@linkplain Windows window}: a base, a start and a length. A small
 * struct is its leaves, and is never changed while it is split.
 *
 * @param form {@link #SLICE}, {@link #STRING}, or a {@linkplain SmallShapes small shape}
 */
record Split(String form, List<Operand> parts) {
  static final String SLICE = "slice";
  static final String STRING = "string";

  static boolean isWindow(String form) {
    return form.equals(SLICE) || form.equals(STRING);
  }

  /** The kinds of the parts of a value of this form. */
  static String kinds(String form) {
    return isWindow(form) ? "rii" : SmallShapes.leafKinds(form);
  }

  /** The class of such a value when it is whole, and of a window's base. */
  static String wholeClass(String form) {
    return form.equals(SLICE)
        ? Jvm.SLICE
        : form.equals(STRING) ? Jvm.STR : Jvm.layout(SmallShapes.outer(form));
  }

  /** Replaces a whole slice or string on the JVM's stack by its length. */
  static void length(MethodVisitor out, String form, Helpers helpers) {
    helpers.find(form.equals(SLICE) ? Slice.class : Str.class, "len").call(out);
  }

  String wholeClass() {
    return wholeClass(form);
  }

  Operand base() {
    return parts.get(0);
  }

  Operand start() {
    return parts.get(1);
  }

  Operand length() {
    return parts.get(2);
  }

  /** Those of a struct, where one that is a struct itself is split too. */
  List<Operand> fields() {
    List<Operand> fields = new ArrayList<>();
    int next = 0;
    for (String inner : SmallShapes.inner(form)) {
      int end = next + (inner.isEmpty() ? 1 : kinds(inner).length());
      fields.add(
          inner.isEmpty()
              ? parts.get(next)
              : Operand.of(new Split(inner, parts.subList(next, end))));
      next = end;
    }
    return fields;
  }

  void loadParts(MethodVisitor out, ClassBuilder owner) {
    for (int i = 0; i < parts.size(); i++) {
      parts.get(i).loadAs(out, owner, i == 0 && isWindow(form) ? wholeClass() : null);
    }
  }

  /** Pushes a base for this slice whose start is zero, and the length. */
  void loadFromZero(MethodVisitor out, ClassBuilder owner) {
    if (start().isZero()) {
      base().loadAs(out, owner, Jvm.SLICE);
    } else {
      loadParts(out, owner);
      owner.translator.helpers.find(Windows.class, "rebased").call(out);
    }
    length().load(out, owner);
  }

  /** Pushes a new object with this value. */
  void join(MethodVisitor out, ClassBuilder owner) {
    Helpers helpers = owner.translator.helpers;
    if (form.equals(SLICE)) {
      // Where this test has never succeeded, HotSpot is free to do without the object.
      Label nil = new Label();
      base().loadAs(out, owner, Jvm.SLICE);
      out.visitInsn(DUP);
      out.visitJumpInsn(IFNULL, nil);
      start().load(out, owner);
      length().load(out, owner);
      helpers.find(Windows.class, "slice").call(out);
      out.visitLabel(nil);
      return;
    }
    if (form.equals(STRING)) {
      loadParts(out, owner);
      helpers.find(Windows.class, "string").call(out);
      return;
    }
    for (Operand field : fields()) {
      field.load(out, owner);
    }
    FieldAccess.make(out, SmallShapes.outer(form));
  }
}
