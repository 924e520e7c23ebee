/**
 * A model of Linux's files, pipes and loopback sockets, which one explored run has to itself.
 *
 * <p>It starts as the real files are, and reads them when first asked. {@link
 * dev.gmpgo.stdlib.world.Disk} is its only way out, and has no means of changing anything. What it
 * does not model it refuses, with a {@link dev.gmpgo.stdlib.world.Failure} that names the deed; it
 * never guesses.
 *
 * <p>One thread uses it, and no operation waits: one that would fails with EAGAIN, and an open file
 * tells its watchers when to try again. Where Linux might do one of several things, {@link
 * dev.gmpgo.stdlib.world.Surroundings} chooses. Names are strings with a character for each byte.
 */
@NullMarked
package dev.gmpgo.stdlib.world;

import org.jspecify.annotations.NullMarked;
