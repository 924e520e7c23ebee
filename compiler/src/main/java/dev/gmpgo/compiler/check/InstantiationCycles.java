package dev.gmpgo.compiler.check;

import dev.gmpgo.compiler.types.Structure;
import dev.gmpgo.compiler.types.Type;
import dev.gmpgo.compiler.types.TypeParam;
import dev.gmpgo.compiler.types.TypeStrings;
import dev.gmpgo.grammar.tree.SourceFile;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;

/**
 * Finds generic code that needs endlessly many instances: a type parameter that is, through some
 * chain of instantiations, given a type built from itself.
 */
final class InstantiationCycles {
  /** The parameter {@code to} is instantiated with an argument that mentions {@code from}. */
  private record Flow(TypeParam from, TypeParam to, Type argument, SourceFile source, int pos) {}

  private final Unit unit;
  private final Map<TypeParam, TypeParam> declaredAs = new HashMap<>();
  private final List<Flow> flows = new ArrayList<>();

  InstantiationCycles(Unit unit) {
    this.unit = unit;
  }

  /** Notes that a method's receiver parameter is another name for its type's. */
  void sameParameter(TypeParam ofMethod, TypeParam ofType) {
    declaredAs.put(ofMethod, ofType);
  }

  void record(TypeParam param, Type argument, SourceFile source, int pos) {
    if (param.symbol().pkg() == unit.pkg) {
      Set<TypeParam> mentioned = new LinkedHashSet<>();
      Structure.collectTypeParams(argument, mentioned);
      for (TypeParam from : mentioned) {
        flows.add(new Flow(declaredAs.getOrDefault(from, from), param, argument, source, pos));
      }
    }
  }

  void report() {
    for (Flow flow : flows) {
      if (!(flow.argument instanceof TypeParam) && reaches(flow.to, flow.from, new HashSet<>())) {
        unit.report(
            flow.to.symbol(),
            "instantiation cycle:\n\t"
                + flow.source.describe(flow.pos)
                + ": "
                + flow.to
                + " instantiated as "
                + TypeStrings.of(flow.argument, unit.pkg));
        return;
      }
    }
  }

  private boolean reaches(TypeParam from, TypeParam goal, Set<TypeParam> seen) {
    if (from == goal || !seen.add(from)) {
      return from == goal;
    }
    for (Flow flow : flows) {
      if (flow.from == from && reaches(flow.to, goal, seen)) {
        return true;
      }
    }
    return false;
  }
}
