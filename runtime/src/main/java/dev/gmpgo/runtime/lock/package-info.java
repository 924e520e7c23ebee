/**
 * What the runtime's own concurrency is built from. Nothing here knows of goroutines: these locks
 * hold up a thread, and only for a few instructions.
 */
@NullMarked
package dev.gmpgo.runtime.lock;

import org.jspecify.annotations.NullMarked;
