package dev.gmpgo.engine.testing;

import static java.util.stream.Collectors.joining;

import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** What an example's last comment says that it prints. */
record ExpectedOutput(String text, boolean unordered) {
  /** A comment, or a literal in which one cannot begin. */
  private static final Pattern COMMENT_OR_LITERAL =
      Pattern.compile(
          "//(?<line>[^\\n]*+)|/\\*(?<block>.*?)\\*/"
              + "|`[^`]*+`|\"(?:[^\"\\\\]++|\\\\.)*+\"|'(?:[^'\\\\]++|\\\\.)*+'",
          Pattern.DOTALL);

  private static final Pattern HEADING =
      Pattern.compile("\\s*(?<unordered>unordered )?output: *\\n?", Pattern.CASE_INSENSITIVE);

  /** Null for an example that says nothing, and so is not run. */
  static @Nullable ExpectedOutput of(String body) {
    String comment = lastComment(body);
    Matcher heading = HEADING.matcher(comment);
    return heading.lookingAt()
        ? new ExpectedOutput(comment.substring(heading.end()), heading.group("unordered") != null)
        : null;
  }

  /** Adjacent comments count as one, which loses trailing spaces and repeated blank lines. */
  private static String lastComment(String body) {
    StringBuilder text = new StringBuilder();
    Matcher token = COMMENT_OR_LITERAL.matcher(body);
    int end = 0;
    boolean followsCode = false;
    while (token.find()) {
      String line = token.group("line");
      String comment = line == null ? token.group("block") : line.replaceFirst("^ ", "");
      if (comment != null) {
        String gap = body.substring(end, token.start());
        if (followsCode || !gap.isBlank() || gap.indexOf('\n') != gap.lastIndexOf('\n')) {
          text.setLength(0);
        }
        followsCode = !gap.substring(gap.lastIndexOf('\n') + 1).isBlank();
        text.append(comment).append('\n');
        end = token.end();
      }
    }
    String lines = text.toString().lines().map(String::stripTrailing).collect(joining("\n"));
    return (lines.stripTrailing() + "\n").replaceAll("\n{3,}", "\n\n");
  }
}
