package dev.gmpgo.stdlib.synctest;

import dev.gmpgo.runtime.sched.G;
import dev.gmpgo.vm.layout.Struct;
import dev.gmpgo.vm.machine.Context;
import dev.gmpgo.vm.machine.Goroutine;
import dev.gmpgo.vm.value.Faults;
import java.util.Arrays;

/** The rules that keep a bubble's {@code WaitGroup}s and {@code Cond}s from the outside. */
public final class BubbleSync {
  // The fields of a WaitGroup: zero while it is unused, and the id of its bubble or zero.
  private static final int STATE = 0;
  private static final int BUBBLE = 1;

  private BubbleSync() {}

  /** Before an Add or a Done. The first in a bubble makes the group that bubble's. */
  public static void beforeAdd(Context context, Struct group) {
    if (context.g.group != null || group.getWord(BUBBLE) != 0) {
      associate(context, group);
    }
  }

  /** Frees a group whose count has been waited for, so that anybody may use it again. */
  public static void afterWait(Context context, Struct group) {
    if (context.g.group instanceof Bubble bubble) {
      group.casWord(BUBBLE, bubble.id, 0);
    }
  }

  /** Before a Signal or a Broadcast wakes {@code waiter}. */
  public static void beforeWake(Context context, G waiter) {
    Goroutine.Group group = ((Goroutine) waiter).group;
    if (group != null && group != context.g.group) {
      throw Faults.fatal("semaphore wake of synctest goroutine from outside bubble");
    }
  }

  static boolean belongsTo(Struct group, Bubble bubble) {
    return group.getWord(BUBBLE) == bubble.id;
  }

  private static void associate(Context context, Struct group) {
    long own = context.g.group instanceof Bubble bubble ? bubble.id : 0;
    if (group.getWordVolatile(BUBBLE) == own || isPackageLevel(context, group)) {
      return;
    }
    // Read first: another member may claim the group, and add to it, at any moment.
    boolean wasInUse = group.getWordVolatile(STATE) != 0;
    boolean claimed = own != 0 && group.casWord(BUBBLE, 0, own);
    if (claimed ? !wasInUse : group.getWordVolatile(BUBBLE) == own) {
      return;
    }
    throw Faults.fatal(
        claimed || own == 0
            ? "sync: WaitGroup.Add called from inside and outside synctest bubble"
            : "sync: WaitGroup.Add called from multiple synctest bubbles");
  }

  /** In Go such a variable belongs to no bubble. */
  private static boolean isPackageLevel(Context context, Struct group) {
    return Arrays.asList(context.machine.globals()).contains(group);
  }
}
