package dev.gmpgo.inspect.race;

import dev.gmpgo.vm.bytecode.Code;
import dev.gmpgo.vm.bytecode.Effect;
import dev.gmpgo.vm.bytecode.Effects;
import dev.gmpgo.vm.bytecode.Effects.Touch;
import dev.gmpgo.vm.bytecode.Extent;
import dev.gmpgo.vm.bytecode.Op;
import dev.gmpgo.vm.link.Function;
import dev.gmpgo.vm.link.InstructionFilter;
import dev.gmpgo.vm.link.Native;
import java.util.List;

/** The instructions that a {@link RaceDetector} must see, by the effects that they declare. */
public final class AccessFilter implements InstructionFilter {
  @Override
  public boolean includes(Function function, int pc) {
    Code code = function.code;
    if (code.instructions[pc] == Op.CALL) {
      Native stub = Touches.nativeCalled(function, pc);
      return stub != null && !stub.effects.touches().isEmpty();
    }
    Effects effects = Op.describe(code.instructions[pc]).effects();
    // The runtime reports these, and the frame must then say where it is.
    if (effects.has(Effect.STARTS_GOROUTINE)
        || effects.has(Effect.SYNCHRONIZES)
        || effects.has(Effect.SENDS)) {
      return true;
    } else if (effects.has(Effect.TOUCHES_UNNAMED)) {
      return effects.touches().get(0).extent() != Extent.AGGREGATE
          || function.type(code.instructions[pc + 1]).isAggregate;
    }
    return isNamed(code.accesses, pc)
        || (code.header.wrapper() && mayFetchReceiver(effects) && !readsCaptured(code, pc));
  }

  /** Only the interpreter tells what a native has filled. */
  @Override
  public boolean needsFrame(Function function, int pc) {
    Native stub =
        function.code.instructions[pc] == Op.CALL ? Touches.nativeCalled(function, pc) : null;
    return stub != null && stub.fills;
  }

  /** A wrapper has no source to name, but copies its receiver for a value method. */
  private static boolean mayFetchReceiver(Effects effects) {
    if (effects.touches().size() != 1) {
      return false;
    }
    Touch touch = effects.touches().get(0);
    Extent extent = touch.extent();
    return !touch.writes()
        && (extent == Extent.FIELD || extent == Extent.POINTEE || extent == Extent.AGGREGATE);
  }

  /** What a go or defer statement or a method value has captured is never written again. */
  private static boolean readsCaptured(Code code, int pc) {
    int[] instructions = code.instructions;
    int previous = 0;
    for (int at = 0; at < pc; at += Op.describe(instructions[at]).length()) {
      previous = at;
    }
    return instructions[previous] == Op.CLOSURE_ENV;
  }

  private static boolean isNamed(List<Code.Access> ascending, int pc) {
    int low = 0;
    int high = ascending.size();
    while (low < high) {
      int middle = (low + high) >>> 1;
      if (ascending.get(middle).pc() < pc) {
        low = middle + 1;
      } else {
        high = middle;
      }
    }
    return low < ascending.size() && ascending.get(low).pc() == pc;
  }
}
