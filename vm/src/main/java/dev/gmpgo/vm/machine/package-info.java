/**
 * One run of an image: its globals, goroutines and streams, and how it ends. A native sees the run
 * through its M's {@link dev.gmpgo.vm.machine.Context}.
 *
 * <p>Nothing here outlives the run, or executes an instruction: that is left to a {@link
 * dev.gmpgo.vm.machine.GoroutineRunner}.
 */
@NullMarked
package dev.gmpgo.vm.machine;

import org.jspecify.annotations.NullMarked;
