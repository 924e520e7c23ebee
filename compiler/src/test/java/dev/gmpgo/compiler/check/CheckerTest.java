package dev.gmpgo.compiler.check;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertNull;
import static org.junit.jupiter.api.Assertions.assertSame;
import static org.junit.jupiter.api.Assertions.assertTrue;

import dev.gmpgo.compiler.constant.IntConstant;
import dev.gmpgo.compiler.types.BasicType;
import dev.gmpgo.compiler.types.GoPackage;
import dev.gmpgo.compiler.types.Symbol;
import dev.gmpgo.grammar.Syntax;
import dev.gmpgo.grammar.SyntaxException;
import dev.gmpgo.grammar.tree.Expr;
import dev.gmpgo.grammar.tree.GoFile;
import dev.gmpgo.grammar.tree.SourceFile;
import java.util.ArrayList;
import java.util.Collection;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

/** What the golden programs cannot show: facts, laziness, and refusals that are gmpgo's own. */
final class CheckerTest {
  private static final Map<String, String> SHAPES =
      Map.of(
          "Square", "type Square struct{ Side unit }",
          "unit", "type unit = int",
          "Square.Area", "func (s Square) Area() int",
          "Square.Grow", "func (s *Square) Grow()",
          "Circle", "type Circle struct{}");

  private final List<String> fetched = new ArrayList<>();
  private final Checker checker = new Checker(new ShapesImporter());

  private final class ShapesImporter implements Importer, LibrarySource {
    @Override
    public GoPackage importPackage(String path, GoPackage from) throws ImportException {
      if (!path.equals("shapes")) {
        throw new ImportException("no package " + path);
      }
      return checker.library(path, this);
    }

    @Override
    public boolean isUnsupported(GoPackage pkg, String name) {
      return name.equals("Hexagon") || name.equals("Square.Rotate");
    }

    @Override
    public String name() {
      return "shapes";
    }

    @Override
    public Collection<String> names() {
      return List.of("Square", "Circle", "unit");
    }

    @Override
    public Fragment declaration(String name) {
      if (!SHAPES.containsKey(name)) {
        return null;
      }
      fetched.add(name);
      GoFile file = parse(SHAPES.get(name));
      return new Fragment(file.source(), file.decls(), List.of(), CheckOptions.LATEST_VERSION);
    }

    @Override
    public List<String> methodNames(String typeName) {
      return typeName.equals("Square") ? List.of("Area", "Grow") : List.of();
    }
  }

  private static GoFile parse(String declarations) {
    try {
      return Syntax.parseFile(SourceFile.of("p.go", "package p; " + declarations));
    } catch (SyntaxException e) {
      throw new AssertionError(e);
    }
  }

  private CheckedPackage check(String declarations) {
    return checker.check("p", List.of(parse(declarations)), CheckOptions.PROGRAM);
  }

  private static List<String> messages(CheckedPackage checked) {
    return checked.problems().stream().map(p -> p.diagnostic().message()).toList();
  }

  private Expr lastValue(String declarations) {
    CheckedPackage checked = check(declarations);
    assertEquals(List.of(), messages(checked));
    return checked.initializers().get(checked.initializers().size() - 1).value();
  }

  @Test
  void shiftedConstantTakesTheTypeOfItsContext() {
    Expr.Binary shift = (Expr.Binary) lastValue("var s uint; var x int8 = 1.0 << s");
    assertSame(BasicType.INT8, checker.facts().typeOf(shift.left()));
    assertEquals(IntConstant.of(1), checker.facts().constantOf(shift.left()));
  }

  @Test
  void commaOkExpressionIsAPair() {
    Expr index = lastValue("var m map[int]string; var v, ok = (m[0])");
    assertEquals("(string, bool)", checker.facts().typeOf(index.unparen()).toString());
  }

  @Test
  void calleeAndArgumentAreInferredTogether() {
    Expr.Call call =
        (Expr.Call)
            lastValue(
                "func id[T any](x T) T { return x }; func apply[A, B any](a []A, f func(A) B) B {"
                    + " return f(a[0]) }; var x = apply([]string{}, id)");
    assertEquals(
        "[string, string]", checker.facts().typeArguments((Expr.Name) call.function()).toString());
    assertEquals(
        "[string]", checker.facts().typeArguments((Expr.Name) call.args().get(1)).toString());
  }

  @Test
  void variablesWaitThroughFunctionsThatCallEachOther() {
    CheckedPackage checked =
        check(
            "var a = f(); var b = 1; var c = 2; var d = 3; func f() int { return g() }; func g()"
                + " int { return f() + c }");
    assertEquals(
        "[[b], [c], [a], [d]]",
        checked.initializers().stream().map(Initializer::variables).toList().toString());
  }

  @Test
  void libraryIsReadOnlyAsFarAsItIsUsed() {
    assertEquals(List.of(), messages(check("import \"shapes\"; var _ = shapes.Square{}.Area()")));
    assertEquals(List.of("Square", "unit", "Square.Area"), fetched);
  }

  @Test
  void whatOnlyRealGoHasIsNotCalledUndefined() {
    assertEquals(
        List.of(
            "shapes.Hexagon is not supported by gmpgo",
            "shapes.Square.Rotate is not supported by gmpgo",
            "undefined: shapes.Blob"),
        messages(
            check(
                "import \"shapes\"; var _ shapes.Hexagon; var _ = shapes.Square{}.Rotate; var _"
                    + " shapes.Blob")));
  }

  @Test
  void failedImportCausesNoFurtherErrors() {
    assertEquals(
        List.of("no package a/b"),
        messages(check("import \"a/b\"; var x b.T = b.New(1); var y = x.f + 1")));
  }

  @Test
  void nearMissesAreSuggested() {
    List<Problem> problems =
        check(
                "type T struct{ length int }; var total T; var _ = totl; var _ = total.lenght; var"
                    + " _ = zebra")
            .problems();
    assertEquals("total", problems.get(0).suggestion());
    assertEquals("length", problems.get(1).suggestion());
    assertNull(problems.get(2).suggestion());
  }

  @Test
  void olderLanguageVersionLacksNewerFeatures() {
    GoFile file = parse("func f() { for range 3 {} }");
    assertEquals(
        List.of(
            "cannot range over 3 (untyped int constant): requires go1.22 or later (-lang was set to"
                + " go1.21; check go.mod)"),
        messages(checker.check("p", List.of(file), new CheckOptions(21, false))));
  }

  @Test
  void longChainsNeedNoStack() {
    String sum = "var x int; var _ = x" + " + x".repeat(50_000);
    String choice =
        "func f() int { " + "if x > 0 { return 1 } else ".repeat(20_000) + "{ return 0 } }";
    assertEquals(List.of(), messages(check(sum + "; " + choice)));
  }

  @Test
  void doublingIsRefusedAtTheLimit() {
    for (String pattern :
        List.of(
            "type a0 = int|type a%d = struct{ x, y a%d }",
            "const a0 = \"text\"|const a%d = a%d + a%2$d")) {
      String[] parts = pattern.split("\\|", 2);
      String lines =
          IntStream.range(0, 80)
              .mapToObj(i -> parts[1].formatted(i + 1, i))
              .collect(Collectors.joining("; "));
      String message = messages(check(parts[0] + "; " + lines)).get(0);
      assertTrue(message.endsWith("which is gmpgo's limit"), message);
    }
  }

  @Test
  void rejectedFileLeavesAGrowingPackageAsItWas() throws SyntaxException {
    GrowingPackage growing = checker.growingPackage(Map.of());
    assertEquals(
        List.of(),
        messages(
            growing
                .add(Syntax.parseFile(SourceFile.of("1", "package main; var x = 1")), false)
                .checked()));
    Symbol before = growing.pkg().lookup("x");
    GoFile faulty = Syntax.parseFile(SourceFile.of("2", "package main; var x = 'a'; var y = z"));
    assertEquals(List.of("undefined: z"), messages(growing.add(faulty, false).checked()));
    assertSame(before, growing.pkg().lookup("x"));
    assertNull(growing.pkg().lookup("y"));
  }
}
