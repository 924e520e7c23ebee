package dev.gmpgo.stdlib.regexp;

import dev.gmpgo.vm.machine.Context;
import dev.gmpgo.vm.natives.Untouched;
import dev.gmpgo.vm.value.Runes;
import dev.gmpgo.vm.value.Slice;
import dev.gmpgo.vm.value.Str;
import dev.gmpgo.vm.value.Values;
import java.util.Arrays;
import org.jspecify.annotations.Nullable;

/** Searches text with a program. Its two slices start their arrays, and never change. */
public final class RegexpNatives {
  private RegexpNatives() {}

  /** A zero Regexp has no code, and panics as in Go. */
  public static Search startSearch(
      @Untouched @Nullable Slice code,
      @Untouched @Nullable Slice sets,
      boolean longest,
      int groups) {
    int[] members = sets == null ? new int[0] : (int[]) sets.array;
    return new Search((int[]) Values.nonNil(code).array, members, longest, groups);
  }

  public static boolean feed(Search search, int rune, long size) {
    return search.feed(rune, size);
  }

  public static boolean outcome(Context context, Search search) {
    long[] bounds = search.bounds();
    context.setRef(1, search.found() ? Slice.wrap(bounds, bounds.length) : null);
    return search.found();
  }

  public static boolean occursIn(
      @Untouched @Nullable Slice code, @Untouched @Nullable Slice sets, @Nullable Str text) {
    return startSearch(code, sets, false, 0).find(Str.orEmpty(text), 0);
  }

  public static @Nullable Slice locateAll(
      @Untouched @Nullable Slice code,
      @Untouched @Nullable Slice sets,
      boolean longest,
      @Nullable Str string,
      int groups,
      long limit) {
    Search search = startSearch(code, sets, longest, groups);
    Str text = Str.orEmpty(string);
    long[] match = search.bounds();
    long[] all = new long[match.length];
    int size = 0;
    int from = 0;
    int previousEnd = -1;
    for (long left = limit; left != 0 && from <= text.length && search.find(text, from); ) {
      int end = (int) match[1];
      // An empty match right after another does not count.
      if (end != previousEnd) {
        if (size == all.length) {
          all = Arrays.copyOf(all, 2 * size);
        }
        System.arraycopy(match, 0, all, size, match.length);
        size += match.length;
        left--;
      }
      from = end == from ? afterRune(text, from) : end;
      previousEnd = end;
    }
    return size == 0 ? null : Slice.wrap(all, size);
  }

  private static int afterRune(Str text, int at) {
    return at + (at < text.length ? (int) (Runes.decode(text, at) >>> Integer.SIZE) : 1);
  }
}
