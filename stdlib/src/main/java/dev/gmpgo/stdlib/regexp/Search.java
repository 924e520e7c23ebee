package dev.gmpgo.stdlib.regexp;

import dev.gmpgo.vm.value.Runes;
import dev.gmpgo.vm.value.Str;
import java.util.Arrays;

/**
 * Runs the automaton that regexp/program.go describes, by Pike's method: all the threads that are
 * alive read each rune together, in order of preference, and only the first to reach a state at a
 * position goes on. So a rune costs at most one visit to each state.
 */
public final class Search {
  static final int END_OF_TEXT = -1;

  private static final int ACCEPT = 0;
  private static final int RUNE = 1;
  private static final int SET = 2;
  private static final int FORK = 3;
  private static final int SAVE = 4;

  private static final int AT_TEXT_START = 1;
  private static final int AT_TEXT_END = 2;
  private static final int AT_LINE_START = 4;
  private static final int AT_LINE_END = 8;
  private static final int AT_WORD_EDGE = 16;
  private static final int OFF_WORD_EDGE = 32;

  private static final int OPENS_AT_TEXT_START = -2;
  private static final int SPAN_COUNT = 4;

  private final int[] code;
  private final int[] sets;
  private final boolean longest;

  /** How many bounds of groups are wanted. With none, any match ends the search. */
  private final int slots;

  /** For each state, the last round that entered it. */
  private final int[] entered;

  private int round;

  /** Threads in order of preference. Each is its state and then its slots. */
  private long[] threads;

  private int threadsEnd;

  /** Those that have read the current rune. */
  private long[] survivors;

  private int survivorsEnd;

  /** Pairs: a fork's other state and nothing, or the complement of a slot and its former value. */
  private long[] postponed = new long[8];

  private final long[] best;
  private boolean found;
  private long position;

  /** Only whether it is a newline, part of a word, or absent matters. */
  private int previous = END_OF_TEXT;

  Search(int[] code, int[] sets, boolean longest, int groups) {
    this.code = code;
    this.sets = sets;
    this.longest = longest;
    slots = 2 * groups;
    entered = new int[code.length / 3];
    threads = new long[2 * (1 + slots)];
    survivors = new long[2 * (1 + slots)];
    best = new long[slots];
  }

  boolean found() {
    return found;
  }

  /** The bounds of each group of the match, with -1 for one that took no part. */
  long[] bounds() {
    return best;
  }

  /** Starts afresh, to look for the first match at or after an offset. */
  boolean find(Str text, int from) {
    found = false;
    threadsEnd = 0;
    int opening = code[1];
    for (int at = from; ; at = (int) position) {
      if (threadsEnd == 0) {
        at = opening < 0 ? at : nextOpening(text, at, opening);
        position = at;
        previous = at == 0 ? END_OF_TEXT : text.bytes[text.offset + at - 1] & 0xff;
      }
      long runeAndSize = at < text.length ? Runes.decode(text, at) : END_OF_TEXT & 0xffffffffL;
      if (!feed((int) runeAndSize, runeAndSize >>> Integer.SIZE)) {
        return found;
      }
    }
  }

  /** Skips what no match starts with. It stops only at the first byte of a rune. */
  private int nextOpening(Str text, int from, int set) {
    boolean beyondAscii = sets[set + SPAN_COUNT] > 0;
    byte[] bytes = text.bytes;
    int end = text.end();
    for (int i = text.offset + from; i < end; i++) {
      int b = bytes[i];
      if (b < 0 ? beyondAscii : hasAscii(set, b)) {
        return i - text.offset;
      }
    }
    return text.length;
  }

  /** Takes the rune at the current position, and tells whether the result may still change. */
  boolean feed(int rune, long size) {
    if (++round == 0) {
      Arrays.fill(entered, 0);
      round = 1;
    }
    boolean anchored = code[1] == OPENS_AT_TEXT_START;
    if (!found && (!anchored || position == 0)) {
      startThread();
    }
    survivorsEnd = 0;
    for (int thread = 0; thread < threadsEnd; thread += 1 + slots) {
      // The longest match must still be leftmost, and the threads are in order of their starts.
      if ((found && longest && threads[thread + 1] > best[0]) || !follow(thread, rune)) {
        break;
      }
    }
    long[] spare = threads;
    threads = survivors;
    threadsEnd = survivorsEnd;
    survivors = spare;
    previous = rune;
    position += size;
    if (rune == END_OF_TEXT || (found && slots == 0)) {
      return false;
    }
    return threadsEnd > 0 || !(found || anchored);
  }

  private void startThread() {
    threads = withRoom(threads, threadsEnd + 1 + slots);
    threads[threadsEnd] = code[2];
    for (int slot = 0; slot < slots; slot++) {
      threads[threadsEnd + 1 + slot] = slot == 0 ? position : -1;
    }
    threadsEnd += 1 + slots;
  }

  /**
   * Takes a thread down each of its ways, as far as a state that reads. Returns false if it has
   * made a match that ends all the less preferred.
   */
  private boolean follow(int thread, int rune) {
    int depth = 0;
    int state = (int) threads[thread];
    while (true) {
      while (entered[state] != round) {
        entered[state] = round;
        int operation = code[3 * state];
        int operand = code[3 * state + 1];
        int next = code[3 * state + 2];
        // A way ends by staying in its state, which has now been entered.
        switch (operation) {
          case RUNE, SET -> {
            if (operation == RUNE ? operand == rune : has(operand, rune)) {
              survive(thread, next);
            }
          }
          case FORK -> {
            depth = postpone(depth, next, 0);
            state = operand;
          }
          case SAVE -> {
            if (operand < slots) {
              depth = postpone(depth, ~operand, threads[thread + 1 + operand]);
              threads[thread + 1 + operand] = position;
            }
            state = next;
          }
          case ACCEPT -> {
            accept(thread);
            if (!longest || slots == 0) {
              return false;
            }
          }
          default -> state = (places(previous, rune) & operand) != 0 ? next : state;
        }
      }
      do {
        if (depth == 0) {
          return true;
        }
        depth -= 2;
        state = (int) postponed[depth];
        if (state < 0) {
          threads[thread + 1 + ~state] = postponed[depth + 1];
        }
      } while (state < 0);
    }
  }

  private int postpone(int depth, int what, long value) {
    postponed = withRoom(postponed, depth + 2);
    postponed[depth] = what;
    postponed[depth + 1] = value;
    return depth + 2;
  }

  private void survive(int thread, int state) {
    long[] into = withRoom(survivors, survivorsEnd + 1 + slots);
    into[survivorsEnd] = state;
    for (int slot = 1; slot <= slots; slot++) {
      into[survivorsEnd + slot] = threads[thread + slot];
    }
    survivors = into;
    survivorsEnd += 1 + slots;
  }

  /** One thread at most accepts at each position, and it beats whichever accepted earlier. */
  private void accept(int thread) {
    found = true;
    if (slots > 0) {
      System.arraycopy(threads, thread + 1, best, 0, slots);
      best[1] = position;
    }
  }

  private static long[] withRoom(long[] array, int length) {
    return length <= array.length ? array : Arrays.copyOf(array, 2 * length);
  }

  private boolean hasAscii(int set, int rune) {
    return (sets[set + (rune >> 5)] >>> rune & 1) != 0;
  }

  private boolean has(int set, int rune) {
    if (rune < 0x80) {
      return rune >= 0 && hasAscii(set, rune);
    }
    int first = set + SPAN_COUNT + 1;
    int at = Arrays.binarySearch(sets, first, first + 2 * sets[set + SPAN_COUNT], rune);
    // It is the end of a span, or an odd number of ends lie below it.
    return at >= 0 || (~at - first) % 2 == 1;
  }

  private static int places(int before, int after) {
    int places = isWord(before) != isWord(after) ? AT_WORD_EDGE : OFF_WORD_EDGE;
    places |= before == END_OF_TEXT ? AT_TEXT_START | AT_LINE_START : 0;
    places |= before == '\n' ? AT_LINE_START : 0;
    places |= after == END_OF_TEXT ? AT_TEXT_END | AT_LINE_END : 0;
    return places | (after == '\n' ? AT_LINE_END : 0);
  }

  private static boolean isWord(int rune) {
    return rune == '_' || (rune >= 0 && rune < 0x80 && Character.isLetterOrDigit(rune));
  }
}
