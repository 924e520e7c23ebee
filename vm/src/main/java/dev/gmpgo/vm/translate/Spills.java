package dev.gmpgo.vm.translate;

import static org.objectweb.asm.Opcodes.AASTORE;
import static org.objectweb.asm.Opcodes.ALOAD;
import static org.objectweb.asm.Opcodes.ASTORE;
import static org.objectweb.asm.Opcodes.ATHROW;
import static org.objectweb.asm.Opcodes.GETFIELD;
import static org.objectweb.asm.Opcodes.GOTO;
import static org.objectweb.asm.Opcodes.ICONST_0;
import static org.objectweb.asm.Opcodes.IFNE;
import static org.objectweb.asm.Opcodes.ILOAD;
import static org.objectweb.asm.Opcodes.LASTORE;
import static org.objectweb.asm.Opcodes.LLOAD;
import static org.objectweb.asm.Opcodes.LRETURN;
import static org.objectweb.asm.Opcodes.PUTFIELD;
import static org.objectweb.asm.Opcodes.RETURN;
import static org.objectweb.asm.Opcodes.SWAP;

import dev.gmpgo.vm.translate.Operands.Operand;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.List;
import org.jspecify.annotations.Nullable;
import org.objectweb.asm.Label;
import org.objectweb.asm.MethodVisitor;

/**
 * Writes the paths by which a translated body becomes a heap frame. They follow the body, and only
 * pass the live values to a private method, so that they count little against HotSpot's inlining.
 */
final class Spills {
  private record Site(Label label, int pc, List<Operand> stack, boolean isTailCall) {}

  private record Handler(Label label, int pc) {}

  private final ClassBuilder owner;
  private final MethodVisitor out;
  private final Operands operands;
  private final Flow flow;
  private final Body body;
  private final List<Site> sites = new ArrayList<>();
  private final List<Handler> handlers = new ArrayList<>();
  private @Nullable Label ownFault;

  Spills(ClassBuilder owner, MethodVisitor out, Operands operands, Flow flow, Body body) {
    this.owner = owner;
    this.out = out;
    this.operands = operands;
    this.flow = flow;
    this.body = body;
  }

  /**
   * Where to jump, with nothing on the JVM's stack, to leave a frame that goes on at {@code pc}.
   */
  Label at(int pc, List<Operand> stack) {
    return add(new Site(new Label(), pc, stack, false));
  }

  /** Likewise after a wrapper's last call. Nobody sees its frame, so it need not wait in one. */
  Label afterTailCall(int pc) {
    return add(new Site(new Label(), pc, List.of(), true));
  }

  /** Where a panic goes to leave a frame that is in the instruction at {@code pc}. */
  Label panicIn(int pc) {
    Handler handler = new Handler(new Label(), pc + 1);
    handlers.add(handler);
    return handler.label;
  }

  /** Where a native's {@code NullPointerException} goes, which is our fault and no panic. */
  Label ownFault() {
    if (ownFault == null) {
      ownFault = new Label();
    }
    return ownFault;
  }

  /** Writes a whole function that only makes a frame of its parameters, for the interpreter. */
  void handOver(int paramCount) {
    BitSet params = new BitSet();
    params.set(0, paramCount);
    out.visitInsn(ICONST_0);
    spill(params, List.of());
    returnNothing();
  }

  /** Writes every path that has been asked for. */
  void finish() {
    Label leave = new Label();
    for (Site site : sites) {
      out.visitLabel(site.label);
      if (site.isTailCall) {
        out.visitVarInsn(ALOAD, body.contextSlot());
        owner.translator.helpers.ofContext("isSwitching").call(out);
        out.visitJumpInsn(IFNE, leave);
      }
      Jvm.pushInt(out, site.pc);
      spill(flow.liveBefore(site.pc), site.stack);
      out.visitJumpInsn(GOTO, leave);
    }
    if (ownFault != null) {
      out.visitLabel(ownFault);
      owner.translator.helpers.find(Shortcuts.class, "ownFault").call(out);
      out.visitInsn(ATHROW);
    }
    if (!handlers.isEmpty()) {
      writeHandlers();
    }
    out.visitLabel(leave);
    returnNothing();
  }

  /** Only a recovery can go on in this frame, but callers spill in full, as for any stop. */
  private void writeHandlers() {
    Label shared = new Label();
    for (Handler handler : handlers) {
      out.visitLabel(handler.label);
      Jvm.pushInt(out, handler.pc);
      out.visitJumpInsn(GOTO, shared);
    }
    out.visitLabel(shared);
    Tripwires.call(out, owner.name);
    spill(flow.liveInPanic(), List.of());
    out.visitVarInsn(ALOAD, body.contextSlot());
    out.visitInsn(SWAP);
    owner.translator.helpers.ofContext("raiseOnceSpilled").call(out);
  }

  private Label add(Site site) {
    sites.add(site);
    return site.label;
  }

  private void returnNothing() {
    String results = owner.function.results;
    if (body.isResumption() || results.isEmpty()) {
      out.visitInsn(RETURN);
    } else {
      Jvm.pushZero(out, results.charAt(0));
      out.visitInsn(Jvm.forKind(LRETURN, results.charAt(0)));
    }
  }

  /** Takes the pc from the JVM's stack. */
  private void spill(BitSet locals, List<Operand> stack) {
    if (locals.cardinality() + stack.size() > Signatures.MAX_PARAMS) {
      throw new TooLargeException();
    }
    out.visitVarInsn(ALOAD, body.isResumption() ? Body.FRAME_SLOT : body.contextSlot());
    StringBuilder kinds = new StringBuilder();
    List<Integer> slots = new ArrayList<>();
    for (int local = locals.nextSetBit(0); local >= 0; local = locals.nextSetBit(local + 1)) {
      operands.load(operands.local(local));
      kinds.append(operands.local(local).kind());
      slots.add(local);
    }
    int sp = owner.function.code.locals.length();
    for (Operand operand : stack) {
      operands.load(operand);
      kinds.append(operand.kind());
      slots.add(sp++);
    }
    String source = body.isResumption() ? Jvm.FRAME : Jvm.CONTEXT;
    String descriptor = "(IL" + source + ";" + Jvm.descriptors(kinds) + ")V";
    String key = "spill " + kinds + slots;
    if (!owner.hasPrivateMethod(key)) {
      writeSpill(owner.beginPrivateMethod(key, "spill", descriptor), kinds.toString(), slots, sp);
    }
    owner.callPrivateMethod(out, key, descriptor);
  }

  private void writeSpill(MethodVisitor method, String kinds, List<Integer> slots, int sp) {
    method.visitVarInsn(ALOAD, 1);
    if (!body.isResumption()) {
      owner.pushConstant(method, owner.function);
      owner.translator.helpers.ofContext("spill").call(method);
    }
    method.visitVarInsn(ASTORE, 1);
    method.visitVarInsn(ALOAD, 1);
    method.visitVarInsn(ILOAD, 0);
    method.visitFieldInsn(PUTFIELD, Jvm.FRAME, "pc", "I");
    method.visitVarInsn(ALOAD, 1);
    Jvm.pushInt(method, sp);
    method.visitFieldInsn(PUTFIELD, Jvm.FRAME, "sp", "I");
    int param = 2;
    for (int i = 0; i < kinds.length(); i++) {
      char kind = kinds.charAt(i);
      pushFrameSlot(method, 1, kind, slots.get(i));
      method.visitVarInsn(Jvm.forKind(LLOAD, kind), param);
      Jvm.toBits(method, kind);
      method.visitInsn(kind == 'r' ? AASTORE : LASTORE);
      param += Jvm.size(kind);
    }
    Jvm.end(method, RETURN);
  }

  /** Pushes the array that holds a slot of the frame in JVM local {@code frame}, and the index. */
  static void pushFrameSlot(MethodVisitor out, int frame, char kind, int slot) {
    out.visitVarInsn(ALOAD, frame);
    if (kind == 'r') {
      out.visitFieldInsn(GETFIELD, Jvm.FRAME, "refs", "[Ljava/lang/Object;");
    } else {
      out.visitFieldInsn(GETFIELD, Jvm.FRAME, "words", "[J");
    }
    Jvm.pushInt(out, slot);
  }
}
