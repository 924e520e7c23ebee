package dev.gmpgo.engine.load;

import dev.gmpgo.grammar.tree.GoFile;
import java.nio.file.Path;
import java.util.List;
import java.util.Objects;

/**
 * A package, loaded with its test files.
 *
 * @param roots the package itself and then its external tests, either of which may be missing
 * @param withImports the roots and all that they import outside the library, importers last
 */
public record TestedPackage(
    Build build, List<SourcePackage> roots, List<SourcePackage> withImports) {
  public String path() {
    return build.path();
  }

  public Path folder() {
    return Objects.requireNonNull(build.folder()).toPath();
  }

  public static boolean isTest(GoFile file) {
    return file.source().name().endsWith(SourceFiles.TEST_SUFFIX);
  }

  public boolean hasTestFiles() {
    return roots.stream().flatMap(root -> root.files().stream()).anyMatch(TestedPackage::isTest);
  }
}
