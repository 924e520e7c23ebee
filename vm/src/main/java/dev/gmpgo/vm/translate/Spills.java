package dev.gmpgo.vm.translate;

import static org.objectweb.asm.Opcodes.ALOAD;
import static org.objectweb.asm.Opcodes.ATHROW;
import static org.objectweb.asm.Opcodes.GOTO;
import static org.objectweb.asm.Opcodes.ICONST_0;
import static org.objectweb.asm.Opcodes.IFNE;
import static org.objectweb.asm.Opcodes.LRETURN;
import static org.objectweb.asm.Opcodes.RETURN;
import static org.objectweb.asm.Opcodes.SWAP;

import dev.gmpgo.vm.helper.Shortcuts;
import dev.gmpgo.vm.machine.PanicToCome;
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
 * pass the live values to a {@link SpillClass}, so that they count little against HotSpot's
 * inlining.
 */
final class Spills {
  private record Site(Label label, int pc, List<Operand> stack, boolean isTailCall) {}

  /** What a frame is given, and in which of its slots. */
  private record Contents(List<Operand> values, int[] slots, int sp) {}

  private record Handler(Label label, int pc) {}

  private final ClassBuilder owner;
  private final MethodVisitor out;
  private final Locals locals;
  private final Flow flow;
  private final Body body;
  private final boolean isSteady;
  private final SpillClass stops;
  private final SpillClass panics;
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
    isSteady = owner.isSteady(body);
    stops = owner.spillClass("$Stopped", body);
    panics = owner.spillClass("$Panicked", body);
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
    int[] slots = new int[params.size()];
    for (int slot = 0; slot < slots.length; slot++) {
      slots[slot] = slot;
    }
    out.visitInsn(ICONST_0);
    spill(new Contents(params, slots, owner.function.localCount), stops);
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
      Label shared = passages.putIfAbsent(describe(contents), passage);
      if (shared == null) {
        out.visitLabel(passage);
        spill(contents, stops);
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
    if (isSteady) {
      Jvm.construct(out, Jvm.name(PanicToCome.class));
      out.visitInsn(ATHROW);
    } else {
      returnNothing();
    }
  }

  /**
   * Only a recovery can go on in this frame. Callers spill in full, as for any stop, unless the
   * function is steady and so cannot recover.
   */
  private void writeHandlers() {
    Label shared = new Label();
    for (Handler handler : handlers) {
      out.visitLabel(handler.label);
      Jvm.pushInt(out, handler.pc);
      out.visitJumpInsn(GOTO, shared);
    }
    out.visitLabel(shared);
    spill(contents(flow.liveInPanic(), 0, List.of()), panics);
    if (isSteady) {
      owner.translator.helpers.ofContext("asGoFault").call(out);
      out.visitInsn(ATHROW);
    } else {
      out.visitVarInsn(ALOAD, body.contextSlot());
      out.visitInsn(SWAP);
      owner.translator.helpers.ofContext("raiseOnceSpilled").call(out);
    }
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
    int[] slots = new int[live.cardinality() + stack.size()];
    for (int local = live.nextSetBit(0); local >= 0; local = live.nextSetBit(local + 1)) {
      slots[values.size()] = local;
      values.add(locals.at(local, pc));
    }
    int sp = owner.function.localCount;
    for (Operand operand : stack) {
      slots[values.size()] = sp++;
      values.add(operand);
    }
    return new Contents(values, slots, sp);
  }

  /** A text that is the same for contents that one path can pass. */
  private String describe(Contents contents) {
    StringBuilder text = new StringBuilder();
    for (int i = 0; i < contents.slots.length; i++) {
      Operand value = contents.values.get(i);
      Split split = value.split();
      text.append(' ').append(contents.slots[i]).append(value.kind());
      text.append(split == null ? "" : split.form());
      for (Operand part : value.parts()) {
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
  private void spill(Contents contents, SpillClass storer) {
    out.visitVarInsn(ALOAD, body.isResumption() ? Body.FRAME_SLOT : body.contextSlot());
    for (Operand value : contents.values) {
      for (Operand part : value.parts()) {
        part.load(out, owner);
      }
    }
    storer.call(out, contents.values, contents.slots, contents.sp);
  }
}
