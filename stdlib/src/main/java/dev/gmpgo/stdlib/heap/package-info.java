/**
 * What Go's collector does for a program, over the JVM's: finalizers, cleanups, weak pointers and
 * unique values.
 *
 * <p>A <em>collection</em> is a full one of the JVM's, made while no goroutine runs and after dead
 * locals have been cleared. A program asks for one, or makes one due by registering enough. On the
 * real host a {@link dev.gmpgo.stdlib.heap.Watcher} also acts on the JVM's own collections. A
 * seeded run has none, and holds whatever it could see disappear, so that its collections alone
 * count.
 */
@NullMarked
package dev.gmpgo.stdlib.heap;

import org.jspecify.annotations.NullMarked;
