/**
 * The small tree that lowering writes and the emitter reads.
 *
 * <p>A {@link dev.gmpgo.compiler.ir.Body} is a flat list of statements, with labels and jumps for
 * all control flow. A statement is a tree of {@link dev.gmpgo.compiler.ir.Node}s, which are mostly
 * single instructions over their operands. Nothing of Go is left in it but the order of evaluation,
 * which the emitter settles.
 */
@NullMarked
package dev.gmpgo.compiler.ir;

import org.jspecify.annotations.NullMarked;
