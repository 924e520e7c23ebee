package dev.gmpgo.engine.debug.history;

import java.util.Arrays;
import java.util.List;
import java.util.function.IntConsumer;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/**
 * Takes and restores the snapshots of one machine, each from the one before.
 *
 * <p>To follow references is slow, and to compare a list of objects with what they held is fast, and
 * can use every core. So a snapshot compares all the pages of the last, copies those that have
 * changed, and follows only the references that are new. It cannot tell which objects have become
 * garbage, so now and then a new lineage begins from the roots.
 *
 * <p>Fields are found by reflection, and no write has to be reported, so that no class of the
 * machine has to know of this, and none that is added can be left out. What is not understood is
 * refused.
 */
final class Snapshots {
  /** The machine is too large to save, or holds something of Java's that cannot be saved. */
  static final class RefusedException extends Exception {
    private static final long serialVersionUID = 1;

    RefusedException(String reason) {
      super(reason);
    }
  }

  /** About how many objects can be compared in the time that it takes to find and copy one. */
  private static final int COMPARED_PER_FOUND = 8;

  private static final int FEWEST_PAGES_TO_SHARE_OUT = 512;

  private final Shapes shapes = new Shapes();
  private Register register = new Register();

  /** What the machine last was, if the register has just its objects; otherwise null. */
  private @Nullable Snapshot base;

  private int lineage;

  /** How many objects the lineage began with, and how many more the last snapshot found. */
  private int founders;

  private int lastFound;

  /** How many comparisons the lineage has made of later objects, which may all be garbage. */
  private long comparedInDoubt;

  /** Lets go of every object, but for those that the snapshots which are still held have. */
  void forget() {
    base = null;
    register = new Register();
    lineage++;
  }

  Snapshot take(List<Object> roots, long mostBytes) throws RefusedException {
    if (base == null || isWorthBeginningAgain(base, mostBytes)) {
      forget();
    }
    Snapshot former = base;
    base = null; // Should this fail, the register has objects that no page has.
    Census census = new Census(shapes, register);
    Page[] known = former == null ? new Page[0] : refreshed(former.pages);
    for (int i = 0; former != null && i < known.length; i++) {
      if (known[i] != former.pages[i]) {
        known[i].showChanges(former.pages[i], census);
      }
    }
    roots.forEach(census::reach);
    long leftBytes = mostBytes - (former == null ? 0 : former.bytes());
    Page[] found = refreshed(census.finish(leftBytes).toArray(new Page[0]));
    Page[] pages = Arrays.copyOf(known, known.length + found.length);
    System.arraycopy(found, 0, pages, known.length, found.length);
    founders = former == null ? register.size() : founders;
    lastFound = former == null ? 0 : register.size() - former.objects;
    comparedInDoubt = former == null ? 0 : comparedInDoubt + former.objects - founders;
    base = new Snapshot(pages, lineage, register.size());
    return base;
  }

  /** No later one may be restored afterwards. */
  void restore(Snapshot snapshot) {
    Page[] pages = snapshot.pages;
    forEachIndex(
        pages.length,
        i -> {
          if (!(pages[i] instanceof Contents)) {
            pages[i].restore();
          }
        });
    // The fields of a container's elements may decide their places in it.
    Arrays.stream(pages).filter(Contents.class::isInstance).forEach(Page::restore);
    if (snapshot.lineage == lineage) {
      register.cutTo(snapshot.objects);
      base = snapshot;
    } else {
      forget();
    }
  }

  /** It is if most objects are new each time anyway, or if garbage may have cost as much. */
  private boolean isWorthBeginningAgain(Snapshot last, long mostBytes) {
    return lastFound > founders
        || comparedInDoubt > (long) COMPARED_PER_FOUND * last.objects
        || (last.objects > founders + founders / 2 && last.bytes() > mostBytes / 2);
  }

  private static Page[] refreshed(Page[] pages) {
    Page[] now = new Page[pages.length];
    forEachIndex(pages.length, i -> now[i] = pages[i].refreshed());
    return now;
  }

  private static void forEachIndex(int pages, IntConsumer action) {
    IntStream all = IntStream.range(0, pages);
    (pages < FEWEST_PAGES_TO_SHARE_OUT ? all : all.parallel()).forEach(action);
  }
}
