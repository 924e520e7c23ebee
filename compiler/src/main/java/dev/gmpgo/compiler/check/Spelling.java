package dev.gmpgo.compiler.check;

import java.util.Collection;
import java.util.Locale;
import org.jspecify.annotations.Nullable;

/** Finds the name that was probably meant. */
final class Spelling {
  private Spelling() {}

  /** The closest candidate within one slip for every three letters (two at most), or null. */
  static @Nullable String nearest(String name, Collection<String> candidates) {
    String best = null;
    int limit = Math.min(2, name.length() / 3);
    for (String candidate : candidates) {
      if (!candidate.equals(name) && Math.abs(candidate.length() - name.length()) <= limit) {
        int slips = distance(name.toLowerCase(Locale.ROOT), candidate.toLowerCase(Locale.ROOT));
        if (slips <= limit) {
          best = candidate;
          limit = slips - 1;
        }
      }
    }
    return best;
  }

  /** The first candidate that differs from the name only in case, or null. */
  static @Nullable String inOtherCase(String name, Collection<String> candidates) {
    for (String candidate : candidates) {
      if (candidate.equalsIgnoreCase(name) && !candidate.equals(name)) {
        return candidate;
      }
    }
    return null;
  }

  /** Counts insertions, deletions, replacements and swaps of neighbours. */
  private static int distance(String a, String b) {
    int[] older = new int[b.length() + 1];
    int[] old = older;
    for (int i = 0; i <= a.length(); i++) {
      int[] row = new int[b.length() + 1];
      for (int j = 0; j <= b.length(); j++) {
        if (i == 0 || j == 0) {
          row[j] = i + j;
          continue;
        }
        int replace = old[j - 1] + (a.charAt(i - 1) == b.charAt(j - 1) ? 0 : 1);
        row[j] = Math.min(replace, Math.min(old[j], row[j - 1]) + 1);
        if (i > 1
            && j > 1
            && a.charAt(i - 1) == b.charAt(j - 2)
            && a.charAt(i - 2) == b.charAt(j - 1)) {
          row[j] = Math.min(row[j], older[j - 2] + 1);
        }
      }
      older = old;
      old = row;
    }
    return old[b.length()];
  }
}
