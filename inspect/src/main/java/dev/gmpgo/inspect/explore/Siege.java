package dev.gmpgo.inspect.explore;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Random;
import org.jspecify.annotations.Nullable;

/**
 * Holds one goroutine back for as long as others can run, and otherwise forces next to nothing. In
 * a long run that lets two steps meet which lie thousands of a bystander's steps apart.
 */
final class Siege extends Strategy {
  private final Random random;
  private final int path;

  /** Where another goroutine's arrival ends the hold, unless that is to last. */
  private final int reliefPath;

  /** How many arrivals to let by first. */
  private int spared;

  private @Nullable Strand held;
  private boolean isBenched;
  private boolean isRelieved;

  /** A path that is passed once is at least as likely as one that the whole crowd takes. */
  Siege(Random random, Profile profile) {
    this.random = random;
    path = draw(profile);
    reliefPath = random.nextBoolean() ? draw(profile) : Points.NO_SITE;
    int visits = profile.paths.getOrDefault(path, 1);
    spared =
        switch (random.nextInt(3)) {
          case 0 -> 0;
          case 1 -> visits - 1;
          default -> random.nextInt(visits);
        };
  }

  @Override
  void arrived(Strand strand) {
    if (strand.state != Strand.State.AT_POINT) {
      return;
    } else if (held == null && strand.path == path && spared-- <= 0) {
      held = strand;
    } else if (isBenched && strand.path == reliefPath) {
      isRelieved = true;
    }
  }

  @Override
  @Nullable Strand bench(Decision decision) {
    if (isBenched || !decision.candidates.contains(held)) {
      return null;
    }
    isBenched = true;
    return held;
  }

  @Override
  Strand choose(Decision decision) {
    Strand besieged = held;
    if (besieged == null || !besieged.isBenchedAt(decision.number)) {
      return decision.natural;
    } else if (isRelieved && decision.candidates.contains(besieged)) {
      return besieged;
    }
    Strand last = decision.candidates.get(decision.candidates.size() - 1);
    return decision.natural == besieged && last.isClock() ? last : decision.natural;
  }

  /** The rarer of two. */
  private int draw(Profile profile) {
    List<Map.Entry<Integer, Integer>> all = new ArrayList<>(profile.paths.entrySet());
    Map.Entry<Integer, Integer> first = all.get(random.nextInt(all.size()));
    Map.Entry<Integer, Integer> second = all.get(random.nextInt(all.size()));
    return (second.getValue() < first.getValue() ? second : first).getKey();
  }
}
