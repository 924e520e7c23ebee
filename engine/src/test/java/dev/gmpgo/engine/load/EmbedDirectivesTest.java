package dev.gmpgo.engine.load;

import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;

import dev.gmpgo.engine.Engine;
import dev.gmpgo.grammar.tree.SourceFile;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

final class EmbedDirectivesTest {
  private static final Engine ENGINE = new Engine();

  @TempDir Path folder;

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      value = {
        "none | var s string | pattern none: no matching files found",
        "../outside | var s string | pattern ../outside: invalid pattern syntax",
        "/a.txt | var s string | pattern /a.txt: invalid pattern syntax",
        "[ | var s string | pattern [: invalid pattern syntax",
        "link | var s string | pattern link: cannot embed irregular file link",
        "link/outside | var s string | pattern link/outside: no matching files found",
        "hidden | var s string | pattern hidden: cannot embed directory hidden: contains no"
            + " embeddable",
        "*.txt | var s []byte | invalid go:embed: multiple files for type []byte",
        "a.txt | var s, t string | go:embed cannot apply to multiple vars",
        "a.txt | var s = 1 | go:embed cannot apply to var with initializer",
        "a.txt | func f() {} | misplaced go:embed directive",
        "\"a.txt | var s string | usage: //go:embed pattern..."
      })
  void aBadDirectiveIsReportedOnItsLine(String patterns, String declaration, String message)
      throws IOException {
    Path program =
        write("package p\nimport _ \"embed\"\n//go:embed " + patterns + "\n" + declaration);
    String report =
        assertThrows(CompileException.class, () -> ENGINE.check(List.of(program))).getMessage();
    assertTrue(report.contains("p.go:3:") && report.contains(message), report);
  }

  @Test
  void textThatIsInNoFolderEmbedsNothing() {
    SourceFile text =
        SourceFile.of("p.go", "package main\nimport _ \"embed\"\n//go:embed pom.xml\nvar s string");
    String report = assertThrows(CompileException.class, () -> ENGINE.compile(text)).getMessage();
    assertTrue(report.contains("go:embed needs a program that is in a folder"), report);
  }

  private Path write(String text) throws IOException {
    Path home = Files.createDirectories(folder.resolve("p/hidden")).resolveSibling("");
    for (String name : List.of("../outside", "a.txt", "b c.txt", "hidden/_draft")) {
      Files.writeString(home.resolve(name), name);
    }
    Files.createSymbolicLink(home.resolve("link"), folder);
    return Files.writeString(home.resolve("p.go"), text);
  }
}
