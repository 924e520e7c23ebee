/**
 * Searches the schedules of a program for one that fails.
 *
 * <p>A {@code Run} is one schedule, on the simulated host with one goroutine running at a time. Its
 * {@code Monitor} stops a goroutine before each synchronising operation and each access known to
 * race; its {@code Decider} then asks a {@code Strategy} who goes next. Code between two such
 * points affects no other goroutine, so it is run at once and is no choice.
 *
 * <p>Every decision has a <em>natural</em> outcome, which is to let the last goroutine go on. A run
 * is therefore described by its seed and its <em>forced switches</em>, the decisions that went
 * otherwise. The {@code Shrinker} removes those that a finding does not need, and a {@link
 * dev.gmpgo.inspect.explore.Token} holds the rest. No run depends on real time, on the number of
 * threads that search, or on which of its code has been translated. Real time decides only how many
 * runs there are.
 *
 * <p>A {@code Search} chooses the runs of one test, by {@code Sampling} or by {@code Exhaustion},
 * and its {@code Tally} keeps what they show. A test that is too long for those gets {@code
 * CoarseRuns}, which have no points. The {@code Explorer} shares the time among the searches.
 */
@NullMarked
package dev.gmpgo.inspect.explore;

import org.jspecify.annotations.NullMarked;
