/**
 * Runs bytecode as goroutines. {@link dev.gmpgo.vm.Vm} makes an <em>image</em>, which links
 * programs and may be shared, and a <em>machine</em>, which is one run of an image.
 *
 * <p>The packages are layers, each of which uses only those before it: {@code bytecode}, {@code
 * natives}, {@code layout}, {@code type}, {@code value}, {@code memory}, {@code link}, {@code
 * frame}, {@code machine}, {@code ops}, {@code stub}, {@code translate}, {@code interp}, and this
 * one, which joins them.
 */
@NullMarked
package dev.gmpgo.vm;

import org.jspecify.annotations.NullMarked;
