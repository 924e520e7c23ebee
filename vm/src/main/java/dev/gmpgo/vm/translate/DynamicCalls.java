package dev.gmpgo.vm.translate;

import static org.objectweb.asm.Opcodes.ALOAD;
import static org.objectweb.asm.Opcodes.ASTORE;
import static org.objectweb.asm.Opcodes.CHECKCAST;
import static org.objectweb.asm.Opcodes.GETFIELD;
import static org.objectweb.asm.Opcodes.IF_ACMPNE;
import static org.objectweb.asm.Opcodes.ILOAD;
import static org.objectweb.asm.Opcodes.INVOKEVIRTUAL;

import dev.gmpgo.vm.bytecode.Op;
import dev.gmpgo.vm.bytecode.Signature;
import dev.gmpgo.vm.helper.Shortcuts;
import dev.gmpgo.vm.link.Closure;
import dev.gmpgo.vm.link.Function;
import dev.gmpgo.vm.link.Image;
import dev.gmpgo.vm.type.Type;
import org.jspecify.annotations.Nullable;
import org.objectweb.asm.Label;
import org.objectweb.asm.MethodVisitor;

/** Writes the calls of func values and through interfaces. */
final class DynamicCalls {
  /**
   * A method that has been called on no more types than this is tested for each and called
   * directly. HotSpot would inline two at most, and drops the tests that never succeed.
   */
  private static final int MAX_TESTED_TYPES = 8;

  private static final int RECEIVER_SLOT = 2;
  private static final String TYPE = "L" + Jvm.name(Type.class) + ";";

  private final ClassBuilder owner;

  DynamicCalls(ClassBuilder owner) {
    this.owner = owner;
  }

  static boolean hasFewReceivers(Image.Selector selector) {
    int count = selector.receivers().size();
    return count > 0 && count <= MAX_TESTED_TYPES;
  }

  /** Pushes the object on which to {@link #callEntry}. */
  void closureEntry(MethodVisitor out, Operand closure, Signature signature) {
    closure.loadAs(out, owner, Jvm.name(Closure.class));
    owner.translator.helpers.find(Shortcuts.class, "closureEntry").call(out);
    out.visitTypeInsn(CHECKCAST, Signatures.internalName(signature));
  }

  void methodEntry(
      MethodVisitor out, Operand receiver, Image.Selector selector, Signature signature) {
    receiver.loadAs(out, owner, Jvm.IFACE);
    owner.pushConstant(out, selector);
    owner.pushConstant(out, owner.function);
    owner.translator.helpers.find(Shortcuts.class, "methodEntry").call(out);
    out.visitTypeInsn(CHECKCAST, Signatures.internalName(signature));
  }

  /** Takes an entry, and then what a function takes. */
  static void callEntry(MethodVisitor out, Signature signature) {
    String entryClass = Signatures.internalName(signature);
    out.visitMethodInsn(INVOKEVIRTUAL, entryClass, "call", Signatures.descriptor(signature), false);
  }

  /**
   * Takes what a function takes. Each site has a private method, so that HotSpot profiles it alone.
   */
  void testReceivers(MethodVisitor out, int pc, Image.Selector selector, Signature signature) {
    String key = "call " + pc;
    String descriptor = Signatures.descriptor(signature);
    if (!owner.hasPrivateMethod(key)) {
      writeSite(owner.beginPrivateMethod(key, "call", descriptor), selector, signature);
    }
    owner.callPrivateMethod(out, key, descriptor);
  }

  private void writeSite(MethodVisitor site, Image.Selector selector, Signature signature) {
    site.visitVarInsn(ALOAD, RECEIVER_SLOT);
    site.visitTypeInsn(CHECKCAST, Jvm.IFACE);
    site.visitVarInsn(ASTORE, RECEIVER_SLOT);
    for (Type type : selector.receivers()) {
      callIfHolds(site, type, selector);
    }
    methodEntry(site, Operand.in(RECEIVER_SLOT, 'r', Jvm.IFACE), selector, signature);
    loadArguments(site, signature);
    callEntry(site, signature);
    Jvm.end(site, Signatures.returnOpcode(signature));
  }

  private void callIfHolds(MethodVisitor site, Type type, Image.Selector selector) {
    Function entry = owner.function.image.dispatch(type, selector);
    Signature signature = entry.code.header.signature();
    Label other = new Label();
    site.visitVarInsn(ALOAD, RECEIVER_SLOT);
    site.visitFieldInsn(GETFIELD, Jvm.IFACE, "type", TYPE);
    owner.pushConstant(site, type);
    site.visitJumpInsn(IF_ACMPNE, other);
    Function method = owner.function.image.filters.isEmpty() ? behind(entry) : null;
    if (method != null) {
      site.visitVarInsn(ALOAD, RECEIVER_SLOT);
      site.visitFieldInsn(GETFIELD, Jvm.IFACE, "ref", Jvm.descriptor('r'));
      site.visitVarInsn(ASTORE, RECEIVER_SLOT);
    }
    Function called = method != null ? method : entry;
    owner.dispatches.add(new ClassBuilder.Dispatch(type, selector, called));
    new Entries(owner).passOn(site, called, 0);
    site.visitInsn(Signatures.returnOpcode(signature));
    site.visitLabel(other);
  }

  /** The method, if all that a wrapper does is to call it on the reference in the interface. */
  private static @Nullable Function behind(Function wrapper) {
    int[] code = wrapper.code.instructions;
    // It loads and unboxes the receiver, loads the other parameters, calls, and returns.
    int call = 3 + 2 * (wrapper.paramCount - 1);
    if (code.length != call + 3 || code[2] != Op.UNBOX_R || code[call] != Op.CALL) {
      return null;
    }
    Function method = wrapper.callee(code[call + 1]);
    boolean takesTheSame =
        Signatures.descriptor(method.code.header.signature())
                .equals(Signatures.descriptor(wrapper.code.header.signature()))
            && method.code.header.signature().paramStruct(0).isEmpty();
    return (method.stub == null && takesTheSame) ? method : null;
  }

  private static void loadArguments(MethodVisitor site, Signature signature) {
    site.visitVarInsn(ALOAD, 0);
    site.visitVarInsn(ILOAD, 1);
    Signatures.loadParams(site, signature, RECEIVER_SLOT);
  }
}
