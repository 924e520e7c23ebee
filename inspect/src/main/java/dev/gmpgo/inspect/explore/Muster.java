package dev.gmpgo.inspect.explore;

import dev.gmpgo.inspect.explore.Meetings.Visit;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/**
 * Holds each goroutine that comes to one of a few {@link Meetings} until the others have come too,
 * and then draws who goes first. So it samples the orders of those operations evenly, however far
 * apart they lie and whatever bystanders do meanwhile, and forces nothing else.
 */
final class Muster extends Strategy {
  private static final int MOST_MEETINGS = 3;

  /** Each hold may last as long as a whole run, so a run has only so many. */
  private static final int MOST_HOLDS = 64;

  /** A path that a run takes no more often is held whoever takes it, as a pool's workers vary. */
  private static final int RARE_PATH = 8;

  private final Random random;
  private final Set<Visit> visits = new HashSet<>();
  private final Set<Integer> paths = new HashSet<>();

  /** By a goroutine's key, how many of the visits it has yet to make. */
  private final Map<Long, Integer> left = new HashMap<>();

  /** Whether the operation that follows a visit is held too: the act, after a check. */
  private final boolean holdsNext;

  /** Whether a timer may fire so that its goroutine can come. */
  private final boolean awaitsTimers;

  private final int longestHold;
  private final List<Strand> held = new ArrayList<>();
  private @Nullable Strand released;
  private int holds;
  private int lastRelease;

  /** The profile must have a meeting. */
  Muster(Random random, Profile profile) {
    this.random = random;
    longestHold = Math.min(profile.span, profile.setting.limits().mostSteps() / 4);
    holdsNext = random.nextBoolean();
    awaitsTimers = random.nextBoolean();
    List<List<List<Visit>>> kinds = profile.meetings.kinds;
    for (int i = random.nextInt(MOST_MEETINGS); i >= 0; i--) {
      List<List<Visit>> kind = kinds.get(random.nextInt(kinds.size()));
      for (Visit visit : kind.get(random.nextInt(kind.size()))) {
        if (visits.add(visit)) {
          left.merge(visit.strand(), 1, Integer::sum);
        }
        if (profile.paths.getOrDefault(visit.path(), 0) <= RARE_PATH) {
          paths.add(visit.path());
        }
      }
    }
  }

  @Override
  void arrived(Strand strand) {
    held.remove(strand);
    boolean follows = strand == released;
    released = follows ? null : released;
    if (strand.state == Strand.State.AT_POINT && strand.isDirect && holds < MOST_HOLDS) {
      if (isVisit(strand) || (follows && holdsNext)) {
        holds++;
        held.add(strand);
      }
    }
  }

  @Override
  void starved(Strand strand) {
    held.remove(strand);
  }

  @Override
  @Nullable Strand bench(Decision decision) {
    for (Strand strand : held) {
      if (!strand.isBenchedAt(decision.number) && decision.candidates.contains(strand)) {
        return strand;
      }
    }
    return null;
  }

  @Override
  Strand choose(Decision decision) {
    if (held.isEmpty()) {
      lastRelease = decision.number;
      return decision.natural;
    }
    // Bystanders may never stop, and those who are awaited may never come.
    if (decision.number - lastRelease <= longestHold && !areAllHere()) {
      if (!held.contains(decision.natural)) {
        return decision.natural;
      }
      for (Strand strand : decision.candidates) {
        if (!held.contains(strand) && (awaitsTimers || !strand.isClock())) {
          return strand;
        }
      }
    }
    return release(decision);
  }

  private boolean isVisit(Strand strand) {
    return paths.contains(strand.path)
        || visits.contains(new Visit(strand.key, strand.path, strand.timesOnPath));
  }

  private boolean areAllHere() {
    int here = 0;
    for (Strand strand : held) {
      here += left.containsKey(strand.key) ? 1 : 0;
    }
    return here == left.size();
  }

  /** Who has more visits left is the more likely to go, which makes all orders alike. */
  private Strand release(Decision decision) {
    Strand chosen = decision.natural;
    int total = 0;
    for (Strand strand : held) {
      if (decision.candidates.contains(strand)) {
        int weight = left.getOrDefault(strand.key, 1);
        total += weight;
        chosen = random.nextInt(total) < weight ? strand : chosen;
      }
    }
    if (held.remove(chosen)) {
      lastRelease = decision.number;
      if (isVisit(chosen)) {
        released = chosen;
        left.computeIfPresent(chosen.key, (key, count) -> count > 1 ? count - 1 : null);
      }
    }
    return chosen;
  }
}
