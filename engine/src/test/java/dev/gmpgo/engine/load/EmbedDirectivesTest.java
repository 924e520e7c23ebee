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
        "link/outside | var s string | cannot embed file link/outside: in non-directory link",
        "hidden | var s string | pattern hidden: cannot embed directory hidden: contains no"
            + " embeddable",
        "[]a] | var s string | invalid pattern syntax",
        "[a-] | var s string | invalid pattern syntax",
        "[^a]*.txt [!b].txt | var s string | pattern [!b].txt: no matching files found",
        "{a,b}.txt | var s string | no matching files found",
        "a?b | var s string | cannot embed file a:b: invalid name a:b",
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

  @ParameterizedTest
  @CsvSource({
    "[]byte, invalid go:embed: multiple files for type []byte",
    "FS, go:embed cannot apply to var of type FS"
  })
  void aWrongTypeIsReportedAtTheVariable(String type, String message) throws IOException {
    Path program =
        write("package p\nimport \"embed\"\ntype FS embed.FS\n//go:embed *.txt\nvar s " + type);
    String report =
        assertThrows(CompileException.class, () -> ENGINE.check(List.of(program))).getMessage();
    assertTrue(report.endsWith("p.go:5:5: " + message), report);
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
    for (String name : List.of("../outside", "a.txt", "b c.txt", "a:b", "hidden/_draft")) {
      Files.writeString(home.resolve(name), name);
    }
    Files.createSymbolicLink(home.resolve("link"), folder);
    return Files.writeString(home.resolve("p.go"), text);
  }
}
