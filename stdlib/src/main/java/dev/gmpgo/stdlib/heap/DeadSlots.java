package dev.gmpgo.stdlib.heap;

import dev.gmpgo.vm.bytecode.Kind;
import dev.gmpgo.vm.bytecode.Liveness;
import dev.gmpgo.vm.frame.Frame;
import dev.gmpgo.vm.link.Function;
import dev.gmpgo.vm.machine.Goroutine;
import java.util.BitSet;
import java.util.HashMap;
import java.util.Map;

/** Clears the slots of frames that will not be read again, which Go's collector ignores. */
final class DeadSlots {
  private final Map<Function, Liveness> analyses = new HashMap<>();

  /** The goroutine is not running, or is the caller and has all its frames on the heap. */
  synchronized void clear(Goroutine g) {
    for (Frame frame = g.top; frame != null; frame = frame.caller) {
      if (frame.function.stub == null) { // A blocking native may be using its frame.
        clear(frame);
      }
    }
  }

  private void clear(Frame frame) {
    Liveness liveness = analyses.computeIfAbsent(frame.function, f -> new Liveness(f.code));
    boolean isAtInstruction = frame.pc < frame.function.code.instructions.length;
    String operands = isAtInstruction ? liveness.stacks.before(frame.pc) : null;
    if (operands == null) {
      return; // It has panicked in the middle of one.
    }
    BitSet live = liveness.before(frame.pc);
    String locals = frame.function.code.locals;
    for (int slot = 0; slot < locals.length(); slot++) {
      if (!live.get(slot) || locals.charAt(slot) != Kind.REF.letter) {
        frame.refs[slot] = null;
      }
    }
    for (int i = 0; i < operands.length(); i++) {
      if (operands.charAt(i) != Kind.REF.letter) {
        frame.refs[locals.length() + i] = null;
      }
    }
    frame.trim();
  }
}
