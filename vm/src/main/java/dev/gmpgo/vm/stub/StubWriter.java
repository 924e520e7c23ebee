package dev.gmpgo.vm.stub;

import static org.objectweb.asm.Opcodes.ACC_FINAL;
import static org.objectweb.asm.Opcodes.ACC_PUBLIC;
import static org.objectweb.asm.Opcodes.ALOAD;
import static org.objectweb.asm.Opcodes.INVOKESPECIAL;
import static org.objectweb.asm.Opcodes.INVOKEVIRTUAL;
import static org.objectweb.asm.Opcodes.RETURN;
import static org.objectweb.asm.Opcodes.V17;

import dev.gmpgo.vm.bytecode.Code;
import dev.gmpgo.vm.bytecode.Effects;
import dev.gmpgo.vm.bytecode.Signature;
import dev.gmpgo.vm.link.Native;
import dev.gmpgo.vm.machine.Context;
import org.objectweb.asm.ClassWriter;
import org.objectweb.asm.MethodVisitor;
import org.objectweb.asm.Type;

/** Writes the {@link Native} through which the interpreter calls a Java method. */
public final class StubWriter {
  private static final String SUPER = Type.getInternalName(Native.class);

  private StubWriter() {}

  public static byte[] classFile(Code code, ClassLoader loader) {
    NativeMethod target = NativeMethod.of(code, loader);
    ClassWriter writer = new ClassWriter(ClassWriter.COMPUTE_MAXS);
    String name = Native.stubName(code.nativeMethod).replace('.', '/');
    writer.visit(V17, ACC_PUBLIC | ACC_FINAL, name, null, SUPER, null);
    writeConstructor(writer, target);
    writeInvoke(writer, target, code.header.signature());
    return writer.toByteArray();
  }

  private static void writeConstructor(ClassWriter writer, NativeMethod target) {
    MethodVisitor out = writer.visitMethod(ACC_PUBLIC, "<init>", "()V", null, null);
    out.visitVarInsn(ALOAD, 0);
    Effects effects = Declarations.of(target.method);
    out.visitLdcInsn(effects.flags());
    out.visitLdcInsn(Native.pack(effects.touches()));
    out.visitMethodInsn(INVOKESPECIAL, SUPER, "<init>", "(ILjava/lang/String;)V", false);
    out.visitInsn(RETURN);
    out.visitMaxs(0, 0);
  }

  private static void writeInvoke(ClassWriter writer, NativeMethod target, Signature signature) {
    InvokeWriter invoke = new InvokeWriter(writer, signature);
    if (target.parks()) {
      invoke.loadContext();
    }
    if (target.takesContext()) {
      invoke.loadContext();
    }
    for (int i = 0; i < signature.params().length(); i++) {
      invoke.loadArgument(i);
      target.convertArgument(invoke.out, i, InvokeWriter.CONTEXT);
    }
    target.call(invoke.out, InvokeWriter.CONTEXT);
    if (target.parks()) {
      invoke.out.visitMethodInsn(
          INVOKEVIRTUAL, Type.getInternalName(Context.class), "parkIf", "(Z)V", false);
    }
    invoke.finish();
  }
}
