package dev.gmpgo.vm.ops;

import dev.gmpgo.runtime.chan.Chan;
import dev.gmpgo.runtime.chan.Select;
import dev.gmpgo.vm.link.Closure;
import dev.gmpgo.vm.link.Function;
import dev.gmpgo.vm.machine.Context;
import dev.gmpgo.vm.machine.Goroutine;
import dev.gmpgo.vm.type.Type;
import dev.gmpgo.vm.value.Faults;
import dev.gmpgo.vm.value.GoMap;
import org.jspecify.annotations.Nullable;

/**
 * The instructions that need the machine, for both tiers. Operands come first, as they lie on the
 * stack, and the context last.
 */
public final class Operations {
  /** The most bytes that Go will try to allocate. */
  private static final long MAX_ALLOCATION_BYTES = 1L << 48;

  private Operations() {}

  public static void go(@Nullable Closure start, Function creator, int pc, Context context) {
    if (start == null) {
      throw Faults.fatal("go of nil func value");
    }
    context.machine.countGoroutine();
    context.m.spawn(context.g.adopt(new Goroutine(start, creator, pc)));
  }

  public static GoMap.Iterator iterate(@Nullable GoMap map, Context context) {
    return new GoMap.Iterator(map, context.m.random());
  }

  public static Chan makeChan(long capacity, Type elem, Context context) {
    long size = elem.storage().sizeBytes;
    if (capacity < 0 || (size > 0 && capacity > MAX_ALLOCATION_BYTES / size)) {
      throw Faults.plainError("makechan: size out of range");
    }
    Chan chan = newChan(capacity, context);
    if (context.m.syncEvents != null) {
      context.m.syncEvents.made(context.g, chan, elem);
    }
    return chan;
  }

  public static Chan newChan(long capacity, Context context) {
    Goroutine.Group group = context.g.group;
    return group == null ? Chan.make(context.m, capacity) : group.makeChan(context.m, capacity);
  }

  public static void close(@Nullable Chan chan, Context context) {
    Chan.close(context.m, chan);
  }

  /** Returns whether the goroutine must park, as do the next two. */
  public static boolean sendWord(@Nullable Chan chan, long word, Context context) {
    return Chan.send(context.m, chan, word, null);
  }

  public static boolean sendRef(@Nullable Chan chan, @Nullable Object ref, Context context) {
    return Chan.send(context.m, chan, 0, ref);
  }

  public static boolean receive(@Nullable Chan chan, Context context) {
    return Chan.receive(context.m, chan);
  }

  public static void caseReceive(@Nullable Chan chan, Context context) {
    cases(context).addReceive(chan);
  }

  public static void caseSendWord(@Nullable Chan chan, long word, Context context) {
    cases(context).addSend(chan, word, null);
  }

  public static void caseSendRef(@Nullable Chan chan, @Nullable Object ref, Context context) {
    cases(context).addSend(chan, 0, ref);
  }

  /** Returns whether the goroutine must park. */
  public static boolean select(boolean hasDefault, Context context) {
    Select cases = cases(context);
    context.select = null;
    return cases.run(hasDefault);
  }

  private static Select cases(Context context) {
    Select cases = context.select;
    if (cases == null) {
      cases = context.selects.begin();
      context.select = cases;
    }
    return cases;
  }
}
