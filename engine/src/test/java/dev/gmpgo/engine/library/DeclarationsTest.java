package dev.gmpgo.engine.library;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertNotNull;
import static org.junit.jupiter.api.Assertions.assertNull;

import dev.gmpgo.compiler.check.LibrarySource.Fragment;
import dev.gmpgo.compiler.check.LibrarySource.Import;
import dev.gmpgo.engine.load.CompileException;
import dev.gmpgo.engine.load.PackageParser;
import dev.gmpgo.grammar.tree.Decl;
import dev.gmpgo.grammar.tree.SourceFile;
import java.util.List;
import org.junit.jupiter.api.Test;

final class DeclarationsTest {
  private static final String SOURCE =
      """
      package shop
      import ("math/rand/v2"; text "strings"; "unsafe")
      const (
      	Small = iota
      	Large
      )
      var ( Näme, _ = "é", 1 )
      type Box[T any] struct{ item T }
      func (b *Box[T]) Get() T {
      	return b.item
      }
      type Boxes int
      func (Boxes) Len() int { return 1 }
      func init() {}
      """;

  private final Declarations declarations;

  DeclarationsTest() throws CompileException {
    List<SourceFile> files = List.of(SourceFile.of("shop/shop.go", SOURCE));
    declarations =
        new Declarations(DeclarationsWriter.write(PackageParser.parse("shop", files, 26)));
  }

  @Test
  void listsNamesAndImports() {
    assertEquals("shop", declarations.name());
    assertEquals(List.of("math/rand/v2", "strings"), declarations.imports());
    assertEquals(List.of("Box", "Boxes", "Large", "Näme", "Small"), declarations.names());
    assertEquals(List.of("Get"), declarations.methodNames("Box"));
    assertNull(declarations.declaration("Bo"));
    assertNull(declarations.declaration("zebra"));
  }

  @Test
  void aConstantComesWithItsGroup() {
    assertEquals(2, declarations.declaration("Large").decls().size());
  }

  @Test
  void onlyGenericCodeKeepsItsBody() {
    assertNotNull(((Decl.Func) declarations.declaration("Box.Get").decls().get(0)).body());
    assertNull(((Decl.Func) declarations.declaration("Boxes.Len").decls().get(0)).body());
  }

  @Test
  void aFragmentKnowsItsPlaceAndItsFilesImports() {
    Fragment get = declarations.declaration("Box.Get");
    assertEquals("shop/shop.go:9:1", get.source().describe(0));
    assertEquals(
        List.of(
            new Import(null, "math/rand/v2"),
            new Import("text", "strings"),
            new Import(null, "unsafe")),
        get.imports());
  }
}
