package dev.gmpgo.vm.bytecode;

import java.util.BitSet;

/** Which locals of a function may still be read, at each instruction that can be reached. */
public final class Liveness {
  public final StackMap stacks;

  private final Code code;

  /** The locals that may be read from each instruction on. Equal sets are often shared. */
  private final BitSet[] live;

  private final BitSet liveInPanic = new BitSet();

  public Liveness(Code code) {
    this.code = code;
    stacks = StackMap.of(code);
    live = new BitSet[code.instructions.length];
    BitSet none = new BitSet();
    for (int pc = 0; pc < live.length; pc++) {
      if (stacks.before(pc) != null) {
        live[pc] = none;
      }
    }
    boolean changed = true;
    while (changed) {
      changed = propagate();
    }
    if (code.deferLocal != Code.NONE) {
      liveInPanic.or(live[code.recoverPc]);
      liveInPanic.set(code.deferLocal);
    }
  }

  /** Counts these as live everywhere, for a debugger to read. */
  public void keep(BitSet locals) {
    liveInPanic.or(locals);
  }

  /** Those {@link #inPanic} included. The set is the caller's own. */
  public BitSet before(int pc) {
    BitSet locals = (BitSet) live[pc].clone();
    locals.or(liveInPanic);
    return locals;
  }

  /** The locals that a panic or a recovery reads, from wherever it comes. */
  public BitSet inPanic() {
    return liveInPanic;
  }

  private boolean propagate() {
    boolean changed = false;
    for (int pc = live.length - 1; pc >= 0; pc--) {
      if (stacks.before(pc) != null) {
        BitSet before = givenSuccessors(pc);
        changed |= before != live[pc] && !before.equals(live[pc]);
        live[pc] = before;
      }
    }
    return changed;
  }

  private BitSet givenSuccessors(int pc) {
    Instruction instruction = Op.describe(code.instructions[pc]);
    BitSet after = instruction.fallsThrough() ? live[pc + instruction.length()] : new BitSet();
    if (instruction.immediates() == Instruction.Immediates.TARGET) {
      after = (BitSet) after.clone();
      after.or(live[code.instructions[pc + 1]]);
    } else if (instruction.immediates() == Instruction.Immediates.LOCAL) {
      boolean loads = instruction.stackChange() > 0;
      if (after.get(code.instructions[pc + 1]) != loads) {
        after = (BitSet) after.clone();
        after.set(code.instructions[pc + 1], loads);
      }
    }
    return after;
  }
}
