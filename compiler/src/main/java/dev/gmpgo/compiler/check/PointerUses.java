package dev.gmpgo.compiler.check;

import dev.gmpgo.compiler.types.ArrayType;
import dev.gmpgo.compiler.types.BasicType;
import dev.gmpgo.compiler.types.GoPackage;
import dev.gmpgo.compiler.types.NamedType;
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

  private final Facts facts;
  private final Set<String> viewed = new HashSet<>();
  private final Set<String> located = new HashSet<>();
  private final Set<Expr> printed = Collections.newSetFromMap(new IdentityHashMap<>(0));
  private boolean locatesAll;

  /** The {@code &} of each atomic operation, whose result goes nowhere else. */
  final Set<Expr> atomicTargets = Collections.newSetFromMap(new IdentityHashMap<>(0));

  /** The pointers that become numbers, but for those handed straight back or to the system. */
  final Set<Expr> keptAsNumbers = Collections.newSetFromMap(new IdentityHashMap<>(0));

  /** Whether it asks to hear when a variable is gone, and may name that by one of its parts. */
  boolean watchesParts;

  /** Whether it turns a pointer into a uintptr. */
  boolean makesNumbers;

  /** Whether it takes one uintptr from another. */
  boolean subtractsNumbers;

  PointerUses(Facts facts, boolean arePlain) {
    this.facts = facts;
    this.arePlain = arePlain;
  }

  /** Whether a pointer to the struct may point into memory of another type. */
  public boolean mayBeView(Type struct) {
    return !viewed.isEmpty() && viewed.contains(key(struct));
  }

  /** Asked at each {@code &} of a part: whether it should be able to lead to what it lies in. */
  public boolean needsLocating(Type type) {
    facts.hasLooseParts |= !facts.locatesParts;
    return locatesAll
        || (locatesParts() && type.underlying() instanceof StructType && !isOfPackageSync(type))
        || (!located.isEmpty() && located.contains(key(type)));
  }

  /** Whether the receiver of a method, of such a type, may be seen as a number or watched. */
  public boolean receiverMayBeMeasured(Type type) {
    return locatesParts() && !isOfPackageSync(type);
  }

  /** Whether it, or the program, may work out how far apart any two pointers are. */
  public boolean measuresDistances() {
    return (makesNumbers && subtractsNumbers) || locatesParts();
  }

  /** Whether the result of an {@code &} may be seen as a number, beside those of its neighbours. */
  public boolean mayBeMeasured(Expr.Unary addressOf) {
    return (measuresDistances() && !atomicTargets.contains(addressOf))
        || printed.contains(addressOf);
  }

  /** Whether it could tell if a pointer from another package did not know what it lies in. */
  boolean seesWholeVariables() {
    return watchesParts || !keptAsNumbers.isEmpty() || (makesNumbers && subtractsNumbers);
  }

  private boolean locatesParts() {
    return facts.locatesParts && !arePlain;
  }

  /** Such a method keeps its receiver to itself, and is often on a hot path. */
  private static boolean isOfPackageSync(Type type) {
    GoPackage pkg = type instanceof NamedType named ? named.symbol().pkg() : null;
    return pkg != null && (pkg.path().equals("sync") || pkg.path().equals("sync/atomic"));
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
