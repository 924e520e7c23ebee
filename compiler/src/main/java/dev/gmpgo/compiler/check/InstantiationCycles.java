package dev.gmpgo.compiler.check;

import dev.gmpgo.compiler.types.Structure;
import dev.gmpgo.compiler.types.Type;
import dev.gmpgo.compiler.types.TypeParam;
import dev.gmpgo.compiler.types.TypeStrings;
import dev.gmpgo.grammar.tree.SourceFile;
import java.util.ArrayList;
import java.util.HashMap;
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
  private final Graph graph = new Graph();
  private final Map<TypeParam, Integer> nodes = new HashMap<>();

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

  /** Reports the first flow that both builds a larger type and lies on a cycle. */
  void report() {
    for (Flow flow : flows) {
      graph.addEdge(nodeOf(flow.from), nodeOf(flow.to));
    }
    int[] component = graph.components();
    for (Flow flow : flows) {
      if (!(flow.argument instanceof TypeParam)
          && component[nodeOf(flow.from)] == component[nodeOf(flow.to)]) {
        String step = flow.to + " instantiated as " + TypeStrings.of(flow.argument, unit.pkg);
        unit.report(
            flow.to.symbol(),
            "instantiation cycle:\n\t" + flow.source.describe(flow.pos) + ": " + step);
        return;
      }
    }
  }

  private int nodeOf(TypeParam param) {
    Integer node = nodes.get(param);
    if (node == null) {
      node = graph.addNode();
      nodes.put(param, node);
    }
    return node;
  }
}
