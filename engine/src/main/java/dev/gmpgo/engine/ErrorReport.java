package dev.gmpgo.engine;

import dev.gmpgo.compiler.check.Problem;
import dev.gmpgo.engine.host.HostSystem;
import dev.gmpgo.engine.load.CompileException;
import dev.gmpgo.grammar.tree.Diagnostic;
import java.io.PrintWriter;
import java.io.StringWriter;
import java.nio.file.Path;
import java.util.Map;
import java.util.regex.Pattern;

/** Writes why a program does not compile, in the form that Go's tools use. */
public final class ErrorReport {
  private static final String BOLD = "\u001b[1m";
  private static final String RED = "\u001b[31m";
  private static final String RESET = "\u001b[0m";

  /** A longer source line would wrap, and its caret would point at nothing. */
  private static final int MAX_QUOTED_LENGTH = 200;

  private final String folderPrefix;

  /** Files below the folder are named relative to it, as {@code ./main.go} and {@code a/a.go}. */
  public ErrorReport(Path folder) {
    this.folderPrefix = folder.getNameCount() == 0 ? "\0" : HostSystem.slashed(folder) + "/";
  }

  /** Owns up to a fault of gmpgo's, with the Java stack if the environment asks for it. */
  public static String ofOwnFault(Throwable fault, Map<String, String> environment) {
    String text =
        "gmpgo: internal error: " + fault + "\nThis is a bug in gmpgo, not in your program.";
    if (!environment.containsKey("GMPGO_DEBUG")) {
      return text + " Run it again with GMPGO_DEBUG=1 for the details.\n";
    }
    StringWriter trace = new StringWriter();
    fault.printStackTrace(new PrintWriter(trace));
    return text + "\n" + trace;
  }

  /** One {@code file:line:column: message} for each error, for tools to read. */
  public String plain(CompileException failure) {
    StringBuilder out = new StringBuilder();
    for (Problem problem : failure.problems()) {
      out.append(shorten(problem.diagnostic().toString())).append('\n');
    }
    return out.isEmpty()
        ? "gmpgo: " + shorten(String.valueOf(failure.getMessage())) + "\n"
        : out.toString();
  }

  /** Adds to each error its source line, a caret and any near miss, for a person to read. */
  public String annotated(CompileException failure, boolean colour) {
    StringBuilder out = new StringBuilder();
    for (Problem problem : failure.problems()) {
      Diagnostic error = problem.diagnostic();
      String place = shorten(error.source().describe(error.pos())) + ":";
      out.append(colour ? BOLD + place + RESET : place).append(' ');
      out.append(shorten(error.message())).append('\n');
      String hint =
          problem.suggestion() == null ? "" : " did you mean " + problem.suggestion() + "?";
      String line = error.source().lineText(error.line());
      if (!line.isBlank() && line.length() <= MAX_QUOTED_LENGTH) {
        String before = error.source().text(error.pos() - error.column() + 1, error.pos());
        out.append("    ").append(printable(line)).append("\n    ");
        out.append(" ".repeat(width(printable(before))));
        out.append(colour ? RED + "^" + hint + RESET : "^" + hint).append('\n');
      } else if (!hint.isEmpty()) {
        out.append("   ").append(hint).append('\n');
      }
    }
    return out.isEmpty() ? plain(failure) : out.toString();
  }

  private String shorten(String text) {
    return text.replaceAll(Pattern.quote(folderPrefix) + "(?=[^\\s/:]+/)", "")
        .replace(folderPrefix, "./");
  }

  /** Source text must not drive the terminal. */
  private static String printable(String text) {
    return text.replace("\t", "    ").replace("\uFEFF", "").replaceAll("\\p{Cc}", "?");
  }

  /** Columns on a terminal, where East Asian letters and emoji take two. */
  private static int width(String text) {
    return text.codePoints().map(c -> (c >= 0x2E80 && c <= 0xD7A3) || c >= 0x1F300 ? 2 : 1).sum();
  }
}
