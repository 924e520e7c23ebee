package dev.gmpgo.compiler.check;

import dev.gmpgo.grammar.tree.Diagnostic;
import org.jspecify.annotations.Nullable;

/**
 * An error that the checker found.
 *
 * @param suggestion for an undefined name, a defined one that is spelled nearly the same
 */
public record Problem(Diagnostic diagnostic, @Nullable String suggestion) {}
