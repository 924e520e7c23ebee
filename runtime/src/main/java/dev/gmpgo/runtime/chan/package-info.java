/**
 * Channels and {@code select}. An element is a word and a reference. Each channel is its own lock,
 * which is taken before a timer heap's and the scheduler's.
 */
@NullMarked
package dev.gmpgo.runtime.chan;

import org.jspecify.annotations.NullMarked;
