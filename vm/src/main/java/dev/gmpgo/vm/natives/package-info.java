/**
 * Binds a Go function that has no body to a public static Java method of a public class.
 *
 * <p>The method takes an optional {@code Context} and then the Go parameters: a word as a {@code
 * long}, {@code int} or {@code boolean}, a float as a {@code double}, and a reference as its class,
 * with null for zero. It returns the first result and leaves the others in the context. It never
 * calls Go code, and returns at once unless an annotation says otherwise.
 *
 * <p>The annotations are the one statement of what a native does. A parameter that may lead to Go's
 * memory must be marked {@link Reads}, {@link Writes} or {@link Untouched}, or the build fails.
 */
@NullMarked
package dev.gmpgo.vm.natives;

import org.jspecify.annotations.NullMarked;
