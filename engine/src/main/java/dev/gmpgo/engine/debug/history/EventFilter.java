package dev.gmpgo.engine.debug.history;

import dev.gmpgo.inspect.race.Span;
import dev.gmpgo.vm.bytecode.DebugTable;
import dev.gmpgo.vm.bytecode.Op;
import dev.gmpgo.vm.link.Function;
import dev.gmpgo.vm.link.InstructionFilter;
import java.util.BitSet;
import java.util.HashMap;
import java.util.Map;

/** The instructions at which a timeline may have a point, besides statements. */
final class EventFilter implements InstructionFilter {
  private static final String TEST_FAILS = "testing.(*common).Fail";

  private final Map<Function, BitSet> variableSlots = new HashMap<>();

  static boolean isStore(int op) {
    return op == Op.STORE_W || op == Op.STORE_F || op == Op.STORE_R;
  }

  static boolean isFailOfTest(Function function) {
    return function.name().equals(TEST_FAILS);
  }

  @Override
  public synchronized boolean includes(Function function, int pc) {
    int[] code = function.code.instructions;
    DebugTable table = function.debugTable;
    if (table != null && isStore(code[pc])) {
      int slot = code[pc + 1];
      return slot != table.callSlot()
          && slot != table.lineSlot()
          && variableSlots.computeIfAbsent(function, unused -> table.shownSlots()).get(slot);
    }
    return Span.mayWrite(function, pc) || (pc == 0 && isFailOfTest(function));
  }
}
