package dev.gmpgo.vm.translate;

import dev.gmpgo.vm.bytecode.Effects;
import dev.gmpgo.vm.bytecode.Instruction;
import dev.gmpgo.vm.bytecode.Op;
import dev.gmpgo.vm.link.Function;

/**
 * Finds the <em>appenders</em>, such as a stack's {@code push}: functions with no result that call
 * nothing, and append once, before they have written anything. An {@linkplain Body#ATTEMPT attempt}
 * at one can give up if there is no room, and leave no trace.
 */
final class Appenders {
  private Appenders() {}

  static boolean isAppender(Function function) {
    int[] code = function.code.instructions;
    if (function.stub != null || !function.results.isEmpty()) {
      return false;
    }
    boolean hasAppended = false;
    for (int pc = 0; pc < code.length; pc += Op.describe(code[pc]).length()) {
      Instruction instruction = Op.describe(code[pc]);
      if (mayGrow(code[pc]) && !hasAppended) {
        hasAppended = true;
      } else if (!isInline(code[pc]) || (!hasAppended && writes(instruction.effects()))) {
        return false;
      }
    }
    return hasAppended;
  }

  /**
   * Whether a range of instructions, with no loop in it, is likely to make no call but to grow a
   * slice. Among many appends, as in an interpreter's switch, a few other calls may never be made.
   */
  static boolean callsMostlyToGrow(Function function, int from, int to) {
    int[] code = function.code.instructions;
    int growths = 0;
    int others = 0;
    for (int pc = from; pc < to; pc += Op.describe(code[pc]).length()) {
      Function callee = code[pc] == Op.CALL ? function.callee(code[pc + 1]) : null;
      if (code[pc] == Op.POLL) {
        return false;
      } else if (callee != null ? isAppender(callee) : mayGrow(code[pc])) {
        growths++;
      } else if (!(callee != null ? isInline(callee) : isInline(code[pc]))) {
        others++;
      }
    }
    return growths > 2 * others;
  }

  private static boolean isInline(Function callee) {
    int[] code = callee.code.instructions;
    for (int pc = 0; pc < code.length; pc += Op.describe(code[pc]).length()) {
      if (!isInline(code[pc])) {
        return false;
      }
    }
    return callee.stub == null || callee.stub.effects.flags() == 0;
  }

  private static boolean mayGrow(int op) {
    return op == Op.APPEND_W || op == Op.APPEND_F || op == Op.APPEND_R || op == Op.EXTEND;
  }

  /** Most that have a long helper declare some effect. A panic never comes back to the loop. */
  private static boolean isInline(int op) {
    Instruction instruction = Op.describe(op);
    return op == Op.PANIC
        || (op != Op.POLL
            && op != Op.EXTEND
            && instruction.flow() != Instruction.Flow.CALLS
            && instruction.effects().flags() == 0);
  }

  private static boolean writes(Effects effects) {
    for (Effects.Touch touch : effects.touches()) {
      if (touch.writes()) {
        return true;
      }
    }
    return false;
  }
}
