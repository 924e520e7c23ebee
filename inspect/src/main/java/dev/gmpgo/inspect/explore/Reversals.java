package dev.gmpgo.inspect.explore;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/**
 * The orders that no run has had yet, but that swapping two neighbouring operations on one object
 * would give. Chance repeats itself; trying each of these once gets through a small program's
 * orders, and a large program's pairs of sites.
 *
 * <p>An order is new at one of three levels: as a pair of sites, as three sites, or as the whole
 * history of its object.
 */
final class Reversals {
  private static final int LEVELS = 3;
  private static final int MOST_EVENTS_READ = 400;
  private static final int MOST_ORDERS = 200_000;

  /** Two events of a run, to be swapped for the sake of {@code order}. */
  record Plan(Profile profile, Profile.Event first, Profile.Event second, long order) {}

  /** An object's latest event, with the site and the history that came before it. */
  private record Latest(Profile.Event event, int earlierSite, long earlierHistory) {}

  private final Set<Long> seen = new HashSet<>();
  private final Set<Long> planned = new HashSet<>();
  private final List<List<Plan>> plans =
      List.of(new ArrayList<>(), new ArrayList<>(), new ArrayList<>());

  void learnFrom(Profile profile) {
    Map<Integer, Latest> objects = new HashMap<>();
    int count = seen.size() < MOST_ORDERS ? Math.min(profile.events.size(), MOST_EVENTS_READ) : 0;
    for (Profile.Event second : profile.events.subList(0, count)) {
      Latest latest = objects.get(second.object());
      if (latest == null) {
        objects.put(second.object(), new Latest(second, 0, 0));
        continue;
      }
      Profile.Event first = latest.event;
      objects.put(
          second.object(), new Latest(second, first.site(), after(latest.earlierHistory, first)));
      for (int level = 0; level < LEVELS && first.strand() != second.strand(); level++) {
        seen.add(order(level, latest, first, second));
        long swapped = order(level, latest, second, first);
        if (!seen.contains(swapped) && planned.add(swapped)) {
          plans.get(level).add(new Plan(profile, first, second, swapped));
        }
      }
    }
  }

  /** Favours the coarser levels. Null if nothing is left to try. */
  @Nullable Plan take(Random random) {
    int start = random.nextBoolean() ? 0 : random.nextInt(LEVELS);
    for (int i = 0; i < LEVELS; i++) {
      List<Plan> level = plans.get((start + i) % LEVELS);
      while (!level.isEmpty()) {
        Plan plan = level.remove(random.nextInt(level.size()));
        if (!seen.contains(plan.order)) {
          return plan;
        }
      }
    }
    return null;
  }

  private static long order(int level, Latest latest, Profile.Event first, Profile.Event second) {
    if (level == LEVELS - 1) {
      return after(after(latest.earlierHistory, first), second);
    }
    long before = level == 0 ? -1 : latest.earlierSite;
    return Strand.mix(Strand.mix(before, first.site()), second.site());
  }

  private static long after(long history, Profile.Event event) {
    return Strand.mix(Strand.mix(history, event.strand()), event.site());
  }
}
