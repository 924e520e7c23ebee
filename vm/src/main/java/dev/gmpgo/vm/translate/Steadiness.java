package dev.gmpgo.vm.translate;

import dev.gmpgo.vm.bytecode.Effect;
import dev.gmpgo.vm.bytecode.Instruction;
import dev.gmpgo.vm.bytecode.Op;
import dev.gmpgo.vm.link.Function;
import dev.gmpgo.vm.link.Image;
import dev.gmpgo.vm.link.Native;
import java.util.BitSet;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;

/**
 * Finds the <em>steady</em> functions: short ones that can only return or panic. Such a function
 * checks neither the stack nor for preemption, and leaves by a Java exception once it has spilled
 * for a panic. So its callers need not ask whether it has stopped. Thread-safe.
 */
final class Steadiness {
  /** In ints of bytecode. It keeps a function far from the JVM's limits. */
  private static final int MOST_LENGTH = 400;

  private static final int MOST_SLOTS = 20;

  /** With the bound on calls, this bounds the time that passes with no poll. */
  private static final int MOST_HEIGHT = 4;

  private static final int MOST_CALLS = 40;

  /** How deep a function's calls go, itself included, and how many they are in all. */
  private record Reach(int height, int calls) {}

  private static final Reach UNSTEADY = new Reach(Integer.MAX_VALUE, 0);

  private final Map<Function, Reach> known = new ConcurrentHashMap<>();

  private final ClassNames names;

  Steadiness(ClassNames names) {
    this.names = names;
  }

  boolean isSteady(Function function) {
    return reach(function, MOST_HEIGHT) != UNSTEADY;
  }

  /**
   * The instructions from which the code runs straight into a panic. A steady function leaves the
   * calls among them to the interpreter, so they may do anything.
   */
  static BitSet doomed(int[] code) {
    BitSet doomed = new BitSet();
    int straightFrom = 0;
    for (int pc = 0; pc < code.length; pc += Op.describe(code[pc]).length()) {
      Instruction instruction = Op.describe(code[pc]);
      if (code[pc] == Op.PANIC) {
        doomed.set(straightFrom, pc + 1);
      }
      if (!instruction.fallsThrough()
          || instruction.immediates() == Instruction.Immediates.TARGET) {
        straightFrom = pc + instruction.length();
      }
    }
    return doomed;
  }

  /** The answer for a lower height than the most is kept only if it would be the same for any. */
  private Reach reach(Function function, int height) {
    Reach reach = known.get(function);
    if (reach == null && height > 0) {
      boolean qualifies = qualifiesAlone(function);
      reach = qualifies ? reachOfCalls(function, height) : UNSTEADY;
      if (!qualifies || reach != UNSTEADY || height == MOST_HEIGHT) {
        known.put(function, reach);
      }
    }
    return reach == null || reach.height > height ? UNSTEADY : reach;
  }

  private Reach reachOfCalls(Function function, int height) {
    int[] code = function.code.instructions;
    BitSet doomed = doomed(code);
    int deepest = 0;
    int calls = 0;
    for (int pc = 0; pc < code.length; pc += Op.describe(code[pc]).length()) {
      if (code[pc] == Op.CALL && !doomed.get(pc)) {
        Function callee = function.callee(code[pc + 1]);
        if (names.isLasting(function) && !names.isLasting(callee)) {
          return UNSTEADY; // Its callers are kept for runs in which that callee may differ.
        }
        Native stub = callee.stub;
        Reach below = stub == null ? reach(callee, height - 1) : reachOfNative(stub);
        calls += 1 + below.calls;
        if (below == UNSTEADY || calls > MOST_CALLS) {
          return UNSTEADY;
        }
        deepest = Math.max(deepest, below.height);
      }
    }
    return new Reach(deepest + 1, calls);
  }

  private static Reach reachOfNative(Native stub) {
    boolean stops =
        stub.blocks || stub.effects.has(Effect.PARKS) || stub.effects.has(Effect.READS_FRAMES);
    return stops ? UNSTEADY : new Reach(0, 0);
  }

  /** Observers and debuggers stop code anywhere, and a seeded run counts every poll. */
  private static boolean qualifiesAlone(Function function) {
    Image image = function.image;
    int[] code = function.code.instructions;
    if (!image.filters.isEmpty()
        || image.debugging != null
        || code.length > MOST_LENGTH
        || function.slotCount > MOST_SLOTS) {
      return false;
    }
    BitSet doomed = doomed(code);
    for (int pc = 0; pc < code.length; pc += Op.describe(code[pc]).length()) {
      Instruction instruction = Op.describe(code[pc]);
      boolean stops =
          switch (code[pc]) {
            case Op.POLL -> pc > 0 || image.mode != Image.Mode.PLAIN;
            case Op.CALL_CLOSURE, Op.CALL_METHOD -> !doomed.get(pc);
            case Op.DEFER_LIST, Op.STATEMENT -> true;
            default ->
                instruction.flow() == Instruction.Flow.MAY_STOP
                    || (instruction.immediates() == Instruction.Immediates.TARGET
                        && code[pc + 1] <= pc);
          };
      if (stops) {
        return false;
      }
    }
    return true;
  }
}
