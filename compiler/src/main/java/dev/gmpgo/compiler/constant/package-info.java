/**
 * Go's exact constants: booleans, byte strings, and numbers of arbitrary precision.
 *
 * <p>Values are immutable and carry no Go type. Fitting one to a type is {@code
 * dev.gmpgo.compiler.types.Representation}'s job.
 */
@NullMarked
package dev.gmpgo.compiler.constant;

import org.jspecify.annotations.NullMarked;
