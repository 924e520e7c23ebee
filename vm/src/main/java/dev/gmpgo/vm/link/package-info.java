/**
 * Turns the symbols of programs into functions, globals and selectors, on demand. An {@link
 * dev.gmpgo.vm.link.Image} is thread-safe, only grows, and holds nothing of any one run.
 *
 * <p>A function keeps the Java code that stands for it, a native's stub or a translation, but this
 * package neither writes nor runs any: see {@link dev.gmpgo.vm.link.Generators}.
 */
@NullMarked
package dev.gmpgo.vm.link;

import org.jspecify.annotations.NullMarked;
