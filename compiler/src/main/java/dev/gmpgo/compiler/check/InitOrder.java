package dev.gmpgo.compiler.check;

import dev.gmpgo.compiler.types.Symbol;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.PriorityQueue;

/** Orders a package's variables so that each comes after those it needs, and reports cycles. */
final class InitOrder {
  private final Unit unit;

  /** The nodes of the graph. Variables come last, in source order: lower numbers go first. */
  private final List<Declaration> nodes = new ArrayList<>();

  /** Has an edge from each declaration to each that it mentions. */
  private final Graph mentions = new Graph();

  InitOrder(Unit unit, List<Declaration> declarations) {
    this.unit = unit;
    List<Declaration> variables = new ArrayList<>();
    for (Declaration declaration : declarations) {
      (declaration instanceof VarDeclaration ? variables : nodes).add(declaration);
    }
    nodes.addAll(variables);
    Map<Declaration, Integer> numbers = new HashMap<>();
    for (Declaration declaration : nodes) {
      numbers.put(declaration, mentions.addNode());
    }
    for (int from = 0; from < nodes.size(); from++) {
      for (Symbol symbol : nodes.get(from).env.dependencies) {
        Integer to = numbers.get(unit.declarations.get(symbol));
        if (to != null) {
          mentions.addEdge(from, to);
        }
      }
    }
  }

  /**
   * Repeatedly takes the earliest variable that waits for nothing, as the specification says.
   * Functions that call each other wait as one.
   */
  List<Initializer> initializers() {
    int[] component = mentions.components();
    reportCycles(component);
    int[] waitingFor = new int[nodes.size()];
    Graph unblocks = new Graph();
    while (unblocks.size() < nodes.size()) {
      unblocks.addNode();
    }
    for (int from = 0; from < nodes.size(); from++) {
      for (int to : mentions.successors(from)) {
        // A constant has its value from the start, whatever variables it mentions.
        if (component[from] != component[to] && !(nodes.get(from) instanceof ConstDeclaration)) {
          unblocks.addEdge(component[to], component[from]);
          waitingFor[component[from]]++;
        }
      }
    }
    PriorityQueue<Integer> ready = new PriorityQueue<>();
    for (int node = 0; node < nodes.size(); node++) {
      if (waitingFor[node] == 0) {
        ready.add(node);
      }
    }
    List<Initializer> order = new ArrayList<>();
    while (!ready.isEmpty()) {
      int next = ready.remove();
      if (nodes.get(next) instanceof VarDeclaration line && !line.values.isEmpty()) {
        order.add(new Initializer(line.variables, line.values.get(0), line.env.file.source));
      }
      for (int dependent : unblocks.successors(next)) {
        if (--waitingFor[dependent] == 0) {
          ready.add(dependent);
        }
      }
    }
    return order;
  }

  /** Reports one cycle of each component, at the first constant or variable in it. */
  private void reportCycles(int[] component) {
    boolean[] examined = new boolean[nodes.size()];
    for (int node = 0; node < nodes.size(); node++) {
      Declaration start = nodes.get(node);
      if (start.declaresValue() && !examined[component[node]]) {
        examined[component[node]] = true;
        List<Symbol> cycle = new ArrayList<>();
        for (int member : mentions.cycleThrough(node, component)) {
          cycle.add(nodes.get(member).symbols.get(0));
        }
        if (!cycle.isEmpty()) {
          unit.report(
              cycle.get(0), Declaration.describeCycle("initialization cycle", " for ", cycle));
        }
      }
    }
  }
}
