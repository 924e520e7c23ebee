package dev.gmpgo.grammar.tree;

/** An error in a program. A message's later lines start with a tab, as Go's do. */
public record Diagnostic(SourceFile source, int pos, String message) {
  public int line() {
    return source.line(pos);
  }

  public int column() {
    return source.column(pos);
  }

  /** Returns {@code file:line:column: message}. */
  @Override
  public String toString() {
    return source.describe(pos) + ": " + message;
  }
}
