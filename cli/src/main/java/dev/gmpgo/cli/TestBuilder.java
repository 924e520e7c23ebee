package dev.gmpgo.cli;

import dev.gmpgo.engine.Engine;
import dev.gmpgo.engine.TestProgram;
import dev.gmpgo.engine.load.Build;
import dev.gmpgo.engine.load.BuildSettings;
import dev.gmpgo.engine.load.CompileException;
import dev.gmpgo.engine.load.Patterns;
import dev.gmpgo.engine.load.SourcePackage;
import dev.gmpgo.engine.testing.Coverage;
import dev.gmpgo.engine.testing.TestMain;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Set;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/** Finds the packages that a line of {@code gmpgo test} names, and compiles their tests. */
final class TestBuilder {
  /** Each is one folder, or files of one folder. */
  final List<List<Path>> packages;

  /** The words that lead to no package, which fail without stopping the others. */
  final Map<String, CompileException> unfound = new LinkedHashMap<>();

  /** Null if coverage is not measured. */
  final Coverage.@Nullable Mode mode;

  private final BuildSettings settings;
  private final Engine engine;

  /** What -coverpkg chooses, which is the same for every package. */
  private @Nullable Coverage chosen;

  private final Map<String, SourcePackage> chosenPackages = new HashMap<>();

  TestBuilder(TestLine line, Consumer<String> warnings) throws CompileException {
    settings = line.settings();
    engine = new Engine(settings);
    packages = find(line.patterns().isEmpty() ? List.of(".") : line.patterns(), warnings);
    mode = line.has(TestFlag.COVER) ? modeOf(line) : null;
    if (mode != null && line.has(TestFlag.COVERPKG)) {
      List<String> patterns = List.of(line.value(TestFlag.COVERPKG).split(","));
      for (String unused : choose(patterns)) {
        warnings.accept(
            "warning: no packages being tested depend on matches for pattern " + unused + "\n");
      }
      chosen = new Coverage(mode, " in " + String.join(", ", patterns), chosenPackages.values());
    }
  }

  private List<List<Path>> find(List<String> words, Consumer<String> warnings)
      throws CompileException {
    if (Patterns.areFiles(words, settings)) {
      return Patterns.expand(words, settings);
    }
    Set<List<Path>> all = new LinkedHashSet<>();
    for (String word : words) {
      try {
        List<List<Path>> found = Patterns.packagesOf(word, settings);
        if (found.isEmpty()) {
          warnings.accept("gmpgo: warning: \"" + word + "\" matched no packages\n");
        }
        all.addAll(found);
      } catch (CompileException e) {
        unfound.put(word, e);
      }
    }
    if (all.isEmpty() && unfound.isEmpty()) {
      throw new CompileException("no packages to test");
    }
    return List.copyOf(all);
  }

  private static Coverage.Mode modeOf(TestLine line) throws CompileException {
    boolean races = line.has(TestFlag.RACE);
    String word = line.value(TestFlag.COVERMODE);
    if (word.isEmpty()) {
      return races ? Coverage.Mode.ATOMIC : Coverage.Mode.SET;
    } else if (races && !word.equals("atomic")) {
      throw new CompileException(
          "-covermode must be \"atomic\", not \"" + word + "\", when -race is enabled");
    }
    return Coverage.Mode.valueOf(word.toUpperCase(Locale.ROOT));
  }

  /** Looks among all that any of the tests import. Returns the patterns that match nothing. */
  private Set<String> choose(List<String> patterns) {
    Set<String> unused = new LinkedHashSet<>(patterns);
    for (List<Path> targets : packages) {
      try {
        for (SourcePackage source : load(targets).tested().withImports()) {
          for (String pattern : patterns) {
            if (matches(pattern, source)) {
              unused.remove(pattern);
              chosenPackages.put(source.path(), source);
            }
          }
        }
      } catch (CompileException e) {
        // It is reported when that package's turn comes.
      }
    }
    return unused;
  }

  private boolean matches(String pattern, SourcePackage source) {
    Path folder = Path.of(source.files().get(0).source().name()).resolveSibling("");
    boolean isVendored = folder.endsWith("vendor/" + source.path());
    return pattern.equals("all")
        || (Patterns.matches(pattern, source.path(), folder, settings)
            && !(isVendored && pattern.startsWith(".") && !pattern.contains("vendor")));
  }

  String importPath(List<Path> targets) throws CompileException {
    return Build.of(targets, settings).path();
  }

  TestMain load(List<Path> targets) throws CompileException {
    return engine.loadTests(targets);
  }

  TestProgram compile(TestMain main) throws CompileException {
    Coverage coverage = chosen != null ? chosen : ownCoverage(main);
    return engine.compileTests(main, main.tested().hasTestFiles() ? coverage : null);
  }

  /** That of the tested package alone; null if it is not measured. */
  @Nullable Coverage ownCoverage(TestMain main) {
    return mode == null || (chosen != null && !chosenPackages.containsKey(main.tested().path()))
        ? null
        : new Coverage(mode, "", main.tested().roots());
  }
}
