/**
 * The immutable syntax tree of a Go file, and the source text that its positions refer to.
 *
 * <p>A position is a byte offset into the {@link dev.gmpgo.grammar.tree.SourceFile} that was
 * parsed. A tree is only handed out for text without syntax errors, so it has no placeholder nodes.
 * Nodes are records and compare by content: key what a pass learns by identity.
 */
@NullMarked
package dev.gmpgo.grammar.tree;

import org.jspecify.annotations.NullMarked;
