/**
 * Puts the stages together: an {@link dev.gmpgo.engine.Engine} turns a program's files into a
 * {@link dev.gmpgo.engine.Executable}, which runs on any number of machines.
 */
@NullMarked
package dev.gmpgo.engine;

import org.jspecify.annotations.NullMarked;
