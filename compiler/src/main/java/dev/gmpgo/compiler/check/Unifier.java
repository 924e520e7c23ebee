package dev.gmpgo.compiler.check;

import dev.gmpgo.compiler.types.ChanType;
import dev.gmpgo.compiler.types.FuncSymbol;
import dev.gmpgo.compiler.types.Identity;
import dev.gmpgo.compiler.types.InterfaceType;
import dev.gmpgo.compiler.types.Member;
import dev.gmpgo.compiler.types.Members;
import dev.gmpgo.compiler.types.NamedType;
import dev.gmpgo.compiler.types.Structure;
import dev.gmpgo.compiler.types.Type;
import dev.gmpgo.compiler.types.TypeParam;
import dev.gmpgo.compiler.types.TypeSet;
import dev.gmpgo.compiler.types.Types;
import dev.gmpgo.grammar.Syntax;
import dev.gmpgo.grammar.tree.Expr;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** Solves equations between types, by the specification's rules of type unification. */
final class Unifier {
  /** Recursive constraints can make the equations go on for ever. */
  private static final int MAX_DEPTH = 2 * Syntax.MAX_NESTING;

  /** How closely two types must agree. */
  private enum Mode {
    EXACT,
    LOOSE,
    /** Loosely at the top, and exactly within. */
    ASSIGN
  }

  /** The value of the unknowns that have been found equal. */
  private static final class Cell {
    @Nullable Type value;
  }

  private final Map<Type, Cell> cells = new HashMap<>();

  /** Pairs of interfaces that are being unified, and are meanwhile taken to agree. */
  private final List<Type> assumed = new ArrayList<>();

  private int depth;

  /** Makes the type parameter an unknown, perhaps one whose value is given. */
  void add(TypeParam unknown, @Nullable Type value) {
    Cell cell = new Cell();
    cell.value = value;
    cells.put(unknown, cell);
  }

  @Nullable Type valueOf(TypeParam unknown) {
    return Objects.requireNonNull(cells.get(unknown)).value;
  }

  void set(TypeParam unknown, Type value) {
    Objects.requireNonNull(cells.get(unknown)).value = value;
  }

  int solvedCount() {
    int count = 0;
    for (Cell cell : cells.values()) {
      count += cell.value == null ? 0 : 1;
    }
    return count;
  }

  boolean exactly(Type a, Type b) {
    return unify(a, b, Mode.EXACT);
  }

  boolean loosely(Type a, Type b) {
    return unify(a, b, Mode.LOOSE);
  }

  boolean assignably(Type a, Type b) {
    return unify(a, b, Mode.ASSIGN);
  }

  private boolean unify(Type a, Type b, Mode mode) {
    if (a == b || depth >= MAX_DEPTH) {
      return a == b;
    }
    depth++;
    Cell left = cells.get(a);
    Cell right = cells.get(b);
    boolean agree;
    if (left != null && right != null) {
      agree = join(left, right, mode);
    } else if (left != null) {
      agree = bind(left, b, mode);
    } else {
      agree = right != null ? bind(right, a, mode) : unifyKnown(a, b, mode);
    }
    depth--;
    return agree;
  }

  private boolean join(Cell a, Cell b, Mode mode) {
    if (a.value != null && b.value != null) {
      return unify(a.value, b.value, mode);
    }
    Cell kept = a.value != null ? a : b;
    for (Map.Entry<Type, Cell> entry : cells.entrySet()) {
      if (entry.getValue() == a || entry.getValue() == b) {
        entry.setValue(kept);
      }
    }
    return true;
  }

  /** Where two types would do, the more specific wins, so that the order of arguments is moot. */
  private boolean bind(Cell cell, Type type, Mode mode) {
    Type old = cell.value;
    if (old == null) {
      cell.value = type;
      return true;
    } else if (!unify(old, type, mode) || Types.isInterface(old) != Types.isInterface(type)) {
      return false;
    }
    if (old.underlying() instanceof InterfaceType a
        && type.underlying() instanceof InterfaceType b) {
      if (old instanceof NamedType && type instanceof NamedType) {
        return Identity.identical(old, type);
      } else if (a.methods().size() != b.methods().size()) {
        return false;
      }
    }
    boolean directed = type instanceof ChanType channel && channel.dir() != Expr.ChanDir.BOTH;
    if (mode != Mode.EXACT
        && !(old instanceof NamedType)
        && (type instanceof NamedType || directed)) {
      cell.value = type;
    }
    return true;
  }

  private boolean unifyKnown(Type a, Type b, Mode mode) {
    if (a instanceof TypeParam || b instanceof TypeParam) {
      return unifyTypeParam(a instanceof TypeParam ? a : b, a instanceof TypeParam ? b : a, mode);
    }
    if (mode != Mode.EXACT) {
      if (Types.isInterface(a) || Types.isInterface(b)) {
        return unifyMethods(a, b, false);
      } else if (a instanceof NamedType != b instanceof NamedType) {
        return unify(a.underlying(), b.underlying(), mode);
      }
    }
    if (a instanceof InterfaceType && b instanceof InterfaceType) {
      return unifyMethods(a, b, true);
    }
    boolean channels = a instanceof ChanType && b instanceof ChanType;
    if (!(channels && mode != Mode.EXACT) && !Structure.sameShape(a, b, true)) {
      return false;
    }
    List<Type> left = Structure.parts(a);
    List<Type> right = Structure.parts(b);
    // Go unifies the arguments of two instances as loosely as the instances themselves.
    Mode inner = mode == Mode.ASSIGN && !(a instanceof NamedType) ? Mode.EXACT : mode;
    for (int i = 0; i < left.size(); i++) {
      if (!unify(left.get(i), right.get(i), inner)) {
        return false;
      }
    }
    return true;
  }

  /** A type parameter that is not an unknown stands for its methods, or else for its core type. */
  private boolean unifyTypeParam(Type param, Type other, Mode mode) {
    if (mode != Mode.EXACT && Types.isInterface(other)) {
      return unifyMethods(other, param, false);
    }
    Type core = Types.core(param);
    return core != null && unify(core, other, Mode.ASSIGN);
  }

  /** Unifies the methods of an interface with those of a type that has as many, or more. */
  private boolean unifyMethods(Type a, Type b, boolean sameCount) {
    Type smaller = Types.isInterface(a) ? a : b;
    if (a.underlying() instanceof InterfaceType x && b.underlying() instanceof InterfaceType y) {
      TypeSet p = x.typeSet();
      TypeSet q = y.typeSet();
      if (p.comparable() != q.comparable()
          || !p.covers(q)
          || !q.covers(p)
          || (sameCount && p.methods().size() != q.methods().size())) {
        return false;
      }
      smaller = p.methods().size() <= q.methods().size() ? a : b;
    }
    for (int i = 0; i < assumed.size(); i += 2) {
      if (assumed.get(i) == a && assumed.get(i + 1) == b) {
        return true;
      }
    }
    assumed.add(a);
    assumed.add(b);
    for (FuncSymbol method : ((InterfaceType) smaller.underlying()).methods()) {
      Member other = Members.lookup(smaller == a ? b : a, method.name(), method.pkg());
      if (other == null || !other.isInMethodSet() || !exactly(method.type(), other.type())) {
        return false;
      }
    }
    return true;
  }
}
