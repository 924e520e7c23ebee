package dev.gmpgo.inspect.explore;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/**
 * What one run has decided and how it began, from which later runs guess what lies ahead of them.
 */
final class Profile {
  /** Bugs that need more are no more likely to be hit by aiming than by chance. */
  private static final int MOST_EVENTS = 2_000;

  /**
   * A goroutine passing a point.
   *
   * @param object numbers what it used, in order of first use
   * @param turn how often the goroutine had been chosen, this time included
   */
  record Event(long strand, int site, int object, int decision, int turn) {}

  final Setting setting;
  final List<Switch> switches = new ArrayList<>();

  final List<Event> events = new ArrayList<>();

  /** The key of each goroutine's parent, by its own. */
  final Map<Long, Long> parents = new HashMap<>();

  /** How often each {@link Strand#path} was taken, in the whole of the run. */
  final Map<Integer, Integer> paths = new LinkedHashMap<>();

  final Meetings meetings = new Meetings();

  int decisions;

  /** The steps of both kinds until main ended: in another schedule, each may be a decision. */
  int span;

  private final Map<Object, Integer> objects = new HashMap<>();

  Profile(Setting setting) {
    this.setting = setting;
  }

  /** Notes that the goroutine which the last decision chose is using {@code object}. */
  void add(Strand chosen, @Nullable Object object) {
    if (paths.size() < MOST_EVENTS) {
      paths.merge(chosen.path, 1, Integer::sum);
    }
    if (object != null && chosen.isDirect) {
      meetings.add(chosen, object);
    }
    if (object != null && events.size() < MOST_EVENTS) {
      Integer known = objects.putIfAbsent(object, objects.size());
      int number = known == null ? objects.size() - 1 : known;
      events.add(new Event(chosen.key, chosen.site, number, decisions - 1, chosen.timesChosen));
    }
  }

  void addStrand(Strand strand) {
    if (strand.parent != null && parents.size() < MOST_EVENTS) {
      parents.put(strand.key, strand.parent.key);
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
    meetings.close();
  }
}
