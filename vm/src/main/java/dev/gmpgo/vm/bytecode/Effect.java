package dev.gmpgo.vm.bytecode;

/** What an instruction or a native may do to its goroutine, to the others, or outside. */
public enum Effect {
  /** Its goroutine may have to wait for another. */
  PARKS,
  /** It may keep its thread waiting. */
  BLOCKS,
  /** It reads or changes its goroutine's frames. */
  READS_FRAMES,
  /** Other goroutines can tell when it was done. What it works on is its first operand. */
  SYNCHRONIZES,
  /** It takes that lock if it can, and its caller otherwise waits for it. */
  LOCKS,
  /** It gives that lock up. */
  UNLOCKS,
  /** It sends on that channel. */
  SENDS,
  /** It receives from that channel. */
  RECEIVES,
  /** It only offers to, as a case of the select that follows. No goroutine may run in between. */
  OFFERS,
  /** It chooses among the cases offered. */
  SELECTS,
  STARTS_GOROUTINE,
  /** It lets other goroutines run first. */
  YIELDS,
  /**
   * It ends the program, with its operand as the status, or with none because main has returned.
   */
  EXITS,
  /** It reads or changes what lies outside the machine: files, the network or processes. */
  REACHES_OUTSIDE,
  STARTS_PROCESS,
  /** It completes the instruction before it. No goroutine may run in between. */
  COMPLETES,
  /** It may meet a fatal error, such as running out of memory, even if it cannot panic. */
  MAY_DIE,
  /** What it touches may be shared even where {@link Code#accesses} names nothing. */
  TOUCHES_UNNAMED,
  /** It tells how many goroutines there are, or where they stand. */
  SEES_GOROUTINES;

  /** Its place in {@link Effects#flags}. */
  public int bit() {
    return 1 << ordinal();
  }
}
