package dev.gmpgo.api;

import dev.gmpgo.engine.load.CompileException;
import java.util.List;
import java.util.stream.Collectors;

/** Says that Go source does not compile. The message lists every error. */
public final class GoCompileException extends Exception {
  private static final long serialVersionUID = 2;

  private final GoDiagnostic[] diagnostics;

  private GoCompileException(List<GoDiagnostic> diagnostics) {
    super(diagnostics.stream().map(GoDiagnostic::toString).collect(Collectors.joining("\n")));
    this.diagnostics = diagnostics.toArray(new GoDiagnostic[0]);
  }

  static GoCompileException of(CompileException failure) {
    if (failure.problems().isEmpty()) {
      return new GoCompileException(
          List.of(new GoDiagnostic("", 0, 0, String.valueOf(failure.getMessage()))));
    }
    return new GoCompileException(
        failure.problems().stream()
            .map(problem -> problem.diagnostic())
            .map(
                error ->
                    new GoDiagnostic(
                        error.source().name(), error.line(), error.column(), error.message()))
            .toList());
  }

  /** The errors in source order; there is at least one. */
  public List<GoDiagnostic> diagnostics() {
    return List.of(diagnostics);
  }
}
