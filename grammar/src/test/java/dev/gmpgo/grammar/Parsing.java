package dev.gmpgo.grammar;

import dev.gmpgo.grammar.tree.Diagnostic;
import dev.gmpgo.grammar.tree.GoFile;
import dev.gmpgo.grammar.tree.SourceFile;
import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.nio.charset.StandardCharsets;
import java.util.List;

/** Shorthands for the tests. */
final class Parsing {
  private Parsing() {}

  static GoFile file(String declarations) throws SyntaxException {
    return Syntax.parseFile(SourceFile.of("p.go", "package p\n" + declarations));
  }

  /** Every error as {@code line:column: message}, whether or not it spoils the tree. */
  static List<String> errors(byte[] text) {
    List<Diagnostic> found;
    try {
      found = Syntax.parseFile(SourceFile.of("p.go", text)).faults();
    } catch (SyntaxException e) {
      found = e.diagnostics();
    }
    return found.stream().map(error -> error.toString().substring("p.go:".length())).toList();
  }

  static List<String> errors(String text) {
    return errors(text.getBytes(StandardCharsets.UTF_8));
  }

  static String resource(String name) {
    try (InputStream in = Parsing.class.getResourceAsStream(name)) {
      return new String(in.readAllBytes(), StandardCharsets.UTF_8);
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }
}
