package dev.gmpgo.engine;

import static org.junit.jupiter.api.Assertions.assertEquals;

import dev.gmpgo.engine.load.CompileException;
import dev.gmpgo.grammar.tree.SourceFile;
import dev.gmpgo.vm.link.Tier;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** Reading a value as another type, where the compiler cannot see it, is a fatal error. */
final class UnsafePointerTest {
  @ParameterizedTest
  @CsvSource({
    "INTERP, *(*[1]int)(p) = [1]int{}, int",
    "JVM, *(*[1]int)(p) = [1]int{}, int",
    "INTERP, (*[2][2]int)(p)[1][1]++, [2]int",
    "JVM, (*[2][2]int)(p)[1][1]++, [2]int"
  })
  void misreadingIsFatal(Tier tier, String use, String type) throws CompileException {
    String source =
        "package main; import \"unsafe\"; func main() { p := unsafe.Pointer(new(%s)); %s }"
            .formatted(type, use);
    String output = Programs.output(new Engine().compile(SourceFile.of("x.go", source)), tier);
    assertEquals(
        "fatal error: reading memory as another type through unsafe.Pointer is not supported by"
            + " gmpgo",
        output.lines().findFirst().orElse(""));
  }
}
