package dev.gmpgo.vm.helper;

import static dev.gmpgo.vm.value.Values.nonNil;

import dev.gmpgo.vm.layout.Struct;
import dev.gmpgo.vm.link.Closure;
import dev.gmpgo.vm.link.Entry;
import dev.gmpgo.vm.link.Function;
import dev.gmpgo.vm.link.Image;
import dev.gmpgo.vm.machine.Context;
import dev.gmpgo.vm.memory.Address;
import dev.gmpgo.vm.type.Type;
import dev.gmpgo.vm.value.Complex;
import dev.gmpgo.vm.value.GoMap;
import dev.gmpgo.vm.value.Iface;
import dev.gmpgo.vm.value.Pointer;
import java.util.Arrays;
import org.jspecify.annotations.Nullable;

/**
 * What translated code calls where the interpreter has an expression: each takes its arguments in
 * the order in which they lie on the stack. They hold no rule of Go's, and HotSpot inlines them.
 */
public final class Shortcuts {
  private Shortcuts() {}

  public static @Nullable Entry closureEntry(Closure closure) {
    return closure.function.translation();
  }

  /** The {@link Entry} of a method, for the caller to cast to the class of its signature. */
  public static @Nullable Object methodEntry(
      Iface receiver, Image.Selector selector, Function caller) {
    int index = selector.index();
    @Nullable Object[] entries = receiver.type.entries;
    Object known = index < entries.length ? entries[index] : null;
    return known != null ? known : addMethodEntry(receiver.type, selector, caller);
  }

  /** Of threads that race, some may have to come again. */
  private static @Nullable Object addMethodEntry(
      Type type, Image.Selector selector, Function caller) {
    int index = selector.index();
    Entry entry = caller.image.dispatch(type, selector).translation();
    @Nullable Object[] entries =
        Arrays.copyOf(type.entries, Math.max(type.entries.length, index + 1));
    entries[index] = entry;
    type.entries = entries;
    return entry;
  }

  public static Closure closure(@Nullable Object environment, Function function) {
    return new Closure(function, environment);
  }

  public static @Nullable Object environment(Closure closure) {
    return closure.environment;
  }

  public static double min(double a, double b) {
    return Math.min(a, b);
  }

  public static double max(double a, double b) {
    return Math.max(a, b);
  }

  public static Complex complex(double real, double imag) {
    return new Complex(real, imag);
  }

  public static Pointer fieldAddress(@Nullable Struct owner, int field) {
    return Address.ofField(nonNil(owner), field);
  }

  public static Object global(Image.Global variable, Context context) {
    return context.global(variable);
  }

  public static GoMap makeMap(long sizeHint, Type type) {
    return new GoMap(type, sizeHint);
  }

  public static Iface boxWord(long word, Type type) {
    return new Iface(type, word, null);
  }

  public static Iface boxRef(@Nullable Object ref, Type type) {
    return new Iface(type, 0, ref);
  }

  /** For a type that is no interface. */
  public static boolean holds(@Nullable Iface value, Type type) {
    return value != null && value.type == type;
  }

  public static Iface assertHolds(@Nullable Iface value, Type type, Type operand) {
    if (value == null || value.type != type) {
      throw Iface.failedAssertion(value, type, operand);
    }
    return value;
  }

  /** What a native's own {@code NullPointerException} becomes, lest it pass for Go's nil. */
  public static Error ownFault(NullPointerException thrown) {
    return new AssertionError(thrown);
  }

  public static void sent(Context context) {
    context.g.checkSent();
  }

  public static boolean receivedOk(Context context) {
    return context.g.ok();
  }

  public static long receivedWord(Context context) {
    return context.g.word;
  }

  public static @Nullable Object receivedRef(Context context) {
    return context.g.takeRef();
  }

  public static int selected(Context context) {
    return context.g.chosen();
  }
}
