package dev.gmpgo.vm.translate;

import dev.gmpgo.vm.bytecode.Code;
import dev.gmpgo.vm.bytecode.Instruction;
import dev.gmpgo.vm.bytecode.Liveness;
import dev.gmpgo.vm.bytecode.Op;
import dev.gmpgo.vm.bytecode.Signature;
import dev.gmpgo.vm.bytecode.StackMap;
import dev.gmpgo.vm.link.Function;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;

/** What the translator needs to know of a function's control flow: stacks, loops, locals. */
final class Flow {
  private final Code code;
  private final Liveness liveness;
  private final StackMap stacks;
  private final List<Integer> starts = new ArrayList<>();
  private final BitSet targets = new BitSet();
  private final BitSet sharedTargets = new BitSet();

  /** For each target, the first jump to it. */
  private final Map<Integer, Integer> firstJumps = new HashMap<>();

  /** The jumps that lead backwards, ascending, and where they lead. */
  private final List<Integer> backJumps = new ArrayList<>();

  private final BitSet backTargets = new BitSet();

  private final BitSet inLoops = new BitSet();

  final Uses uses;
  final Webs webs;

  /** The convention is the function's own, by which its parameters arrive. */
  Flow(Function function, Signature convention, Conventions conventions) {
    code = function.code;
    liveness = new Liveness(code);
    if (function.debugTable != null) {
      liveness.keep(function.debugTable.shownSlots());
    }
    stacks = liveness.stacks;
    int[] instructions = code.instructions;
    for (int pc = 0; pc < instructions.length; pc += describe(pc).length()) {
      if (stacks.before(pc) != null) {
        starts.add(pc);
        if (describe(pc).immediates() == Instruction.Immediates.TARGET) {
          sharedTargets.set(instructions[pc + 1], isTarget(instructions[pc + 1]));
          firstJumps.putIfAbsent(instructions[pc + 1], pc);
          targets.set(instructions[pc + 1]);
          if (instructions[pc + 1] <= pc) {
            backJumps.add(pc);
            backTargets.set(instructions[pc + 1]);
            inLoops.set(instructions[pc + 1], pc);
          }
        }
      }
    }
    uses = new Uses(function, convention, this, conventions);
    webs = new Webs(function, convention, this, uses);
  }

  /** The instructions that can be reached, ascending. */
  List<Integer> starts() {
    return starts;
  }

  /** How many operands a reachable instruction takes. */
  int takenBy(int pc) {
    return stacks.takenBy(pc);
  }

  boolean isInLoop(int pc) {
    return inLoops.get(pc);
  }

  Instruction describe(int pc) {
    return Op.describe(code.instructions[pc]);
  }

  /** The kinds on the stack before a reachable instruction. */
  String stackBefore(int pc) {
    return Objects.requireNonNull(stacks.before(pc));
  }

  boolean makesCalls() {
    for (int pc : starts) {
      if (describe(pc).flow() == Instruction.Flow.CALLS) {
        return true;
      }
    }
    return false;
  }

  boolean isTarget(int pc) {
    return targets.get(pc);
  }

  /** Whether more than one jump leads there. */
  boolean isSharedTarget(int pc) {
    return sharedTargets.get(pc);
  }

  /** Whether a jump that lies before {@code mark} leads to {@code pc}. */
  boolean isReachedFromBefore(int pc, int mark) {
    return isTarget(pc) && firstJumps.getOrDefault(pc, mark) < mark;
  }

  boolean isReachedFromBelow(int pc) {
    return backTargets.get(pc);
  }

  /**
   * Where to cut a range, unless it is within {@code length} already: at the first statement past
   * the next multiple of that, so that ranges which begin apart come to share their cuts.
   */
  int cut(int from, int length, int end) {
    int mark = end - from <= length ? end : (from / length + 1) * length;
    int pc = from;
    while (pc < Math.min(end, mark + length) && (pc < mark || !"".equals(stacks.before(pc)))) {
      pc += describe(pc).length();
    }
    return pc;
  }

  BitSet liveBefore(int pc) {
    return liveness.before(pc);
  }

  BitSet liveInPanic() {
    return liveness.inPanic();
  }

  /** The end of the innermost loop around {@code pc}, or else of the function. */
  int endOfLoopAround(int pc) {
    int head = -1;
    int end = code.instructions.length;
    for (int at : backJumps) {
      int target = code.instructions[at + 1];
      if (at >= pc && target <= pc && target >= head) {
        head = target;
        end = at + describe(at).length();
      }
    }
    return end;
  }

  /** As far as code may go that takes over a frame at {@code pc}. */
  int endOfResumption(int pc) {
    return endOfLoopAround(isLoopHead(pc - 1) ? pc - 1 : pc);
  }

  /** The instructions between two places that are in a loop which lies between them too. */
  List<Integer> inLoops(int from, int to) {
    List<Integer> repeated = new ArrayList<>();
    int loopEnd = from;
    for (int pc = from; pc < to; pc += describe(pc).length()) {
      if (pc >= loopEnd && isLoopHead(pc)) {
        loopEnd = endOfLoopAround(pc);
      }
      if (pc < loopEnd) {
        repeated.add(pc);
      }
    }
    return repeated;
  }

  boolean isLoopHead(int pc) {
    return isReachedFromBelow(pc) && code.instructions[pc] == Op.POLL;
  }
}
