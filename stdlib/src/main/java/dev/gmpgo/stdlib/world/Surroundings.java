package dev.gmpgo.stdlib.world;

import java.nio.ByteBuffer;
import java.time.Instant;

/** What the world asks of its run. A replay gives the same answers. */
public interface Surroundings {
  Instant now();

  /** One of {@code count} outcomes, of which 0 is the usual one. */
  int choose(int count);

  void fillRandomly(ByteBuffer bytes);
}
