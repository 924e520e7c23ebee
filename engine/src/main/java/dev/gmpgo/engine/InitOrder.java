package dev.gmpgo.engine;

import java.util.ArrayList;
import java.util.Collection;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.NavigableSet;
import java.util.TreeSet;

/** The specification's order of packages: again and again, the first by path that is ready. */
final class InitOrder {
  private InitOrder() {}

  /** Orders the keys of a graph that has no cycle. Imports that are not keys are ignored. */
  static List<String> of(Map<String, Collection<String>> imports) {
    Map<String, List<String>> importers = new HashMap<>();
    for (String path : imports.keySet()) {
      importers.put(path, new ArrayList<>());
    }
    Map<String, Integer> waitingFor = new HashMap<>();
    NavigableSet<String> ready = new TreeSet<>();
    for (Map.Entry<String, Collection<String>> pkg : imports.entrySet()) {
      int count = 0;
      for (String imported : pkg.getValue()) {
        List<String> waiting = importers.get(imported);
        if (waiting != null) {
          waiting.add(pkg.getKey());
          count++;
        }
      }
      waitingFor.put(pkg.getKey(), count);
      if (count == 0) {
        ready.add(pkg.getKey());
      }
    }
    List<String> order = new ArrayList<>();
    for (String next = ready.pollFirst(); next != null; next = ready.pollFirst()) {
      order.add(next);
      for (String importer : importers.getOrDefault(next, List.of())) {
        int count = waitingFor.getOrDefault(importer, 0) - 1;
        waitingFor.put(importer, count);
        if (count == 0) {
          ready.add(importer);
        }
      }
    }
    return order;
  }
}
