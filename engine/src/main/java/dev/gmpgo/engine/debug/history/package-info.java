/**
 * One run of a program, which can be stopped at any moment and taken back to an earlier one.
 *
 * <p>A run on the simulated host is a function of its seed and of what it was told from outside. So
 * going back is restoring a checkpoint and running forwards again, with the natives that reach
 * outside answered from a log. Nothing out there happens twice, and no output is shown twice.
 *
 * <p>The machine runs on the simulator's thread, and its controller on another, but never both at
 * once. A machine is held by not returning from a call, so a stop is no part of the schedule.
 */
@NullMarked
package dev.gmpgo.engine.debug.history;

import org.jspecify.annotations.NullMarked;
