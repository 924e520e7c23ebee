package dev.gmpgo.vm.translate;

import static org.objectweb.asm.Opcodes.ACC_PUBLIC;
import static org.objectweb.asm.Opcodes.ALOAD;
import static org.objectweb.asm.Opcodes.ASTORE;
import static org.objectweb.asm.Opcodes.CHECKCAST;
import static org.objectweb.asm.Opcodes.DUP;
import static org.objectweb.asm.Opcodes.GETFIELD;
import static org.objectweb.asm.Opcodes.ICONST_0;
import static org.objectweb.asm.Opcodes.IFEQ;
import static org.objectweb.asm.Opcodes.ILOAD;
import static org.objectweb.asm.Opcodes.RETURN;
import static org.objectweb.asm.Opcodes.SWAP;

import dev.gmpgo.vm.bytecode.Signature;
import dev.gmpgo.vm.bytecode.SmallShapes;
import dev.gmpgo.vm.helper.Windows;
import dev.gmpgo.vm.layout.FieldAccess;
import dev.gmpgo.vm.link.Function;
import dev.gmpgo.vm.stub.InvokeWriter;
import java.util.List;
import org.objectweb.asm.Label;
import org.objectweb.asm.MethodVisitor;

/**
 * Writes the ways into a function's static method for callers that do not know its {@linkplain
 * Conventions convention}: the interpreter, and dynamic calls.
 */
final class Entries {
  private final ClassBuilder owner;

  Entries(ClassBuilder owner) {
    this.owner = owner;
  }

  /** Those of the owner's own function. */
  void write() {
    Signature signature = owner.function.code.header.signature();
    writeInvoke(signature);
    writeCall(signature);
  }

  /**
   * Calls a function by name with the parameters of a dynamic call, of which the context is in JVM
   * local {@code slot}.
   */
  void passOn(MethodVisitor out, Function callee, int slot) {
    out.visitVarInsn(ALOAD, slot);
    out.visitVarInsn(ILOAD, slot + 1);
    int next = slot + 2;
    for (int param = 0; param < callee.paramCount; param++) {
      String kinds = Signatures.kinds(callee.code.header.signature(), param);
      for (Operand part : Signatures.inSlots(kinds, next)) {
        part.load(out, owner);
        next += Jvm.size(part.kind());
      }
      splitIfWindow(out, callee, param);
    }
    owner.callDirectly(out, callee);
    joinIfWindow(out, callee, slot);
  }

  private void writeInvoke(Signature signature) {
    InvokeWriter invoke = new InvokeWriter(owner.writer, signature);
    invoke.loadContext();
    invoke.out.visitInsn(DUP);
    invoke.out.visitFieldInsn(GETFIELD, Jvm.CONTEXT, "stackBudget", "I");
    for (int i = 0; i < signature.params().length(); i++) {
      String struct = signature.paramStruct(i);
      invoke.loadArgument(i);
      if (struct.isEmpty()) {
        splitIfWindow(invoke.out, owner.function, i);
      } else {
        splitStruct(invoke.out, struct, InvokeWriter.FIRST_FREE);
      }
    }
    owner.callDirectly(invoke.out, owner.function);
    joinIfWindow(invoke.out, owner.function, InvokeWriter.CONTEXT);
    if (!signature.resultStruct().isEmpty()) {
      joinResult(invoke, signature.resultStruct());
    }
    invoke.finish();
  }

  /** Replaces a small struct by its leaves. It may use the JVM's locals from {@code slot}. */
  private static void splitStruct(MethodVisitor out, String small, int slot) {
    String shape = SmallShapes.outer(small);
    List<String> inner = SmallShapes.inner(small);
    out.visitTypeInsn(CHECKCAST, Jvm.layout(shape));
    out.visitVarInsn(ASTORE, slot);
    for (int field = 0; field < shape.length(); field++) {
      out.visitVarInsn(ALOAD, slot);
      FieldAccess.read(out, shape, field);
      if (!inner.get(field).isEmpty()) {
        splitStruct(out, inner.get(field), slot + 1);
      }
    }
  }

  /** Makes the returned struct an object, unless the call has stopped. */
  private void joinResult(InvokeWriter invoke, String shape) {
    Label finished = new Label();
    invoke.loadContext();
    invoke.out.visitFieldInsn(GETFIELD, Jvm.CONTEXT, "stopped", "Z");
    invoke.out.visitJumpInsn(IFEQ, finished);
    invoke.out.visitInsn(RETURN);
    invoke.out.visitLabel(finished);
    List<Operand> leaves = Signatures.inSlots(Split.kinds(shape), InvokeWriter.FIRST_FREE);
    leaves.get(0).store(invoke.out);
    for (int i = 1; i < leaves.size(); i++) {
      invoke.loadContext();
      Signatures.resultField(invoke.out, GETFIELD, leaves.get(i).kind(), i);
      leaves.get(i).store(invoke.out);
    }
    new Split(shape, leaves).join(invoke.out, owner);
  }

  private void writeCall(Signature signature) {
    String descriptor = Signatures.descriptor(signature);
    MethodVisitor out = owner.writer.visitMethod(ACC_PUBLIC, "call", descriptor, null, null);
    passOn(out, owner.function, 1);
    Jvm.end(out, Signatures.returnOpcode(signature));
  }

  /** Makes an object of the callee's result on the JVM's stack, if that is a window. */
  private void joinIfWindow(MethodVisitor out, Function callee, int contextSlot) {
    String form = owner.translator.conventions.of(callee).resultStruct();
    if (Split.isWindow(form)) {
      for (int part = 1; part <= 2; part++) {
        out.visitVarInsn(ALOAD, contextSlot);
        out.visitTypeInsn(CHECKCAST, Jvm.CONTEXT);
        Signatures.resultField(out, GETFIELD, 'i', part);
      }
      String join = form.equals(Split.SLICE) ? "wholeSlice" : "wholeString";
      owner.translator.helpers.find(Windows.class, join).call(out);
    }
  }

  /** Replaces the argument on the JVM's stack by its parts, if that is how it is passed. */
  private void splitIfWindow(MethodVisitor out, Function callee, int param) {
    String form = owner.translator.conventions.of(callee).paramStruct(param);
    if (Split.isWindow(form)) {
      out.visitTypeInsn(CHECKCAST, Split.wholeClass(form));
      out.visitInsn(DUP);
      Split.length(out, form, owner.translator.helpers);
      out.visitInsn(ICONST_0);
      out.visitInsn(SWAP);
    }
  }
}
