/**
 * Turns Go source text into a syntax tree, or into syntax errors in the words of Go's compiler.
 *
 * <p>{@link dev.gmpgo.grammar.Syntax} is the entry point. ANTLR's types do not leave this package.
 */
@NullMarked
package dev.gmpgo.grammar;

import org.jspecify.annotations.NullMarked;
