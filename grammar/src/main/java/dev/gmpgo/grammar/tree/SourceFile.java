package dev.gmpgo.grammar.tree;

import java.nio.charset.StandardCharsets;
import java.util.Arrays;
import org.jspecify.annotations.Nullable;

/** The bytes of a file, or of a piece cut out of one, with the line and column of each offset. */
public final class SourceFile {
  private final String name;
  private final byte[] bytes;
  private final int firstLine;
  private final int[] lineStarts;
  private final @Nullable LineDirectives directives;

  private SourceFile(String name, byte[] bytes, int firstLine) {
    this.name = name;
    this.bytes = bytes;
    this.firstLine = firstLine;
    this.lineStarts = findLineStarts(bytes);
    String text = new String(bytes, StandardCharsets.ISO_8859_1);
    boolean mayMove = text.contains("//line ") || text.contains("/*line ");
    this.directives = mayMove ? LineDirectives.in(this, bytes) : null;
  }

  /** A whole file, as it was saved. The name is the one that messages show. */
  public static SourceFile of(String name, byte[] bytes) {
    return new SourceFile(name, bytes.clone(), 1);
  }

  public static SourceFile of(String name, String text) {
    return fragment(name, text, 1);
  }

  /** Text that stood in the named file from line {@code firstLine} on. */
  public static SourceFile fragment(String name, String text, int firstLine) {
    return new SourceFile(name, text.getBytes(StandardCharsets.UTF_8), firstLine);
  }

  private static int[] findLineStarts(byte[] bytes) {
    int[] starts = new int[bytes.length / 24 + 2];
    int count = 1;
    for (int i = 0; i < bytes.length; i++) {
      if (bytes[i] == '\n') {
        if (count == starts.length) {
          starts = Arrays.copyOf(starts, count * 2);
        }
        starts[count++] = i + 1;
      }
    }
    return Arrays.copyOf(starts, count);
  }

  public String name() {
    return name;
  }

  /** Returns a copy of the content. */
  public byte[] bytes() {
    return bytes.clone();
  }

  public int length() {
    return bytes.length;
  }

  /** The text from offset {@code start} up to {@code end}. */
  public String text(int start, int end) {
    return new String(bytes, start, end - start, StandardCharsets.UTF_8);
  }

  /** The line of a position, counting from 1. */
  public int line(int pos) {
    return firstLine + lineIndex(pos);
  }

  /** The column of a position in bytes, counting from 1, as Go does. */
  public int column(int pos) {
    return pos - lineStarts[lineIndex(pos)] + 1;
  }

  /** The text of a line without its line end; empty if there is no such line. */
  public String lineText(int line) {
    int index = line - firstLine;
    if (index < 0 || index >= lineStarts.length) {
      return "";
    }
    int start = lineStarts[index];
    int end = index + 1 < lineStarts.length ? lineStarts[index + 1] - 1 : bytes.length;
    return text(start, end > start && bytes[end - 1] == '\r' ? end - 1 : end);
  }

  /** Returns {@code name:line:column}, or what a {@code //line} directive makes of that. */
  public String describe(int pos) {
    LineDirectives.Position moved = directives == null ? null : directives.of(pos);
    return moved == null
        ? name + ":" + line(pos) + ":" + column(pos)
        : moved.file() + ":" + moved.line() + (moved.column() == 0 ? "" : ":" + moved.column());
  }

  /** Null for nearly every file. {@link #line} and {@link #column} do not heed them. */
  public @Nullable LineDirectives lineDirectives() {
    return directives;
  }

  int startOfLine(int line) {
    return lineStarts[Math.max(line - firstLine, 0)];
  }

  private int lineIndex(int pos) {
    int found = Arrays.binarySearch(lineStarts, Math.max(pos, 0));
    return found >= 0 ? found : -found - 2;
  }

  @Override
  public String toString() {
    return name;
  }
}
