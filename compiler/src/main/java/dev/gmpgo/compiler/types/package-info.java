/**
 * Go's types and the symbols that name things, with the questions that can be asked of them.
 *
 * <p>Symbols, defined types and type parameters are filled in on first use by a {@link
 * dev.gmpgo.compiler.types.Completer}, so only the part of a library that a program touches is ever
 * read. Nothing here is thread-safe but the predeclared types. Aliases leave no trace: an alias is
 * its target. Compare types with {@link dev.gmpgo.compiler.types.Identity}, never with {@code ==}.
 */
@NullMarked
package dev.gmpgo.compiler.types;

import org.jspecify.annotations.NullMarked;
