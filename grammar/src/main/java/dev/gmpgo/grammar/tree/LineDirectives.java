package dev.gmpgo.grammar.tree;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import org.jspecify.annotations.Nullable;

/**
 * The {@code //line} comments of a file, which say where generated text came from. They are found
 * apart from the scanner, since they move the positions of its errors too.
 */
public final class LineDirectives {
  /**
   * A place as a directive names it.
   *
   * @param column 0 if the directive gives none
   */
  public record Position(String file, int line, int column) {}

  private static final String KEYWORD = "line ";

  /** Go's limit on a line or column. */
  private static final int LARGEST = 1 << 30;

  private final SourceFile source;

  /** By the offset from which each holds. */
  private final TreeMap<Integer, Position> moves = new TreeMap<>();

  private final List<Diagnostic> faults = new ArrayList<>();

  private LineDirectives(SourceFile source) {
    this.source = source;
  }

  /** Reads the comments of a text, passing over its literals. */
  static LineDirectives in(SourceFile source, byte[] text) {
    LineDirectives found = new LineDirectives(source);
    for (int at = 0; at < text.length; at++) {
      int start = at;
      byte c = text[at];
      byte next = at + 1 < text.length ? text[at + 1] : 0;
      if (c == '/' && next == '/') {
        at = find(text, at, '\n');
        if (start == 0 || text[start - 1] == '\n') {
          found.read(start + 2, text[at - 1] == '\r' ? at - 1 : at, at + 1);
        }
      } else if (c == '/' && next == '*') {
        at = find(text, at + 3, '/');
        while (at < text.length && text[at - 1] != '*') {
          at = find(text, at + 1, '/');
        }
        found.read(start + 2, Math.max(at - 1, start + 2), at + 1);
      } else if (c == '`') {
        at = find(text, at + 1, '`');
      } else if (c == '"' || c == '\'') {
        do {
          at += at > start && text[at] == '\\' ? 2 : 1;
        } while (at < text.length && text[at] != c && text[at] != '\n');
      }
    }
    return found;
  }

  private static int find(byte[] text, int from, char wanted) {
    int at = Math.min(from, text.length);
    while (at < text.length && text[at] != wanted) {
      at++;
    }
    return at;
  }

  /**
   * Takes in a comment's text, if it is {@code line file:line} or {@code line file:line:column}.
   */
  private void read(int start, int end, int holdsFrom) {
    String text = source.text(start, end);
    int colon = text.lastIndexOf(':');
    if (!text.startsWith(KEYWORD) || colon < 0) {
      return;
    }
    int before = text.lastIndexOf(':', colon - 1);
    int last = number(text.substring(colon + 1));
    int first = before < 0 || last < 0 ? -1 : number(text.substring(before + 1, colon));
    if (last < 1 || first == 0) {
      int at = last < 1 ? colon : before;
      String kind = last == 0 && first >= 0 ? "column" : "line";
      String written = text.substring(at + 1, last < 1 ? text.length() : colon);
      faults.add(new Diagnostic(source, start + at + 1, "invalid " + kind + " number: " + written));
    } else if (first < 0) {
      moves.put(holdsFrom, new Position(text.substring(KEYWORD.length(), colon), last, 0));
    } else {
      String file = text.substring(KEYWORD.length(), before);
      if (file.isEmpty()) {
        file = moves.isEmpty() ? source.name() : moves.lastEntry().getValue().file;
      }
      moves.put(holdsFrom, new Position(file, first, last));
    }
  }

  /** -1 unless it is all digits; 0 if it is too large. */
  private static int number(String digits) {
    long value = 0;
    for (int i = 0; i < digits.length(); i++) {
      char digit = digits.charAt(i);
      if (digit < '0' || digit > '9') {
        return -1;
      }
      value = Math.min(value * 10 + (digit - '0'), LARGEST + 1L);
    }
    if (digits.isEmpty()) {
      return -1;
    }
    return value > LARGEST ? 0 : (int) value;
  }

  public List<Diagnostic> faults() {
    return List.copyOf(faults);
  }

  /** Where an offset is said to be; null if no directive comes before it. */
  public @Nullable Position of(int pos) {
    Map.Entry<Integer, Position> move = moves.floorEntry(pos);
    if (move == null) {
      return null;
    }
    Position start = move.getValue();
    int lines = source.line(pos) - source.line(move.getKey());
    int column = lines == 0 ? start.column + pos - move.getKey() : source.column(pos);
    return new Position(start.file, start.line + lines, start.column == 0 ? 0 : column);
  }

  /**
   * The line that bytecode gives an offset, which {@link #ofCodeLine} then moves. It is the real
   * one, unless a directive stands earlier on it: then it is a number past the file's last line.
   */
  public int codeLine(int pos) {
    Integer from = moves.floorKey(pos);
    boolean isMidLine = from != null && from > pos - source.column(pos) + 1;
    return isMidLine ? source.line(source.length()) + from : source.line(pos);
  }

  public @Nullable Position ofCodeLine(int line) {
    int last = source.line(source.length());
    return of(line > last ? line - last : source.startOfLine(line));
  }
}
