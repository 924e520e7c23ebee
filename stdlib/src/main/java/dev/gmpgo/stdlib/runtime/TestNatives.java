package dev.gmpgo.stdlib.runtime;

import dev.gmpgo.runtime.sched.GLocal;
import dev.gmpgo.vm.machine.Context;
import dev.gmpgo.vm.natives.Untouched;
import dev.gmpgo.vm.value.Iface;
import org.jspecify.annotations.Nullable;

/**
 * Which test a goroutine runs. A map in Go would need a lock, which would order the tests for the
 * race detector.
 */
public final class TestNatives {
  private final GLocal<Iface> tests = new GLocal<>();

  private TestNatives() {}

  public static void SetCurrent(Context context, @Untouched Iface test) {
    of(context).tests.set(context.g, test);
  }

  public static @Nullable Iface current(Context context) {
    return of(context).tests.get(context.g);
  }

  private static TestNatives of(Context context) {
    return context.machine.service(TestNatives.class, machine -> new TestNatives());
  }
}
