/**
 * Calls in progress, as plain data on the heap, with their deferred calls and panics.
 *
 * <p>A goroutine that is not running is a chain of {@link dev.gmpgo.vm.frame.Frame}s and nothing
 * else. Translated code keeps its frames on the Java stack, but never calls the interpreter: it
 * spills them and returns. So whenever the interpreter runs, the chain is complete.
 */
@NullMarked
package dev.gmpgo.vm.frame;

import org.jspecify.annotations.NullMarked;
