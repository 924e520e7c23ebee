package dev.gmpgo.vm.link;

import dev.gmpgo.runtime.sched.MContext;
import java.util.BitSet;
import org.jspecify.annotations.Nullable;

/**
 * Counts how much one function is interpreted, and has it translated once that pays. Threads count
 * without locks, since a lost count does no harm.
 */
public final class Warmth {
  /** Calls and loop rounds before the image's first translation, which has ASM to load. */
  private static final int FIRST_THRESHOLD = 2_000;

  private static final int LATER_THRESHOLD = 200;

  /** The same if an earlier run has left its translation. */
  private static final int KEPT_THRESHOLD = 3;

  /** Visits to one place in a hot function before it gets a resumption. */
  private static final int PLACE_THRESHOLD = 50;

  private final Function function;
  private int count;
  private boolean hot;

  /** By pc, once the function is hot. */
  private @Nullable Resumption @Nullable [] resumptions;

  private byte @Nullable [] visits;

  Warmth(Function function) {
    this.function = function;
  }

  /** How to make a call, or null to interpret it. Translated code would hand a due poll back. */
  public @Nullable Entry entry(MContext context) {
    return isHot() && !context.preempt && function.traps == null && !isHeldBack()
        ? function.translation()
        : null;
  }

  /** How to go on from {@code pc}, or null to interpret. */
  public @Nullable Resumption resumption(int pc, MContext context) {
    if (!isHot() || context.preempt || isHeldBack()) {
      return null;
    }
    @Nullable Resumption[] known = resumptions;
    Resumption resumption = known == null ? null : known[pc];
    resumption = resumption != null ? resumption : visit(pc);
    BitSet traps = function.traps;
    return traps != null && resumption != null && meetsTrap(traps, pc, resumption)
        ? null
        : resumption;
  }

  /** So a loop stays translated in a function that has a breakpoint elsewhere. */
  private static boolean meetsTrap(BitSet traps, int pc, Resumption resumption) {
    int next = traps.nextSetBit(pc);
    return next >= 0 && next < resumption.endPc;
  }

  private boolean isHeldBack() {
    Debugging debugging = function.image.debugging;
    return debugging != null && debugging.interpretsAll();
  }

  private boolean isHot() {
    if (!hot && function.image.tier != Tier.INTERP && function.stub == null) {
      hot = function.image.tier == Tier.JVM || repaysTranslating(++count);
    }
    return hot;
  }

  private boolean repaysTranslating(int uses) {
    ImageLoader loader = function.image.loader;
    if (!loader.hasTranslator()) {
      return uses > FIRST_THRESHOLD;
    }
    return uses > LATER_THRESHOLD
        || (uses == KEPT_THRESHOLD && loader.translator().isKept(function));
  }

  private @Nullable Resumption visit(int pc) {
    int length = function.code.instructions.length;
    byte[] counts = visits;
    if (counts == null) {
      counts = new byte[length];
      visits = counts;
    }
    if (counts[pc] < PLACE_THRESHOLD && function.image.tier != Tier.JVM) {
      counts[pc]++;
      return null;
    }
    Resumption resumption = function.image.loader.translator().resumption(function, pc);
    @Nullable Resumption[] known = resumptions;
    if (known == null) {
      known = new Resumption[length];
      resumptions = known;
    }
    known[pc] = resumption;
    if (resumption.cutPc >= 0) {
      counts[resumption.cutPc] = PLACE_THRESHOLD;
    }
    return resumption;
  }
}
