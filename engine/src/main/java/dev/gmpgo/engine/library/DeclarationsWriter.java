package dev.gmpgo.engine.library;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.gmpgo.compiler.check.FileVersion;
import dev.gmpgo.engine.load.SourcePackage;
import dev.gmpgo.grammar.tree.Decl;
import dev.gmpgo.grammar.tree.Expr;
import dev.gmpgo.grammar.tree.GoFile;
import java.io.ByteArrayOutputStream;
import java.nio.ByteBuffer;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.SortedMap;
import java.util.StringJoiner;
import java.util.TreeMap;

/** Cuts a parsed package into the bytes that {@link Declarations} reads. */
final class DeclarationsWriter {
  private record Row(String text, int line, String file, String imports, int version) {}

  private DeclarationsWriter() {}

  static byte[] write(SourcePackage pkg) {
    SortedMap<String, Row> rows = new TreeMap<>();
    for (GoFile file : pkg.files()) {
      String imports = importsByName(file);
      int version = FileVersion.of(file, pkg.goVersion());
      ExportedText exported = new ExportedText(file);
      for (Decl decl : file.decls()) {
        ExportedText.Piece piece = decl.accept(exported);
        int line = file.source().line(piece.start());
        for (String name : DeclaredNames.of(decl)) {
          rows.put(name, new Row(piece.text(), line, file.source().name(), imports, version));
        }
      }
    }
    rows.keySet().removeAll(List.of("_", "init"));

    int numbers = Declarations.HEADER_NUMBERS + rows.size() * Declarations.ROW_NUMBERS;
    ByteBuffer table = ByteBuffer.allocate(numbers * Integer.BYTES);
    Strings strings = new Strings(table.capacity());
    table.putInt(strings.add(pkg.name()));
    table.putInt(strings.add(String.join("\n", pkg.imports())));
    table.putInt(rows.size());
    rows.forEach(
        (name, row) -> {
          table.putInt(strings.add(name)).putInt(strings.add(row.text)).putInt(row.line);
          table.putInt(strings.add(row.file)).putInt(strings.add(row.imports)).putInt(row.version);
        });
    ByteBuffer whole = ByteBuffer.allocate(table.capacity() + strings.bytes.size());
    return whole.put(table.array()).put(strings.bytes.toByteArray()).array();
  }

  /** Each import's name and then its path, a line each. */
  private static String importsByName(GoFile file) {
    StringJoiner words = new StringJoiner("\n");
    for (Decl.Import declaration : file.imports()) {
      String path = SourcePackage.importPath(declaration);
      Expr.Name name = declaration.name();
      words.add(name != null ? name.id() : Declarations.OWN_NAME).add(path);
    }
    return words.toString();
  }

  /** The strings that follow the table, each stored once. */
  private static final class Strings {
    final ByteArrayOutputStream bytes = new ByteArrayOutputStream();
    private final Map<String, Integer> offsets = new HashMap<>();
    private final int start;

    Strings(int start) {
      this.start = start;
    }

    int add(String text) {
      return offsets.computeIfAbsent(text, this::append);
    }

    private int append(String text) {
      int offset = start + bytes.size();
      byte[] encoded = text.getBytes(UTF_8);
      bytes.writeBytes(ByteBuffer.allocate(Integer.BYTES).putInt(encoded.length).array());
      bytes.writeBytes(encoded);
      return offset;
    }
  }
}
