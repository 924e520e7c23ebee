package dev.gmpgo.compiler.check;

import dev.gmpgo.compiler.types.ArrayType;
import dev.gmpgo.compiler.types.BasicType;
import dev.gmpgo.compiler.types.InterfaceType;
import dev.gmpgo.compiler.types.NamedType;
import dev.gmpgo.compiler.types.StructType;
import dev.gmpgo.compiler.types.Structure;
import dev.gmpgo.compiler.types.Symbol;
import dev.gmpgo.compiler.types.Type;
import dev.gmpgo.compiler.types.TypeParam;
import dev.gmpgo.compiler.types.TypeSymbol;
import dev.gmpgo.compiler.types.Types;
import dev.gmpgo.compiler.types.UnionType;
import dev.gmpgo.grammar.tree.SourceFile;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;

/**
 * Finds defined types that contain or embed themselves, and makes them invalid.
 *
 * <p>Instances are never expanded, as that need not end. Each generic type is instead summed up
 * once, by which of its type parameters it contains.
 */
final class RecursiveTypes {
  private final Unit unit;
  private final List<NamedType> path = new ArrayList<>();
  private final Map<NamedType, Integer> indexInPath = new HashMap<>();
  private final Map<NamedType, Set<TypeParam>> containedParams = new HashMap<>();

  private final Map<NamedType, Symbol> mentions = new HashMap<>();

  RecursiveTypes(Unit unit) {
    this.unit = unit;
  }

  /** Notes where an instance is written, since that is where a cycle through it is reported. */
  void noteWritten(NamedType instance, SourceFile source, int pos) {
    if (!mentions.containsKey(instance)) {
      Symbol mention = new TypeSymbol(instance.symbol().name(), unit.pkg);
      mention.setPlace(source, pos);
      mentions.put(instance, mention);
    }
  }

  void check(Type type) {
    visit(type, new HashSet<>());
  }

  private void visit(Type type, Set<TypeParam> contained) {
    if (type instanceof TypeParam param) {
      contained.add(param);
    } else if (type instanceof NamedType named) {
      Set<TypeParam> inside = summary(named);
      for (int i = 0; i < named.typeArgs().size(); i++) {
        if (inside.contains(named.symbol().typeParams().get(i))) {
          path.add(named);
          visit(named.typeArgs().get(i), contained);
          path.remove(path.size() - 1);
        }
      }
    } else if (type instanceof InterfaceType iface) {
      visitAll(iface.embedded(), contained);
    } else if (type instanceof ArrayType
        || type instanceof StructType
        || type instanceof UnionType) {
      visitAll(Structure.parts(type), contained);
    }
  }

  private void visitAll(List<Type> types, Set<TypeParam> contained) {
    for (Type type : types) {
      visit(type, contained);
    }
  }

  private Set<TypeParam> summary(NamedType type) {
    NamedType origin = type.origin();
    Set<TypeParam> contained = containedParams.get(origin);
    if (contained != null) {
      Integer start = indexInPath.get(origin);
      if (start != null && Types.isValid(origin)) {
        path.set(start, type);
        report(path.subList(start, path.size()));
      }
      return contained;
    }
    contained = new HashSet<>();
    boolean local = origin.symbol().pkg() == unit.pkg;
    if ((local || !origin.symbol().typeParams().isEmpty()) && Types.isValid(origin)) {
      containedParams.put(origin, contained);
      indexInPath.put(origin, path.size());
      path.add(type);
      Declaration declaration = unit.declarations.get(origin.symbol());
      visit(
          declaration instanceof TypeDeclaration declared ? declared.written : origin.underlying(),
          contained);
      path.remove(path.size() - 1);
      indexInPath.remove(origin);
    }
    return contained;
  }

  private void report(List<NamedType> cycle) {
    List<Symbol> symbols = new ArrayList<>();
    for (NamedType member : cycle) {
      symbols.add(mentions.getOrDefault(member, member.symbol()));
      // A generic type that only holds a member of the cycle is not itself at fault.
      if (indexInPath.containsKey(member.origin())) {
        member.origin().setUnderlying(BasicType.INVALID);
      }
    }
    Declaration.reportCycle(unit, symbols);
  }
}
