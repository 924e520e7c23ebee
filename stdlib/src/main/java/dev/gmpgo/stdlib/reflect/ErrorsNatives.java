package dev.gmpgo.stdlib.reflect;

import dev.gmpgo.vm.bytecode.TypeKind;
import dev.gmpgo.vm.natives.Untouched;
import dev.gmpgo.vm.natives.Writes;
import dev.gmpgo.vm.type.Type;
import dev.gmpgo.vm.value.Iface;
import dev.gmpgo.vm.value.Values;

/** The little reflection that package errors needs. */
@Untouched
public final class ErrorsNatives {
  private ErrorsNatives() {}

  public static boolean hasComparableType(Iface value) {
    return value.type.storage().comparable;
  }

  public static boolean isLivePointer(Iface value) {
    return value.type.kind == TypeKind.POINTER && value.ref != null;
  }

  public static boolean canHoldError(Iface target, Iface errorPointer) {
    Type variable = target.type.elem();
    return variable.kind == TypeKind.INTERFACE
        || variable.implementsInterface(errorPointer.type.elem());
  }

  public static boolean storeIfAssignable(@Writes Iface target, Iface value) {
    Type variable = target.type.elem();
    if (!TypeNatives.assignable(value.type, variable)) {
      return false;
    }
    Object ref = variable.kind == TypeKind.INTERFACE ? value : value.ref;
    ValueNatives.store(variable, Values.nonNil(target.ref), value.word, ref);
    return true;
  }
}
