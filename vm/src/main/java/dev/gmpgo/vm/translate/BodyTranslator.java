package dev.gmpgo.vm.translate;

import static org.objectweb.asm.Opcodes.AALOAD;
import static org.objectweb.asm.Opcodes.ACC_PUBLIC;
import static org.objectweb.asm.Opcodes.ACC_STATIC;
import static org.objectweb.asm.Opcodes.ACONST_NULL;
import static org.objectweb.asm.Opcodes.ALOAD;
import static org.objectweb.asm.Opcodes.ASTORE;
import static org.objectweb.asm.Opcodes.CHECKCAST;
import static org.objectweb.asm.Opcodes.DUP;
import static org.objectweb.asm.Opcodes.GETFIELD;
import static org.objectweb.asm.Opcodes.GOTO;
import static org.objectweb.asm.Opcodes.IFEQ;
import static org.objectweb.asm.Opcodes.IFLT;
import static org.objectweb.asm.Opcodes.IFNE;
import static org.objectweb.asm.Opcodes.IFNONNULL;
import static org.objectweb.asm.Opcodes.IFNULL;
import static org.objectweb.asm.Opcodes.ILOAD;
import static org.objectweb.asm.Opcodes.IOR;
import static org.objectweb.asm.Opcodes.ISTORE;
import static org.objectweb.asm.Opcodes.ISUB;
import static org.objectweb.asm.Opcodes.L2I;
import static org.objectweb.asm.Opcodes.LALOAD;
import static org.objectweb.asm.Opcodes.LCONST_0;
import static org.objectweb.asm.Opcodes.LCONST_1;
import static org.objectweb.asm.Opcodes.NOP;
import static org.objectweb.asm.Opcodes.RETURN;

import dev.gmpgo.runtime.sched.MContext;
import dev.gmpgo.vm.bytecode.Effect;
import dev.gmpgo.vm.bytecode.Instruction;
import dev.gmpgo.vm.bytecode.Op;
import dev.gmpgo.vm.link.Function;
import dev.gmpgo.vm.link.Image;
import dev.gmpgo.vm.link.Resumption;
import dev.gmpgo.vm.machine.Goroutine;
import dev.gmpgo.vm.ops.Panics;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.SortedMap;
import java.util.TreeMap;
import org.jspecify.annotations.Nullable;
import org.objectweb.asm.Label;
import org.objectweb.asm.MethodVisitor;
import org.objectweb.asm.Type;

/** Translates a range of a function's instructions into one method, in one pass. */
final class BodyTranslator {
  // A guess at a Java frame, which is largest while the JVM interprets it.
  private static final int FRAME_BYTES = 160;
  private static final int SLOT_BYTES = 16;

  private final ClassBuilder owner;
  private final MethodVisitor out;
  private final Body body;
  private final Function function;
  private final int[] code;
  private final Flow flow;
  private final Locals locals;
  private final Operands operands;
  private final Spills spills;
  private final ValueTranslator values;
  private final CallTranslator calls;
  private final Selections selections;
  private final Strips strips;
  private final Probes probes;
  private final Polls polls;
  private final Detours detours;
  private final SortedMap<Integer, Label> labels = new TreeMap<>();

  /** Control that leaves this range of instructions goes to the interpreter. */
  private int start;

  private int end;

  /** Whether control can fall into the next instruction. */
  private boolean reachable = true;

  /** The code of one source line that may panic, from its first such instruction. */
  private @Nullable Label guardEnd;

  private Label guardStart = new Label();

  private int guardedLine;

  /** Where the panics of that line go. */
  private @Nullable Label lineHandler;

  private BodyTranslator(ClassBuilder owner, MethodVisitor out, Body body, Flow flow) {
    this.owner = owner;
    this.out = out;
    this.body = body;
    function = owner.function;
    code = function.code.instructions;
    this.flow = flow;
    locals = new Locals(function, flow.webs, body.firstLocalSlot());
    operands = new Operands(owner, out, locals);
    spills = new Spills(owner, out, locals, flow, body);
    strips = new Strips(owner, out, operands, locals);
    polls = new Polls(function, out, operands, locals, spills, flow, body);
    detours = new Detours(owner, out, operands, locals, flow);
    Growths growths = new Growths(owner, out, detours, body);
    SliceTranslator slices = new SliceTranslator(owner, out, operands, flow.uses, strips, growths);
    values = new ValueTranslator(owner, out, operands, locals, flow.uses, slices, body);
    calls = new CallTranslator(owner, out, operands, spills, flow.uses, body);
    selections = new Selections(owner, out, operands, locals, values, flow, body);
    probes = new Probes(owner, out, operands, spills, body);
  }

  /** Writes the static method that is a call of the owner's function, or an attempt at one. */
  static void function(ClassBuilder owner, Body body, boolean withBody) {
    String descriptor = owner.translator.descriptor(owner.function, body);
    MethodVisitor out =
        owner.writer.visitMethod(ACC_PUBLIC | ACC_STATIC, ClassBuilder.RUN, descriptor, null, null);
    new BodyTranslator(owner, out, body, owner.translator.newFlow(owner.function))
        .writeFunction(withBody);
    out.visitMaxs(0, 0);
  }

  /**
   * Writes {@link Resumption#resume} for frames that stand at {@code pc}, as far as {@code end}.
   */
  static void resumption(ClassBuilder owner, Flow flow, int pc, int end, boolean withBody) {
    String descriptor = "(" + Type.getDescriptor(MContext.class) + ")V";
    MethodVisitor out = owner.writer.visitMethod(ACC_PUBLIC, "resume", descriptor, null, null);
    if (withBody) {
      new BodyTranslator(owner, out, Body.RESUMPTION, flow).writeResumption(pc, end);
    } else {
      out.visitInsn(RETURN);
    }
    out.visitMaxs(0, 0);
  }

  private void writeFunction(boolean withBody) {
    List<Operand> params = new ArrayList<>();
    while (params.size() < function.paramCount) {
      params.add(locals.arrival(params.size(), owner.translator.conventions.of(function)));
    }
    if (!withBody) {
      spills.handOver(params);
      return;
    }
    BitSet live = flow.liveBefore(0);
    for (int local = live.nextSetBit(0); local >= 0; local = live.nextSetBit(local + 1)) {
      Operand place = locals.at(local, 0);
      operands.beginInstruction();
      operands.push(local < params.size() ? params.get(local) : Operand.zero(place.kind()));
      operands.storeIn(place);
    }
    setRange(0, code.length);
    if (function.debugTable != null) {
      owner.pushConstant(out, function);
      owner.translator.helpers.find(Function.class, "hasTraps").call(out);
      out.visitJumpInsn(IFNE, spills.at(0, List.of()));
    }
    if (owner.isSteady(body)) {
      start = code[0] == Op.POLL ? 1 : 0;
    } else if (mayRecurse()) {
      out.visitVarInsn(ILOAD, body.stackLeftSlot());
      Jvm.pushInt(out, FRAME_BYTES + SLOT_BYTES * (function.code.slots + flow.webs.extraParts()));
      out.visitInsn(ISUB);
      out.visitInsn(DUP);
      out.visitVarInsn(ISTORE, body.stackLeftSlot());
      if (function.image.mode == Image.Mode.PLAIN
          && code[0] == Op.POLL
          && !flow.isTarget(0)
          && !probes.needsInterpreter(0)) {
        // One test serves the poll too. HotSpot moves no load past a volatile one, so a call, which
        // may be inlined into a loop, looks at a plain copy of the flag.
        out.visitVarInsn(ALOAD, body.contextSlot());
        out.visitFieldInsn(GETFIELD, Jvm.CONTEXT, "preemptSign", "I");
        out.visitInsn(IOR);
        start = 1;
      }
      out.visitJumpInsn(IFLT, spills.at(0, List.of()));
    }
    translateRange();
  }

  /** A wrapper that calls a declared function can leave the check of the stack to that. */
  private boolean mayRecurse() {
    return flow.makesCalls() && function.unwrapped() == function;
  }

  private void writeResumption(int pc, int to) {
    out.visitVarInsn(ALOAD, body.contextSlot());
    out.visitTypeInsn(CHECKCAST, Jvm.CONTEXT);
    out.visitInsn(DUP);
    out.visitVarInsn(ASTORE, body.contextSlot());
    out.visitFieldInsn(GETFIELD, Jvm.CONTEXT, "g", Type.getDescriptor(Goroutine.class));
    out.visitFieldInsn(
        GETFIELD, Type.getInternalName(Goroutine.class), "top", "L" + Jvm.FRAME + ";");
    out.visitVarInsn(ASTORE, Body.FRAME_SLOT);
    out.visitVarInsn(ALOAD, body.contextSlot());
    out.visitFieldInsn(GETFIELD, Jvm.CONTEXT, "stackBudget", "I");
    out.visitVarInsn(ISTORE, body.stackLeftSlot());
    BitSet live = flow.liveBefore(pc);
    for (int local = live.nextSetBit(0); local >= 0; local = live.nextSetBit(local + 1)) {
      loadFromFrame(locals.at(local, pc), local);
    }
    String stack = flow.stackBefore(pc);
    int slot = function.localCount;
    for (Operand place : operands.settled(stack)) {
      loadFromFrame(place, slot++);
    }
    operands.reset(stack);
    // The interpreter has made the poll at a loop's head, but later rounds must.
    boolean atLoopHead = flow.isLoopHead(pc - 1);
    setRange(atLoopHead ? pc - 1 : pc, to);
    if (atLoopHead && function.image.mode == Image.Mode.COUNTED) {
      out.visitJumpInsn(GOTO, target(pc));
      reachable = false;
    }
    translateRange();
  }

  private void loadFromFrame(Operand place, int slot) {
    SpillClass.pushFrameSlot(out, Body.FRAME_SLOT, place.kind(), slot);
    out.visitInsn(place.kind() == 'r' ? AALOAD : LALOAD);
    Jvm.fromBits(out, place.kind());
    operands.beginInstruction();
    operands.produced(place.kind());
    operands.storeIn(place);
  }

  /** Also prepares for the loops in the range. */
  private void setRange(int from, int to) {
    start = from;
    end = to;
    for (int pc : flow.inLoops(from, to)) {
      if (flow.isLoopHead(pc) && function.image.mode == Image.Mode.PLAIN) {
        polls.prepare(pc, to);
        if (polls.hasDetours(pc)) {
          detours.prepare();
        }
      } else if (code[pc] == Op.GLOBAL) {
        values.fetchGlobal(code[pc + 1]);
      }
    }
  }

  private void translateRange() {
    owner.translator.work.addAndGet(end - start);
    translateBetween(start, end);
    if (reachable) {
      handOver(end);
    }
    endGuard();
    spills.finish();
  }

  private void translateBetween(int from, int to) {
    int pc = from;
    while (pc < to) {
      if (flow.isReachedFromBelow(pc) || labels.containsKey(pc)) {
        join(pc);
      }
      pc = reachable ? translateGuarded(pc) : pc + flow.describe(pc).length();
      Detours.Loop left = detours.leave(pc);
      if (left != null) {
        translateAgain(left);
      }
    }
  }

  /** Writes the second copy of a loop's body, as far as its detours lead. */
  private void translateAgain(Detours.Loop loop) {
    jumpIfReachable(loop.end());
    SortedMap<Integer, Label> inLoop = labels.subMap(loop.head(), loop.end());
    Map<Integer, Label> ofFirstCopy = new HashMap<>(inLoop);
    inLoop.clear();
    Label roundEnded = target(loop.head());
    strips.enter(null);
    for (Detours.Way way : loop.ways()) {
      finishStatement(way);
    }
    translateBetween(loop.head() + 1, loop.end());
    jumpIfReachable(loop.end());
    out.visitLabel(roundEnded);
    operands.reset(flow.stackBefore(loop.head()));
    polls.goRound(loop.head(), loop.entry());
    inLoop.putAll(ofFirstCopy);
  }

  /** To join the second copy within a statement would make objects of its split operands. */
  private void finishStatement(Detours.Way way) {
    out.visitLabel(way.label());
    operands.restore(way.stack());
    reachable = true;
    int pc = way.pc();
    while (reachable && !flow.isTarget(pc) && !flow.stackBefore(pc).isEmpty()) {
      pc = translateGuarded(pc);
    }
    jumpIfReachable(pc);
  }

  private int translateGuarded(int pc) {
    operands.beginInstruction();
    guard(pc);
    return translateObserved(pc);
  }

  private void jumpIfReachable(int pc) {
    if (reachable) {
      jump(pc);
    }
  }

  private void jump(int pc) {
    operands.settleBelow(0);
    out.visitJumpInsn(GOTO, target(pc));
    reachable = false;
  }

  /**
   * A place that jumps may lead to. Those from below may be out of range, as the verifier allows.
   */
  private void join(int pc) {
    if (reachable) {
      operands.settleBelow(0);
    }
    out.visitLabel(target(pc));
    operands.reset(flow.stackBefore(pc));
    reachable = true;
  }

  /** As {@link #translate}, with what the image's observers need around it. */
  private int translateObserved(int pc) {
    boolean isCall = flow.describe(pc).flow() == Instruction.Flow.CALLS;
    if (probes.needsInterpreter(pc) || (isCall && calls.needsInterpreter(pc))) {
      handOver(pc);
      return pc + flow.describe(pc).length();
    }
    probes.reportTouches(pc);
    boolean hasEntered = probes.enter(pc);
    int next = translate(pc);
    if (hasEntered) {
      probes.leave();
    }
    return next;
  }

  /** Returns the next instruction to translate. */
  private int translate(int pc) {
    int next = pc + flow.describe(pc).length();
    CountedLoop loop = strips.loop();
    if (loop != null && pc == loop.test) {
      strips.begin(loop, target(loop.exit));
      return next + flow.describe(next).length();
    } else if (loop != null && pc == loop.tail) {
      strips.end(loop, target(loop.exit));
      polls.goRound(loop.head, target(loop.head));
      reachable = false;
      return loop.end;
    }
    switch (code[pc]) {
      case Op.JUMP -> jump(code[pc + 1]);
      case Op.JUMP_IF, Op.JUMP_UNLESS -> {
        operands.settleBelow(1);
        operands.take(1);
        out.visitInsn(L2I);
        branch(IFNE, pc);
      }
      case Op.LOAD_W -> {
        SwitchTable table = flow.stackBefore(pc).isEmpty() ? SwitchTable.at(pc, code) : null;
        if (table == null) {
          return value(pc, next);
        }
        jumpBy(table, pc);
      }
      case Op.POLL -> poll(pc);
      case Op.CALL, Op.CALL_CLOSURE, Op.CALL_METHOD -> {
        if (calls.isNative(pc)) {
          callNative(pc);
        } else if (detours.attempts(pc)) {
          calls.attempt(pc, detours.add(pc, List.of()));
        } else {
          calls.call(pc);
        }
      }
      case Op.RETURN -> {
        if (body.isResumption()) {
          handOver(pc);
        } else {
          calls.leave();
          reachable = false;
        }
      }
      case Op.PANIC -> handOver(pc);
      case Op.RECOVER -> {
        handOverIf(owner.translator.helpers.find(Panics.class, "isUnwinding"), pc);
        out.visitInsn(ACONST_NULL);
        operands.produced('r');
      }
      case Op.SEND_W, Op.SEND_R, Op.RECV, Op.SELECT -> {
        operands.settleBelow(flow.describe(pc).takes().length());
        values.callHelper(pc, owner.translator.helpers.forInstruction(code[pc]));
        calls.parkIfTold(pc);
      }
      default -> next = value(pc, next);
    }
    return next;
  }

  private int value(int pc, int next) {
    int afterSelection = selections.translate(pc, end);
    if (afterSelection != pc) {
      return afterSelection;
    }
    boolean feedsJump =
        next < end
            && (code[next] == Op.JUMP_IF || code[next] == Op.JUMP_UNLESS)
            && !flow.isTarget(next)
            && !probes.needsInterpreter(next);
    if (feedsJump) {
      operands.settleBelow(flow.takenBy(pc));
    }
    int jumpIfTrue = values.translate(pc);
    if (jumpIfTrue == ValueTranslator.NO_TEST) {
      return next;
    }
    if (feedsJump) {
      branch(jumpIfTrue, next);
      return next + flow.describe(next).length();
    }
    Label isTrue = new Label();
    Label done = new Label();
    out.visitJumpInsn(jumpIfTrue, isTrue);
    out.visitInsn(LCONST_0);
    out.visitJumpInsn(GOTO, done);
    out.visitLabel(isTrue);
    out.visitInsn(LCONST_1);
    out.visitLabel(done);
    operands.produced('w');
    return next;
  }

  private void jumpBy(SwitchTable table, int pc) {
    Label[] targets = new Label[table.targets().length];
    for (int i = 0; i < targets.length; i++) {
      targets[i] = target(table.targets()[i]);
    }
    table.jump(out, locals.at(table.local(), pc).slot(), targets, target(table.otherwise()));
    reachable = false;
  }

  /** The conditional jump at {@code pc}, given the JVM's jump for its operand being true. */
  private void branch(int jumpIfTrue, int pc) {
    // The JVM lists each conditional jump beside its opposite.
    int opposite = jumpIfTrue == IFNULL ? IFNONNULL : ((jumpIfTrue - IFEQ) ^ 1) + IFEQ;
    out.visitJumpInsn(code[pc] == Op.JUMP_IF ? jumpIfTrue : opposite, target(code[pc + 1]));
  }

  private void poll(int pc) {
    if (function.image.mode == Image.Mode.COUNTED) {
      handOverIf(owner.translator.helpers.ofContext("countPollUnlessDue"), pc);
      return;
    }
    strips.enter(polls.countedLoopAt(pc));
    Label head = labels.get(pc);
    if (head != null && polls.hasDetours(pc)) {
      head = detours.enter(pc);
      labels.put(pc, head);
    }
    Label nextRound = polls.write(pc, head);
    if (nextRound != null) {
      labels.put(pc, nextRound);
    }
  }

  private void handOver(int pc) {
    out.visitJumpInsn(GOTO, spills.at(pc, operands.leaveStack()));
    reachable = false;
  }

  private void handOverIf(Helper questionToContext, int pc) {
    Label spill = spills.at(pc, operands.leaveStack());
    out.visitVarInsn(ALOAD, body.contextSlot());
    questionToContext.call(out);
    out.visitJumpInsn(IFNE, spill);
  }

  /** Where to jump, with every operand settled, to go on at {@code pc}. */
  private Label target(int pc) {
    Label label = labels.get(pc);
    if (label == null) {
      label =
          pc >= start && pc < end
              ? new Label()
              : spills.at(pc, operands.settled(flow.stackBefore(pc)));
      labels.put(pc, label);
    }
    return label;
  }

  /** Puts an instruction that may throw under a handler that knows its line. */
  private void guard(int pc) {
    int line = function.code.lineAt(pc);
    if (line != guardedLine) {
      endGuard();
      guardedLine = line;
      lineHandler = null;
      Label here = new Label();
      out.visitLabel(here);
      out.visitLineNumber(line & 0xffff, here);
    }
    // A native that is called from here begins its own range.
    if (guardEnd == null && mayThrow(pc) && !calls.isNative(pc)) {
      beginGuard(pc);
    }
  }

  private void beginGuard(int pc) {
    if (lineHandler == null) {
      lineHandler = spills.panicIn(pc);
    }
    guardStart = new Label();
    guardEnd = new Label();
    out.visitTryCatchBlock(guardStart, guardEnd, lineHandler, Jvm.name(RuntimeException.class));
    out.visitLabel(guardStart);
  }

  /** The JVM takes the first handler that fits, so the line's begins again after the native's. */
  private void callNative(int pc) {
    Label from = new Label();
    Label to = new Label();
    endGuard();
    out.visitTryCatchBlock(from, to, spills.ownFault(), Jvm.name(NullPointerException.class));
    beginGuard(pc);
    out.visitLabel(from);
    calls.call(pc);
    out.visitLabel(to);
  }

  private void endGuard() {
    if (guardEnd != null) {
      Label here = new Label();
      out.visitLabel(here);
      if (here.getOffset() == guardStart.getOffset()) {
        out.visitInsn(NOP); // A range may not be empty.
      }
      out.visitLabel(guardEnd);
      guardEnd = null;
    }
  }

  private boolean mayThrow(int pc) {
    Instruction.Flow kind = flow.describe(pc).flow();
    return kind == Instruction.Flow.MAY_PANIC
        || (kind == Instruction.Flow.CALLS && (!calls.isDirect(pc) || calls.isSteady(pc)))
        || flow.describe(pc).effects().has(Effect.MAY_DIE);
  }
}
