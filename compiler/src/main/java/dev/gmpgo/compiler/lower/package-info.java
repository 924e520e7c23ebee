/**
 * Rewrites a checked package as the trees of {@link dev.gmpgo.compiler.ir}.
 *
 * <p>{@link dev.gmpgo.compiler.lower.PackageLowering} works through the functions, and through the
 * generic instances that they turn out to need. A generic body is lowered once for each instance,
 * under a substitution, so no code here meets a type parameter but {@code Survey}, which reads a
 * function beforehand.
 *
 * <p>A {@code FunctionLowering} holds the state of one function and a helper for each subject of
 * the language. Statements are added to its body in order. An expression adds nothing: it yields an
 * {@code Operand}, whose user decides whether to read it, copy it, write it or take its address.
 *
 * <p>The input has been checked, so nothing here rejects a program.
 */
@NullMarked
package dev.gmpgo.compiler.lower;

import org.jspecify.annotations.NullMarked;
