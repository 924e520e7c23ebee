package dev.gmpgo.stdlib.runtime;

import dev.gmpgo.vm.machine.Addresses;
import dev.gmpgo.vm.machine.Context;
import dev.gmpgo.vm.natives.Untouched;
import dev.gmpgo.vm.value.Complex;
import dev.gmpgo.vm.value.Iface;
import dev.gmpgo.vm.value.Slice;
import dev.gmpgo.vm.value.Str;
import org.jspecify.annotations.Nullable;

/** The natives of runtime/print.go, which look into an interface without package reflect. */
@Untouched
public final class PrintNatives {
  private PrintNatives() {}

  public static long kindOf(Iface value) {
    return value.type.kind.ordinal();
  }

  public static Str typeName(Iface value) {
    return Str.of(value.type.toString());
  }

  public static boolean isDefined(Iface value) {
    return value.type.definition != null;
  }

  public static long wordOf(Iface value) {
    return value.word;
  }

  public static double partsOf(Context context, Iface number) {
    Complex complex = (Complex) number.ref;
    context.setFloat(1, Complex.imag(complex));
    return complex != null ? Complex.real(complex) : Double.longBitsToDouble(number.word);
  }

  public static @Nullable Object stringOf(Iface value) {
    return value.ref;
  }

  public static long extentOf(Context context, Iface slice) {
    context.setWord(1, Slice.cap((Slice) slice.ref));
    return Slice.len((Slice) slice.ref);
  }

  public static Str address(Context context, Iface value) {
    return Str.of(
        "0x"
            + Long.toHexString(
                Addresses.number(UnsafeNatives.referent(context, value.type, value.ref), context)));
  }

  public static void writeError(Context context, @Nullable Str text) {
    if (text != null) {
      if (context.m.syncEvents != null) {
        context.m.syncEvents.printing(context.g);
      }
      context.machine.printError(text.bytes, text.offset, text.length);
    }
  }
}
