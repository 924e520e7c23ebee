package dev.gmpgo.vm.value;

import dev.gmpgo.runtime.sched.RuntimeFault;
import dev.gmpgo.vm.bytecode.TypeKind;
import dev.gmpgo.vm.type.Method;
import dev.gmpgo.vm.type.Type;
import org.jspecify.annotations.Nullable;

/**
 * A non-nil interface value: a dynamic type, and a word or a reference. An aggregate held here is
 * never written again.
 */
public final class Iface {
  public final Type type;
  public final long word;
  public final @Nullable Object ref;

  public Iface(Type type, long word, @Nullable Object ref) {
    this.type = type;
    this.word = word;
    this.ref = ref;
  }

  /** Whether {@code value} has the type {@code target}, or implements it. */
  public static boolean is(@Nullable Iface value, Type target) {
    if (value == null) {
      return false;
    }
    return target.kind == TypeKind.INTERFACE
        ? value.type.implementsInterface(target)
        : value.type == target;
  }

  /** The assertion {@code value.(target)}, where {@code operand} is the static type of value. */
  public static Iface assertType(@Nullable Iface value, Type target, Type operand) {
    if (value == null || !is(value, target)) {
      throw failedAssertion(value, target, operand);
    }
    return value;
  }

  public static RuntimeFault failedAssertion(@Nullable Iface value, Type target, Type operand) {
    return Faults.plainError("interface conversion: " + mismatch(value, target, operand));
  }

  private static String mismatch(@Nullable Iface value, Type target, Type operand) {
    boolean toInterface = target.kind == TypeKind.INTERFACE;
    if (value == null) {
      return (toInterface ? "interface" : operand) + " is nil, not " + target;
    }
    Method missing = toInterface ? value.type.missingMethod(target) : null;
    if (missing != null) {
      return value.type + " is not " + target + ": missing method " + missing.name;
    }
    String text = operand + " is " + value.type + ", not " + target;
    if (!value.type.toString().equals(target.toString())) {
      return text;
    }
    boolean samePackage = value.type.pkgPath().equals(target.pkgPath());
    return text + " (types from different " + (samePackage ? "scopes)" : "packages)");
  }
}
