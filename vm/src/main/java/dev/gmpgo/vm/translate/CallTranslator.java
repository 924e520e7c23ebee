package dev.gmpgo.vm.translate;

import static org.objectweb.asm.Opcodes.ALOAD;
import static org.objectweb.asm.Opcodes.GETFIELD;
import static org.objectweb.asm.Opcodes.ICONST_1;
import static org.objectweb.asm.Opcodes.IFEQ;
import static org.objectweb.asm.Opcodes.IFNE;
import static org.objectweb.asm.Opcodes.ILOAD;
import static org.objectweb.asm.Opcodes.INVOKEVIRTUAL;
import static org.objectweb.asm.Opcodes.IRETURN;
import static org.objectweb.asm.Opcodes.PUTFIELD;
import static org.objectweb.asm.Opcodes.SWAP;

import dev.gmpgo.vm.bytecode.Effect;
import dev.gmpgo.vm.bytecode.Op;
import dev.gmpgo.vm.bytecode.Signature;
import dev.gmpgo.vm.link.Function;
import dev.gmpgo.vm.link.Image;
import dev.gmpgo.vm.link.Native;
import dev.gmpgo.vm.machine.Context;
import dev.gmpgo.vm.stub.NativeMethod;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.List;
import org.objectweb.asm.Label;
import org.objectweb.asm.MethodVisitor;

/** Translates calls and returns. */
final class CallTranslator {
  private final ClassBuilder owner;
  private final MethodVisitor out;
  private final Operands operands;
  private final Spills spills;
  private final Uses uses;
  private final Body body;
  private final Function function;
  private final int[] code;
  private final Helpers helpers;
  private final DynamicCalls dynamicCalls;

  /** In a steady body, the instructions that lead straight to a panic. */
  private final BitSet doomed;

  CallTranslator(
      ClassBuilder owner,
      MethodVisitor out,
      Operands operands,
      Spills spills,
      Uses uses,
      Body body) {
    this.uses = uses;
    this.owner = owner;
    this.out = out;
    this.operands = operands;
    this.spills = spills;
    this.body = body;
    function = owner.function;
    code = function.code.instructions;
    helpers = owner.translator.helpers;
    dynamicCalls = new DynamicCalls(owner);
    doomed = owner.isSteady(body) ? Steadiness.doomed(code) : new BitSet();
  }

  /** Whether the call at {@code pc} must be left to the interpreter. */
  boolean needsInterpreter(int pc) {
    Native stub = code[pc] == Op.CALL ? function.callee(code[pc + 1]).stub : null;
    return !Signatures.fits(uses.convention(pc))
        || doomed.get(pc)
        || (stub != null
            && (stub.blocks || stub.effects.has(Effect.READS_FRAMES) || isIntercepted(stub)));
  }

  private boolean isIntercepted(Native stub) {
    return function.image.debugging != null && stub.effects.has(Effect.REACHES_OUTSIDE);
  }

  /** Whether the call is of a function that never stops, but throws if it panics. */
  boolean isSteady(int pc) {
    return isDirect(pc) && owner.translator.steadiness.isSteady(function.callee(code[pc + 1]));
  }

  /** Whether the call is of a known Go function. */
  boolean isDirect(int pc) {
    return code[pc] == Op.CALL && function.callee(code[pc + 1]).stub == null;
  }

  boolean isNative(int pc) {
    return code[pc] == Op.CALL && !isDirect(pc);
  }

  void call(int pc) {
    Function callee = code[pc] == Op.CALL ? function.callee(code[pc + 1]) : null;
    if (callee != null && callee.stub != null) {
      callNative(pc, owner.translator.nativeMethod(callee));
      return;
    }
    Signature signature = uses.convention(pc);
    List<Operand> arguments = takeArguments(signature);
    List<Operand> below = operands.leaveStack();
    if (callee != null) {
      loadArguments(arguments);
      owner.callDirectly(out, callee);
    } else if (!(function.link(code[pc + 1]) instanceof Image.Selector selector)) {
      dynamicCalls.closureEntry(out, arguments.get(0), signature);
      loadArguments(arguments);
      DynamicCalls.callEntry(out, signature);
    } else if (DynamicCalls.hasFewReceivers(selector)) {
      loadArguments(arguments);
      dynamicCalls.testReceivers(out, pc, selector, signature);
    } else {
      dynamicCalls.methodEntry(out, arguments.get(0), selector, signature);
      loadArguments(arguments);
      DynamicCalls.callEntry(out, signature);
    }
    String returned = Signatures.result(signature);
    String form = signature.resultStruct();
    String type = Split.isWindow(form) ? Split.wholeClass(form) : null;
    Operand first = returned.isEmpty() ? null : operands.keep(returned.charAt(0), type);
    if (!isSteady(pc)) {
      spillIfStopped(pc, below);
    }
    if (first != null) {
      takeFirstResult(first, form);
      takeLaterResults(signature.results());
    }
  }

  /** A call of an appender, which jumps to the detour if that must grow its slice. */
  void attempt(int pc, Label detour) {
    loadArguments(takeArguments(uses.convention(pc)));
    owner.callByName(out, new Source(function.callee(code[pc + 1]), Source.ATTEMPT));
    out.visitJumpInsn(IFEQ, detour);
  }

  /** Pops what the JVM's method takes. */
  private List<Operand> takeArguments(Signature signature) {
    List<Operand> arguments = new ArrayList<>();
    int param = 0;
    for (Operand argument : operands.takeAside(signature.params().length())) {
      String form = signature.paramStruct(param++);
      if (form.isEmpty()) {
        arguments.add(argument);
      } else if (Split.isWindow(form)) {
        Split window = operands.split(argument, form);
        arguments.add(operands.typed(window.base(), window.wholeClass()));
        arguments.addAll(List.of(window.start(), window.length()));
      } else {
        arguments.addAll(operands.split(argument, form).parts());
      }
    }
    return arguments;
  }

  private void loadArguments(List<Operand> arguments) {
    out.visitVarInsn(ALOAD, body.contextSlot());
    out.visitVarInsn(ILOAD, body.stackLeftSlot());
    for (Operand argument : arguments) {
      operands.load(argument);
    }
  }

  private void takeFirstResult(Operand returned, String form) {
    if (form.isEmpty()) {
      operands.push(returned);
      return;
    }
    String kinds = Split.kinds(form);
    List<Operand> parts = new ArrayList<>(List.of(returned));
    for (int i = 1; i < kinds.length(); i++) {
      out.visitVarInsn(ALOAD, body.contextSlot());
      Signatures.resultField(out, GETFIELD, kinds.charAt(i), i);
      parts.add(operands.keep(kinds.charAt(i), null));
    }
    operands.pushSplit(form, parts);
  }

  /** The return instruction of a function. */
  void leave() {
    if (body == Body.ATTEMPT) {
      out.visitInsn(ICONST_1);
      out.visitInsn(IRETURN);
      return;
    }
    String results = function.results;
    for (int i = results.length() - 1; i > 0; i--) {
      Operand result = operands.takeAside(1).get(0);
      out.visitVarInsn(ALOAD, body.contextSlot());
      boolean isRef = result.kind() == 'r';
      if (i >= Context.RESULT_FIELDS) {
        Jvm.pushInt(out, i);
      }
      operands.load(result);
      Jvm.toBits(out, result.kind());
      if (i < Context.RESULT_FIELDS) {
        resultField(PUTFIELD, isRef, i);
      } else {
        String descriptor = "(I" + Jvm.descriptor(isRef ? 'r' : 'w') + ")V";
        out.visitMethodInsn(
            INVOKEVIRTUAL, Jvm.CONTEXT, isRef ? "setRef" : "setWord", descriptor, false);
      }
    }
    Signature signature = owner.translator.conventions.of(function);
    if (signature.resultStruct().isEmpty()) {
      operands.take(Math.min(results.length(), 1));
    } else {
      leaveParts(signature.resultStruct());
    }
    out.visitInsn(Signatures.returnOpcode(signature));
  }

  private void leaveParts(String form) {
    List<Operand> parts = operands.takeSplit(form).parts();
    for (int i = 1; i < parts.size(); i++) {
      out.visitVarInsn(ALOAD, body.contextSlot());
      operands.load(parts.get(i));
      Signatures.resultField(out, PUTFIELD, parts.get(i).kind(), i);
    }
    parts.get(0).loadAs(out, owner, Split.isWindow(form) ? Split.wholeClass(form) : null);
  }

  /** Parks if the boolean on the JVM's stack says so, which is all that may be there. */
  void parkIfTold(int pc) {
    out.visitVarInsn(ALOAD, body.contextSlot());
    out.visitInsn(SWAP);
    helpers.ofContext("parkIf").call(out);
    spillIfStopped(pc, operands.leaveStack());
  }

  private void callNative(int pc, NativeMethod target) {
    Signature signature = uses.convention(pc);
    List<Operand> arguments = operands.takeAside(signature.params().length());
    if (target.parks()) {
      operands.leaveStack();
    }
    if (target.takesContext()) {
      out.visitVarInsn(ALOAD, body.contextSlot());
    }
    for (int i = 0; i < arguments.size(); i++) {
      operands.load(arguments.get(i));
      target.convertArgument(out, i, body.contextSlot());
    }
    target.call(out, body.contextSlot());
    if (target.parks()) {
      parkIfTold(pc);
    } else if (!signature.results().isEmpty()) {
      operands.produced(signature.results().charAt(0));
      takeLaterResults(signature.results());
    }
  }

  private void spillIfStopped(int pc, List<Operand> stack) {
    int next = pc + Op.describe(code[pc]).length();
    boolean isTailCall =
        !body.isResumption()
            && function.code.header.wrapper()
            && function.image.debugging == null // A debugger shows wrappers.
            && code[next] == Op.RETURN
            && stack.isEmpty();
    Label spill = isTailCall ? spills.afterTailCall(next) : spills.at(next, stack);
    out.visitVarInsn(ALOAD, body.contextSlot());
    out.visitFieldInsn(GETFIELD, Jvm.CONTEXT, "stopped", "Z");
    out.visitJumpInsn(IFNE, spill);
  }

  private void takeLaterResults(String results) {
    for (int i = 1; i < results.length(); i++) {
      char kind = results.charAt(i);
      out.visitVarInsn(ALOAD, body.contextSlot());
      if (i < Context.RESULT_FIELDS) {
        resultField(GETFIELD, kind == 'r', i);
      } else {
        Jvm.pushInt(out, i);
        helpers.ofContext(kind == 'r' ? "ref" : "word").call(out);
      }
      Jvm.fromBits(out, kind);
      operands.produced(kind);
    }
  }

  private void resultField(int opcode, boolean isRef, int i) {
    out.visitFieldInsn(
        opcode, Jvm.CONTEXT, (isRef ? "ref" : "word") + i, Jvm.descriptor(isRef ? 'r' : 'w'));
  }
}
