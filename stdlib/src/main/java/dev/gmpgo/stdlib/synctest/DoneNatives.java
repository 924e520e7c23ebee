package dev.gmpgo.stdlib.synctest;

import static java.util.Objects.requireNonNull;

import dev.gmpgo.runtime.chan.Chan;
import dev.gmpgo.vm.layout.Struct;
import dev.gmpgo.vm.machine.Context;
import dev.gmpgo.vm.machine.Goroutine;
import dev.gmpgo.vm.natives.Untouched;
import dev.gmpgo.vm.value.Values;
import org.jspecify.annotations.Nullable;

/**
 * The channel of a context, which belongs where {@code Done} is first called. So a test may make a
 * context outside its bubble and use it inside.
 */
public final class DoneNatives {
  // The fields of a cancelCtx.
  private static final int PLAIN = 1;
  private static final int SETTLED = 2;

  private DoneNatives() {}

  public static Chan plainChannel(Context context) {
    return Chan.make(context.m, 0);
  }

  public static Chan settleChannel(
      Context context, @Untouched @Nullable Struct pointer, boolean mayJoinBubble) {
    Struct c = Values.nonNil(pointer);
    if (c.getRefVolatile(SETTLED) == null) {
      Goroutine.Group group = mayJoinBubble ? context.g.group : null;
      c.casRef(SETTLED, null, group == null ? c.getRef(PLAIN) : group.makeChan(context.m, 0));
    }
    return (Chan) requireNonNull(c.getRefVolatile(SETTLED));
  }

  public static @Nullable Chan usableChannel(Context context, @Untouched Struct c) {
    Object settled = c.getRefVolatile(SETTLED);
    if (settled instanceof BubbleChan chan && chan.bubble != context.g.group) {
      return null;
    }
    return (Chan) (settled != null ? settled : c.getRef(PLAIN));
  }
}
