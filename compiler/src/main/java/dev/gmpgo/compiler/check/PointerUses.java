package dev.gmpgo.compiler.check;

import dev.gmpgo.compiler.types.ArrayType;
import dev.gmpgo.compiler.types.BasicType;
import dev.gmpgo.compiler.types.PointerType;
import dev.gmpgo.compiler.types.SliceType;
import dev.gmpgo.compiler.types.StructField;
import dev.gmpgo.compiler.types.StructType;
import dev.gmpgo.compiler.types.Type;
import dev.gmpgo.compiler.types.TypeParam;
import dev.gmpgo.grammar.tree.Expr;
import java.util.Collections;
import java.util.HashSet;
import java.util.IdentityHashMap;
import java.util.Set;

/**
 * The types that one package's uses of unsafe concern. Only code for those types, in that package,
 * pays for them. A type is known by a rough key, which serves for all the instances of a generic.
 */
public final class PointerUses {
  /**
   * Whether its conversions change nothing. So it is in sync/atomic, whose natives take the pointer
   * to any variable.
   */
  public final boolean arePlain;

  private final Set<String> viewed = new HashSet<>();
  private final Set<String> located = new HashSet<>();
  private final Set<Expr> printed = Collections.newSetFromMap(new IdentityHashMap<>(0));
  private boolean locatesAll;

  /** Whether it turns a pointer into a uintptr. */
  boolean makesNumbers;

  /** Whether it takes one uintptr from another. */
  boolean subtractsNumbers;

  PointerUses(boolean arePlain) {
    this.arePlain = arePlain;
  }

  /** Whether a pointer to the struct may point into memory of another type. */
  public boolean mayBeView(Type struct) {
    return !viewed.isEmpty() && viewed.contains(key(struct));
  }

  /** Whether a pointer to such a variable should be able to lead to what it lies in. */
  public boolean needsLocating(Type type) {
    return locatesAll || (!located.isEmpty() && located.contains(key(type)));
  }

  /** Whether it may work out how far apart any two of its pointers are. */
  public boolean measuresDistances() {
    return makesNumbers && subtractsNumbers;
  }

  /** Whether the result of an {@code &} may be seen as a number, beside those of its neighbours. */
  public boolean mayBeMeasured(Expr.Unary addressOf) {
    return measuresDistances() || printed.contains(addressOf);
  }

  void notePrinted(Expr.Unary addressOf) {
    printed.add(addressOf);
  }

  /** Notes that an address is taken for a value of the type. */
  public void noteView(Type type) {
    Type u = type.underlying();
    if (u instanceof StructType struct && viewed.add(key(struct))) {
      for (StructField field : struct.fields()) {
        noteView(field.type());
      }
    } else if (u instanceof ArrayType array) {
      noteView(array.element());
    } else if (type instanceof SliceType slice) {
      noteView(slice.element());
    } else if (type instanceof PointerType pointer) {
      noteView(pointer.element());
    }
  }

  /** Notes that a pointer to the type, made elsewhere, becomes an address. */
  void noteLocated(Type type) {
    locatesAll |= type instanceof TypeParam;
    located.add(key(type));
  }

  private static String key(Type type) {
    Type u = type.underlying();
    if (u instanceof StructType struct) {
      StringBuilder names = new StringBuilder("{");
      for (StructField field : struct.fields()) {
        names.append(field.name()).append(' ');
      }
      return names.toString();
    }
    return u instanceof BasicType basic ? basic.kind().name() : u.getClass().getName();
  }
}
