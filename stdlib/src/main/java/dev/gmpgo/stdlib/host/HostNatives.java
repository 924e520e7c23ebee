package dev.gmpgo.stdlib.host;

import dev.gmpgo.vm.bytecode.Effect;
import dev.gmpgo.vm.bytecode.TypeKind;
import dev.gmpgo.vm.link.Closure;
import dev.gmpgo.vm.machine.Context;
import dev.gmpgo.vm.natives.Blocking;
import dev.gmpgo.vm.natives.Does;
import dev.gmpgo.vm.natives.Untouched;
import dev.gmpgo.vm.value.Iface;
import dev.gmpgo.vm.value.Slice;
import dev.gmpgo.vm.value.Str;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** See internal/host/host.go. */
public final class HostNatives {
  private HostNatives() {}

  public static Closure memberList(Context context) {
    return ((HostTask) context.g).memberList;
  }

  public static Str request(Context context) {
    HostTask task = (HostTask) context.g;
    context.setRef(1, task.values);
    return Str.of(task.name);
  }

  public static void finish(Context context, int outcome, @Untouched @Nullable Slice values) {
    ((HostTask) context.g).finish(HostTask.Outcome.values()[outcome], values);
  }

  @Blocking
  @Does(Effect.REACHES_OUTSIDE)
  public static @Nullable Iface callJava(
      Context context, JavaFunc function, @Untouched @Nullable Slice args) {
    try {
      Iface result = function.call(args);
      context.setWord(1, false);
      return result;
    } catch (Exception | AssertionError | LinkageError | StackOverflowError e) {
      context.setWord(1, true);
      Str text = Str.of(Objects.requireNonNullElse(e.getMessage(), e.toString()));
      return new Iface(context.machine.image().types.basic(TypeKind.STRING), 0, text);
    }
  }
}
