package dev.gmpgo.inspect.race;

import static java.util.Objects.requireNonNull;

import org.jspecify.annotations.Nullable;

/** What happens before one goroutine's present moment. */
class Knowledge {
  /** What its accesses are stamped with. It stays open until there is one. */
  private Epoch epoch = new Epoch();

  private boolean hasAccessed;

  private final Chains chains;
  private Clock known = Clock.ZERO;

  /** During an aside, what it will know afterwards. */
  private @Nullable Clock kept;

  // Where its next epoch is likely to fit: after its own last, or after the last that it learnt of.
  private int ownChain = -1;
  private int learntChain = -1;

  Knowledge(Chains chains) {
    this.chains = chains;
  }

  /** The epoch of an access that it makes now. */
  Epoch access() {
    hasAccessed = true;
    return epoch;
  }

  boolean hasAccessed() {
    return hasAccessed;
  }

  boolean isIn(Epoch other) {
    return epoch == other;
  }

  void learn(Clock clock) {
    if (clock != known && clock != Clock.ZERO) {
      learntChain = clock.lastAdvanced;
      known = known.join(clock, witness());
    }
  }

  /** Each learns everything that the other knows. */
  void meet(Knowledge other) {
    learn(other.known); // First, so that its epoch can go on a chain of the other's.
    other.learn(publish());
    learn(other.publish());
  }

  /** Everything that happens before this moment. Later accesses are of another epoch. */
  Clock publish() {
    if (hasAccessed) {
      // On a chain, it would bring back what an aside has learnt.
      Clock lasting = kept != null ? kept : known;
      ownChain = chains.extend(lasting, ownChain, learntChain);
      int time = lasting.get(ownChain) + 1;
      epoch.close(ownChain, time);
      known = known.with(ownChain, time, witness());
      kept = kept == null ? null : kept.with(ownChain, time, epoch);
      epoch = new Epoch();
      hasAccessed = false;
    }
    return known;
  }

  /** Lets go of its clock, which its accesses would keep for as long as they are remembered. */
  void retire() {
    known = Clock.ZERO;
  }

  void beginAside() {
    kept = known;
  }

  /** Forgets what it has learnt of others since {@link #beginAside}. */
  void endAside() {
    known = requireNonNull(kept);
    kept = null;
  }

  /** Of another goroutine's epoch. */
  boolean knowsOf(Epoch other) {
    return other.isKnownTo(known);
  }

  /** What it learns in an aside will not be known to all who know of its epoch. */
  private @Nullable Epoch witness() {
    return kept == null ? epoch : null;
  }
}
