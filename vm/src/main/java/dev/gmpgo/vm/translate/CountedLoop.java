package dev.gmpgo.vm.translate;

import dev.gmpgo.vm.bytecode.Instruction;
import dev.gmpgo.vm.bytecode.Op;
import java.util.BitSet;
import org.jspecify.annotations.Nullable;

/**
 * An innermost loop of the form {@code for ; i < limit; i += step}, or one that goes down likewise,
 * where nothing else in it changes the variable or the limit. It is translated as strips, with
 * polls between, in which an int counts from zero. HotSpot can then check an index that moves with
 * that int once for a whole strip.
 */
final class CountedLoop {
  private static final int MOST_STEP = 64;

  /** The ints of the instructions that step and jump back. */
  private static final int TAIL_LENGTH = 9;

  final int head;

  /** Where the loop goes on when its test fails. */
  final int exit;

  /** The comparison, which a conditional jump out of the loop follows. */
  final int test;

  /** The first of the instructions that step. */
  final int tail;

  final int end;
  final int variable;
  final int step;
  final boolean goesDown;

  /** Whether a round is made with the variable at the limit. */
  final boolean includesLimit;

  /** The instructions whose index is likely to be the variable plus something that stays. */
  private final BitSet indexedInStep = new BitSet();

  private CountedLoop(int[] code, int head, int test, int tail) {
    this.head = head;
    exit = code[test + 2];
    this.test = test;
    this.tail = tail;
    end = tail + TAIL_LENGTH;
    variable = code[tail + 1];
    step = code[tail + 3];
    goesDown = code[tail + 4] == Op.SUB;
    includesLimit = code[test] == Op.LE_I || code[test] == Op.GE_I;
  }

  /** The innermost loop that has its poll at {@code head}, if it has that form. */
  static @Nullable CountedLoop at(int head, int[] code, Flow flow) {
    int end = flow.endOfLoopAround(head);
    int tail = end - TAIL_LENGTH;
    BitSet stored = new BitSet();
    int pc = head + 1;
    for (; pc < tail; pc += flow.describe(pc).length()) {
      if (code[pc] == Op.STORE_W || code[pc] == Op.STORE_R) {
        stored.set(code[pc + 1]);
      }
      boolean jumpsBack =
          flow.describe(pc).immediates() == Instruction.Immediates.TARGET && code[pc + 1] <= pc;
      if (jumpsBack || flow.isReachedFromBefore(pc, head)) {
        return null;
      }
    }
    if (pc != tail
        || flow.isTarget(head + 1)
        || !isTail(tail, code, flow)
        || flow.isReachedFromBefore(tail, head)) {
      return null;
    }
    int variable = code[tail + 1];
    if (code[head + 1] != Op.LOAD_W || code[head + 2] != variable || stored.get(variable)) {
      return null;
    }
    stored.set(variable);
    int test = head + 3;
    while (!flow.isTarget(test) && isSteady(test, code, stored)) {
      test += flow.describe(test).length();
    }
    boolean nearsLimit =
        code[tail + 4] == Op.SUB
            ? code[test] == Op.GT_I || code[test] == Op.GE_I
            : code[test] == Op.LT_I || code[test] == Op.LE_I;
    boolean endsThere =
        nearsLimit
            && flow.uses.takerOf(head + 1) == test
            && code[test + 1] == Op.JUMP_UNLESS
            && code[test + 2] >= end;
    if (!endsThere || flow.isTarget(test) || flow.isTarget(test + 1)) {
      return null;
    }
    CountedLoop loop = new CountedLoop(code, head, test, tail);
    loop.findIndexes(code, flow);
    return loop;
  }

  /** Only speed depends on the answer. */
  boolean indexesInStep(int pc) {
    return indexedInStep.get(pc);
  }

  private void findIndexes(int[] code, Flow flow) {
    BitSet inStep = new BitSet();
    inStep.set(variable);
    for (int pc = test; pc < tail; pc += flow.describe(pc).length()) {
      if (code[pc] == Op.LOAD_W && inStep.get(code[pc + 1])) {
        int value = pc;
        int taker = flow.uses.takerOf(value);
        while (taker != Uses.UNKNOWN
            && (code[taker] == Op.ADD
                || (code[taker] == Op.SUB && flow.uses.positionOf(value) == 0))) {
          value = taker;
          taker = flow.uses.takerOf(value);
        }
        if (taker != Uses.UNKNOWN && code[taker] == Op.STORE_W) {
          inStep.set(code[taker + 1]);
        } else if (taker != Uses.UNKNOWN && flow.uses.positionOf(value) == 1) {
          indexedInStep.set(taker);
        }
      }
    }
  }

  private static boolean isTail(int pc, int[] code, Flow flow) {
    return code[pc] == Op.LOAD_W
        && code[pc + 2] == Op.CONST_SMALL
        && code[pc + 3] > 0
        && code[pc + 3] <= MOST_STEP
        && (code[pc + 4] == Op.ADD || code[pc + 4] == Op.SUB)
        && code[pc + 5] == Op.STORE_W
        && code[pc + 6] == code[pc + 1]
        && code[pc + 7] == Op.JUMP
        && !(flow.isTarget(pc + 2) || flow.isTarget(pc + 4))
        && !(flow.isTarget(pc + 5) || flow.isTarget(pc + 7));
  }

  /** Whether an instruction gives the same in every round, if its operands do. */
  private static boolean isSteady(int pc, int[] code, BitSet stored) {
    return switch (code[pc]) {
      case Op.LOAD_W, Op.LOAD_R -> !stored.get(code[pc + 1]);
      case Op.CONST_SMALL, Op.CONST_W, Op.LEN, Op.STR_LEN, Op.ADD, Op.SUB, Op.MUL -> true;
      default -> false;
    };
  }
}
