/**
 * The bubbles of package testing/synctest. The scheduler knows nothing of them: a bubble is a
 * {@code Goroutine.Group}, its channels are a subclass, and the goroutine that made it watches from
 * outside.
 *
 * <p>Each look of that watcher is a decision for the explorer, so changing how often it looks
 * changes what a stored token replays.
 */
@NullMarked
package dev.gmpgo.stdlib.synctest;

import org.jspecify.annotations.NullMarked;
