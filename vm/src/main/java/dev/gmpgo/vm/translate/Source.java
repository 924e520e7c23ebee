package dev.gmpgo.vm.translate;

import dev.gmpgo.vm.link.Function;

/**
 * What a class is translated from.
 *
 * @param pc where its resumption begins, or else {@link #ENTRY} or {@link #ATTEMPT}
 */
record Source(Function function, int pc) {
  /** The place of a function's own class. */
  static final int ENTRY = -1;

  /** The place of the class for an {@linkplain Body#ATTEMPT attempt} at it. */
  static final int ATTEMPT = -2;

  Body body() {
    return pc == ENTRY ? Body.FUNCTION : pc == ATTEMPT ? Body.ATTEMPT : Body.RESUMPTION;
  }
}
