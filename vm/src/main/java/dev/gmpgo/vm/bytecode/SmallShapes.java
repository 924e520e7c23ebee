package dev.gmpgo.vm.bytecode;

import java.util.ArrayList;
import java.util.List;

/**
 * Spells the <em>small structs</em>, which have a few fields in all and hold no array. A small
 * shape is a {@link Constant.Shape} with each inner struct's own in brackets, as in {@code
 * (ww)(ww)} for a rectangle of two points. Its <em>leaves</em> are the fields that are no structs.
 */
public final class SmallShapes {
  private static final int MOST_LEAVES = 6;

  /** It bounds how deep structs may lie. */
  private static final int MOST_LETTERS = 3 * MOST_LEAVES;

  private SmallShapes() {}

  /**
   * Adds a field to a small shape, given its letter and its own small shape. Returns "" if the
   * struct is then not small.
   */
  public static String withField(String before, char letter, String inner) {
    boolean isAggregate = letter == Constant.Shape.AGGREGATE;
    String longer = isAggregate ? before + '(' + inner + ')' : before + letter;
    return (isAggregate && inner.isEmpty()) || !isSmall(longer) ? "" : longer;
  }

  /** Whether it is a small shape, as a flat struct's shape may be. */
  public static boolean isSmall(String shape) {
    return !shape.isEmpty()
        && shape.length() <= MOST_LETTERS
        && shape.indexOf(Constant.Shape.AGGREGATE) < 0
        && leafKinds(shape).length() <= MOST_LEAVES;
  }

  /** The kinds of the slots that the leaves' values take. */
  public static String leafKinds(String small) {
    return Constant.Shape.slotKinds(
        isFlat(small) ? small : small.replace("(", "").replace(")", ""));
  }

  /** The shape of the struct's layout. */
  public static String outer(String small) {
    if (isFlat(small)) {
      return small;
    }
    StringBuilder shape = new StringBuilder();
    for (int at = 0; at < small.length(); at = endOfField(small, at)) {
      shape.append(small.charAt(at) == '(' ? Constant.Shape.AGGREGATE : small.charAt(at));
    }
    return shape.toString();
  }

  /** For each field its own small shape, which is "" for a leaf. */
  public static List<String> inner(String small) {
    List<String> shapes = new ArrayList<>();
    for (int at = 0; at < small.length(); at = endOfField(small, at)) {
      shapes.add(small.charAt(at) == '(' ? small.substring(at + 1, endOfField(small, at) - 1) : "");
    }
    return shapes;
  }

  private static boolean isFlat(String small) {
    return small.indexOf('(') < 0;
  }

  private static int endOfField(String small, int start) {
    int at = start;
    int depth = 0;
    do {
      char letter = small.charAt(at++);
      depth += letter == '(' ? 1 : letter == ')' ? -1 : 0;
    } while (depth > 0);
    return at;
  }
}
