package dev.gmpgo.vm.translate;

import static org.objectweb.asm.Opcodes.ACC_FINAL;
import static org.objectweb.asm.Opcodes.ACC_PUBLIC;
import static org.objectweb.asm.Opcodes.ACC_STATIC;
import static org.objectweb.asm.Opcodes.INVOKESTATIC;
import static org.objectweb.asm.Opcodes.RETURN;
import static org.objectweb.asm.Opcodes.V1_5;

import org.objectweb.asm.ClassWriter;
import org.objectweb.asm.MethodVisitor;

/**
 * Hides a handler from HotSpot until it has run. Before Java 22 it compiles every handler, and the
 * null that ours returns then keeps a returned struct from living in registers. But it compiles
 * nothing past a call into a class that is not loaded, so each body has such a class to trip over.
 */
final class Tripwires {
  private static final String SUFFIX = "$Panicked";
  private static final String METHOD = "trip";

  private Tripwires() {}

  static void call(MethodVisitor out, String ownerName) {
    out.visitMethodInsn(INVOKESTATIC, ownerName + SUFFIX, METHOD, "()V", false);
  }

  static boolean names(String className) {
    return className.endsWith(SUFFIX);
  }

  static byte[] classFile(String className) {
    ClassWriter writer = new ClassWriter(ClassWriter.COMPUTE_MAXS);
    writer.visit(V1_5, ACC_PUBLIC | ACC_FINAL, className.replace('.', '/'), null, Jvm.OBJECT, null);
    Jvm.end(writer.visitMethod(ACC_PUBLIC | ACC_STATIC, METHOD, "()V", null, null), RETURN);
    return writer.toByteArray();
  }
}
