package dev.gmpgo.engine.debug.history;

import java.util.Arrays;
import org.jspecify.annotations.Nullable;

/**
 * The fields of some objects of one class, in a column for each field. Most fields are set once, so
 * a page shares with the one before it each column that has not changed.
 */
final class FieldsPage implements Page {
  /** Few enough for the objects to stay in the processor's cache from one column to the next. */
  static final int MOST_OBJECTS = 256;

  private static final int OBJECT_BYTES = 24;

  // The columns that a page starts from. They are never written.
  private static final long[] ZEROS = new long[MOST_OBJECTS];
  private static final @Nullable Object[] NULLS = new Object[MOST_OBJECTS];

  private final Shapes.Shape shape;
  private final Object[] objects;
  private final long[][] words;
  private final @Nullable Object[][] refs;

  private FieldsPage(
      Shapes.Shape shape, Object[] objects, long[][] words, @Nullable Object[][] refs) {
    this.shape = shape;
    this.objects = objects;
    this.words = words;
    this.refs = refs;
  }

  /** A page that has yet to be refreshed. */
  static FieldsPage blank(Shapes.Shape shape, Object[] objects) {
    long[][] words = new long[shape.words.length][];
    @Nullable Object[][] refs = new Object[shape.refs.length][];
    Arrays.fill(words, ZEROS);
    Arrays.fill(refs, NULLS);
    return new FieldsPage(shape, objects, words, refs);
  }

  @Override
  public Page refreshed() {
    long[][] newWords = words.clone();
    @Nullable Object[][] newRefs = refs.clone();
    boolean hasChanged = false;
    for (int i = 0; i < refs.length; i++) {
      newRefs[i] = refreshed(shape.refs[i], refs[i]);
      hasChanged |= newRefs[i] != refs[i];
    }
    for (int i = 0; i < words.length; i++) {
      newWords[i] = refreshed(shape.words[i], words[i]);
      hasChanged |= newWords[i] != words[i];
    }
    return hasChanged ? new FieldsPage(shape, objects, newWords, newRefs) : this;
  }

  private @Nullable Object[] refreshed(FieldAccessor field, @Nullable Object[] column) {
    int first = field.nextChange(objects, column, 0);
    if (first < 0) {
      return column;
    }
    @Nullable Object[] now = Arrays.copyOf(column, objects.length);
    for (int i = first; i >= 0; i = field.nextChange(objects, column, i + 1)) {
      now[i] = field.ref(objects[i]);
    }
    return now;
  }

  private long[] refreshed(FieldAccessor field, long[] column) {
    int first = field.nextChange(objects, column, 0);
    if (first < 0) {
      return column;
    }
    long[] now = Arrays.copyOf(column, objects.length);
    for (int i = first; i >= 0; i = field.nextChange(objects, column, i + 1)) {
      now[i] = field.word(objects[i]);
    }
    return now;
  }

  @Override
  public void showChanges(Page former, Census census) {
    for (int i = 0; i < refs.length; i++) {
      census.reachChanged(((FieldsPage) former).refs[i], refs[i]);
    }
  }

  /** A store of a reference is work for the collector too, so only what differs is stored. */
  @Override
  public void restore() {
    for (int column = 0; column < refs.length; column++) {
      restore(shape.refs[column], refs[column]);
    }
    for (int column = 0; column < words.length; column++) {
      restore(shape.words[column], words[column]);
    }
  }

  private void restore(FieldAccessor field, @Nullable Object[] column) {
    for (int i = field.nextChange(objects, column, 0);
        i >= 0;
        i = field.nextChange(objects, column, i + 1)) {
      field.setRef(objects[i], column[i]);
    }
  }

  private void restore(FieldAccessor field, long[] column) {
    for (int i = field.nextChange(objects, column, 0);
        i >= 0;
        i = field.nextChange(objects, column, i + 1)) {
      field.setWord(objects[i], column[i]);
    }
  }

  @Override
  public long bytes() {
    return (long) objects.length
        * (OBJECT_BYTES + Long.BYTES * words.length + Integer.BYTES * refs.length);
  }
}
