/**
 * Where goroutines wait for the values of Go's packages sync and iter. The rules of each kind of
 * lock are with its natives, in the library.
 */
@NullMarked
package dev.gmpgo.runtime.sync;

import org.jspecify.annotations.NullMarked;
