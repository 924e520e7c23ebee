/**
 * Runs Go source from Java. Start at {@link dev.gmpgo.api.GoProgram} or {@link
 * dev.gmpgo.api.GoRepl}; docs/embedding.md is the guide. This package is the only Java of gmpgo's
 * that is kept compatible.
 *
 * <p>Whatever the Go code does (exit, panic, deadlock, endless recursion) comes back as a {@link
 * dev.gmpgo.api.GoResult}. Exceptions are for the host's own mistakes.
 */
@NullMarked
package dev.gmpgo.api;

import org.jspecify.annotations.NullMarked;
