package dev.gmpgo.compiler.check;

import dev.gmpgo.compiler.types.Symbol;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.PriorityQueue;
import java.util.Set;

/** Orders a package's variables so that each comes after those it needs, and reports cycles. */
final class InitOrder {
  private final Unit unit;

  /** The constants and variables, in source order; they are known by their index here. */
  private final List<Declaration> values = new ArrayList<>();

  private final Map<Declaration, Integer> indexOf = new HashMap<>();

  InitOrder(Unit unit, List<Declaration> declarations) {
    this.unit = unit;
    for (Declaration declaration : declarations) {
      if (declaration instanceof ConstDeclaration) {
        add(declaration);
      }
    }
    for (Declaration declaration : declarations) {
      if (declaration instanceof VarDeclaration) {
        add(declaration);
      }
    }
  }

  private void add(Declaration declaration) {
    indexOf.put(declaration, values.size());
    values.add(declaration);
  }

  /**
   * Repeatedly takes the earliest declaration that waits for nothing, as the specification says.
   */
  List<Initializer> initializers() {
    int[] waitingFor = new int[values.size()];
    List<List<Integer>> dependents = new ArrayList<>();
    for (int i = 0; i < values.size(); i++) {
      dependents.add(new ArrayList<>());
    }
    PriorityQueue<Integer> ready = new PriorityQueue<>();
    for (int i = 0; i < values.size(); i++) {
      for (Declaration needed : reach(values.get(i), false).keySet()) {
        Integer index = indexOf.get(needed);
        if (index != null && needed instanceof VarDeclaration) {
          dependents.get(index).add(i);
          waitingFor[i]++;
        }
      }
      if (waitingFor[i] == 0) {
        ready.add(i);
      }
    }
    List<Initializer> order = new ArrayList<>();
    while (!ready.isEmpty()) {
      int next = ready.remove();
      if (values.get(next) instanceof VarDeclaration line && !line.values.isEmpty()) {
        order.add(new Initializer(line.variables, line.values.get(0), line.env.file.source));
      }
      for (int dependent : dependents.get(next)) {
        if (--waitingFor[dependent] == 0) {
          ready.add(dependent);
        }
      }
    }
    reportCycles(waitingFor);
    return order;
  }

  /**
   * What the declaration mentions, directly or through functions (or through anything), each with
   * the declaration that mentions it on a shortest way there.
   */
  private Map<Declaration, Declaration> reach(Declaration start, boolean throughValues) {
    Map<Declaration, Declaration> mentionedBy = new LinkedHashMap<>();
    Deque<Declaration> pending = new ArrayDeque<>();
    pending.add(start);
    while (!pending.isEmpty()) {
      Declaration from = pending.remove();
      for (Symbol symbol : from.env.dependencies) {
        Declaration to = unit.declarations.get(symbol);
        if (to != null
            && mentionedBy.putIfAbsent(to, from) == null
            && (throughValues || to instanceof FuncDeclaration)) {
          pending.add(to);
        }
      }
    }
    return mentionedBy;
  }

  private void reportCycles(int[] waitingFor) {
    Set<Declaration> reported = new HashSet<>();
    for (int i = 0; i < values.size(); i++) {
      Declaration start = values.get(i);
      // Nothing waits for a constant, so a cycle through one holds nothing up.
      if ((waitingFor[i] == 0 && start instanceof VarDeclaration) || reported.contains(start)) {
        continue;
      }
      Map<Declaration, Declaration> mentionedBy = reach(start, true);
      List<Symbol> cycle = new ArrayList<>();
      for (Declaration at = mentionedBy.get(start);
          at != null;
          at = at == start ? null : mentionedBy.get(at)) {
        cycle.add(0, at.symbols.get(0));
        reported.add(at);
      }
      if (!cycle.isEmpty()) {
        unit.report(
            cycle.get(0), Declaration.describeCycle("initialization cycle", " for ", cycle));
      }
    }
  }
}
