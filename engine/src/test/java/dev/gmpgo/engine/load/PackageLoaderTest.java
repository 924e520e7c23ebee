package dev.gmpgo.engine.load;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

final class PackageLoaderTest {
  private static final StandardPackages LIBRARY =
      new StandardPackages() {
        @Override
        public boolean has(String path) {
          return path.equals("fmt") || path.equals("internal/plain");
        }

        @Override
        public boolean goHas(String path) {
          return path.equals("crypto/tls");
        }
      };

  @TempDir Path folder;

  @Test
  void packagesComeBeforeTheirImporters() throws Exception {
    write(
        "go.mod",
        "\uFEFFmodule shop // mine\r\n\r\ngo 1.21.3\r\nrequire (\r\n\tx.org/y v1.0.0\r\n)");
    write("main.go", "package main; import (\"fmt\"; \"shop/cart\")");
    write("cart/cart.go", "package cart; import \"shop/internal/price\"");
    write("internal/price/price.go", "package price");
    assertEquals(List.of("shop/internal/price 21", "shop/cart 21", "shop 21"), load());
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = ';',
      value = {
        "a.go; ; true",
        "a_test.go; ; false",
        "_a.go; ; false",
        "a_linux.go; ; true",
        "a_windows.go; ; false",
        "windows.go; ; true",
        "a_linux_arm64.go; ; false",
        "a.go; //go:build ignore; false",
        "a.go; //go:build windows || (unix && !arm64); true",
        "a.go; //go:build go1.26; true",
        "a.go; //go:build go1.27; false",
        "a.go; //go:build go1.21.0; false",
        "a.go; //go:build amd64.v1 && goexperiment.greenteagc && !cgo && !amd64.v2; true",
        "a.go; //go:build\tignore; false",
        "a.go; //go:buildx ignore; true",
        "a.go; '/* a */ /* b\n*/\n//go:build ignore'; false",
        "a.go; '/*\n//go:build ignore\n*/'; true",
        "a.go; // +build windows; false",
        "a.go; //+build windows linux,!arm; true",
        "a.go; '// +build linux\n// +build !amd64'; false",
        "a.go; '//go:build linux\n// +build windows'; true",
        "a.go; '/**/\n// +build windows'; true",
        "a.go; // +build !!linux; false",
        "a.go; // +builder; true",
        "a_windows_test.x.go; ; false",
      })
  void buildConstraintsChooseFiles(String name, String constraint, boolean chosen)
      throws Exception {
    write("main.go", "package main");
    write(name, (constraint == null ? "" : constraint) + "\n\npackage main");
    assertEquals(chosen ? 2 : 1, PackageLoader.load(build(), LIBRARY).get(0).files().size());
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = ';',
      value = {
        "crypto/tls; package crypto/tls is not supported by gmpgo",
        "fnt; package fnt is not in std",
        "internal/plain; use of internal package internal/plain not allowed",
        "shop/a/internal/b; use of internal package shop/a/internal/b not allowed",
        "shop/nothing; package shop/nothing is not in this module",
        "x.org/y; no required module provides package x.org/y",
        "./cart; relative import paths are not supported",
        "shop/../etc; invalid import path",
        "shop; import cycle not allowed: shop imports shop",
      })
  void anImportThatCannotBeHadIsReportedAtItsLine(String path, String message) throws Exception {
    write("go.mod", "module shop");
    write("main.go", "package main\nimport \"" + path + "\"");
    assertRejected("main.go:2:8: ");
    assertRejected(message);
  }

  @Test
  void namedFilesHaveTheNewestLanguageButTheLibraryOfTheirModule() throws Exception {
    write("go.mod", "module shop\ngo 1.21");
    write("tool/main.go", "package main");
    Build build = Build.of(List.of(folder.resolve("tool/main.go")), BuildSettings.NONE);
    assertEquals(SourcePackage.LATEST_GO, PackageLoader.load(build, LIBRARY).get(0).goVersion());
    assertTrue(build.defaultGodebug().contains("randseednop=0"));
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = ';',
      value = {
        "go.mod; go 1.26; missing module declaration",
        "go.mod; modul shop; unknown directive: modul",
        "go.mod; go 1.99; go.mod requires go >= 1.99",
        "other.go; package other; found packages main (main.go) and other (other.go)",
        "other.go; //go:build (linux; missing close paren",
        "other.go; '//go:build a\n//go:build b'; multiple //go:build comments",
        "other.go; //go:build !!linux; double negation not allowed",
        "other.go; '//go:debug nonesuch=1\npackage main'; unknown //go:debug setting",
        "other.go; '//go:debug panicnil=1\n//go:debug panicnil=0\npackage main'; repeated",
        "go.mod; godebug default=1.21; must be goVERSION",
        "go.mod; replace a => b; must be directory path",
      })
  void aBadFileNamesItsFault(String name, String text, String message) throws Exception {
    write("main.go", "package main");
    write(name, text);
    assertRejected(message);
  }

  @Test
  void aNulInAPathOfGoModIsReportedAtItsLine() throws Exception {
    write("main.go", "package main");
    write("go.mod", "module shop\nreplace near => ./ne\0ar");
    assertRejected("go.mod:2:1: the file holds NUL bytes");
  }

  @Test
  void aLinkThatLeadsNowhereIsAMissingFile() throws Exception {
    write("main.go", "package main");
    Files.createSymbolicLink(folder.resolve("lost_windows.go"), Path.of("nowhere"));
    assertEquals(List.of("command-line-arguments 26"), load());
    Files.createSymbolicLink(folder.resolve("lost.go"), Path.of("nowhere"));
    assertRejected("lost.go: no such file or directory");
  }

  @Test
  void anEmptyFolderIsNoPackage() {
    assertRejected("no Go files in " + folder);
  }

  private void assertRejected(String text) {
    String message = assertThrows(CompileException.class, this::load).getMessage();
    assertTrue(message.contains(text), message);
  }

  private Build build() throws CompileException {
    return Build.of(List.of(folder), BuildSettings.NONE);
  }

  private List<String> load() throws CompileException {
    return PackageLoader.load(build(), LIBRARY).stream()
        .map(pkg -> pkg.path() + " " + pkg.goVersion())
        .toList();
  }

  private void write(String name, String text) throws IOException {
    Files.createDirectories(folder.resolve(name).getParent());
    Files.writeString(folder.resolve(name), text);
  }
}
