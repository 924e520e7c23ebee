package dev.gmpgo.engine;

import static dev.gmpgo.engine.Programs.each;
import static dev.gmpgo.engine.Programs.output;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;

import dev.gmpgo.engine.load.CompileException;
import dev.gmpgo.grammar.tree.SourceFile;
import dev.gmpgo.vm.link.Tier;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;

/** Programs at the limits of docs/limits.md run, and those past one are told which. */
@Timeout(value = 120, threadMode = Timeout.ThreadMode.SEPARATE_THREAD)
final class LimitsTest {
  private final Engine engine = new Engine();

  @ParameterizedTest
  @EnumSource(names = {"INTERP", "JVM"})
  void fieldsOfAStruct(Tier tier) {
    String uses =
        "\n"
            + "func main() { var a, b T; atomic.AddInt64(&a.f2999, 1);"
            + " atomic.CompareAndSwapInt64(&a.f0, 0, 1); b = a; println(a == b, b.f2999) }";
    String head = "import \"sync/atomic\"\ntype T struct {";
    assertEquals("true 1\n", outcome(head + each(3000, "f# int64;") + "}" + uses, tier));
    assertNames("3000 fields", outcome(head + each(3001, "f# int64;") + "}" + uses, tier));
  }

  @ParameterizedTest
  @EnumSource(names = {"INTERP", "JVM"})
  void variablesOfAClosure(Tier tier) {
    String text =
        "var f func()\nfunc main() {"
            + each(5000, "v# := #;")
            + "f = func() {"
            + each(5000, "v#++;")
            + "}; f() }";
    assertNames("3000 values", outcome(text, tier));
  }

  @ParameterizedTest
  @EnumSource(names = {"INTERP", "JVM"})
  void moreParametersAndResultsThanAJvmMethodHas(Tier tier) {
    String text =
        "func f(%s) (%s) { return %s 7 }\nfunc main() { %s last := f(%s); println(last) }"
            .formatted(
                each(300, "p# int,"),
                "int,".repeat(301),
                each(300, "p#,"),
                "_,".repeat(300),
                each(300, "#,"));
    assertEquals("7\n", outcome(text, tier));
  }

  @Test
  void nesting() {
    assertEquals("1\n", outcome(nested(900), Tier.JVM));
    assertNames("1000", outcome(nested(1_000_000), Tier.JVM));
  }

  @Test
  void instancesThatDoubleInSize() {
    String text =
        "func g60[T any]() { var t T; _ = any(t) }\n"
            + each(60, "func g#[T any]() { g@[struct{ a, b *T }]() }\n")
            + "func main() { g0[int]() }";
    assertNames("gmpgo's limit", outcome(text, Tier.INTERP));
  }

  @Test
  void instancesThatDoubleInNumber() {
    String text =
        "func g40[T any]() {}\n"
            + each(40, "func g#[T any]() { g@[*T](); g@[[]T]() }\n")
            + "func main() { g0[int]() }";
    assertNames("gmpgo's limit", outcome(text, Tier.INTERP));
  }

  @Test
  void checkingAppliesTheLimitsOnInstances(@TempDir Path folder) throws IOException {
    String text =
        "package p\nfunc g60[T any]() { var t T; _ = any(t) }\n"
            + each(60, "func g#[T any]() { g@[struct{ a, b *T }]() }\n")
            + "var F = g0[int]";
    List<Path> file = List.of(Files.writeString(folder.resolve("p.go"), text));
    assertNames(
        "gmpgo's limit",
        assertThrows(CompileException.class, () -> engine.check(file)).getMessage());
  }

  @Test
  void typesThatDoubleInNumber() {
    String text =
        "type t40[T any] int\n"
            + each(40, "type t#[T any] struct{ a *t@[*T]; b *t@[[]T] }\n")
            + "func main() { println(any(t0[int]{}) == nil) }";
    assertNames("gmpgo's limit", outcome(text, Tier.INTERP));
  }

  private static String nested(int depth) {
    return "func main() { println(" + "(".repeat(depth) + "1" + ")".repeat(depth) + ") }";
  }

  private static void assertNames(String limit, String outcome) {
    assertTrue(outcome.contains(limit), outcome);
  }

  /** What the compiler says, or else what the program prints. */
  private String outcome(String declarations, Tier tier) {
    try {
      return output(
          engine.compile(SourceFile.of("main.go", "package main\n" + declarations)), tier);
    } catch (CompileException e) {
      return e.getMessage();
    }
  }
}
