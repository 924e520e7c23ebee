package dev.gmpgo.inspect.explore;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;

/** The first decisions of one run, from which later runs guess what lies ahead of them. */
final class Profile {
  /** Bugs that need more are no more likely to be hit by aiming than by chance. */
  private static final int MOST_EVENTS = 2_000;

  /**
   * A goroutine passing a point.
   *
   * @param object numbers what it used, in order of first use
   */
  record Event(long strand, int site, int object) {}

  final List<Event> events = new ArrayList<>();

  /** The key of each goroutine's parent, by its own. */
  final Map<Long, Long> parents = new HashMap<>();

  int decisions;

  private final Map<Object, Integer> objects = new HashMap<>();

  void addStrand(Strand strand) {
    if (strand.parent != null && parents.size() < MOST_EVENTS) {
      parents.put(strand.key, strand.parent.key);
    }
  }

  void add(Strand chosen) {
    decisions++;
    Object object = chosen.object;
    if (object != null && events.size() < MOST_EVENTS) {
      Integer number = objects.putIfAbsent(object, objects.size());
      events.add(new Event(chosen.key, chosen.site, number == null ? objects.size() - 1 : number));
    }
  }

  /** The distinct sites, in order of first visit. */
  int[] sites() {
    Set<Integer> distinct = new LinkedHashSet<>();
    for (Event event : events) {
      distinct.add(event.site);
    }
    int[] sites = new int[distinct.size()];
    int count = 0;
    for (int site : distinct) {
      sites[count++] = site;
    }
    return sites;
  }

  int visits(int site) {
    int visits = 0;
    for (Event event : events) {
      visits += event.site == site ? 1 : 0;
    }
    return visits;
  }

  /** Lets go of the run's values. */
  void close() {
    objects.clear();
  }
}
