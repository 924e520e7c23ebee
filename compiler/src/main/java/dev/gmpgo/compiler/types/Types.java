package dev.gmpgo.compiler.types;

import dev.gmpgo.grammar.tree.Expr;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** Classifies types. */
public final class Types {
  private Types() {}

  public static boolean isValid(Type type) {
    return type.underlying() != BasicType.INVALID;
  }

  /** Whether the underlying type is basic, with any of {@link BasicType}'s traits. */
  public static boolean is(Type type, int anyOf) {
    return type.underlying() instanceof BasicType basic && basic.is(anyOf);
  }

  /** Like {@link #is}, but a type parameter qualifies when all of its types do. */
  public static boolean all(Type type, int anyOf) {
    for (Type each : specificTypes(type)) {
      if (!is(each, anyOf)) {
        return false;
      }
    }
    return true;
  }

  public static boolean hasKind(Type type, BasicType.Kind kind) {
    return type.underlying() instanceof BasicType basic && basic.kind() == kind;
  }

  public static boolean isUntyped(Type type) {
    return type instanceof BasicType basic && basic.is(BasicType.IS_UNTYPED);
  }

  /** Whether it is an interface; a type parameter is not. */
  public static boolean isInterface(Type type) {
    return type.underlying() instanceof InterfaceType;
  }

  /** Whether it is predeclared, defined or a type parameter. */
  public static boolean isNamed(Type type) {
    return type instanceof BasicType || type instanceof NamedType || type instanceof TypeParam;
  }

  /** The type that an untyped value takes when nothing else decides; any other type is itself. */
  public static Type defaultType(Type type) {
    if (!(type instanceof BasicType basic)) {
      return type;
    }
    return switch (basic.kind()) {
      case UNTYPED_BOOL -> BasicType.BOOL;
      case UNTYPED_INT -> BasicType.INT;
      case UNTYPED_RUNE -> BasicType.RUNE;
      case UNTYPED_FLOAT -> BasicType.FLOAT64;
      case UNTYPED_COMPLEX -> BasicType.COMPLEX128;
      case UNTYPED_STRING -> BasicType.STRING;
      default -> type;
    };
  }

  /**
   * The types of a type parameter's terms. Any other type stands for itself, as does a type
   * parameter without terms, which therefore passes no test of its underlying type.
   */
  public static List<Type> specificTypes(Type type) {
    List<Term> terms = type instanceof TypeParam param ? param.typeSet().terms() : null;
    if (terms == null || terms.isEmpty()) {
      return List.of(type);
    }
    List<Type> types = new ArrayList<>();
    for (Term term : terms) {
      types.add(term.type());
    }
    return types;
  }

  /**
   * The underlying type that all of {@link #specificTypes} share, or null. Channels that differ
   * only in that some are bidirectional share the directional type.
   */
  public static @Nullable Type core(Type type) {
    if (!(type instanceof TypeParam)) {
      return type.underlying();
    }
    Type core = null;
    for (Type each : specificTypes(type)) {
      Type next = each.underlying();
      if (core instanceof ChanType a
          && next instanceof ChanType b
          && (a.dir() == Expr.ChanDir.BOTH || b.dir() == Expr.ChanDir.BOTH)
          && Identity.identical(a.element(), b.element())) {
        core = a.dir() == Expr.ChanDir.BOTH ? b : a;
      } else if (next instanceof TypeParam || (core != null && !Identity.identical(core, next))) {
        return null;
      } else {
        core = next;
      }
    }
    return core;
  }

  /** Whether {@code nil} is a value of the type. */
  public static boolean hasNil(Type type) {
    for (Type each : specificTypes(type)) {
      Type u = each.underlying();
      boolean nilable =
          u instanceof BasicType
              ? u == BasicType.UNSAFE_POINTER
              : !(u instanceof StructType || u instanceof ArrayType || u instanceof TypeParam);
      if (!nilable) {
        return false;
      }
    }
    return true;
  }

  /** Whether it is a slice whose elements have the basic kind. */
  public static boolean isSliceOf(Type type, BasicType.Kind kind) {
    return type.underlying() instanceof SliceType slice && hasKind(slice.element(), kind);
  }

  /** Whether every one of {@link #specificTypes} is a string or a slice of bytes. */
  public static boolean isBytesOrString(Type type) {
    for (Type each : specificTypes(type)) {
      if (!is(each, BasicType.IS_STRING) && !isSliceOf(each, BasicType.Kind.UINT8)) {
        return false;
      }
    }
    return true;
  }

  /** The array type that the type is or points to, or null. */
  public static @Nullable ArrayType arrayOrPointee(Type type) {
    Type target = type.underlying() instanceof PointerType pointer ? pointer.element() : type;
    return target.underlying() instanceof ArrayType array ? array : null;
  }

  /** Whether {@code ==} is defined on the type. */
  public static boolean isComparable(Type type) {
    return isComparable(type, false, new HashSet<>());
  }

  /** Whether {@code ==} is defined on the type and cannot panic. */
  static boolean isStrictlyComparable(Type type) {
    return isComparable(type, true, new HashSet<>());
  }

  private static boolean isComparable(Type type, boolean strictly, Set<Type> seen) {
    Type u = type.underlying();
    if (u instanceof TypeParam param) {
      List<Term> terms = param.typeSet().terms();
      if (terms == null) {
        return param.typeSet().comparable();
      }
      return terms.isEmpty() || !seen.add(u) || allComparable(specificTypes(u), true, seen);
    }
    if (u instanceof StructType || u instanceof ArrayType) {
      return !seen.add(u) || allComparable(Structure.parts(u), strictly, seen);
    }
    if (u instanceof InterfaceType) {
      return !strictly;
    }
    return u instanceof BasicType
        ? u != BasicType.UNTYPED_NIL
        : u instanceof PointerType || u instanceof ChanType;
  }

  private static boolean allComparable(List<Type> types, boolean strictly, Set<Type> seen) {
    for (Type type : types) {
      if (!isComparable(type, strictly, seen)) {
        return false;
      }
    }
    return true;
  }
}
