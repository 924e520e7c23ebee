package dev.gmpgo.engine.library;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.gmpgo.engine.load.SourcePackage;
import dev.gmpgo.grammar.tree.Decl;
import dev.gmpgo.grammar.tree.Expr;
import dev.gmpgo.grammar.tree.GoFile;
import dev.gmpgo.grammar.tree.SourceFile;
import java.io.ByteArrayOutputStream;
import java.nio.ByteBuffer;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.SortedMap;
import java.util.StringJoiner;
import java.util.TreeMap;

/** Cuts a parsed package into the bytes that {@link Declarations} reads. */
final class DeclarationsWriter implements Decl.Visitor<DeclarationsWriter.Piece> {
  /** The names that a declaration gives, and the text that importers need of it. */
  record Piece(List<String> names, String text) {}

  private record Row(String text, int line, String file, String imports) {}

  private final SourceFile source;

  private DeclarationsWriter(SourceFile source) {
    this.source = source;
  }

  static byte[] write(SourcePackage pkg) {
    SortedMap<String, Row> rows = new TreeMap<>();
    for (GoFile file : pkg.files()) {
      String imports = importsByName(file);
      for (Decl decl : file.decls()) {
        Piece piece = decl.accept(new DeclarationsWriter(file.source()));
        int line = file.source().line(decl.extent().start());
        for (String name : piece.names) {
          rows.put(name, new Row(piece.text, line, file.source().name(), imports));
        }
      }
    }
    rows.keySet().removeAll(List.of("_", "init"));

    int numbers = Declarations.HEADER_NUMBERS + rows.size() * Declarations.ROW_NUMBERS;
    ByteBuffer table = ByteBuffer.allocate(numbers * Integer.BYTES);
    Strings strings = new Strings(table.capacity());
    table.putInt(strings.add(pkg.name()));
    table.putInt(strings.add(String.join(" ", pkg.imports())));
    table.putInt(rows.size());
    rows.forEach(
        (name, row) -> {
          table.putInt(strings.add(name)).putInt(strings.add(row.text)).putInt(row.line);
          table.putInt(strings.add(row.file)).putInt(strings.add(row.imports));
        });
    ByteBuffer whole = ByteBuffer.allocate(table.capacity() + strings.bytes.size());
    return whole.put(table.array()).put(strings.bytes.toByteArray()).array();
  }

  /** Each import's name and then its path, with spaces between. */
  private static String importsByName(GoFile file) {
    StringJoiner words = new StringJoiner(" ");
    for (Decl.Import declaration : file.imports()) {
      String path = SourcePackage.importPath(declaration);
      Expr.Name name = declaration.name();
      words.add(name != null ? name.id() : Library.packageName(path)).add(path);
    }
    return words.toString();
  }

  @Override
  public Piece importDecl(Decl.Import d) {
    return new Piece(List.of(), "");
  }

  @Override
  public Piece constDecl(Decl.Const d) {
    return new Piece(ids(d.names()), text(d));
  }

  @Override
  public Piece varDecl(Decl.Var d) {
    return new Piece(ids(d.names()), "var " + text(d));
  }

  @Override
  public Piece typeDecl(Decl.Type d) {
    return new Piece(List.of(d.name().id()), "type " + text(d));
  }

  /** Importers instantiate generic code themselves, so only it keeps its body. */
  @Override
  public Piece funcDecl(Decl.Func d) {
    String name = d.name().id();
    boolean generic = !d.typeParams().isEmpty();
    if (d.receiver() != null) {
      Expr base = d.receiver().type();
      if (base instanceof Expr.Unary pointer) {
        base = pointer.operand();
      }
      if (base instanceof Expr.Index instance) {
        base = instance.operand();
        generic = true;
      }
      name = ((Expr.Name) base).id() + "." + name;
    }
    int end = generic || d.body() == null ? d.extent().end() : d.body().pos();
    return new Piece(List.of(name), source.text(d.extent().start(), end));
  }

  private String text(Decl d) {
    return source.text(d.extent().start(), d.extent().end());
  }

  private static List<String> ids(List<Expr.Name> names) {
    return names.stream().map(Expr.Name::id).toList();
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
