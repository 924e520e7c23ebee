package dev.gmpgo.vm.stub;

import static org.objectweb.asm.Opcodes.AALOAD;
import static org.objectweb.asm.Opcodes.AASTORE;
import static org.objectweb.asm.Opcodes.ACC_PUBLIC;
import static org.objectweb.asm.Opcodes.ALOAD;
import static org.objectweb.asm.Opcodes.CHECKCAST;
import static org.objectweb.asm.Opcodes.IADD;
import static org.objectweb.asm.Opcodes.ILOAD;
import static org.objectweb.asm.Opcodes.INVOKESTATIC;
import static org.objectweb.asm.Opcodes.LALOAD;
import static org.objectweb.asm.Opcodes.LASTORE;
import static org.objectweb.asm.Opcodes.RETURN;
import static org.objectweb.asm.Opcodes.SIPUSH;

import dev.gmpgo.runtime.sched.MContext;
import dev.gmpgo.vm.bytecode.Kind;
import dev.gmpgo.vm.bytecode.Signature;
import dev.gmpgo.vm.machine.Context;
import org.objectweb.asm.ClassVisitor;
import org.objectweb.asm.MethodVisitor;
import org.objectweb.asm.Type;

/** Writes the parts of an {@link dev.gmpgo.vm.link.Entry#invoke} that lie around its call. */
public final class InvokeWriter {
  /** The JVM local that has it. */
  public static final int CONTEXT = 1;

  private static final int WORDS = 2;
  private static final int REFS = 3;
  private static final int AT = 4;

  /** The first JVM local that is no parameter. */
  public static final int FIRST_FREE = 5;

  public final MethodVisitor out;
  private final Signature signature;

  public InvokeWriter(ClassVisitor owner, Signature signature) {
    this.signature = signature;
    out =
        owner.visitMethod(
            ACC_PUBLIC,
            "invoke",
            "(" + Type.getDescriptor(MContext.class) + "[J[Ljava/lang/Object;I)V",
            null,
            null);
    if (!signature.results().isEmpty()) {
      loadSlot(Kind.of(signature.results().charAt(0)), 0);
    }
  }

  public void loadContext() {
    out.visitVarInsn(ALOAD, CONTEXT);
    out.visitTypeInsn(CHECKCAST, Type.getInternalName(Context.class));
  }

  /** Pushes a long, a double or an Object. */
  public void loadArgument(int i) {
    Kind kind = Kind.of(signature.params().charAt(i));
    loadSlot(kind, i);
    out.visitInsn(kind == Kind.REF ? AALOAD : LALOAD);
    if (kind == Kind.FLOAT) {
      out.visitMethodInsn(INVOKESTATIC, "java/lang/Double", "longBitsToDouble", "(J)D", false);
    }
  }

  /** Stores the result that the call left, and returns. */
  public void finish() {
    if (!signature.results().isEmpty()) {
      Kind kind = Kind.of(signature.results().charAt(0));
      if (kind == Kind.FLOAT) {
        out.visitMethodInsn(INVOKESTATIC, "java/lang/Double", "doubleToRawLongBits", "(D)J", false);
      }
      out.visitInsn(kind == Kind.REF ? AASTORE : LASTORE);
    }
    out.visitInsn(RETURN);
    out.visitMaxs(0, 0);
  }

  private void loadSlot(Kind kind, int i) {
    out.visitVarInsn(ALOAD, kind == Kind.REF ? REFS : WORDS);
    out.visitVarInsn(ILOAD, AT);
    if (i > 0) {
      out.visitIntInsn(SIPUSH, i);
      out.visitInsn(IADD);
    }
  }
}
