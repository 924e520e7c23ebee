/** Counts and pictures of the scheduler, as plain values. {@code GoRuntime} makes them. */
@NullMarked
package dev.gmpgo.runtime.metrics;

import org.jspecify.annotations.NullMarked;
