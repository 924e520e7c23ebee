package dev.gmpgo.grammar;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;

import dev.gmpgo.grammar.tree.SourceFile;
import dev.gmpgo.grammar.tree.Stmt;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

final class ReplEntryTest {
  private static List<Stmt> parse(String text) throws SyntaxException {
    return Syntax.parseEntry(SourceFile.of("entry", text)).items();
  }

  @Test
  void declarationsAndStatementsMix() throws SyntaxException {
    List<Stmt> items =
        parse("x := 1; import \"os\"\nfunc (T) m() {}\nfunc(T) U { return U{} }(t)\n\nx * 7");
    assertEquals(
        List.of("Assign", "Declare", "Declare", "Expression", "Expression"),
        items.stream().map(item -> item.getClass().getSimpleName()).toList());
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "func f() {",
        "x :=",
        "1 +",
        "f(1,",
        "f(",
        "a.",
        "if x {\n} else {",
        "`raw",
        "/* note",
        "type T struct {\na int",
        "import (",
        "switch {\ncase 1:",
        "x := []int{\n1,",
        "for {\nf()",
        "var (",
        "func f(",
        "m[",
        "go",
        "x := map[string]int{"
      })
  void anUnfinishedEntryAsksForMore(String text) {
    assertTrue(assertThrows(SyntaxException.class, () -> parse(text + "\n")).isIncomplete(), text);
    assertTrue(assertThrows(SyntaxException.class, () -> parse(text)).isIncomplete(), text);
  }

  @ParameterizedTest
  @ValueSource(strings = {"1 2", "}", "\"open", "f(1", "func f() { 1 2\n", "1 2; `raw", "x := )"})
  void aMistakeDoesNot(String text) {
    assertFalse(assertThrows(SyntaxException.class, () -> parse(text + "\n")).isIncomplete(), text);
  }
}
