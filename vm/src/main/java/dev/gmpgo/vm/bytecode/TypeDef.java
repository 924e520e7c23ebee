package dev.gmpgo.vm.bytecode;

import java.util.List;

/**
 * The definition of a defined type, or of one instance of a generic type.
 *
 * @param symbol the type's identity across all units, so it tells apart local types of one name
 * @param name as {@code reflect.Type.Name} gives it, type arguments included
 * @param underlying never a {@link TypeDesc.Named}
 * @param methods those declared on the type; the VM works out the promoted ones
 */
public record TypeDef(
    String symbol,
    String pkgPath,
    String pkgName,
    String name,
    TypeDesc underlying,
    List<Method> methods) {

  /** A declared method, whose {@code function} takes the receiver as its first parameter. */
  public record Method(TypeDesc.Method signature, boolean pointerReceiver, String function) {}
}
