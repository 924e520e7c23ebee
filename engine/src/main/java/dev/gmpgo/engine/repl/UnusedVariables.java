package dev.gmpgo.engine.repl;

import dev.gmpgo.compiler.check.CheckOptions;
import dev.gmpgo.compiler.check.Problem;
import dev.gmpgo.engine.library.Imports;
import dev.gmpgo.engine.library.Library;
import dev.gmpgo.engine.load.CompileException;
import dev.gmpgo.engine.load.PackageParser;
import dev.gmpgo.engine.load.SourcePackage;
import dev.gmpgo.grammar.tree.Diagnostic;
import dev.gmpgo.grammar.tree.SourceFile;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Adds {@code _ = x} for each local variable that a prompt lets pass unused and Go does not. */
final class UnusedVariables {
  private static final Pattern UNUSED =
      Pattern.compile("declared and not used: (.+)|(.+) declared and not used");

  /** Where a statement may begin or end. */
  private static final Pattern BOUNDARY = Pattern.compile("(?<=[{:])(?!=)|(?=[;}\\n])");

  private static final int MAX_TRIES = 200;

  private final Library library;

  UnusedVariables(Library library) {
    this.library = library;
  }

  /** The checker judges each place in turn, so no rule of scope is repeated here. */
  String use(String program) {
    String text = program;
    List<Diagnostic> errors = errorsIn(text);
    for (int i = errors.size() - 1; i >= 0; i--) {
      Diagnostic error = errors.get(i);
      Matcher unused = UNUSED.matcher(error.message());
      if (unused.matches()) {
        String name = unused.group(unused.group(1) != null ? 1 : 2);
        text = insertUse(text, error.source().text(0, error.pos()).length(), name);
      }
    }
    return text;
  }

  private String insertUse(String text, int from, String name) {
    List<String> before = messages(text);
    Matcher boundary = BOUNDARY.matcher(text).region(from, text.length());
    for (int tries = 0; tries < MAX_TRIES && boundary.find(); tries++) {
      char last = text.charAt(boundary.start() - 1);
      String use = last == '{' || last == ':' ? " _ = " + name + ";" : "; _ = " + name;
      String attempt = text.substring(0, boundary.start()) + use + text.substring(boundary.start());
      List<String> after = messages(attempt);
      if (after.size() < before.size() && before.containsAll(after)) {
        return attempt;
      }
    }
    return text;
  }

  List<String> messages(String text) {
    return errorsIn(text).stream().map(Diagnostic::message).toList();
  }

  private List<Diagnostic> errorsIn(String text) {
    try {
      SourcePackage pkg =
          PackageParser.parse(
              "main", List.of(SourceFile.of("main.go", text)), SourcePackage.LATEST_GO);
      new Imports(library).check(pkg, CheckOptions.PROGRAM);
      return List.of();
    } catch (CompileException e) {
      return e.problems().stream().map(Problem::diagnostic).toList();
    }
  }
}
