package dev.gmpgo.vm.bytecode;

import java.util.List;

/**
 * A Go type as bytecode spells it: a finite tree, with defined types left as their symbols. It has
 * no aliases and no type parameters.
 */
public sealed interface TypeDesc {
  /** The predeclared {@code error}, which the VM defines. */
  Named ERROR = new Named("error");

  /** A boolean, number, string or unsafe.Pointer. */
  record Basic(TypeKind kind) implements TypeDesc {}

  /** A defined type or an instance of one; see {@link TypeDef}. */
  record Named(String symbol) implements TypeDesc {}

  record Pointer(TypeDesc elem) implements TypeDesc {}

  record Slice(TypeDesc elem) implements TypeDesc {}

  record Array(TypeDesc elem, long length) implements TypeDesc {}

  record Map(TypeDesc key, TypeDesc elem) implements TypeDesc {}

  record Chan(Direction direction, TypeDesc elem) implements TypeDesc {}

  /** The last parameter of a variadic function is given as its slice type. */
  record Func(List<TypeDesc> params, List<TypeDesc> results, boolean variadic)
      implements TypeDesc {}

  record Struct(List<Field> fields) implements TypeDesc {}

  /** Lists every method, embedded ones included, in any order. */
  record Interface(List<Method> methods) implements TypeDesc {}

  /** {@code pkgPath} is empty if the name is exported; {@code tag} has one char for each byte. */
  record Field(String name, String pkgPath, TypeDesc type, String tag, boolean embedded) {}

  /** {@code pkgPath} and {@code pkgName} are empty if the name is exported. */
  record Method(String name, String pkgPath, String pkgName, Func type) {}

  /** Which way a channel carries values. Ordinals are one less than {@code reflect.ChanDir}. */
  enum Direction {
    RECEIVE,
    SEND,
    BOTH
  }
}
