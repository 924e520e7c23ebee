package dev.gmpgo.engine.debug.history;

import static java.util.Objects.requireNonNull;

import dev.gmpgo.vm.bytecode.DebugTable;
import dev.gmpgo.vm.link.Function;
import java.util.BitSet;
import java.util.HashMap;
import java.util.Map;

/**
 * The points that a run must not miss. The less that is, the more of it is translated. It may be
 * shown other points too.
 *
 * @param traps the statements, by function and pc
 * @param writes whether it must see every write, and so every statement too
 * @param returns whether it must see each goroutine end
 */
public record Attention(
    Map<Function, BitSet> traps, boolean everyStatement, boolean writes, boolean returns) {
  public static final Attention NONE = new Attention(Map.of(), false, false, false);
  public static final Attention STATEMENTS = new Attention(Map.of(), true, false, false);
  public static final Attention WRITES = new Attention(Map.of(), false, true, false);
  public static final Attention RETURNS = new Attention(Map.of(), false, false, true);

  public static Attention to(Map<Function, BitSet> traps) {
    return new Attention(traps, false, false, false);
  }

  /** Every statement of a function that was compiled for a debugger. */
  public static BitSet statementsOf(Function function) {
    BitSet all = new BitSet();
    for (DebugTable.Site site : requireNonNull(function.debugTable).sites()) {
      all.set(site.pc());
    }
    return all;
  }

  public Attention and(Attention other) {
    Map<Function, BitSet> both = new HashMap<>(traps);
    other.traps.forEach(
        (function, places) -> {
          BitSet all = (BitSet) places.clone();
          all.or(traps.getOrDefault(function, places));
          both.put(function, all);
        });
    return new Attention(
        both,
        everyStatement || other.everyStatement,
        writes || other.writes,
        returns || other.returns);
  }
}
