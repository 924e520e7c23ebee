package dev.gmpgo.engine.testing;

import dev.gmpgo.engine.load.CompileException;
import dev.gmpgo.engine.load.PackageParser;
import dev.gmpgo.engine.load.SourcePackage;
import dev.gmpgo.engine.load.TestedPackage;
import dev.gmpgo.grammar.tree.Decl;
import dev.gmpgo.grammar.tree.Field;
import dev.gmpgo.grammar.tree.GoFile;
import dev.gmpgo.grammar.tree.Printer;
import dev.gmpgo.grammar.tree.SourceFile;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** The generated main package that hands a package's tests to package testing. */
public final class TestMain {
  /** The package that the main shares with package testing, and with code that counts blocks. */
  public static final String SHARED = "internal/testmain";

  /** Is to be called once {@link #SHARED} is initialised, and before any other package is. */
  public static final String PREPARE = "main.prepare";

  /** It returns if all pass, so that a search of schedules can look at what is left running. */
  private static final String FILE =
      """
      package main

      import (
      \t"internal/testdeps"
      \t"internal/testmain"
      \t"os"
      \t"reflect"
      \t"testing"
      %s)

      func prepare() {
      \ttestmain.ImportPath = %s
      \t%s
      }

      func main() {
      \ttestdeps.Start()
      \tm := testing.MainStart(testdeps.Deps{},
      \t\t[]testing.InternalTest{%s},
      \t\t[]testing.InternalBenchmark{%s},
      \t\t[]testing.InternalFuzzTarget{%s},
      \t\t[]testing.InternalExample{%s})
      \t%s
      \tif status := reflect.ValueOf(m).Elem().FieldByName("exitCode").Int(); status != 0 {
      \t\tos.Exit(int(status))
      \t}
      \ttestdeps.Finish()
      }
      """;

  private static final String COVER =
      """
      testmain.Counts = make([]uint32, %d)
      \ttestdeps.Cover = testdeps.Coverage{Mode: %s, Scope: %s, Blocks: %s}\
      """;

  private final TestedPackage tested;
  private final List<String> testNames = new ArrayList<>();
  private final StringBuilder imports = new StringBuilder();
  private final List<String> tests = new ArrayList<>();
  private final List<String> benchmarks = new ArrayList<>();
  private final List<String> fuzzTargets = new ArrayList<>();
  private final List<String> examples = new ArrayList<>();

  /** The package's own TestMain; empty if it has none. */
  private String ownMain = "";

  private TestMain(TestedPackage tested) {
    this.tested = tested;
  }

  /** Rejects a function that has the name of a test but not its signature. */
  public static TestMain of(TestedPackage tested) throws CompileException {
    TestMain main = new TestMain(tested);
    for (int i = 0; i < tested.roots().size(); i++) {
      main.addPackage(tested.roots().get(i), "tested" + i);
    }
    return main;
  }

  public TestedPackage tested() {
    return tested;
  }

  public List<String> testNames() {
    return List.copyOf(testNames);
  }

  /** The packages of the test binary, each before its importers, and this one last. */
  public List<SourcePackage> sources(@Nullable Coverage coverage) throws CompileException {
    List<SourcePackage> sources = new ArrayList<>();
    for (SourcePackage source : tested.withImports()) {
      sources.add(coverage == null ? source : coverage.instrument(source));
    }
    sources.add(source(coverage == null ? "" : describe(coverage)));
    return sources;
  }

  private static String describe(Coverage coverage) {
    List<String> blocks = coverage.blocks();
    return COVER.formatted(
        blocks.size(),
        quote(coverage.mode.word()),
        quote(coverage.scope),
        quote(String.join("\n", blocks)));
  }

  private SourcePackage source(String cover) throws CompileException {
    String path = tested.path();
    String text =
        FILE.formatted(
            imports,
            quote(path),
            cover,
            String.join(", ", tests),
            String.join(", ", benchmarks),
            String.join(", ", fuzzTargets),
            String.join(", ", examples),
            ownMain.isEmpty() ? "m.Run()" : ownMain + "(m)");
    return PackageParser.parse(
        path + ".test", List.of(SourceFile.of("_testmain.go", text)), SourcePackage.LATEST_GO);
  }

  private void addPackage(SourcePackage root, String alias) throws CompileException {
    boolean used = false;
    for (GoFile file : root.files()) {
      for (Decl declaration : file.decls()) {
        if (TestedPackage.isTest(file)
            && declaration instanceof Decl.Func function
            && function.receiver() == null) {
          used |= add(file.source(), function, alias + "." + function.name().id());
        }
      }
    }
    imports.append("\t" + (used ? alias : "_") + " " + quote(root.path()) + "\n");
  }

  /** Returns whether main will refer to the function. */
  private boolean add(SourceFile source, Decl.Func function, String reference)
      throws CompileException {
    String name = function.name().id();
    String entry = quote(name) + ", " + reference;
    if (name.equals("TestMain") && !takes(function, 'T')) {
      requireSignature(source, function, 'M');
      if (!ownMain.isEmpty()) {
        throw CompileException.at(source, function.pos(), "multiple definitions of TestMain");
      }
      ownMain = reference;
    } else if (hasPrefix(name, "Test")) {
      requireSignature(source, function, 'T');
      testNames.add(name);
      tests.add("{" + entry + "}");
    } else if (hasPrefix(name, "Benchmark")) {
      requireSignature(source, function, 'B');
      benchmarks.add("{" + entry + "}");
    } else if (hasPrefix(name, "Fuzz")) {
      requireSignature(source, function, 'F');
      fuzzTargets.add("{" + entry + "}");
    } else {
      return hasPrefix(name, "Example") && addExample(source, function, entry);
    }
    return true;
  }

  private boolean addExample(SourceFile source, Decl.Func function, String entry) {
    ExpectedOutput output = ExpectedOutput.of(source.text(function.pos(), function.extent().end()));
    if (output == null || !function.type().params().isEmpty() || !isPlain(function)) {
      return false;
    }
    examples.add("{" + entry + ", " + quote(output.text()) + ", " + output.unordered() + "}");
    return true;
  }

  /** TestSum has the prefix Test, and Testify has not. */
  private static boolean hasPrefix(String name, String prefix) {
    return name.equals(prefix)
        || (name.startsWith(prefix) && !Character.isLowerCase(name.codePointAt(prefix.length())));
  }

  private static boolean isPlain(Decl.Func function) {
    return function.type().results().isEmpty() && function.typeParams().isEmpty();
  }

  /** Goes by spelling, as Go does, so any name for package testing will do. */
  private static boolean takes(Decl.Func function, char type) {
    List<Field> params = function.type().params();
    return params.size() == 1
        && isPlain(function)
        && Printer.text(params.get(0).type()).matches("\\*([^.]+\\.)?" + type);
  }

  private static void requireSignature(SourceFile source, Decl.Func function, char type)
      throws CompileException {
    if (!takes(function, type)) {
      String message =
          "wrong signature for %1$s, must be: func %1$s(%2$c *testing.%3$c)"
              .formatted(function.name().id(), Character.toLowerCase(type), type);
      throw CompileException.at(source, function.pos(), message);
    }
  }

  private static String quote(String text) {
    StringBuilder literal = new StringBuilder("\"");
    for (int rune : text.codePoints().toArray()) {
      boolean plain = rune >= ' ' && rune <= '~' && rune != '"' && rune != '\\';
      literal.append(plain ? Character.toString(rune) : "\\U%08x".formatted(rune));
    }
    return literal.append('"').toString();
  }
}
