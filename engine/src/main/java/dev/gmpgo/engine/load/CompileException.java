package dev.gmpgo.engine.load;

import dev.gmpgo.grammar.tree.Diagnostic;
import java.util.List;

/** Says that a program cannot be built: for errors in its text, or for a cause that has no line. */
public final class CompileException extends Exception {
  private static final long serialVersionUID = 1;

  private final transient List<Diagnostic> diagnostics;

  public CompileException(List<Diagnostic> diagnostics) {
    super(diagnostics.get(0).toString());
    this.diagnostics = List.copyOf(diagnostics);
  }

  public CompileException(String message) {
    super(message);
    this.diagnostics = List.of();
  }

  /** The errors in source order; empty if the message is all there is, as for a missing file. */
  public List<Diagnostic> diagnostics() {
    return diagnostics;
  }
}
