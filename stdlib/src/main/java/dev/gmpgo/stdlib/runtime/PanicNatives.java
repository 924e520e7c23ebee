package dev.gmpgo.stdlib.runtime;

import dev.gmpgo.vm.frame.Unwinding;
import dev.gmpgo.vm.link.Closure;
import dev.gmpgo.vm.machine.Context;
import dev.gmpgo.vm.natives.Parks;
import dev.gmpgo.vm.natives.ReadsFrames;
import dev.gmpgo.vm.natives.Untouched;
import dev.gmpgo.vm.ops.Panics;
import dev.gmpgo.vm.value.Iface;
import dev.gmpgo.vm.value.Str;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** The natives of runtime/panic.go. */
@Untouched
public final class PanicNatives {
  private PanicNatives() {}

  @ReadsFrames
  public static void beginUnwinding(Context context, @Nullable Iface value) {
    Panics.begin(context.g, value);
  }

  public static void recoverAsNil(Context context) {
    Objects.requireNonNull(context.g.unwinding).recoversAsNil = true;
  }

  @ReadsFrames
  public static boolean findDeferred(Context context) {
    return Panics.findDeferred(context.g);
  }

  @ReadsFrames
  public static @Nullable Closure takeDeferred(Context context) {
    return Panics.takeDeferred(context.g);
  }

  @ReadsFrames
  public static void resumeIfRecovered(Context context) {
    Panics.resumeIfRecovered(context.g);
  }

  public static boolean unwinding(Context context, long skip) {
    Unwinding unwinding = Panics.latest(context.g);
    for (long i = 0; i < skip && unwinding != null; i++) {
      unwinding = unwinding.earlier;
    }
    context.setRef(1, unwinding == null ? null : unwinding.value);
    context.setWord(2, unwinding != null && unwinding.recovered);
    return unwinding != null;
  }

  /** Whether two interfaces hold the very same value, whatever its type. */
  public static boolean identical(Iface a, @Nullable Iface b) {
    return b != null && a.type == b.type && a.word == b.word && a.ref == b.ref;
  }

  @Parks
  @ReadsFrames
  public static boolean endGoroutine(Context context) {
    return Panics.endGoroutine(context);
  }

  @Parks
  public static boolean abort(Context context, Str report) {
    return Panics.abort(context, report);
  }

  @Parks
  public static boolean fatalError(Context context, Str text) {
    Panics.fatal(context, "fatal error: " + text);
    return true;
  }
}
