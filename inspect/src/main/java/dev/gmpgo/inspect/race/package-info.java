/**
 * Finds data races: two accesses to one location, at least one a write and at most one atomic, of
 * which neither happens before the other in Go's memory model.
 *
 * <p>A {@link dev.gmpgo.inspect.race.RaceDetector} hears a machine's happens-before edges and sees
 * its accesses, on any number of threads. Each goroutine and each synchronisation variable has a
 * vector clock, whose components are {@link dev.gmpgo.inspect.race.Chains} and not goroutines, and
 * each location remembers its last write and the accesses since. Whatever it reports is a race, and
 * it forgets an access only for a later one that races with all that the first would. What each
 * instruction and native touches is read from its declared effects.
 */
@NullMarked
package dev.gmpgo.inspect.race;

import org.jspecify.annotations.NullMarked;
