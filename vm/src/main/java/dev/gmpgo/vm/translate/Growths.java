package dev.gmpgo.vm.translate;

import static org.objectweb.asm.Opcodes.GOTO;
import static org.objectweb.asm.Opcodes.IFEQ;

import dev.gmpgo.vm.helper.Windows;
import dev.gmpgo.vm.type.Type;
import org.objectweb.asm.Label;
import org.objectweb.asm.MethodVisitor;

/**
 * Writes the part of an append that finds room. A call in a loop, however seldom it is made, keeps
 * HotSpot from moving any load or check out of that loop. So an append that may be the only call in
 * one has its own test for room, by which HotSpot learns if it never has to grow.
 */
final class Growths {
  private final ClassBuilder owner;
  private final MethodVisitor out;
  private final Helpers helpers;
  private final Polls polls;
  private final boolean isSteady;

  Growths(ClassBuilder owner, MethodVisitor out, Polls polls, Body body) {
    this.owner = owner;
    this.out = out;
    this.polls = polls;
    helpers = owner.translator.helpers;
    isSteady = owner.isSteady(body);
  }

  /** Pushes a base for the slice with room for {@code count} more elements. */
  void makeRoom(int pc, Split slice, Operand count, Type elem) {
    Label done = new Label();
    if (isSteady || polls.isInLeafLoop(pc)) {
      Label isFull = new Label();
      slice.loadParts(out, owner);
      count.loadAsInt(out, owner);
      helpers.find(Windows.class, "hasRoom").call(out);
      out.visitJumpInsn(IFEQ, isFull);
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
}
