package dev.gmpgo.cli;

import dev.gmpgo.engine.ErrorReport;
import dev.gmpgo.engine.load.CompileException;
import dev.gmpgo.engine.load.SourcePackage;
import dev.gmpgo.engine.load.TestedPackage;
import dev.gmpgo.engine.testing.TestMain;
import dev.gmpgo.grammar.tree.Diagnostic;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * Why a package's tests do not compile, in the terms of {@code go test}.
 *
 * @param loaded null if the fault was met while the files were being found and parsed
 */
record BuildFailure(String path, CompileException cause, @Nullable TestMain loaded) {
  void show(PackageReport report, Console console) {
    String errors = new ErrorReport(Console.workingDirectory()).plain(cause);
    report.buildFailed(build(), stage(), errors, () -> console.report(cause));
  }

  /** Go's set-up reads only the imports of files that hold no tests. */
  private String stage() {
    Diagnostic first = first();
    boolean compiling =
        first != null
            && first.message().startsWith("syntax error")
            && !first.source().name().endsWith("_test.go");
    return loaded != null || compiling ? "build" : "setup";
  }

  /** A package that is compiled with test files is named with its binary. */
  private String build() {
    Diagnostic first = first();
    for (SourcePackage source :
        loaded == null ? List.<SourcePackage>of() : loaded.tested().withImports()) {
      if (first != null
          && source.files().stream()
              .anyMatch(f -> f.source().name().equals(first.source().name()))) {
        boolean withTests = source.files().stream().anyMatch(TestedPackage::isTest);
        return source.path() + (withTests ? " [" + path + ".test]" : "");
      }
    }
    return path;
  }

  private @Nullable Diagnostic first() {
    return cause.problems().isEmpty() ? null : cause.problems().get(0).diagnostic();
  }
}
