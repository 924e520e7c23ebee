/**
 * The type checker: from syntax trees to {@link dev.gmpgo.compiler.check.Facts} about them, or to
 * errors in the words of Go's compiler. No later stage may reject a program that passes here,
 * except for the number and size of its instances.
 *
 * <p>{@link dev.gmpgo.compiler.check.Checker} is the entry point. A package-level declaration is
 * checked when something first asks what it means; checking a package from source asks that of
 * every declaration in turn, then checks the bodies. A library package is never asked more than the
 * program needs. Something that has had its error becomes invalid, and causes no further one.
 */
@NullMarked
package dev.gmpgo.compiler.check;

import org.jspecify.annotations.NullMarked;
