package dev.gmpgo.stdlib.runtime;

import dev.gmpgo.runtime.sched.G;
import dev.gmpgo.vm.bytecode.Code;
import dev.gmpgo.vm.bytecode.Effect;
import dev.gmpgo.vm.bytecode.Extent;
import dev.gmpgo.vm.link.CodeAddresses;
import dev.gmpgo.vm.machine.Context;
import dev.gmpgo.vm.machine.Goroutine;
import dev.gmpgo.vm.machine.Machine;
import dev.gmpgo.vm.machine.Tracebacks;
import dev.gmpgo.vm.natives.Does;
import dev.gmpgo.vm.natives.Parks;
import dev.gmpgo.vm.natives.ReadsFrames;
import dev.gmpgo.vm.natives.Writes;
import dev.gmpgo.vm.value.Slice;
import dev.gmpgo.vm.value.Str;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** The parts of package runtime that read goroutines' stacks. */
public final class CallerNatives {
  private CallerNatives() {}

  @ReadsFrames
  public static int callers(
      Context context, long skip, @Writes(Extent.FILLED) @Nullable Slice into) {
    if (into == null) {
      return 0;
    }
    long[] counters = Tracebacks.callers(context.machine, context.g, skip, into.length);
    System.arraycopy(counters, 0, into.array, into.offset, counters.length);
    return counters.length;
  }

  public static long locate(Context context, long counter) {
    CodeAddresses addresses = context.machine.addresses().code;
    String name = addresses.nativeAt(counter);
    if (name != null) {
      context.setRef(1, Str.of(name));
      context.setRef(2, Str.of(CodeAddresses.NATIVE_FILE));
      context.setWord(3, 0);
      return addresses.ofNative(name);
    }
    CodeAddresses.Place place = addresses.locate(counter);
    context.setRef(1, place == null ? null : Str.of(place.function().name()));
    Code.Move shown = place == null ? null : place.function().code.shown(place.line());
    context.setRef(2, shown == null ? null : Str.of(shown.file()));
    context.setWord(3, shown == null ? 0 : shown.line());
    return place == null ? 0 : place.entry();
  }

  @ReadsFrames
  public static Str ownTraceback(Context context) {
    return Str.of(Tracebacks.of(context.machine, context.g));
  }

  @Parks
  @Does(Effect.SEES_GOROUTINES)
  public static boolean traceWorld(Context context) {
    Goroutine g = context.g;
    context.m.stopTheWorld(() -> g.ref = Str.of(Tracebacks.ofAll(context.machine, g)));
    return true;
  }

  @Parks
  @Does(Effect.SEES_GOROUTINES)
  public static boolean sampleWorld(Context context, int depth) {
    Goroutine g = context.g;
    context.m.stopTheWorld(() -> g.ref = samples(context.machine, depth));
    return true;
  }

  private static Slice samples(Machine machine, int depth) {
    List<G> all = machine.runtime().goroutines();
    long[] counters = new long[all.size() * depth];
    for (int i = 0; i < all.size(); i++) {
      long[] stack = Tracebacks.callers(machine, (Goroutine) all.get(i), 0, depth);
      System.arraycopy(stack, 0, counters, i * depth, stack.length);
    }
    return Slice.wrap(counters, counters.length);
  }

  public static @Nullable Slice takeSamples(Context context) {
    return (Slice) context.g.takeRef();
  }

  public static @Nullable Str takeTraceback(Context context) {
    return (Str) context.g.takeRef();
  }
}
