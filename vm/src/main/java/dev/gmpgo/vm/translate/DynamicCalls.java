package dev.gmpgo.vm.translate;

import static org.objectweb.asm.Opcodes.ALOAD;
import static org.objectweb.asm.Opcodes.CHECKCAST;
import static org.objectweb.asm.Opcodes.GETFIELD;
import static org.objectweb.asm.Opcodes.IF_ACMPNE;
import static org.objectweb.asm.Opcodes.ILOAD;
import static org.objectweb.asm.Opcodes.INVOKEVIRTUAL;

import dev.gmpgo.vm.bytecode.Signature;
import dev.gmpgo.vm.link.Closure;
import dev.gmpgo.vm.link.Function;
import dev.gmpgo.vm.link.Image;
import dev.gmpgo.vm.type.Type;
import java.util.List;
import org.objectweb.asm.Label;
import org.objectweb.asm.MethodVisitor;

/**
 * Writes the calls of func values and through interfaces. Each site has a private method, which
 * takes what a function takes, so that HotSpot profiles it alone.
 */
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

  void closure(MethodVisitor out, int pc, Signature signature) {
    MethodVisitor site = begin(out, pc, signature);
    loadReceiver(site, Jvm.name(Closure.class));
    owner.translator.helpers.find(Shortcuts.class, "closureEntry").call(site);
    callEntry(site, signature);
  }

  void method(MethodVisitor out, int pc, Image.Selector selector, Signature signature) {
    MethodVisitor site = begin(out, pc, signature);
    List<Type> seen = List.copyOf(selector.receivers());
    for (Type type : seen.size() <= MAX_TESTED_TYPES ? seen : List.<Type>of()) {
      callIfHolds(site, type, owner.function.image.dispatch(type, selector));
    }
    loadReceiver(site, Jvm.IFACE);
    owner.pushConstant(site, selector);
    owner.pushConstant(site, owner.function);
    owner.translator.helpers.find(Shortcuts.class, "methodEntry").call(site);
    callEntry(site, signature);
  }

  private void callIfHolds(MethodVisitor site, Type type, Function entry) {
    Signature signature = entry.code.header.signature();
    Label other = new Label();
    loadReceiver(site, Jvm.IFACE);
    site.visitFieldInsn(GETFIELD, Jvm.IFACE, "type", TYPE);
    owner.pushConstant(site, type);
    site.visitJumpInsn(IF_ACMPNE, other);
    loadArguments(site, signature);
    owner.callDirectly(site, entry);
    site.visitInsn(Signatures.returnOpcode(signature));
    site.visitLabel(other);
  }

  private MethodVisitor begin(MethodVisitor out, int pc, Signature signature) {
    String key = "call " + pc;
    String descriptor = Signatures.descriptor(signature);
    MethodVisitor site = owner.beginPrivateMethod(key, "call", descriptor);
    owner.callPrivateMethod(out, key, descriptor);
    return site;
  }

  private static void callEntry(MethodVisitor site, Signature signature) {
    String entryClass = Signatures.internalName(signature);
    site.visitTypeInsn(CHECKCAST, entryClass);
    loadArguments(site, signature);
    site.visitMethodInsn(
        INVOKEVIRTUAL, entryClass, "call", Signatures.descriptor(signature), false);
    Jvm.end(site, Signatures.returnOpcode(signature));
  }

  private static void loadReceiver(MethodVisitor site, String type) {
    site.visitVarInsn(ALOAD, RECEIVER_SLOT);
    site.visitTypeInsn(CHECKCAST, type);
  }

  private static void loadArguments(MethodVisitor site, Signature signature) {
    site.visitVarInsn(ALOAD, 0);
    site.visitVarInsn(ILOAD, 1);
    Signatures.loadParams(site, signature, RECEIVER_SLOT);
  }
}
