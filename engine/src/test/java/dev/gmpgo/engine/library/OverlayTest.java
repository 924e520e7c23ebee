package dev.gmpgo.engine.library;

import static org.junit.jupiter.api.Assertions.assertEquals;

import dev.gmpgo.engine.load.CompileException;
import dev.gmpgo.engine.load.PackageParser;
import dev.gmpgo.engine.load.SourcePackage;
import dev.gmpgo.grammar.tree.GoFile;
import dev.gmpgo.grammar.tree.SourceFile;
import java.util.List;
import org.junit.jupiter.api.Test;

final class OverlayTest {
  private static final List<SourceFile> BASE =
      List.of(
          SourceFile.of(
              "/go/p/a.go",
              """
              package p
              import ("io"; "os")
              type T struct{}
              func (*T) Open() { os.Exit(0) }
              func (T) Read(io.Reader) {}
              func init() {}
              """),
          SourceFile.of("/go/p/b.go", "package p\nvar V, W int\nfunc init() {}"));

  private static List<GoFile> parse(List<SourceFile> texts) throws CompileException {
    return texts.isEmpty() ? List.of() : PackageParser.parse("p", texts, 26).files();
  }

  private static SourcePackage overlaid(String text) throws CompileException {
    Overlay overlay = new Overlay(parse(List.of(SourceFile.of("ours.go", "package p\n" + text))));
    return new SourcePackage("p", overlay.applyTo(parse(overlay.keptOf(BASE))), 26);
  }

  private static String names(String text) throws CompileException {
    return overlaid(text).files().stream()
        .map(file -> file.decls().stream().flatMap(d -> DeclaredNames.of(d).stream()).toList())
        .toList()
        .toString();
  }

  @Test
  void aDeclarationReplacesGosAndItsImports() throws CompileException {
    String ours = "func (*T) Open() {}\nfunc init() {}";
    assertEquals("[[T, T.Read, init], [V, W, init], [T.Open, init]]", names(ours));
    assertEquals(List.of("io"), List.copyOf(overlaid(ours).imports()));
  }

  @Test
  void omitsFilesAndDeclarations() throws CompileException {
    assertEquals("[[T], []]", names("//gmpgo:omit b.go T.* a.go:init"));
    assertEquals("[[T, T.Open, init], [init], []]", names("//gmpgo:omit T.Read V"));
    assertEquals("[[X]]", names("//gmpgo:omit *\nvar X int"));
  }
}
