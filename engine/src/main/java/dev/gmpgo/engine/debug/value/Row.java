package dev.gmpgo.engine.debug.value;

import java.util.List;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/**
 * One row of a tree of variables, as a front shows it.
 *
 * @param expression gives its value again; empty if none does
 * @param named its parts that have names, which are few
 * @param indexedCount how many parts it has that are asked for by number
 */
public record Row(
    String name,
    String text,
    String type,
    String expression,
    @Nullable Supplier<List<Row>> named,
    int indexedCount,
    @Nullable Pages indexed) {
  /** Gives the rows of some of a value's elements or entries. */
  public interface Pages {
    List<Row> get(int first, int count);
  }

  /** How many elements to show of a value when no page is asked for. */
  public static final int FIRST_PAGE = Spelling.MOST_ELEMENTS;

  /** A row that stands for no value of the program's. */
  public static Row note(String name, String text) {
    return new Row(name, text, "", "", null, 0, null);
  }

  public static Row group(String name, String text, Supplier<List<Row>> parts) {
    return new Row(name, text, "", "", parts, 0, null);
  }

  public boolean hasParts() {
    return named != null || indexedCount > 0;
  }

  public List<Row> namedParts() {
    return named == null ? List.of() : named.get();
  }

  /** Those of the range that it has. */
  public List<Row> indexedParts(int first, int count) {
    int from = Math.max(0, Math.min(first, indexedCount));
    return indexed == null ? List.of() : indexed.get(from, Math.min(count, indexedCount - from));
  }
}
