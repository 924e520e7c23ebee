package dev.gmpgo.compiler.types;

import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/**
 * A field or method, and the way to it from the type that it was looked up in.
 *
 * @param path the numbers of the embedded fields passed on the way, each within the struct reached
 *     so far after following any pointer. That of a field ends with the field's own number
 * @param indirect whether a pointer is followed on the way, the type itself included
 * @param method abstract if it has no {@link FuncSymbol#receiverBase}
 */
public record Member(
    List<Integer> path,
    boolean indirect,
    @Nullable StructField field,
    @Nullable FuncSymbol method) {
  public Type type() {
    return field != null ? field.type() : Objects.requireNonNull(method).type();
  }

  public String name() {
    return field != null ? field.name() : Objects.requireNonNull(method).name();
  }

  /** The package that declares it. */
  public GoPackage pkg() {
    return field != null ? field.pkg() : Objects.requireNonNull(method).pkg();
  }

  /** Whether it is a method that can be called without taking the operand's address. */
  public boolean isInMethodSet() {
    return method != null && (indirect || !method.hasPointerReceiver());
  }
}
