package dev.gmpgo.inspect.explore;

import java.util.ArrayList;
import java.util.List;

/** Every schedule with no more than so many forced switches, with nothing taken as equivalent. */
final class Enumeration implements Walk {
  /** A decision of the present run. Its alternatives are numbered from the natural one. */
  private static final class Fork {
    final int alternatives;
    int taken;

    Fork(int alternatives) {
      this.alternatives = alternatives;
    }
  }

  private final int bound;
  private final List<Fork> forks = new ArrayList<>();
  private boolean isOver;
  private boolean wasBounded;
  private boolean hasHoles;

  /** How many of the forks the present run has passed. */
  private int depth;

  Enumeration(int bound) {
    this.bound = bound;
  }

  /** Whether the bound has kept it from some schedule. */
  boolean wasBounded() {
    return wasBounded;
  }

  @Override
  public Strategy next() {
    depth = 0;
    return new Strategy() {
      @Override
      void overlooked() {
        hasHoles = true;
      }

      @Override
      Strand choose(Decision decision) {
        int taken = pick(decision, decision.candidates.size());
        int natural = decision.candidates.indexOf(decision.natural);
        return decision.candidates.get((natural + taken) % decision.candidates.size());
      }

      @Override
      int pick(Decision decision, int count) {
        if (count == 1) {
          return 0;
        } else if (depth == forks.size()) {
          forks.add(new Fork(count));
        }
        Fork fork = forks.get(depth++);
        hasHoles |= fork.alternatives != count;
        return Math.min(fork.taken, count - 1);
      }
    };
  }

  @Override
  public boolean learnFrom(Outcome run) {
    hasHoles |= depth < forks.size();
    int forced = (int) forks.stream().filter(fork -> fork.taken > 0).count();
    for (int last = forks.size() - 1; last >= 0; forks.remove(last--)) {
      Fork fork = forks.get(last);
      forced -= fork.taken > 0 ? 1 : 0;
      if (fork.taken + 1 < fork.alternatives) {
        if (forced < bound) {
          fork.taken++;
          return true;
        }
        wasBounded = true;
      }
    }
    isOver = true;
    return true;
  }

  @Override
  public boolean isOver() {
    return isOver;
  }

  @Override
  public boolean hasHoles() {
    return hasHoles;
  }
}
