package dev.gmpgo.grammar;

import dev.gmpgo.grammar.tree.Diagnostic;
import java.util.List;

/** Says that text is not Go, with the errors in source order. */
public final class SyntaxException extends Exception {
  private static final long serialVersionUID = 1;

  private final transient List<Diagnostic> diagnostics;
  private final boolean incomplete;

  SyntaxException(List<Diagnostic> diagnostics, boolean incomplete) {
    super(diagnostics.get(0).toString());
    this.diagnostics = List.copyOf(diagnostics);
    this.incomplete = incomplete;
  }

  /** The errors; there is at least one. */
  public List<Diagnostic> diagnostics() {
    return diagnostics;
  }

  /** Whether the text only ended too soon, so that more lines could put it right. */
  public boolean isIncomplete() {
    return incomplete;
  }
}
