/**
 * Timers that fire once or every period, and can be stopped and reset. There is no timer thread: a
 * timer joins the {@code TimerHeap} of the P that sets it, and the M that finds it due fires it.
 * Packages chan and netpoll have timers of their own kinds.
 */
@NullMarked
package dev.gmpgo.runtime.timer;

import org.jspecify.annotations.NullMarked;
