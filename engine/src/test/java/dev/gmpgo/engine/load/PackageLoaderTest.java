package dev.gmpgo.engine.load;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertThrows;

import dev.gmpgo.grammar.tree.GoFile;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class PackageLoaderTest {
  private static final StandardPackages LIBRARY =
      new StandardPackages() {
        @Override
        public boolean has(String path) {
          return path.equals("fmt") || path.equals("internal/abi");
        }

        @Override
        public boolean goHas(String path) {
          return path.equals("plugin");
        }
      };

  @TempDir Path root;

  private void write(String name, String text) throws IOException {
    Files.createDirectories(root.resolve(name).getParent());
    Files.writeString(root.resolve(name), text);
  }

  private List<SourcePackage> load(String... targets) throws CompileException {
    return PackageLoader.load(Arrays.stream(targets).map(root::resolve).toList(), LIBRARY);
  }

  private String failure(String... targets) {
    return assertThrows(CompileException.class, () -> load(targets))
        .getMessage()
        .replace(root + "/", "");
  }

  private static List<String> summary(List<SourcePackage> packages) {
    return packages.stream().map(p -> p.path() + " 1." + p.goVersion()).toList();
  }

  @Test
  void followsOwnVendoredAndReplacedPackagesWithTheirGoLines() throws Exception {
    write(
        "app/go.mod", "module m // app\ngo 1.21.3\nreplace (\n\tx.io/r v1.0.0 => \"../r r\"\n)\n");
    write("app/main.go", "package main; import (\"fmt\"; \"m/internal/a\"; \"x.io/r/sub\")");
    write("app/internal/a/a.go", "package a; import \"x.io/v\"");
    write("app/vendor/x.io/v/v.go", "package v");
    write("app/vendor/modules.txt", "# x.io/v v1.0.0\n## explicit; go 1.18\nx.io/v\n");
    write("r r/go.mod", "module x.io/r\ngo 1.24\n");
    write("r r/sub/s.go", "package sub");
    assertEquals(
        List.of("x.io/v 1.18", "m/internal/a 1.21", "x.io/r/sub 1.24", "m 1.21"),
        summary(load("app")));
    assertEquals("command-line-arguments 1.26", summary(load("app/main.go")).get(3));
  }

  @Test
  void readsAGoModSavedOnWindows() throws Exception {
    write("go.mod", "\uFEFFmodule m\r\n\r\ngo 1.20");
    write("main.go", "package main");
    assertEquals(List.of("m 1.20"), summary(load(".")));
    Files.writeString(root.resolve("go.mod"), "module m\n", StandardCharsets.UTF_16);
    assertEquals(
        "go.mod:1:1: the file holds NUL bytes: if it is UTF-16, save it as UTF-8", failure("."));
  }

  @ParameterizedTest
  @CsvSource({
    "x_linux.go, '', true",
    "windows.go, '', true",
    "x_linux_amd64.go, '', true",
    "x_windows.go, '', false",
    "x_darwin_amd64.go, '', false",
    "x_arm64.go, '', false",
    "x_test.go, '', false",
    "_x.go, '', false",
    "x.go, //go:build ignore, false",
    "x.go, //go:build unix && !(cgo || windows), true",
    "x.go, //go:build darwin || linux && arm64, false",
    "x.go, //go:build go1.26, true",
    "x.go, //go:build go1.27, false",
  })
  void honoursBuildConstraints(String name, String line, boolean included) throws Exception {
    write("a.go", "package main");
    write(name, "\uFEFF/* A\r\n licence. */\r\n" + line + "\r\n\r\npackage main");
    assertEquals(included ? 2 : 1, load(".").get(0).files().size());
  }

  @ParameterizedTest
  @CsvSource({"linux, 23", "go1.22 && linux, 22", "go1.18, 21", "go1.22 || linux, 23"})
  void aBuildConstraintSetsItsFilesLanguage(String constraint, int version) throws Exception {
    write("go.mod", "module m\ngo 1.23");
    write("a.go", "//go:build " + constraint + "\n\npackage main");
    SourcePackage loaded = load(".").get(0);
    GoFile file = loaded.files().get(0);
    assertEquals(version, loaded.goVersion(file));
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      quoteCharacter = '`',
      value = {
        "C | cgo is not supported by gmpgo",
        "plugin | package plugin is not supported by gmpgo",
        "nope | package nope is not in std",
        "m/nope | package m/nope is not in this module: it has no such folder",
        "m/nested | package m/nested is not in this module: it has no such folder",
        "m/../x | invalid import path: m/../x",
        "./p | \"./p\" is relative, but relative import paths are not supported",
        "internal/abi | use of internal package internal/abi not allowed",
        "m/p/internal/q | use of internal package m/p/internal/q not allowed",
        "m/tool | import \"m/tool\" is a program, not an importable package",
        "m | import cycle not allowed: m imports m",
        "m/win | build constraints exclude all Go files in win",
      })
  void refusesAnImportAtItsLine(String path, String message) throws Exception {
    write("go.mod", "module m");
    write("main.go", "package main\nimport \"" + path + "\"");
    write("p/internal/q/q.go", "package q");
    write("tool/main.go", "package main");
    write("win/a_windows.go", "package win");
    write("nested/go.mod", "module other");
    write("nested/a.go", "package nested");
    assertEquals("main.go:2:8: " + message, failure("."));
  }

  @Test
  void namesTheCauseWhenThereIsNoPackageToLoad() throws Exception {
    write("two/a.go", "package a");
    write("two/b.go", "package b");
    write("asm/a.go", "package a");
    write("asm/a_amd64.s", "");
    write("tests/a_test.go", "package a");
    write("future/go.mod", "module f\ngo 1.99\n");
    write("future/a.go", "package a");
    write("tag/a.go", "//go:build (linux\npackage a");
    assertEquals("gone.go: no such file or directory", failure("gone.go"));
    assertEquals("two/b.go:1:9: found packages a (a.go) and b (b.go)", failure("two"));
    assertEquals("asm/a_amd64.s: assembly is not supported by gmpgo", failure("asm"));
    assertEquals("no Go files in tests", failure("tests"));
    assertEquals("tag/a.go:1:1: parsing //go:build line: missing close paren", failure("tag"));
    assertEquals(
        "future/go.mod:2:1: go.mod requires go >= 1.99 (gmpgo runs go 1.26)", failure("future"));
    assertEquals(
        "name one folder, or files that are all in one: asm/a.go", failure("two/a.go", "asm/a.go"));
  }
}
