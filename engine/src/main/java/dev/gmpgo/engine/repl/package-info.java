/**
 * Evaluates entries one after another on a machine that keeps running. Start at {@link
 * dev.gmpgo.engine.repl.Repl}.
 *
 * <p>An entry is cut into steps, and each step is one more file of a growing package main. All of
 * an entry's steps are checked and compiled before any runs, and if one fails the scope is rolled
 * back.
 *
 * <p>A name that is declared again is a new symbol. If it is a variable or a function of the same
 * type as the old one, it takes the old one's <em>revision</em>, and so its place in the machine:
 * earlier code then sees the new value, or calls the new body through a slot. Otherwise it has a
 * revision of its own, and earlier code keeps the old one.
 */
@NullMarked
package dev.gmpgo.engine.repl;

import org.jspecify.annotations.NullMarked;
