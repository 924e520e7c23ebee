package dev.gmpgo.engine.load;

import dev.gmpgo.compiler.check.Problem;
import dev.gmpgo.grammar.tree.Diagnostic;
import dev.gmpgo.grammar.tree.SourceFile;
import java.util.List;

/** Says that a program cannot be built: for errors in its text, or for a cause that has no line. */
public final class CompileException extends Exception {
  private static final long serialVersionUID = 1;

  private final transient List<Problem> problems;

  public CompileException(List<Problem> problems) {
    super(problems.get(0).diagnostic().toString());
    this.problems = List.copyOf(problems);
  }

  public CompileException(String message) {
    super(message);
    this.problems = List.of();
  }

  public static CompileException of(List<Diagnostic> diagnostics) {
    return new CompileException(diagnostics.stream().map(d -> new Problem(d, null)).toList());
  }

  public static CompileException at(SourceFile source, int pos, String message) {
    return of(List.of(new Diagnostic(source, pos, message)));
  }

  /** The errors in source order; empty if the message is all there is, as for a missing file. */
  public List<Problem> problems() {
    return problems;
  }
}
