package dev.gmpgo.vm.translate;

import dev.gmpgo.vm.bytecode.Op;
import dev.gmpgo.vm.link.Function;

/**
 * Says which loops of a function need a poll only once in many rounds. A poll is a volatile load,
 * and HotSpot moves no other load past that, in the loop or in any that it is inlined into.
 */
final class TightLoops {
  /** In ints of bytecode. */
  private static final int MOST_LENGTH = 300;

  private final Function function;
  private final Flow flow;
  private final int[] code;

  TightLoops(Function function, Flow flow) {
    this.function = function;
    this.flow = flow;
    code = function.code.instructions;
  }

  /** HotSpot spends long on any loop that has a counter, and only a short one repays it. */
  boolean isTight(int head) {
    int end = flow.endOfLoopAround(head);
    if (end - head > MOST_LENGTH) {
      return false;
    }
    for (int pc = head + 1; pc < end; pc += flow.describe(pc).length()) {
      if (code[pc] == Op.POLL || (code[pc] == Op.CALL && isLong(function.callee(code[pc + 1])))) {
        return false;
      }
    }
    return true;
  }

  /**
   * Whether no round of a tight loop can reach another loop. Only then may it put off its first
   * poll, or the rounds between two polls would multiply with each call.
   */
  boolean hasBoundedRounds(int head) {
    int end = flow.endOfLoopAround(head);
    for (int pc = head + 1; pc < end; pc += flow.describe(pc).length()) {
      if (code[pc] == Op.CALL_CLOSURE
          || code[pc] == Op.CALL_METHOD
          || (code[pc] == Op.CALL && polls(function.callee(code[pc + 1])))) {
        return false;
      }
    }
    return true;
  }

  private boolean isLong(Function callee) {
    return callee == function || callee.code.instructions.length > MOST_LENGTH;
  }

  /** A function that loops or calls has a poll, unless it is a wrapper. */
  private static boolean polls(Function callee) {
    int[] code = callee.code.instructions;
    for (int pc = 0; pc < code.length; pc += Op.describe(code[pc]).length()) {
      if (code[pc] == Op.POLL) {
        return true;
      }
    }
    return callee.code.header.wrapper();
  }
}
