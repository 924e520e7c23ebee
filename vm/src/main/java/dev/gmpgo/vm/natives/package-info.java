/**
 * Binds a Go function that has no body to a public static Java method of a public class.
 *
 * <p>The method takes an optional {@code Context} and then the Go parameters: a word as a {@code
 * long}, {@code int} or {@code boolean}, a float as a {@code double}, and a reference as its class,
 * with null for zero. It returns the first result and leaves the others in the context. It never
 * calls Go code, and returns at once unless an annotation says otherwise.
 */
@NullMarked
package dev.gmpgo.vm.natives;

import org.jspecify.annotations.NullMarked;
