package dev.gmpgo.engine;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertNotNull;
import static org.junit.jupiter.api.Assertions.assertNull;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;
import static org.junit.jupiter.api.DynamicTest.dynamicTest;

import dev.gmpgo.engine.library.InstalledGo;
import dev.gmpgo.engine.library.Libraries.Choice;
import dev.gmpgo.engine.library.Library;
import dev.gmpgo.engine.load.CompileException;
import dev.gmpgo.grammar.tree.SourceFile;
import dev.gmpgo.vm.link.Tier;
import java.util.stream.Stream;
import org.junit.jupiter.api.DynamicTest;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.TestFactory;

/** Which library a program gets, and that all of Go's can be had. */
final class GoLibraryTest {
  private static SourceFile program(String imports, String body) {
    return SourceFile.of(
        "main.go", "package main\nimport " + imports + "\nfunc main() { " + body + " }");
  }

  private static Library picked(String imports, String body) throws CompileException {
    return new Engine(InstalledGo.settings(Choice.AUTO)).compile(program(imports, body)).library();
  }

  @TestFactory
  Stream<DynamicTest> everyPublicPackageInitialises() {
    Engine engine = new Engine(InstalledGo.settings(Choice.GO));
    return engine.library().goApi().packages().stream()
        .filter(path -> !path.equals("runtime/cgo"))
        .map(
            path ->
                dynamicTest(
                    path,
                    () -> {
                      Executable program =
                          engine.compile(program("_ \"" + path + "\"", "print(1)"));
                      assertEquals("1", Programs.output(program, Tier.AUTO));
                    }));
  }

  @Test
  void aProgramThatTheBuiltInLibraryServesStaysOnIt() throws CompileException {
    assertNull(picked("\"fmt\"", "fmt.Println()").go());
  }

  @Test
  void aMissingPackageOrNameBringsGos() throws CompileException {
    assertNotNull(picked("_ \"index/suffixarray\"", "").go());
    assertNotNull(picked("\"html\"", "html.UnescapeString(\"\")").go());
  }

  @Test
  void soDoesAPackageThatWouldFailOnlyWhenItRuns() throws CompileException {
    assertNotNull(picked("\"net/http\"", "http.Get(\"https://gmpgo.test\")").go());
  }

  @Test
  void aMistakeIsReportedWhicheverLibraryIsTried() {
    InstalledGo.require();
    CompileException e = assertThrows(CompileException.class, () -> picked("\"fmt\"", "fmt.No()"));
    assertEquals("main.go:3:19: undefined: fmt.No", e.getMessage());
  }

  @Test
  void withoutGoTheErrorSaysWhatSuppliesTheGap() {
    for (SourceFile text :
        new SourceFile[] {
          program("_ \"index/suffixarray\"", ""), program("\"html\"", "html.UnescapeString(\"\")")
        }) {
      String message =
          assertThrows(CompileException.class, () -> new Engine().compile(text)).getMessage();
      assertTrue(message.contains("Go's own library has it: install Go 1.26"), message);
    }
  }
}
