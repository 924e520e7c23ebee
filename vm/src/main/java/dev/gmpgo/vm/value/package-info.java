/**
 * Go's values, and the rule for each operation on them, written once for the interpreter, the
 * translator and the natives.
 *
 * <p>Null is the zero value of every reference, so most operations are static methods that accept
 * it. Wherever a value is passed as a word, a float is its float64 bits. An operation that Go would
 * panic on throws one of {@link Faults}.
 */
@NullMarked
package dev.gmpgo.vm.value;

import org.jspecify.annotations.NullMarked;
