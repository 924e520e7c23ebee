/**
 * Turns a checked package into bytecode. {@link dev.gmpgo.compiler.emit.Emitter} has it lowered,
 * then settles each statement's order of evaluation and assembles it.
 */
@NullMarked
package dev.gmpgo.compiler.emit;

import org.jspecify.annotations.NullMarked;
