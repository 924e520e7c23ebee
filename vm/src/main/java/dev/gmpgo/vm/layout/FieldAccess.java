package dev.gmpgo.vm.layout;

import static org.objectweb.asm.Opcodes.GETFIELD;
import static org.objectweb.asm.Opcodes.INVOKESTATIC;
import static org.objectweb.asm.Opcodes.INVOKEVIRTUAL;
import static org.objectweb.asm.Opcodes.PUTFIELD;

import dev.gmpgo.vm.bytecode.Constant;
import org.objectweb.asm.MethodVisitor;

/**
 * Writes the code that reaches a layout's fields.
 *
 * <p>A slice takes two Java fields: a {@code Slice}, and the length, which overrides that object's.
 * So appending to it or shortening it allocates nothing. Whoever wants the value as an object makes
 * one if the lengths differ, and leaves it in the field for the next. Readers may race to do that,
 * since they store equal values.
 */
public final class FieldAccess {
  static final String SLICE = "dev/gmpgo/vm/value/Slice";

  /** A JVM method takes 255 words, and a number takes two. */
  private static final int MOST_FACTORY_FIELDS = 120;

  private FieldAccess() {}

  public static String internalName(String shape) {
    return Layouts.className(shape).replace('.', '/');
  }

  public static boolean isSlice(String shape, int field) {
    return shape.charAt(field) == Constant.Shape.SLICE;
  }

  /** Replaces a struct of the layout on the JVM's stack by the value of a field. */
  public static void read(MethodVisitor out, String shape, int field) {
    if (isSlice(shape, field)) {
      String descriptor = "()" + stored(shape, field);
      out.visitMethodInsn(INVOKEVIRTUAL, internalName(shape), "get" + field, descriptor, false);
    } else {
      raw(out, GETFIELD, shape, field);
    }
  }

  /** Takes a struct of the layout, and then the field's new value. */
  public static void write(MethodVisitor out, String shape, int field) {
    if (isSlice(shape, field)) {
      String descriptor = "(" + given(shape, field) + ")V";
      out.visitMethodInsn(INVOKEVIRTUAL, internalName(shape), "set" + field, descriptor, false);
    } else {
      raw(out, PUTFIELD, shape, field);
    }
  }

  /** Takes a struct of the layout, a {@code Slice}, and the length that overrides that one's. */
  public static void writeWithLength(MethodVisitor out, String shape, int field) {
    String descriptor = "(" + stored(shape, field) + "I)V";
    out.visitMethodInsn(INVOKEVIRTUAL, internalName(shape), "set" + field, descriptor, false);
  }

  /** A GETFIELD or a PUTFIELD. Of a slice it reaches the object alone. */
  public static void raw(MethodVisitor out, int opcode, String shape, int field) {
    out.visitFieldInsn(opcode, internalName(shape), "f" + field, stored(shape, field));
  }

  /** Likewise for the length of a slice. */
  public static void length(MethodVisitor out, int opcode, String shape, int field) {
    out.visitFieldInsn(opcode, internalName(shape), "n" + field, "I");
  }

  public static boolean hasFactory(String shape) {
    return shape.length() <= MOST_FACTORY_FIELDS;
  }

  /** Replaces a value for each field by a new struct, if the shape {@link #hasFactory}. */
  public static void make(MethodVisitor out, String shape) {
    out.visitMethodInsn(INVOKESTATIC, internalName(shape), "of", factory(shape), false);
  }

  static String factory(String shape) {
    StringBuilder descriptor = new StringBuilder("(");
    for (int i = 0; i < shape.length(); i++) {
      descriptor.append(given(shape, i));
    }
    return descriptor.append(")L").append(internalName(shape)).append(';').toString();
  }

  /** The descriptor of a Java field. */
  static String stored(String shape, int field) {
    return isSlice(shape, field) ? "L" + SLICE + ";" : given(shape, field);
  }

  /** The descriptor of a value that a field is given. */
  static String given(String shape, int field) {
    char kind = shape.charAt(field);
    return kind == 'w' ? "J" : kind == 'f' ? "D" : "Ljava/lang/Object;";
  }
}
