/**
 * Runs bytecode as goroutines. An {@link dev.gmpgo.vm.Image} links programs and may be shared; a
 * {@link dev.gmpgo.vm.Machine} is one run of an image.
 *
 * <p>A goroutine that is not running is a chain of {@link dev.gmpgo.vm.Frame}s and nothing else.
 * Translated code keeps its frames on the Java stack, but never calls the interpreter: it spills
 * them and returns. So whenever the interpreter runs, the chain is complete.
 */
@NullMarked
package dev.gmpgo.vm;

import org.jspecify.annotations.NullMarked;
