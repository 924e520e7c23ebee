package dev.gmpgo.grammar;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;
import static org.junit.jupiter.api.DynamicTest.dynamicTest;

import java.util.List;
import java.util.stream.Stream;
import net.jqwik.api.Arbitraries;
import net.jqwik.api.Arbitrary;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.Provide;
import org.junit.jupiter.api.DynamicTest;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.TestFactory;

final class SyntaxErrorTest {
  @TestFactory
  Stream<DynamicTest> theFirstErrorIsGos() {
    return Stream.of(Parsing.resource("syntax-errors.txt").split("\n\n", -1))
        .skip(1)
        .map(entry -> entry.lines().toList())
        .map(
            lines ->
                dynamicTest(
                    lines.get(0),
                    () -> assertEquals(lines.get(1), firstError(lines.get(0)), lines.get(0))));
  }

  private static String firstError(String source) {
    return Parsing.errors("package p\n" + source.replace('⏎', '\n')).get(0);
  }

  @Test
  void separateMistakesAreEachReportedOnce() {
    String text =
        """
        package p
        func f() {
        \tif n = 2 {
        \t}
        \tg(1 2)
        \tok()
        }
        type T struct{ a int b int }
        """;
    assertEquals(
        List.of(
            "3:7: syntax error: cannot use assignment n = 2 as value",
            "5:6: syntax error: unexpected literal 2 in argument list; possibly missing comma or )",
            "8:22: syntax error: unexpected name b in struct type; possibly missing semicolon or"
                + " newline or }"),
        Parsing.errors(text));
  }

  /** The unmatched bracket at the end makes sure that there is something to find. */
  @Property(seed = "1", tries = 3000)
  void anyTokensEndInAnError(@ForAll("tokens") List<String> tokens, @ForAll boolean inFunction) {
    String text =
        "package p\n" + (inFunction ? "func f() {" : "") + String.join(" ", tokens) + "\n(";
    assertTrue(!Parsing.errors(text).isEmpty(), text);
  }

  @Provide
  Arbitrary<List<String>> tokens() {
    String all =
        "( ) [ ] { } , ; : . ... = := + * <- ++ ~ | \n"
            + " x x T 1 \"s\" func type var const if else for range case default struct interface"
            + " map chan return go goto switch select import";
    return Arbitraries.of(all.split(" ", -1)).list().ofMaxSize(30);
  }
}
