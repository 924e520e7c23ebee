package dev.gmpgo.compiler.emit;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertNull;
import static org.junit.jupiter.api.DynamicTest.dynamicTest;

import dev.gmpgo.compiler.check.CheckOptions;
import dev.gmpgo.compiler.check.CheckedPackage;
import dev.gmpgo.compiler.check.Checker;
import dev.gmpgo.compiler.check.ImportException;
import dev.gmpgo.grammar.Syntax;
import dev.gmpgo.grammar.SyntaxException;
import dev.gmpgo.grammar.tree.GoFile;
import dev.gmpgo.grammar.tree.SourceFile;
import dev.gmpgo.vm.bytecode.Code;
import dev.gmpgo.vm.bytecode.Disassembler;
import dev.gmpgo.vm.bytecode.TypeDef;
import dev.gmpgo.vm.bytecode.Unit;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.DynamicTest;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.TestFactory;

/** What the bytecode looks like. What it does is for the engine's golden programs to check. */
final class EmitterTest {
  private static final Path LISTINGS = Path.of("src/test/go/listings");

  /** Each NAME.go compiles to NAME.txt. Run with -Drecord=true to rewrite those, and read them. */
  @TestFactory
  List<DynamicTest> listings() throws IOException {
    try (Stream<Path> files = Files.list(LISTINGS)) {
      List<DynamicTest> tests =
          files
              .filter(file -> file.toString().endsWith(".go"))
              .sorted()
              .map(file -> dynamicTest(file.getFileName().toString(), () -> compareListing(file)))
              .toList();
      assertFalse(tests.isEmpty());
      return tests;
    }
  }

  private static void compareListing(Path file) throws IOException, SyntaxException {
    String source = Files.readString(file);
    StringBuilder listing = new StringBuilder();
    for (Code code : compile(source).functions()) {
      listing.append(Disassembler.list(code, source.lines().toList()));
    }
    Path expected = Path.of(file.toString().replaceFirst("go$", "txt"));
    if (Boolean.getBoolean("record")) {
      Files.writeString(expected, listing);
    }
    assertEquals(Files.readString(expected), listing.toString());
  }

  @Test
  void instancesAreMadeOnceAndOnlyWhenUsed() throws SyntaxException {
    Unit unit =
        compile(
            """
            package p
            type box[T any] struct{ v T }
            func (b box[T]) get() T { return b.v }
            func unused[T any]() {}
            func wrap[T any](v T) any { return box[T]{v} }
            func f() { wrap(1); wrap(2); wrap(byte(3)); wrap(uint8(4)) }
            """);
    assertEquals(
        List.of("p.box[int].get", "p.box[uint8].get", "p.f", "p.wrap[int]", "p.wrap[uint8]"),
        unit.functions().stream().map(code -> code.header.symbol()).sorted().toList());
  }

  @Test
  void localTypesOfOneNameHaveDifferentSymbols() throws SyntaxException {
    Unit unit =
        compile(
            """
            package p
            func f() any { type t int; return t(0) }
            func g() any { type t int; return t(0) }
            """);
    assertEquals(List.of("t", "t"), unit.types().stream().map(TypeDef::name).toList());
  }

  @Test
  void zeroVariablesNeedNoInitializer() throws SyntaxException {
    assertNull(compile("package p\nvar table [1000]struct{ a, b int }\n").initializer());
  }

  @Test
  void nativesBelongToTheClassOfTheirFile() throws SyntaxException {
    assertEquals(
        "dev.gmpgo.stdlib.os.Files.f",
        compile("package p\n//gmpgo:natives os.Files\nfunc f()\n").function("p.f").nativeMethod);
  }

  @Test
  void localsOfClosedScopesAreReused() throws SyntaxException {
    String blocks = "{ a, b := n, n; n = a * b }\n".repeat(50);
    Unit unit = compile("package p\nfunc f(n int) int {\n" + blocks + "return n }\n");
    assertEquals("www", unit.function("p.f").locals);
  }

  private static Unit compile(String source) throws SyntaxException {
    List<GoFile> files = List.of(Syntax.parseFile(SourceFile.of("p.go", source)));
    Checker checker =
        new Checker(
            (path, from) -> {
              throw new ImportException(path);
            });
    CheckedPackage checked = checker.check("p", files, CheckOptions.LIBRARY);
    assertEquals(List.of(), checked.problems());
    return Emitter.emit(checker, checked, files);
  }
}
