package dev.gmpgo.vm.translate;

import static org.objectweb.asm.Opcodes.ALOAD;
import static org.objectweb.asm.Opcodes.GETFIELD;
import static org.objectweb.asm.Opcodes.IFNE;
import static org.objectweb.asm.Opcodes.ILOAD;
import static org.objectweb.asm.Opcodes.INVOKEVIRTUAL;
import static org.objectweb.asm.Opcodes.PUTFIELD;
import static org.objectweb.asm.Opcodes.SWAP;

import dev.gmpgo.vm.bytecode.Constant;
import dev.gmpgo.vm.bytecode.Effect;
import dev.gmpgo.vm.bytecode.Op;
import dev.gmpgo.vm.bytecode.Signature;
import dev.gmpgo.vm.link.Function;
import dev.gmpgo.vm.link.Image;
import dev.gmpgo.vm.link.Native;
import dev.gmpgo.vm.machine.Context;
import dev.gmpgo.vm.stub.NativeMethod;
import dev.gmpgo.vm.translate.Operands.Operand;
import java.util.List;
import org.objectweb.asm.Label;
import org.objectweb.asm.MethodVisitor;

/** Translates calls and returns. */
final class CallTranslator {
  private final ClassBuilder owner;
  private final MethodVisitor out;
  private final Operands operands;
  private final Spills spills;
  private final Body body;
  private final Function function;
  private final int[] code;
  private final Helpers helpers;
  private final DynamicCalls dynamicCalls;

  CallTranslator(
      ClassBuilder owner, MethodVisitor out, Operands operands, Spills spills, Body body) {
    this.owner = owner;
    this.out = out;
    this.operands = operands;
    this.spills = spills;
    this.body = body;
    function = owner.function;
    code = function.code.instructions;
    helpers = owner.translator.helpers;
    dynamicCalls = new DynamicCalls(owner);
  }

  /** Whether the call at {@code pc} must be left to the interpreter. */
  boolean needsInterpreter(int pc) {
    Native stub = code[pc] == Op.CALL ? function.callee(code[pc + 1]).stub : null;
    return !Signatures.fits(signature(pc))
        || (stub != null
            && (stub.blocks || stub.effects.has(Effect.READS_FRAMES) || isIntercepted(stub)));
  }

  private boolean isIntercepted(Native stub) {
    return function.image.debugging != null && stub.effects.has(Effect.REACHES_OUTSIDE);
  }

  /** Whether the call is of a known Go function, which catches its own panics. */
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
    Signature signature = signature(pc);
    List<Operand> arguments = operands.takeAside(signature.params().length());
    List<Operand> below = operands.leaveStack();
    out.visitVarInsn(ALOAD, body.contextSlot());
    out.visitVarInsn(ILOAD, body.stackLeftSlot());
    for (Operand argument : arguments) {
      operands.load(argument);
    }
    if (callee != null) {
      owner.callDirectly(out, callee);
    } else if (function.link(code[pc + 1]) instanceof Image.Selector selector) {
      dynamicCalls.method(out, pc, selector, signature);
    } else {
      dynamicCalls.closure(out, pc, signature);
    }
    if (!signature.results().isEmpty()) {
      operands.produced(signature.results().charAt(0));
      operands.leaveStack();
    }
    spillIfStopped(pc, below);
    takeLaterResults(signature.results());
  }

  /** The return instruction of a function. */
  void leave() {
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
    operands.take(Math.min(results.length(), 1));
    out.visitInsn(Signatures.returnOpcode(function.code.header.signature()));
  }

  /** Parks if the boolean on the JVM's stack says so, which is all that may be there. */
  void parkIfTold(int pc) {
    out.visitVarInsn(ALOAD, body.contextSlot());
    out.visitInsn(SWAP);
    helpers.ofContext("parkIf").call(out);
    spillIfStopped(pc, operands.leaveStack());
  }

  private void callNative(int pc, NativeMethod target) {
    Signature signature = signature(pc);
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

  private Signature signature(int pc) {
    return ((Constant.Call) function.code.constants.get(code[pc + 1])).signature();
  }
}
