package dev.gmpgo.vm.translate;

import static org.objectweb.asm.Opcodes.ALOAD;
import static org.objectweb.asm.Opcodes.ASTORE;
import static org.objectweb.asm.Opcodes.CHECKCAST;

import dev.gmpgo.vm.bytecode.Element;
import dev.gmpgo.vm.type.Type;
import java.util.List;
import org.objectweb.asm.MethodVisitor;

/**
 * Moves an array such as {@code [2]int} element by element. That is quicker than a general copy,
 * and lets HotSpot keep a short-lived one in registers.
 */
final class ShortArrays {
  private static final int MOST_LENGTH = 4;

  private ShortArrays() {}

  static boolean isShort(Type array) {
    return array.length() > 0 && array.length() <= MOST_LENGTH && !array.elem().isAggregate;
  }

  /** The body of a method whose parameters are the target and the source, which may overlap. */
  static void assignEachElement(ClassBuilder owner, MethodVisitor body, Type array) {
    Helpers helpers = owner.translator.helpers;
    Element element = array.elem().element;
    String kinds = String.valueOf(element.kind().letter).repeat((int) array.length());
    List<Operand> held = Signatures.inSlots(kinds, 2);
    for (int slot = 0; slot < 2; slot++) {
      body.visitVarInsn(ALOAD, slot);
      body.visitTypeInsn(CHECKCAST, Jvm.SLICE);
      body.visitVarInsn(ASTORE, slot);
    }
    for (int i = 0; i < held.size(); i++) {
      body.visitVarInsn(ALOAD, 1);
      Jvm.pushInt(body, i);
      helpers.elementReader("getAt", element).call(body);
      held.get(i).store(body);
    }
    for (int i = 0; i < held.size(); i++) {
      body.visitVarInsn(ALOAD, 0);
      Jvm.pushInt(body, i);
      held.get(i).load(body, owner);
      helpers.elementWriter("setAt", element).call(body);
    }
  }
}
