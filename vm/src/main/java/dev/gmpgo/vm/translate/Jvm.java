package dev.gmpgo.vm.translate;

import static org.objectweb.asm.Opcodes.ACC_PUBLIC;
import static org.objectweb.asm.Opcodes.ACONST_NULL;
import static org.objectweb.asm.Opcodes.ALOAD;
import static org.objectweb.asm.Opcodes.BIPUSH;
import static org.objectweb.asm.Opcodes.DCONST_0;
import static org.objectweb.asm.Opcodes.DLOAD;
import static org.objectweb.asm.Opcodes.DUP;
import static org.objectweb.asm.Opcodes.GOTO;
import static org.objectweb.asm.Opcodes.ICONST_0;
import static org.objectweb.asm.Opcodes.ILOAD;
import static org.objectweb.asm.Opcodes.INVOKESPECIAL;
import static org.objectweb.asm.Opcodes.INVOKESTATIC;
import static org.objectweb.asm.Opcodes.LCONST_0;
import static org.objectweb.asm.Opcodes.LLOAD;
import static org.objectweb.asm.Opcodes.NEW;
import static org.objectweb.asm.Opcodes.RETURN;
import static org.objectweb.asm.Opcodes.SIPUSH;

import dev.gmpgo.vm.frame.Frame;
import dev.gmpgo.vm.layout.FieldAccess;
import dev.gmpgo.vm.layout.Struct;
import dev.gmpgo.vm.link.Entry;
import dev.gmpgo.vm.link.Function;
import dev.gmpgo.vm.machine.Context;
import dev.gmpgo.vm.value.Cell;
import dev.gmpgo.vm.value.Iface;
import dev.gmpgo.vm.value.Slice;
import dev.gmpgo.vm.value.Str;
import org.objectweb.asm.ClassVisitor;
import org.objectweb.asm.Label;
import org.objectweb.asm.MethodVisitor;
import org.objectweb.asm.Type;

/** How the JVM spells our classes and our kinds of slot, which are given by their letters. */
final class Jvm {
  static final String OBJECT = "java/lang/Object";
  static final String CONTEXT = name(Context.class);
  static final String ENTRY = name(Entry.class);
  static final String FRAME = name(Frame.class);
  static final String FUNCTION = name(Function.class);
  static final String CELL = name(Cell.class);
  static final String IFACE = name(Iface.class);
  static final String SLICE = name(Slice.class);
  static final String STR = name(Str.class);
  static final String STRUCT = name(Struct.class);

  private Jvm() {}

  static String name(Class<?> type) {
    return Type.getInternalName(type);
  }

  /**
   * Places a loop's head, in a block of its own. HotSpot copies a loop's first block, and if that
   * holds a test it may then move no check or load out of the loop.
   */
  static void beginLoop(MethodVisitor out, Label head) {
    Label second = new Label();
    out.visitLabel(head);
    out.visitJumpInsn(GOTO, second);
    out.visitLabel(second);
  }

  static String layout(String shape) {
    return FieldAccess.internalName(shape);
  }

  static String descriptor(char kind) {
    return kind == 'w' ? "J" : kind == 'f' ? "D" : kind == 'i' ? "I" : "Ljava/lang/Object;";
  }

  static String descriptors(CharSequence kinds) {
    StringBuilder all = new StringBuilder();
    for (int i = 0; i < kinds.length(); i++) {
      all.append(descriptor(kinds.charAt(i)));
    }
    return all.toString();
  }

  static int size(char kind) {
    return kind == 'w' || kind == 'f' ? 2 : 1;
  }

  /** Of a family such as LLOAD, DLOAD and ALOAD, the member for {@code kind}. */
  static int forKind(int longOpcode, char kind) {
    return longOpcode
        - LLOAD
        + (kind == 'w' ? LLOAD : kind == 'f' ? DLOAD : kind == 'i' ? ILOAD : ALOAD);
  }

  static void pushZero(MethodVisitor out, char kind) {
    out.visitInsn(kind == 'w' ? LCONST_0 : kind == 'f' ? DCONST_0 : ACONST_NULL);
  }

  static void pushInt(MethodVisitor out, int value) {
    if (value >= -1 && value <= 5) {
      out.visitInsn(ICONST_0 + value);
    } else if (value == (short) value) {
      out.visitIntInsn(value == (byte) value ? BIPUSH : SIPUSH, value);
    } else {
      out.visitLdcInsn(value);
    }
  }

  /** Turns a float on the stack into its bits, and leaves other kinds alone. */
  static void toBits(MethodVisitor out, char kind) {
    if (kind == 'f') {
      out.visitMethodInsn(INVOKESTATIC, "java/lang/Double", "doubleToRawLongBits", "(D)J", false);
    }
  }

  static void fromBits(MethodVisitor out, char kind) {
    if (kind == 'f') {
      out.visitMethodInsn(INVOKESTATIC, "java/lang/Double", "longBitsToDouble", "(J)D", false);
    }
  }

  static void construct(MethodVisitor out, String className) {
    out.visitTypeInsn(NEW, className);
    out.visitInsn(DUP);
    out.visitMethodInsn(INVOKESPECIAL, className, "<init>", "()V", false);
  }

  static void writeConstructor(ClassVisitor owner, String superName) {
    MethodVisitor out = owner.visitMethod(ACC_PUBLIC, "<init>", "()V", null, null);
    out.visitVarInsn(ALOAD, 0);
    out.visitMethodInsn(INVOKESPECIAL, superName, "<init>", "()V", false);
    end(out, RETURN);
  }

  static void end(MethodVisitor out, int lastOpcode) {
    out.visitInsn(lastOpcode);
    out.visitMaxs(0, 0);
  }
}
