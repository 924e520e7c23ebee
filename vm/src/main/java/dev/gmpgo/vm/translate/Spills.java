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
import static org.objectweb.asm.Opcodes.LRETURN;
import static org.objectweb.asm.Opcodes.PUTFIELD;
import static org.objectweb.asm.Opcodes.RETURN;
import static org.objectweb.asm.Opcodes.SWAP;

import dev.gmpgo.vm.helper.Shortcuts;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;
import org.objectweb.asm.Label;
import org.objectweb.asm.MethodVisitor;

/**
 * Writes the paths by which a translated body becomes a heap frame. They follow the body, and only
 * pass the live values to a private method, so that they count little against HotSpot's inlining.
 */
final class Spills {
  private record Site(Label label, int pc, List<Operand> stack, boolean isTailCall) {}

  /** What a frame is given, and in which of its slots. */
  private record Contents(List<Operand> values, List<Integer> slots, int sp) {}

  private record Handler(Label label, int pc) {}

  private final ClassBuilder owner;
  private final MethodVisitor out;
  private final Locals locals;
  private final Flow flow;
  private final Body body;
  private final List<Site> sites = new ArrayList<>();
  private final List<Handler> handlers = new ArrayList<>();

  /** The code that passes on one set of values, which sites share. */
  private final Map<String, Label> passages = new HashMap<>();

  private @Nullable Label ownFault;

  Spills(ClassBuilder owner, MethodVisitor out, Locals locals, Flow flow, Body body) {
    this.owner = owner;
    this.out = out;
    this.locals = locals;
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
  void handOver(List<Operand> params) {
    List<Integer> slots = new ArrayList<>();
    while (slots.size() < params.size()) {
      slots.add(slots.size());
    }
    out.visitInsn(ICONST_0);
    spill(new Contents(params, slots, owner.function.localCount));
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
      Contents contents = contents(flow.liveBefore(site.pc), site.pc, site.stack);
      Label passage = new Label();
      Label shared = passages.putIfAbsent(describe(contents, true), passage);
      if (shared == null) {
        out.visitLabel(passage);
        spill(contents);
      }
      out.visitJumpInsn(GOTO, shared == null ? leave : shared);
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
    spill(contents(flow.liveInPanic(), 0, List.of()));
    out.visitVarInsn(ALOAD, body.contextSlot());
    out.visitInsn(SWAP);
    owner.translator.helpers.ofContext("raiseOnceSpilled").call(out);
  }

  private Label add(Site site) {
    sites.add(site);
    return site.label;
  }

  private void returnNothing() {
    String result = Signatures.result(owner.function.code.header.signature());
    if (body.isResumption() || result.isEmpty()) {
      out.visitInsn(RETURN);
    } else {
      Jvm.pushZero(out, result.charAt(0));
      out.visitInsn(Jvm.forKind(LRETURN, result.charAt(0)));
    }
  }

  private Contents contents(BitSet live, int pc, List<Operand> stack) {
    List<Operand> values = new ArrayList<>();
    List<Integer> slots = new ArrayList<>();
    for (int local = live.nextSetBit(0); local >= 0; local = live.nextSetBit(local + 1)) {
      values.add(locals.at(local, pc));
      slots.add(local);
    }
    int sp = owner.function.localCount;
    for (Operand operand : stack) {
      values.add(operand);
      slots.add(sp++);
    }
    return new Contents(values, slots, sp);
  }

  /** A text that is the same for contents that one method can store, or that one path can pass. */
  private String describe(Contents contents, boolean withPlaces) {
    StringBuilder text = new StringBuilder("spill");
    for (int i = 0; i < contents.values.size(); i++) {
      Operand value = contents.values.get(i);
      Split split = value.split();
      text.append(' ').append(contents.slots.get(i));
      text.append(split == null ? String.valueOf(value.kind()) : split.form());
      for (Operand part : withPlaces ? value.parts() : List.<Operand>of()) {
        Object constant = part.constant();
        text.append(',').append(part.slot());
        if (constant != null) {
          text.append('=')
              .append(part.kind() == 'r' && !part.isNil() ? owner.numberOf(constant) : constant);
        }
      }
    }
    return text.toString();
  }

  /** Takes the pc from the JVM's stack. */
  private void spill(Contents contents) {
    out.visitVarInsn(ALOAD, body.isResumption() ? Body.FRAME_SLOT : body.contextSlot());
    StringBuilder kinds = new StringBuilder();
    for (Operand value : contents.values) {
      for (Operand part : value.parts()) {
        part.load(out, owner);
        kinds.append(part.kind());
      }
    }
    if (kinds.length() > Signatures.MAX_PARAMS) {
      throw new TooLargeException();
    }
    String source = body.isResumption() ? Jvm.FRAME : Jvm.CONTEXT;
    String descriptor = "(IL" + source + ";" + Jvm.descriptors(kinds) + ")V";
    String key = describe(contents, false);
    if (!owner.hasPrivateMethod(key)) {
      MethodVisitor method = owner.beginPrivateMethod(key, "spill", descriptor);
      writeSpill(method, contents, Signatures.inSlots(kinds.toString(), 2));
    }
    owner.callPrivateMethod(out, key, descriptor);
  }

  private void writeSpill(MethodVisitor method, Contents contents, List<Operand> params) {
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
    Jvm.pushInt(method, contents.sp);
    method.visitFieldInsn(PUTFIELD, Jvm.FRAME, "sp", "I");
    int next = 0;
    for (int i = 0; i < contents.values.size(); i++) {
      Operand value = contents.values.get(i);
      List<Operand> parts = params.subList(next, next + value.parts().size());
      next += parts.size();
      pushFrameSlot(method, 1, value.kind(), contents.slots.get(i));
      Split split = value.split();
      if (split == null) {
        parts.get(0).load(method, owner);
      } else {
        new Split(split.form(), parts).join(method, owner);
      }
      Jvm.toBits(method, value.kind());
      method.visitInsn(value.kind() == 'r' ? AASTORE : LASTORE);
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
