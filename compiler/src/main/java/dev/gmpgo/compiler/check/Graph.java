package dev.gmpgo.compiler.check;

import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Deque;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/** A directed graph whose nodes are numbered from zero. */
final class Graph {
  private final List<List<Integer>> successors = new ArrayList<>();

  /** Adds a node, and returns its number. */
  int addNode() {
    successors.add(new ArrayList<>(0));
    return successors.size() - 1;
  }

  void addEdge(int from, int to) {
    successors.get(from).add(to);
  }

  int size() {
    return successors.size();
  }

  List<Integer> successors(int node) {
    return successors.get(node);
  }

  /** For each node, a representative that it shares with just the nodes on cycles through it. */
  int[] components() {
    Search search = new Search();
    for (int node = 0; node < size(); node++) {
      if (search.order[node] == 0) {
        search.visit(node);
      }
    }
    return search.component;
  }

  /** A shortest cycle from the node back to it, within its component; empty if there is none. */
  List<Integer> cycleThrough(int start, int[] component) {
    Map<Integer, Integer> reachedFrom = new HashMap<>();
    Deque<Integer> pending = new ArrayDeque<>(List.of(start));
    while (!pending.isEmpty() && !reachedFrom.containsKey(start)) {
      int from = pending.remove();
      for (int to : successors(from)) {
        if (component[to] == component[start] && reachedFrom.putIfAbsent(to, from) == null) {
          pending.add(to);
        }
      }
    }
    List<Integer> cycle = new ArrayList<>();
    for (Integer at = reachedFrom.get(start);
        at != null;
        at = at == start ? null : reachedFrom.get(at)) {
      cycle.add(at);
    }
    Collections.reverse(cycle);
    return cycle;
  }

  /** Tarjan's search for strongly connected components. */
  private final class Search {
    final int[] component = new int[size()];

    /** When each node was first seen, from 1; the greatest int once its component is known. */
    final int[] order = new int[size()];

    private final Deque<Integer> open = new ArrayDeque<>();
    private int seen;

    /** Returns the order of the earliest open node that this one reaches. */
    int visit(int node) {
      order[node] = ++seen;
      int earliest = seen;
      open.push(node);
      for (int next : successors(node)) {
        earliest = Math.min(earliest, order[next] == 0 ? visit(next) : order[next]);
      }
      if (earliest == order[node]) {
        int member;
        do {
          member = open.pop();
          component[member] = node;
          order[member] = Integer.MAX_VALUE;
        } while (member != node);
      }
      return earliest;
    }
  }
}
