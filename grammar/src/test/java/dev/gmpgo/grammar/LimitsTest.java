package dev.gmpgo.grammar;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.util.List;
import java.util.concurrent.CompletableFuture;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** Depth is limited, so that a known stack is enough for any input, and length is not. */
final class LimitsTest {
  private static final long STACK_BYTES = 4 << 20;

  private static List<String> errors(String start, String open, String core, String close, int n) {
    String text = "package p\nfunc f() {" + start + open.repeat(n) + core + close.repeat(n) + "}";
    return CompletableFuture.supplyAsync(
            () -> Parsing.errors(text),
            task -> new Thread(null, task, "parser", STACK_BYTES).start())
        .join();
  }

  @ParameterizedTest
  @CsvSource({
    "_=, (, 1, )",
    "_=, f(, 1, )",
    "_=, !, b, ''",
    "_=, '', a, .b",
    "_=T, {, '', }",
    "'', {, '', }",
    "var _, [], T, ''",
    "'', if x {, '', }"
  })
  void nestingStopsAtTheLimit(String start, String open, String core, String close) {
    assertEquals(List.of(), errors(start, open, core, close, Syntax.MAX_NESTING - 5));
    List<String> refusal = errors(start, open, core, close, 100_000);
    assertTrue(refusal.size() == 1 && refusal.get(0).endsWith(Syntax.TOO_DEEP), refusal::toString);
  }

  @ParameterizedTest
  @CsvSource({"_=, 1+, 1", "'', if x {} else, ' {}'", "'', f();, ''", "_=[]T{, '{1},', }"})
  void chainsHaveNoLimit(String start, String link, String end) {
    assertEquals(List.of(), errors(start, link + " ", end, "", 50_000));
  }
}
