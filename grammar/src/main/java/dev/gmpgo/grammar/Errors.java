package dev.gmpgo.grammar;

import dev.gmpgo.grammar.tree.Diagnostic;
import dev.gmpgo.grammar.tree.SourceFile;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import org.antlr.v4.runtime.Token;

/** Collects the errors of one parse, keeping one syntax error for each line as Go does. */
final class Errors {
  /** Text with more errors than this is hardly Go at all, so the parse ends there. */
  private static final int MAX_ERRORS = 100;

  private final SourceFile source;
  private final List<Diagnostic> found = new ArrayList<>();
  private final Set<Integer> linesWithSyntaxError = new HashSet<>();
  private boolean endedTooSoon;
  private int tolerated;

  /** Ends a parse that cannot go on. */
  static final class GiveUp extends RuntimeException {
    private static final long serialVersionUID = 1;

    GiveUp() {
      super(null, null, false, false);
    }
  }

  Errors(SourceFile source) {
    this.source = source;
  }

  /** Reports an error that Go prints without the words "syntax error". */
  void plain(int pos, String message) {
    found.add(new Diagnostic(source, pos, message));
    if (found.size() >= MAX_ERRORS) {
      throw new GiveUp();
    }
  }

  /** Reports an error that leaves the tree fit to be checked, as Go's compiler goes on to do. */
  void tolerable(int pos, String message) {
    tolerated++;
    plain(pos, message);
  }

  /** The errors, if all of them are {@link #tolerable}. */
  List<Diagnostic> allTolerable() throws SyntaxException {
    if (found.size() > tolerated) {
      throw toException();
    }
    return found;
  }

  /** Reports a token that the end of the text cut short. */
  void unterminated(int pos, String message) {
    endedTooSoon = found.isEmpty();
    plain(pos, message);
  }

  void syntax(int pos, String message) {
    if (linesWithSyntaxError.add(source.line(pos))) {
      endedTooSoon = false;
      plain(pos, "syntax error: " + message);
    }
  }

  /** Reports a token that does not belong; the detail is such as ", expected name". */
  void unexpected(Token token, String detail) {
    boolean atEnd = token.getType() == Token.EOF;
    if (atEnd && !found.isEmpty()) {
      return; // Recovery from the earlier error may have skipped what seems to be missing.
    }
    syntax(token.getStartIndex(), "unexpected " + GoToken.describe(token) + detail);
    endedTooSoon = atEnd;
  }

  /** Reports an error and returns what to throw to end the parse. */
  GiveUp fatal(int pos, String message) {
    endedTooSoon = false;
    plain(pos, message);
    return new GiveUp();
  }

  boolean isEmpty() {
    return found.isEmpty();
  }

  SyntaxException toException() {
    found.sort(Comparator.comparingInt(Diagnostic::pos));
    return new SyntaxException(found, endedTooSoon);
  }
}
