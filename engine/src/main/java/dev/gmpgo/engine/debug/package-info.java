/**
 * The debugger that {@code gmpgo dap} and {@code gmpgo debug} are both fronts of.
 *
 * <p>{@link dev.gmpgo.engine.debug.Debugger} turns each command into a search along a {@link
 * dev.gmpgo.engine.debug.history.Timeline}, forwards or backwards, for the next point that a
 * breakpoint, a watch or a step accepts. Nothing here can change the program's state or schedule,
 * so a moment always looks the same, however it was reached.
 */
@NullMarked
package dev.gmpgo.engine.debug;

import org.jspecify.annotations.NullMarked;
