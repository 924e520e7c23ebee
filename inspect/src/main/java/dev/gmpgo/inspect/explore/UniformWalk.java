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
 * Samples evenly the orders of the operations on one object, by choosing who makes the next of them
 * in proportion to how many each has left. A strand's priority is that count, with those of the
 * goroutines that it has yet to start. After Zhao, Wolff, Mathur and Roychoudhury, "Selectively
 * Uniform Concurrency Testing" (2025).
 */
final class UniformWalk extends Strategy {
  /** The weight of a strand that has outrun the profile. */
  private static final double LEAST_WEIGHT = 0.25;

  /** One run in this many selects every operation. */
  private static final int UNSELECTIVE_ODDS = 4;

  /** A timer wins one decision in this many, by run. */
  private static final int[] CLOCK_ODDS = {3, 10, 100};

  private final Random random;
  private final int clockOdds;
  private final Set<Integer> sites = new HashSet<>();
  private final Map<Long, Integer> counts = new HashMap<>();
  private final List<Strand> free = new ArrayList<>();

  /** Who is to make the next selected operation. Others that come to one wait. */
  private @Nullable Strand intended;

  UniformWalk(Random random, Profile profile) {
    this.random = random;
    clockOdds = CLOCK_ODDS[random.nextInt(CLOCK_ODDS.length)];
    boolean selective = random.nextInt(UNSELECTIVE_ODDS) != 0;
    int object = profile.events.get(random.nextInt(profile.events.size())).object();
    for (Profile.Event event : profile.events) {
      if (!selective || event.object() == object) {
        sites.add(event.site());
      }
    }
    for (Profile.Event event : profile.events) {
      if (sites.contains(event.site())) {
        for (Long key = event.strand(); key != null; key = profile.parents.get(key)) {
          counts.put(key, counts.getOrDefault(key, 0) + 1);
        }
      }
    }
  }

  @Override
  void started(Strand strand) {
    strand.priority = counts.getOrDefault(strand.key, 0);
    Strand parent = strand.parent;
    if (parent != null) {
      if (parent == intended && random.nextDouble() * weight(parent) < strand.priority) {
        intended = strand;
      }
      parent.priority -= strand.priority;
    }
  }

  @Override
  Strand choose(Decision decision) {
    List<Strand> goroutines = decision.candidates;
    Strand clock = goroutines.get(goroutines.size() - 1);
    if (clock.isClock()) {
      if (random.nextInt(clockOdds) == 0) {
        return clock;
      }
      goroutines = goroutines.subList(0, goroutines.size() - 1);
    }
    if (!goroutines.contains(intended)) {
      intended = draw(goroutines);
    }
    free.clear();
    for (Strand strand : goroutines) {
      if (strand == intended || !isSelected(strand)) {
        free.add(strand);
      }
    }
    Strand chosen = free.get(random.nextInt(free.size()));
    if (chosen == intended && (isSelected(chosen) || chosen.state == Strand.State.YIELDED)) {
      chosen.priority--;
      intended = null;
    }
    return chosen;
  }

  private boolean isSelected(Strand strand) {
    return strand.state == Strand.State.AT_POINT && sites.contains(strand.site);
  }

  private Strand draw(List<Strand> strands) {
    double total = 0;
    for (Strand strand : strands) {
      total += weight(strand);
    }
    double left = random.nextDouble() * total;
    int index = 0;
    while (index < strands.size() - 1 && (left -= weight(strands.get(index))) >= 0) {
      index++;
    }
    return strands.get(index);
  }

  private static double weight(Strand strand) {
    return Math.max(strand.priority, LEAST_WEIGHT);
  }
}
