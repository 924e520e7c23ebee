package dev.gmpgo.inspect.trace;

import org.jspecify.annotations.Nullable;

/**
 * What a trace is of.
 *
 * @param hasPs false under the G-M model
 * @param seed null for a run on real threads
 */
public record Header(String program, boolean hasPs, @Nullable Long seed) {
  static final String FORMAT = "gmpgo-trace";
  static final long VERSION = 1;
}
