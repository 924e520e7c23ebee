package dev.gmpgo.vm.machine;

import dev.gmpgo.vm.link.Function;
import dev.gmpgo.vm.link.Image;
import java.util.HashMap;
import java.util.Map;
import java.util.function.IntToLongFunction;

/**
 * The size of each M's Java stack, by its id, and how much of it translated code may use.
 *
 * <p>Calls past that budget become heap frames, which cost tens of times as much, so the first few
 * Ms have large stacks, whose untouched pages cost only addresses. But HotSpot takes microseconds
 * for each Java frame that goes on in a way it has never seen, as in a recursion's first return. So
 * the budget begins small, and grows each time that a function passes it in a new descent.
 */
final class ThreadStacks implements IntToLongFunction {
  private static final long USUAL_BYTES = 16L << 20;

  /** Sysmon and four more. A program has others only if it keeps more goroutines busy at once. */
  private static final int LARGE_STACKS = 5;

  /** So all of them together are small beside the heap, whatever the host's memory. */
  private static final int HEAP_PER_STACK = 16;

  static final int FIRST_BUDGET = budgetOf(USUAL_BYTES);
  private static final int GROWTH = 4;

  /** A nest of so many calls is taken for a recursion. */
  static final int DEEP_CALLS = 1000;

  private final Machine machine;

  /** By its innermost function, the depth at which the latest deep nest began. */
  private final Map<Function, Integer> nestStarts = new HashMap<>();

  private long earnedBytes = USUAL_BYTES;

  ThreadStacks(Machine machine) {
    this.machine = machine;
  }

  /**
   * Counted polls empty the Java stack too often to fill it, and an observer copies what it has.
   */
  @Override
  public long applyAsLong(int id) {
    boolean isCounted = machine.image().mode == Image.Mode.COUNTED;
    if (id >= LARGE_STACKS
        || isCounted
        || !machine.observers.isEmpty()
        || AddressSpace.IS_LIMITED) {
      return USUAL_BYTES;
    }
    long affordable = Runtime.getRuntime().maxMemory() / HEAP_PER_STACK;
    return Math.max(USUAL_BYTES, Math.min(affordable, machine.firstMaxStackBytes()));
  }

  /**
   * Notes a deep nest that has been spilled, and gives the budget for the next on that M. Nothing
   * checks the depth within a nest, so it stays well short of the goroutine's limit too.
   */
  synchronized int afterDeepNest(int id, Function innermost, int startDepth) {
    Integer before = nestStarts.put(innermost, startDepth);
    // Within one descent, each nest begins deeper than the last.
    if (before != null && before >= startDepth) {
      earnedBytes = Math.min(earnedBytes * GROWTH, applyAsLong(0));
    }
    long goroutineBytes = (long) machine.maxDepth * Machine.STACK_BYTES_PER_FRAME;
    long usable = Math.min(earnedBytes, Math.min(applyAsLong(id), goroutineBytes));
    return Math.max(FIRST_BUDGET, budgetOf(usable));
  }

  /** The rest is the margin for error in the estimates, and for natives and class loading. */
  private static int budgetOf(long stackBytes) {
    return (int) (stackBytes / 8 * 3);
  }
}
