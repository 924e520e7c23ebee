package dev.gmpgo.grammar;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static org.junit.jupiter.api.Assertions.assertEquals;

import java.nio.charset.Charset;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** Files as editors really save them. */
final class SavedTextTest {
  private static final String TEXT = "package p\n\nfunc é() { // note\n\treturn\n}\n";

  @Test
  void harmlessDifferencesAreAccepted() {
    for (String text :
        List.of(
            "\uFEFF" + TEXT,
            TEXT.replace("\n", "\r\n"),
            TEXT.strip(),
            "#!/usr/bin/env gmpgo\n" + TEXT)) {
      assertEquals(List.of(), Parsing.errors(text), text);
    }
  }

  @ParameterizedTest
  @ValueSource(strings = {"UTF-16", "UTF-16LE", "UTF-16BE", "x-UTF-16LE-BOM"})
  void utf16IsNamed(String charset) {
    assertEquals(
        List.of("1:1: the file is saved as UTF-16; Go source must be saved as UTF-8"),
        Parsing.errors(TEXT.getBytes(Charset.forName(charset))));
  }

  @Test
  void otherBadBytesAreLocated() {
    assertEquals(List.of("3:6: invalid UTF-8 encoding"), Parsing.errors(TEXT.getBytes(ISO_8859_1)));
    assertEquals(List.of("6:1: invalid NUL character"), Parsing.errors(TEXT + "\0"));
    assertEquals(
        List.of("6:3: invalid BOM in the middle of the file"), Parsing.errors(TEXT + "//\uFEFF"));
  }
}
