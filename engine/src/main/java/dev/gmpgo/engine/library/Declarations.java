package dev.gmpgo.engine.library;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.gmpgo.compiler.check.LibrarySource;
import dev.gmpgo.engine.cache.Digest;
import dev.gmpgo.grammar.Syntax;
import dev.gmpgo.grammar.SyntaxException;
import dev.gmpgo.grammar.tree.SourceFile;
import java.nio.ByteBuffer;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * A compiled package's export data: the source text of each declaration, found by name. Immutable.
 *
 * <p>The bytes begin with 32-bit numbers: the package's name, its imports, the count of rows, and
 * the rows in order of name. A row is a name ({@code Type.Method} for a method), its text and line,
 * and the name, imports and language version of its file. Every string is given as the offset of a
 * length and UTF-8. Only the build that wrote them reads these bytes, so the format has no version.
 */
final class Declarations implements LibrarySource {
  static final int HEADER_NUMBERS = 3;
  static final int ROW_NUMBERS = 6;

  /** Stands for the name of an import that gives none. */
  static final String OWN_NAME = "=";

  private final byte[] bytes;
  private final ByteBuffer numbers;
  private final int rows;

  Declarations(byte[] bytes) {
    this.bytes = bytes;
    this.numbers = ByteBuffer.wrap(bytes);
    this.rows = number(2);
  }

  @Override
  public String name() {
    return string(0);
  }

  /** The paths that the package imports, but for unsafe. */
  List<String> imports() {
    return lines(string(1));
  }

  @Override
  public List<String> names() {
    List<String> names = new ArrayList<>();
    for (int row = 0; row < rows; row++) {
      String name = string(start(row));
      if (name.indexOf('.') < 0) {
        names.add(name);
      }
    }
    return names;
  }

  @Override
  public List<String> methodNames(String typeName) {
    String prefix = typeName + ".";
    List<String> names = new ArrayList<>();
    for (int row = firstFrom(prefix); row < rows; row++) {
      String name = string(start(row));
      if (!name.startsWith(prefix)) {
        break;
      }
      names.add(name.substring(prefix.length()));
    }
    return names;
  }

  /** A measure of the package's size. */
  int size() {
    return rows;
  }

  Digest digest() {
    return new Digest().add(bytes);
  }

  @Override
  public @Nullable Fragment declaration(String name) {
    int row = firstFrom(name);
    int at = start(row);
    if (row == rows || !string(at).equals(name)) {
      return null;
    }
    SourceFile source = SourceFile.fragment(string(at + 3), string(at + 1), number(at + 2));
    List<String> pairs = lines(string(at + 4));
    List<Import> imports = new ArrayList<>();
    for (int i = 0; i < pairs.size(); i += 2) {
      String alias = pairs.get(i);
      imports.add(new Import(alias.equals(OWN_NAME) ? null : alias, pairs.get(i + 1)));
    }
    try {
      return new Fragment(source, Syntax.parseDeclarations(source), imports, number(at + 5));
    } catch (SyntaxException e) {
      throw new IllegalStateException("the library's " + name + " does not parse", e);
    }
  }

  /** The first row whose name is not less than this one. */
  private int firstFrom(String name) {
    int low = 0;
    int high = rows;
    while (low < high) {
      int middle = (low + high) >>> 1;
      if (string(start(middle)).compareTo(name) < 0) {
        low = middle + 1;
      } else {
        high = middle;
      }
    }
    return low;
  }

  private static int start(int row) {
    return HEADER_NUMBERS + row * ROW_NUMBERS;
  }

  private int number(int index) {
    return numbers.getInt(index * Integer.BYTES);
  }

  private String string(int index) {
    int offset = number(index);
    return new String(bytes, offset + Integer.BYTES, numbers.getInt(offset), UTF_8);
  }

  private static List<String> lines(String text) {
    return text.isEmpty() ? List.of() : List.of(text.split("\n", -1));
  }
}
