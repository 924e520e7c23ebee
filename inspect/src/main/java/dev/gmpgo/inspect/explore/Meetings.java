package dev.gmpgo.inspect.explore;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;

/**
 * The objects at which goroutines seldom meet, over the whole of one run. The program's own rare
 * uses of an object are its <em>visits</em>; a path that is taken to it often is only noise.
 */
final class Meetings {
  private static final int MOST_OBJECTS = 20_000;
  private static final int MOST_VISITS = 32;
  private static final int MOST_VISITS_BY_PATH = 8;

  /** Of the meetings that have the same paths, only a few are kept. */
  private static final int MOST_OF_A_KIND = 16;

  /**
   * Names an operation in a way that holds in other schedules.
   *
   * @param nth how often the goroutine had taken the path, this time included
   */
  record Visit(long strand, int path, int nth) {}

  private static final class Uses {
    final List<Visit> visits = new ArrayList<>(2);
    final List<Integer> noisyPaths = new ArrayList<>(0);
  }

  /** By kind, and then by object: the visits, which are of two goroutines or more. */
  final List<List<List<Visit>>> kinds = new ArrayList<>();

  private final Map<Object, Uses> byObject = new HashMap<>();
  private final List<Uses> inOrder = new ArrayList<>();

  void add(Strand strand, Object object) {
    Uses uses = byObject.get(object);
    if (uses == null && inOrder.size() < MOST_OBJECTS) {
      uses = new Uses();
      byObject.put(object, uses);
      inOrder.add(uses);
    }
    int path = strand.path;
    if (uses == null || uses.noisyPaths.contains(path)) {
      return;
    }
    int earlier = 0;
    for (Visit visit : uses.visits) {
      earlier += visit.path == path ? 1 : 0;
    }
    if (earlier == MOST_VISITS_BY_PATH) {
      uses.visits.removeIf(visit -> visit.path == path);
      uses.noisyPaths.add(path);
    } else if (uses.visits.size() < MOST_VISITS) {
      uses.visits.add(new Visit(strand.key, path, strand.timesOnPath));
    }
  }

  /** For a goroutine that has long been alone: it may be late for a meeting, or only setting up. */
  void addIfKnown(Strand strand, Object object) {
    if (byObject.containsKey(object)) {
      add(strand, object);
    }
  }

  /** Fills {@link #kinds}, and lets go of the run's values. */
  void close() {
    Map<Long, List<List<Visit>>> byPaths = new LinkedHashMap<>();
    Map<Long, Integer> counts = new HashMap<>();
    for (Uses uses : inOrder) {
      List<Visit> visits = uses.visits;
      if (visits.stream().anyMatch(visit -> visit.strand != visits.get(0).strand)) {
        long kind =
            visits.stream().mapToInt(Visit::path).distinct().mapToLong(p -> Strand.mix(p, 1)).sum();
        List<List<Visit>> kept = byPaths.computeIfAbsent(kind, unused -> new ArrayList<>());
        // An even sample of them, however many come.
        int count = counts.merge(kind, 1, Integer::sum);
        int place = Math.floorMod(Strand.mix(kind, count), count);
        if (kept.size() < MOST_OF_A_KIND) {
          kept.add(visits);
        } else if (place < MOST_OF_A_KIND) {
          kept.set(place, visits);
        }
      }
    }
    kinds.addAll(byPaths.values());
    byObject.clear();
    inOrder.clear();
  }
}
