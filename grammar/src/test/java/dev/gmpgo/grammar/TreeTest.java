package dev.gmpgo.grammar;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertInstanceOf;

import dev.gmpgo.grammar.tree.Decl;
import dev.gmpgo.grammar.tree.Expr;
import dev.gmpgo.grammar.tree.Printer;
import dev.gmpgo.grammar.tree.Stmt;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** The readings that one token cannot tell apart. */
final class TreeTest {
  private static Expr expression(String text) throws SyntaxException {
    return ((Decl.Var) Parsing.file("var _ = " + text).decls().get(0)).values().get(0);
  }

  private static Stmt statement(String text) throws SyntaxException {
    return ((Decl.Func) Parsing.file("func f() {" + text + "}").decls().get(0))
        .body()
        .statements()
        .get(0);
  }

  private static String bracketed(Expr e) {
    return e instanceof Expr.Binary b
        ? "(" + bracketed(b.left()) + b.op().symbol() + bracketed(b.right()) + ")"
        : Printer.text(e);
  }

  @ParameterizedTest
  @CsvSource({
    "a-b-c, ((a-b)-c)",
    "a+b*c-d, ((a+(b*c))-d)",
    "a||b&&c==d|e<<f, (a||(b&&(c==(d|(e<<f)))))",
    "-a.b*<-c, (-a.b*<-c)"
  })
  void operatorsBindByPrecedence(String text, String expected) throws SyntaxException {
    assertEquals(expected, bracketed(expression(text)));
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = ';',
      value = {
        "type T[P any] int; 1",
        "type T[P, Q any] int; 2",
        "type T[P *C] int; 0",
        "type T[P *C,] int; 1",
        "type T[P *struct{}] int; 1",
        "type T[P *C | ~int] int; 1",
        "type T[P []int] int; 1",
        "type T[N] int; 0",
        "type T[len([2]int{})] int; 0"
      })
  void typeParametersAreToldFromALength(String text, int count) throws SyntaxException {
    assertEquals(count, ((Decl.Type) Parsing.file(text).decls().get(0)).typeParams().size());
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "func(a, b int, c []int) (d T[int])",
        "func(T[int], []int, ...p.T)",
        "struct{a [2]T; T[U]; *p.V}",
        "s[a:b:c]",
        "f[int, *T](x...)"
      })
  void anExpressionPrintsAsWritten(String text) throws SyntaxException {
    assertEquals(text, Printer.text(expression(text)));
  }

  @Test
  void anArrowGoesToTheLeftmostChan() throws SyntaxException {
    Expr.ChanType outer = (Expr.ChanType) expression("<-chan <-chan int");
    assertEquals(Expr.ChanDir.RECEIVE, outer.dir());
    assertEquals(Expr.ChanDir.RECEIVE, ((Expr.ChanType) outer.element()).dir());
    assertInstanceOf(Expr.Unary.class, expression("<-chan int(c)"));
  }

  @Test
  void inAHeaderOnlyATypeLiteralTakesABrace() throws SyntaxException {
    assertEquals("(a==T)", bracketed(((Stmt.If) statement("if a == T {}")).condition()));
    assertInstanceOf(
        Expr.Composite.class, ((Stmt.Range) statement("for range []T{{1}} {}")).operand());
    assertInstanceOf(Stmt.TypeSwitch.class, statement("switch g(T{}); v := x.(type) {}"));
  }

  @Test
  void directivesStandAloneOnTheirLines() throws SyntaxException {
    String text = "//go:embed a\r\nvar a string //go:not\n// go:neither\n";
    assertEquals(
        List.of("go:embed a"),
        Parsing.file(text).directives().stream().map(directive -> directive.text()).toList());
  }
}
