package dev.gmpgo.vm.translate;

import static org.objectweb.asm.Opcodes.ALOAD;
import static org.objectweb.asm.Opcodes.ANEWARRAY;
import static org.objectweb.asm.Opcodes.ARETURN;
import static org.objectweb.asm.Opcodes.CHECKCAST;
import static org.objectweb.asm.Opcodes.DUP;
import static org.objectweb.asm.Opcodes.DUP_X1;
import static org.objectweb.asm.Opcodes.GETFIELD;
import static org.objectweb.asm.Opcodes.IFNE;
import static org.objectweb.asm.Opcodes.IFNONNULL;
import static org.objectweb.asm.Opcodes.INSTANCEOF;
import static org.objectweb.asm.Opcodes.INVOKEVIRTUAL;
import static org.objectweb.asm.Opcodes.NEWARRAY;
import static org.objectweb.asm.Opcodes.POP;
import static org.objectweb.asm.Opcodes.PUTFIELD;
import static org.objectweb.asm.Opcodes.RETURN;
import static org.objectweb.asm.Opcodes.SWAP;
import static org.objectweb.asm.Opcodes.T_BYTE;
import static org.objectweb.asm.Opcodes.T_DOUBLE;
import static org.objectweb.asm.Opcodes.T_FLOAT;
import static org.objectweb.asm.Opcodes.T_INT;
import static org.objectweb.asm.Opcodes.T_LONG;
import static org.objectweb.asm.Opcodes.T_SHORT;

import dev.gmpgo.vm.bytecode.SmallShapes;
import dev.gmpgo.vm.bytecode.TypeKind;
import dev.gmpgo.vm.layout.FieldAccess;
import dev.gmpgo.vm.type.Type;
import dev.gmpgo.vm.value.Slice;
import dev.gmpgo.vm.value.Values;
import java.util.List;
import org.objectweb.asm.Label;
import org.objectweb.asm.MethodVisitor;

/**
 * Writes what {@link Values} does, for a struct type that is known: with its layouts named, HotSpot
 * can keep a short-lived struct in registers. Operands and results are on the JVM's stack.
 */
final class Aggregates {
  private static final String REF = Jvm.descriptor('r');

  private final ClassBuilder owner;

  Aggregates(ClassBuilder owner) {
    this.owner = owner;
  }

  void zero(MethodVisitor out, Type type) {
    if (type.kind == TypeKind.ARRAY) {
      Operand length = Operand.constant('w', type.length());
      makeSlice(out, type.elem(), length, length);
      return;
    }
    if (isFlat(type)) {
      Jvm.construct(out, layout(type));
      return;
    }
    String key = "zero " + type.id;
    if (!owner.hasPrivateMethod(key)) {
      MethodVisitor body = owner.beginPrivateMethod(key, "zero", "()" + REF);
      Jvm.construct(body, layout(type));
      for (int field : type.storage().aggregateFields) {
        body.visitInsn(DUP);
        zero(body, fieldType(type, field));
        body.visitFieldInsn(PUTFIELD, layout(type), "f" + field, REF);
      }
      Jvm.end(body, ARETURN);
    }
    owner.callPrivateMethod(out, key, "()" + REF);
  }

  /** The built-in {@code make}, with the class of the array named if that is simple. */
  void makeSlice(MethodVisitor out, Type elem, Operand length, Operand capacity) {
    Helpers helpers = owner.translator.helpers;
    owner.pushConstant(out, elem);
    length.load(out, owner);
    capacity.load(out, owner);
    if (elem.storage().isRow) {
      helpers.find(Slice.class, "make").call(out);
      return;
    }
    helpers.find(Slice.class, "checkSize").call(out);
    switch (elem.element) {
      case I8, U8 -> out.visitIntInsn(NEWARRAY, T_BYTE);
      case I16, U16 -> out.visitIntInsn(NEWARRAY, T_SHORT);
      case I32, U32 -> out.visitIntInsn(NEWARRAY, T_INT);
      case I64 -> out.visitIntInsn(NEWARRAY, T_LONG);
      case F32 -> out.visitIntInsn(NEWARRAY, T_FLOAT);
      case F64 -> out.visitIntInsn(NEWARRAY, T_DOUBLE);
      case REF -> out.visitTypeInsn(ANEWARRAY, Jvm.OBJECT);
    }
    length.load(out, owner);
    capacity.load(out, owner);
    helpers.find(Slice.class, "over").call(out);
  }

  void orZero(MethodVisitor out, Type type) {
    Label present = new Label();
    out.visitInsn(DUP);
    out.visitJumpInsn(IFNONNULL, present);
    out.visitInsn(POP);
    zero(out, type);
    out.visitLabel(present);
  }

  void copy(MethodVisitor out, Type type) {
    if (type.kind == TypeKind.ARRAY) {
      copyArray(out, type);
      return;
    }
    String key = "copy " + type.id;
    String descriptor = "(" + REF + ")" + REF;
    if (!owner.hasPrivateMethod(key)) {
      MethodVisitor body = owner.beginPrivateMethod(key, "copy", descriptor);
      String layout = layout(type);
      leaveViewsTo(body, "copy", 1, type);
      loadAs(body, 0, layout);
      body.visitMethodInsn(INVOKEVIRTUAL, layout, "shallowCopy", "()L" + Jvm.STRUCT + ";", false);
      for (int field : type.storage().aggregateFields) {
        body.visitTypeInsn(CHECKCAST, layout);
        body.visitInsn(DUP);
        body.visitInsn(DUP);
        body.visitFieldInsn(GETFIELD, layout, "f" + field, REF);
        copy(body, fieldType(type, field));
        body.visitFieldInsn(PUTFIELD, layout, "f" + field, REF);
      }
      Jvm.end(body, ARETURN);
    }
    owner.callPrivateMethod(out, key, descriptor);
  }

  void assign(MethodVisitor out, Type type) {
    if (type.kind == TypeKind.ARRAY && !ShortArrays.isShort(type)) {
      generic(out, "assign", type);
      return;
    }
    String key = "assign " + type.id;
    String descriptor = "(" + REF + REF + ")V";
    if (!owner.hasPrivateMethod(key)) {
      MethodVisitor body = owner.beginPrivateMethod(key, "assign", descriptor);
      if (type.kind == TypeKind.ARRAY) {
        ShortArrays.assignEachElement(owner, body, type);
      } else {
        assignStruct(body, type);
      }
      Jvm.end(body, RETURN);
    }
    owner.callPrivateMethod(out, key, descriptor);
  }

  private void assignStruct(MethodVisitor body, Type type) {
    String layout = layout(type);
    leaveViewsTo(body, "assign", 2, type);
    loadAs(body, 0, layout);
    if (isFlat(type)) {
      loadAs(body, 1, layout);
      checkNotNil(body);
      body.visitMethodInsn(
          INVOKEVIRTUAL, layout, "shallowAssign", "(L" + Jvm.STRUCT + ";)V", false);
    } else {
      assignEachField(body, type);
    }
  }

  /** Overwrites a small struct, given the new value of each leaf after it. */
  void assignFields(MethodVisitor out, Type type) {
    String shape = type.storage().smallShape;
    String kinds = Split.kinds(shape);
    String key = "assign fields " + type.id;
    String descriptor = "(" + REF + Jvm.descriptors(kinds) + ")V";
    if (!owner.hasPrivateMethod(key)) {
      MethodVisitor body = owner.beginPrivateMethod(key, "assign", descriptor);
      Split value = new Split(shape, Signatures.inSlots(kinds, 1));
      if (owner.function.image.loader.locatesStructs) {
        Label ordinary = jumpIfOrdinary(body, 0, type);
        body.visitVarInsn(ALOAD, 0);
        value.join(body, owner);
        generic(body, "assign", type);
        body.visitInsn(RETURN);
        body.visitLabel(ordinary);
      }
      body.visitVarInsn(ALOAD, 0);
      writeLeaves(body, value);
      Jvm.end(body, RETURN);
    }
    owner.callPrivateMethod(out, key, descriptor);
  }

  /** Pops the struct to write them to. */
  private void writeLeaves(MethodVisitor body, Split value) {
    String shape = SmallShapes.outer(value.form());
    List<Operand> fields = value.fields();
    body.visitTypeInsn(CHECKCAST, value.wholeClass());
    for (int field = 0; field < fields.size(); field++) {
      if (field < fields.size() - 1) {
        body.visitInsn(DUP);
      }
      Split inner = fields.get(field).split();
      if (inner != null) {
        FieldAccess.read(body, shape, field);
        writeLeaves(body, inner);
      } else {
        fields.get(field).load(body, owner);
        FieldAccess.write(body, shape, field);
      }
    }
  }

  /** Replaces a view that unsafe has made by a struct of the type's layout. */
  void copyIfView(MethodVisitor out, Type type) {
    Label ordinary = new Label();
    out.visitInsn(DUP);
    out.visitTypeInsn(INSTANCEOF, layout(type));
    out.visitJumpInsn(IFNE, ordinary);
    generic(out, "copy", type);
    out.visitLabel(ordinary);
  }

  private void copyArray(MethodVisitor out, Type type) {
    if (!ShortArrays.isShort(type)) {
      generic(out, "copy", type);
      return;
    }
    zero(out, type);
    out.visitInsn(DUP_X1);
    out.visitInsn(SWAP);
    assign(out, type);
  }

  /** Begins a method by calling its general form, if a parameter is a view that unsafe has made. */
  private void leaveViewsTo(MethodVisitor body, String method, int paramCount, Type type) {
    if (!owner.function.image.loader.locatesStructs) {
      return;
    }
    for (int tested = 0; tested < paramCount; tested++) {
      Label ordinary = jumpIfOrdinary(body, tested, type);
      for (int param = 0; param < paramCount; param++) {
        body.visitVarInsn(ALOAD, param);
      }
      generic(body, method, type);
      body.visitInsn(method.equals("copy") ? ARETURN : RETURN);
      body.visitLabel(ordinary);
    }
  }

  private static Label jumpIfOrdinary(MethodVisitor body, int slot, Type type) {
    Label ordinary = new Label();
    body.visitVarInsn(ALOAD, slot);
    body.visitTypeInsn(INSTANCEOF, layout(type));
    body.visitJumpInsn(IFNE, ordinary);
    return ordinary;
  }

  /** The target is on the stack. */
  private void assignEachField(MethodVisitor body, Type type) {
    String shape = type.storage().shape;
    for (int field = 0; field < shape.length(); field++) {
      Type fieldType = fieldType(type, field);
      body.visitInsn(DUP);
      if (fieldType.isAggregate) {
        FieldAccess.read(body, shape, field);
      }
      loadAs(body, 1, layout(type));
      FieldAccess.read(body, shape, field);
      if (fieldType.isAggregate) {
        assign(body, fieldType);
      } else {
        FieldAccess.write(body, shape, field);
      }
    }
  }

  private void generic(MethodVisitor out, String method, Type type) {
    owner.pushConstant(out, type);
    owner.translator.helpers.find(Values.class, method).call(out);
  }

  private static void loadAs(MethodVisitor out, int slot, String layout) {
    out.visitVarInsn(ALOAD, slot);
    out.visitTypeInsn(CHECKCAST, layout);
  }

  /** A null that reached a layout's method would not count as the program's nil dereference. */
  private static void checkNotNil(MethodVisitor out) {
    out.visitInsn(DUP);
    out.visitMethodInsn(INVOKEVIRTUAL, Jvm.OBJECT, "getClass", "()Ljava/lang/Class;", false);
    out.visitInsn(POP);
  }

  private static boolean isFlat(Type struct) {
    return struct.storage().aggregateFields.length == 0;
  }

  private static String layout(Type struct) {
    return Jvm.layout(struct.storage().shape);
  }

  private static Type fieldType(Type struct, int field) {
    return struct.fields().get(field).type();
  }
}
