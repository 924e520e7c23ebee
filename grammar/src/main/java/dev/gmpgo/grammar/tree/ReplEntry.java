package dev.gmpgo.grammar.tree;

import java.util.List;

/**
 * What was typed at one prompt: imports, declarations and statements in any order.
 *
 * @param items in source order; an import or a function is the only member of a {@link
 *     Stmt.Declare}
 */
public record ReplEntry(List<Stmt> items, List<GoFile.Directive> directives) {
  public ReplEntry {
    items = List.copyOf(items);
    directives = List.copyOf(directives);
  }
}
