package dev.gmpgo.runtime.host;

import dev.gmpgo.runtime.lock.Padded;

/** SplitMix64, spelled out because a seed must mean the same on every version of Java. */
public final class Rng extends Padded {
  private static final long GOLDEN_GAMMA = 0x9e3779b97f4a7c15L;

  private long state;

  public Rng(long seed) {
    state = mix(seed);
  }

  static long mix(long value) {
    long z = (value ^ (value >>> 30)) * 0xbf58476d1ce4e5b9L;
    z = (z ^ (z >>> 27)) * 0x94d049bb133111ebL;
    return z ^ (z >>> 31);
  }

  public long next() {
    state += GOLDEN_GAMMA;
    return mix(state);
  }

  /** From 0 to {@code bound - 1}, with a bias below {@code bound} in 2³². */
  public int next(int bound) {
    return (int) (((next() >>> 32) * bound) >>> 32);
  }
}
