package dev.gmpgo.vm.layout;

import static dev.gmpgo.vm.layout.FieldAccess.SLICE;
import static org.objectweb.asm.Opcodes.ACC_FINAL;
import static org.objectweb.asm.Opcodes.ACC_PUBLIC;
import static org.objectweb.asm.Opcodes.ACC_STATIC;
import static org.objectweb.asm.Opcodes.ACC_SUPER;
import static org.objectweb.asm.Opcodes.ALOAD;
import static org.objectweb.asm.Opcodes.ARETURN;
import static org.objectweb.asm.Opcodes.ASTORE;
import static org.objectweb.asm.Opcodes.ATHROW;
import static org.objectweb.asm.Opcodes.CHECKCAST;
import static org.objectweb.asm.Opcodes.DUP;
import static org.objectweb.asm.Opcodes.DUP2;
import static org.objectweb.asm.Opcodes.F_SAME;
import static org.objectweb.asm.Opcodes.F_SAME1;
import static org.objectweb.asm.Opcodes.GETFIELD;
import static org.objectweb.asm.Opcodes.GETSTATIC;
import static org.objectweb.asm.Opcodes.IAND;
import static org.objectweb.asm.Opcodes.ICONST_1;
import static org.objectweb.asm.Opcodes.IFNE;
import static org.objectweb.asm.Opcodes.IF_ACMPEQ;
import static org.objectweb.asm.Opcodes.ILOAD;
import static org.objectweb.asm.Opcodes.INVOKESPECIAL;
import static org.objectweb.asm.Opcodes.INVOKESTATIC;
import static org.objectweb.asm.Opcodes.INVOKEVIRTUAL;
import static org.objectweb.asm.Opcodes.IRETURN;
import static org.objectweb.asm.Opcodes.IXOR;
import static org.objectweb.asm.Opcodes.LADD;
import static org.objectweb.asm.Opcodes.LCMP;
import static org.objectweb.asm.Opcodes.LCONST_0;
import static org.objectweb.asm.Opcodes.LLOAD;
import static org.objectweb.asm.Opcodes.LMUL;
import static org.objectweb.asm.Opcodes.LOR;
import static org.objectweb.asm.Opcodes.LRETURN;
import static org.objectweb.asm.Opcodes.LXOR;
import static org.objectweb.asm.Opcodes.NEW;
import static org.objectweb.asm.Opcodes.PUTFIELD;
import static org.objectweb.asm.Opcodes.PUTSTATIC;
import static org.objectweb.asm.Opcodes.RETURN;
import static org.objectweb.asm.Opcodes.SWAP;
import static org.objectweb.asm.Opcodes.V17;

import dev.gmpgo.vm.bytecode.Constant;
import java.util.Arrays;
import org.objectweb.asm.ClassWriter;
import org.objectweb.asm.Label;
import org.objectweb.asm.MethodVisitor;
import org.objectweb.asm.Type;

/** Generates the subclass of {@link Struct} for one shape. */
final class LayoutWriter {
  private static final String STRUCT = Type.getInternalName(Struct.class);
  private static final String OBJECT = "Ljava/lang/Object;";
  private static final String VAR_HANDLE = "java/lang/invoke/VarHandle";
  private static final String LOOKUP = "java/lang/invoke/MethodHandles$Lookup";

  /** The methods that pick a field by its number, with the kinds of field that each serves. */
  private enum Accessor {
    GET_WORD("getWord", "(I)J", "wf"),
    SET_WORD("setWord", "(IJ)V", "wf"),
    GET_REF("getRef", "(I)" + OBJECT, "rsa"),
    SET_REF("setRef", "(I" + OBJECT + ")V", "rsa"),
    CAS_WORD("casWord", "(IJJ)Z", "w"),
    CAS_REF("casRef", "(I" + OBJECT + OBJECT + ")Z", "r");

    final String method;
    final String descriptor;
    final String kinds;

    Accessor(String method, String descriptor, String kinds) {
      this.method = method;
      this.descriptor = descriptor;
      this.kinds = kinds;
    }
  }

  private final String shape;
  private final String self;
  private final ClassWriter writer = new ClassWriter(ClassWriter.COMPUTE_MAXS);

  LayoutWriter(String shape) {
    this.shape = shape;
    this.self = FieldAccess.internalName(shape);
  }

  byte[] layout(Class<? extends Struct> base) {
    String parent = base.getName().replace('.', '/');
    writer.visit(V17, ACC_PUBLIC | ACC_FINAL | ACC_SUPER, self, null, parent, null);
    for (int i = 0; i < shape.length(); i++) {
      writer.visitField(ACC_PUBLIC, "f" + i, descriptor(i), null, null);
      if (FieldAccess.isSlice(shape, i)) {
        writer.visitField(ACC_PUBLIC, "n" + i, "I", null, null);
        sliceGetter(i);
        sliceSetter(i);
        lengthSetter(i);
      }
    }
    MethodVisitor code = begin("<init>", "()V");
    code.visitVarInsn(ALOAD, 0);
    code.visitMethodInsn(INVOKESPECIAL, parent, "<init>", "()V", false);
    end(code, RETURN);

    code = begin("shape", "()Ljava/lang/String;");
    code.visitLdcInsn(shape);
    end(code, ARETURN);

    code = begin("blank", "()L" + STRUCT + ";");
    construct(code);
    end(code, ARETURN);

    code = begin("shallowCopy", "()L" + STRUCT + ";");
    construct(code);
    code.visitVarInsn(ASTORE, 1);
    copyFields(code, 0, 1);
    code.visitVarInsn(ALOAD, 1);
    end(code, ARETURN);

    code = begin("shallowAssign", "(L" + STRUCT + ";)V");
    castArgument(code);
    copyFields(code, 1, 0);
    end(code, RETURN);

    if (FieldAccess.hasFactory(shape)) {
      factory();
    }
    shallowSwap();
    sameWords();
    hashWords();
    for (Accessor accessor : Accessor.values()) {
      accessor(accessor);
    }
    return writer.toByteArray();
  }

  byte[] handles() {
    String name = self + Layouts.HANDLES_SUFFIX;
    writer.visit(V17, ACC_FINAL | ACC_SUPER, name, null, "java/lang/Object", null);
    MethodVisitor code = writer.visitMethod(ACC_STATIC, "<clinit>", "()V", null, null);
    for (int i = 0; i < shape.length(); i++) {
      if (shape.charAt(i) != 'w' && shape.charAt(i) != 'r') {
        continue;
      }
      writer.visitField(ACC_STATIC | ACC_FINAL, "f" + i, "L" + VAR_HANDLE + ";", null, null);
      code.visitMethodInsn(
          INVOKESTATIC, "java/lang/invoke/MethodHandles", "lookup", "()L" + LOOKUP + ";", false);
      code.visitLdcInsn(org.objectweb.asm.Type.getObjectType(self));
      code.visitLdcInsn("f" + i);
      if (shape.charAt(i) == 'w') {
        code.visitFieldInsn(GETSTATIC, "java/lang/Long", "TYPE", "Ljava/lang/Class;");
      } else {
        code.visitLdcInsn(org.objectweb.asm.Type.getType(OBJECT));
      }
      String find = "(Ljava/lang/Class;Ljava/lang/String;Ljava/lang/Class;)L" + VAR_HANDLE + ";";
      code.visitMethodInsn(INVOKEVIRTUAL, LOOKUP, "findVarHandle", find, false);
      code.visitFieldInsn(PUTSTATIC, name, "f" + i, "L" + VAR_HANDLE + ";");
    }
    end(code, RETURN);
    return writer.toByteArray();
  }

  private void factory() {
    MethodVisitor code =
        writer.visitMethod(ACC_PUBLIC | ACC_STATIC, "of", FieldAccess.factory(shape), null, null);
    construct(code);
    int slot = 0;
    for (int i = 0; i < shape.length(); i++) {
      Type given = Type.getType(FieldAccess.given(shape, i));
      code.visitInsn(DUP);
      code.visitVarInsn(given.getOpcode(ILOAD), slot);
      FieldAccess.write(code, shape, i);
      slot += given.getSize();
    }
    end(code, ARETURN);
  }

  private void sliceGetter(int field) {
    String slice = descriptor(field);
    MethodVisitor code = begin("get" + field, "()" + slice);
    Label exact = new Label();
    read(code, 0, field);
    code.visitInsn(DUP);
    readLength(code, 0, field);
    code.visitMethodInsn(INVOKESTATIC, SLICE, "hasLength", "(" + slice + "I)Z", false);
    code.visitJumpInsn(IFNE, exact);
    readLength(code, 0, field);
    code.visitMethodInsn(INVOKEVIRTUAL, SLICE, "withLength", "(I)" + slice, false);
    code.visitInsn(DUP);
    code.visitVarInsn(ALOAD, 0);
    code.visitInsn(SWAP);
    FieldAccess.raw(code, PUTFIELD, shape, field);
    code.visitLabel(exact);
    code.visitFrame(F_SAME1, 0, null, 1, new Object[] {SLICE});
    end(code, ARETURN);
  }

  private void sliceSetter(int field) {
    MethodVisitor code = begin("set" + field, "(" + OBJECT + ")V");
    code.visitVarInsn(ALOAD, 0);
    code.visitVarInsn(ALOAD, 1);
    code.visitTypeInsn(CHECKCAST, SLICE);
    code.visitInsn(DUP2);
    FieldAccess.raw(code, PUTFIELD, shape, field);
    code.visitMethodInsn(INVOKESTATIC, SLICE, "len", "(" + descriptor(field) + ")I", false);
    FieldAccess.length(code, PUTFIELD, shape, field);
    end(code, RETURN);
  }

  /** The object seldom changes, and a store of it would delay the next load. */
  private void lengthSetter(int field) {
    MethodVisitor code = begin("set" + field, "(" + descriptor(field) + "I)V");
    Label same = new Label();
    read(code, 0, field);
    code.visitVarInsn(ALOAD, 1);
    code.visitJumpInsn(IF_ACMPEQ, same);
    code.visitVarInsn(ALOAD, 0);
    code.visitVarInsn(ALOAD, 1);
    FieldAccess.raw(code, PUTFIELD, shape, field);
    bind(code, same);
    code.visitVarInsn(ALOAD, 0);
    code.visitVarInsn(ILOAD, 2);
    FieldAccess.length(code, PUTFIELD, shape, field);
    end(code, RETURN);
  }

  private void shallowSwap() {
    MethodVisitor code = begin("shallowSwap", "(L" + STRUCT + ";)V");
    castArgument(code);
    for (int i = 0; i < shape.length(); i++) {
      code.visitVarInsn(ALOAD, 0);
      read(code, 1, i);
      code.visitVarInsn(ALOAD, 1);
      read(code, 0, i);
      FieldAccess.raw(code, PUTFIELD, shape, i);
      FieldAccess.raw(code, PUTFIELD, shape, i);
      if (FieldAccess.isSlice(shape, i)) {
        code.visitVarInsn(ALOAD, 0);
        readLength(code, 1, i);
        code.visitVarInsn(ALOAD, 1);
        readLength(code, 0, i);
        FieldAccess.length(code, PUTFIELD, shape, i);
        FieldAccess.length(code, PUTFIELD, shape, i);
      }
    }
    end(code, RETURN);
  }

  /** Ors together the differences, so that it needs no branch. */
  private void sameWords() {
    MethodVisitor code = begin("sameWords", "(L" + STRUCT + ";)Z");
    castArgument(code);
    code.visitInsn(LCONST_0);
    for (int i = shape.indexOf('w'); i >= 0; i = shape.indexOf('w', i + 1)) {
      read(code, 0, i);
      read(code, 1, i);
      code.visitInsn(LXOR);
      code.visitInsn(LOR);
    }
    code.visitInsn(LCONST_0);
    code.visitInsn(LCMP);
    code.visitInsn(ICONST_1);
    code.visitInsn(IAND);
    code.visitInsn(ICONST_1);
    code.visitInsn(IXOR);
    end(code, IRETURN);
  }

  private void hashWords() {
    MethodVisitor code = begin("hashWords", "()J");
    code.visitInsn(LCONST_0);
    for (int i = shape.indexOf('w'); i >= 0; i = shape.indexOf('w', i + 1)) {
      code.visitLdcInsn(Struct.HASH_MULTIPLIER);
      code.visitInsn(LMUL);
      read(code, 0, i);
      code.visitInsn(LADD);
    }
    end(code, LRETURN);
  }

  private void accessor(Accessor accessor) {
    MethodVisitor code = begin(accessor.method, accessor.descriptor);
    Label noSuchField = new Label();
    Label[] cases = new Label[Math.max(1, shape.length())];
    Arrays.fill(cases, noSuchField);
    for (int i = 0; i < shape.length(); i++) {
      if (accessor.kinds.indexOf(shape.charAt(i)) >= 0) {
        cases[i] = new Label();
      }
    }
    code.visitVarInsn(ILOAD, 1);
    code.visitTableSwitchInsn(0, cases.length - 1, noSuchField, cases);
    for (int i = 0; i < cases.length; i++) {
      if (cases[i] != noSuchField) {
        bind(code, cases[i]);
        access(code, accessor, i);
      }
    }
    bind(code, noSuchField);
    code.visitTypeInsn(NEW, "java/lang/ClassCastException");
    code.visitInsn(DUP);
    code.visitMethodInsn(INVOKESPECIAL, "java/lang/ClassCastException", "<init>", "()V", false);
    end(code, ATHROW);
  }

  private void access(MethodVisitor code, Accessor accessor, int field) {
    boolean isRef = Constant.Shape.isReference(shape.charAt(field));
    boolean isFloat = shape.charAt(field) == 'f';
    int load = isRef ? ALOAD : LLOAD;
    switch (accessor) {
      case GET_WORD, GET_REF -> {
        code.visitVarInsn(ALOAD, 0);
        FieldAccess.read(code, shape, field);
        if (isFloat) {
          code.visitMethodInsn(
              INVOKESTATIC, "java/lang/Double", "doubleToRawLongBits", "(D)J", false);
        }
        code.visitInsn(isRef ? ARETURN : LRETURN);
      }
      case SET_WORD, SET_REF -> {
        code.visitVarInsn(ALOAD, 0);
        code.visitVarInsn(load, 2);
        if (isFloat) {
          code.visitMethodInsn(INVOKESTATIC, "java/lang/Double", "longBitsToDouble", "(J)D", false);
        }
        FieldAccess.write(code, shape, field);
        code.visitInsn(RETURN);
      }
      case CAS_WORD, CAS_REF -> {
        code.visitFieldInsn(
            GETSTATIC, self + Layouts.HANDLES_SUFFIX, "f" + field, "L" + VAR_HANDLE + ";");
        code.visitVarInsn(ALOAD, 0);
        code.visitVarInsn(load, 2);
        code.visitVarInsn(load, isRef ? 3 : 4);
        String cas = "(L" + self + ";" + descriptor(field) + descriptor(field) + ")Z";
        code.visitMethodInsn(INVOKEVIRTUAL, VAR_HANDLE, "compareAndSet", cas, false);
        code.visitInsn(IRETURN);
      }
    }
  }

  private void copyFields(MethodVisitor code, int fromLocal, int toLocal) {
    for (int i = 0; i < shape.length(); i++) {
      code.visitVarInsn(ALOAD, toLocal);
      read(code, fromLocal, i);
      FieldAccess.raw(code, PUTFIELD, shape, i);
      if (FieldAccess.isSlice(shape, i)) {
        code.visitVarInsn(ALOAD, toLocal);
        readLength(code, fromLocal, i);
        FieldAccess.length(code, PUTFIELD, shape, i);
      }
    }
  }

  private void read(MethodVisitor code, int local, int field) {
    code.visitVarInsn(ALOAD, local);
    FieldAccess.raw(code, GETFIELD, shape, field);
  }

  private void readLength(MethodVisitor code, int local, int field) {
    code.visitVarInsn(ALOAD, local);
    FieldAccess.length(code, GETFIELD, shape, field);
  }

  private void castArgument(MethodVisitor code) {
    code.visitVarInsn(ALOAD, 1);
    code.visitTypeInsn(CHECKCAST, self);
    code.visitVarInsn(ASTORE, 1);
  }

  private void construct(MethodVisitor code) {
    code.visitTypeInsn(NEW, self);
    code.visitInsn(DUP);
    code.visitMethodInsn(INVOKESPECIAL, self, "<init>", "()V", false);
  }

  private String descriptor(int field) {
    return FieldAccess.stored(shape, field);
  }

  private MethodVisitor begin(String name, String descriptor) {
    return writer.visitMethod(ACC_PUBLIC, name, descriptor, null, null);
  }

  private static void bind(MethodVisitor code, Label label) {
    code.visitLabel(label);
    code.visitFrame(F_SAME, 0, null, 0, null);
  }

  private static void end(MethodVisitor code, int lastOpcode) {
    code.visitInsn(lastOpcode);
    code.visitMaxs(0, 0);
  }
}
