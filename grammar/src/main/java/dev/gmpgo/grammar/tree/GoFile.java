package dev.gmpgo.grammar.tree;

import java.util.List;

/**
 * A parsed file.
 *
 * @param decls the declarations other than imports, in source order
 * @param faults errors that did not spoil the tree; the checker reports them with its own
 */
public record GoFile(
    SourceFile source,
    Expr.Name packageName,
    List<Decl.Import> imports,
    List<Decl> decls,
    List<Directive> directives,
    List<Diagnostic> faults) {
  public GoFile {
    imports = List.copyOf(imports);
    decls = List.copyOf(decls);
    directives = List.copyOf(directives);
    faults = List.copyOf(faults);
  }

  /**
   * A {@code //go:} or {@code //gmpgo:} comment that is alone on its line.
   *
   * @param text what follows the slashes, such as {@code go:build linux}
   */
  public record Directive(int pos, String text) {
    /** Whether its first word is {@code verb}, such as {@code go:embed}. */
    public boolean is(String verb) {
      return text.startsWith(verb)
          && (text.length() == verb.length() || Character.isWhitespace(text.charAt(verb.length())));
    }
  }
}
