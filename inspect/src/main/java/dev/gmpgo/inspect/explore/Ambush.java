package dev.gmpgo.inspect.explore;

import java.util.Random;
import org.jspecify.annotations.Nullable;

/**
 * Holds goroutines at one site, and lets all else happen meanwhile. That widens the gap between two
 * neighbouring operations, such as a check and its act, as far as it will go.
 */
final class Ambush extends PartialOrderSampling {
  private final int site;

  /** Whether it holds all who come, or only one at a time. */
  private final boolean holdsAll;

  /** How many arrivals to let by first. */
  private int spared;

  private @Nullable Strand held;

  /** Takes each site to be as likely as the next, however often the profile passes it. */
  Ambush(Random random, Profile profile) {
    super(random);
    int[] sites = profile.sites();
    site = sites[random.nextInt(sites.length)];
    holdsAll = random.nextBoolean();
    spared = holdsAll ? 0 : random.nextInt(Math.min(profile.visits(site), 4));
  }

  @Override
  void arrived(Strand strand) {
    super.arrived(strand);
    if (strand == held) {
      held = null;
    } else if (held == null && isAtSite(strand) && spared-- <= 0) {
      held = strand;
    }
  }

  @Override
  double rank(Strand strand) {
    return (holdsAll ? isAtSite(strand) : strand == held) ? strand.priority - 1 : strand.priority;
  }

  private boolean isAtSite(Strand strand) {
    return strand.site == site && strand.state == Strand.State.AT_POINT;
  }
}
