package dev.gmpgo.vm.translate;

import static org.objectweb.asm.Opcodes.GOTO;
import static org.objectweb.asm.Opcodes.ICONST_0;
import static org.objectweb.asm.Opcodes.IFEQ;
import static org.objectweb.asm.Opcodes.IFNE;
import static org.objectweb.asm.Opcodes.IRETURN;

import dev.gmpgo.vm.helper.Windows;
import dev.gmpgo.vm.type.Type;
import java.util.List;
import org.objectweb.asm.Label;
import org.objectweb.asm.MethodVisitor;

/** Writes the part of an append that finds room. */
final class Growths {
  private final ClassBuilder owner;
  private final MethodVisitor out;
  private final Helpers helpers;
  private final Detours detours;
  private final Body body;

  Growths(ClassBuilder owner, MethodVisitor out, Detours detours, Body body) {
    this.owner = owner;
    this.out = out;
    this.detours = detours;
    this.body = body;
    helpers = owner.translator.helpers;
  }

  /**
   * Pushes a base for the slice with room for {@code count} more elements. The slice and {@code
   * added} are the instruction's operands, which have been popped.
   */
  void makeRoom(int pc, Split slice, Operand added, Operand count, Type elem) {
    if (detours.isInFirstCopy()) {
      Label detour = detours.add(pc, List.of(Operand.of(slice), added));
      testRoom(slice, count, IFEQ, detour);
      slice.base().loadAs(out, owner, Jvm.SLICE);
    } else if (body == Body.ATTEMPT) {
      Label hasRoom = new Label();
      testRoom(slice, count, IFNE, hasRoom);
      out.visitInsn(ICONST_0);
      out.visitInsn(IRETURN);
      out.visitLabel(hasRoom);
      slice.base().loadAs(out, owner, Jvm.SLICE);
    } else {
      growIfFull(slice, count, elem);
    }
  }

  /** A steady function may be inlined into a loop, so HotSpot is to learn if it never grows. */
  private void growIfFull(Split slice, Operand count, Type elem) {
    Label done = new Label();
    if (owner.isSteady(body)) {
      Label isFull = new Label();
      testRoom(slice, count, IFEQ, isFull);
      slice.base().loadAs(out, owner, Jvm.SLICE);
      out.visitJumpInsn(GOTO, done);
      out.visitLabel(isFull);
    }
    slice.loadParts(out, owner);
    count.loadAsInt(out, owner);
    owner.pushConstant(out, elem);
    helpers.find(Windows.class, "extend").call(out);
    out.visitLabel(done);
  }

  private void testRoom(Split slice, Operand count, int jump, Label target) {
    slice.loadParts(out, owner);
    count.loadAsInt(out, owner);
    helpers.find(Windows.class, "hasRoom").call(out);
    out.visitJumpInsn(jump, target);
  }
}
