package dev.gmpgo.engine.debug.history;

import static java.util.Objects.requireNonNull;

import java.util.Arrays;
import java.util.List;
import java.util.function.IntConsumer;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/**
 * Takes and restores the snapshots of one machine, each from the one before.
 *
 * <p>To follow references is slow, and to compare a list of objects with what they held is fast,
 * and can use every core. So a snapshot compares all the pages of the last, copies those that have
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

  private static final int FEWEST_PAGES_TO_SHARE_OUT = 512;

  /** To walk so much costs little. */
  private static final long SMALL_BYTES = 32 << 20;

  private final Shapes shapes = new Shapes();
  private Register register = new Register();

  /** What the machine last was, if the register has just its objects; otherwise null. */
  private @Nullable Snapshot base;

  private int lineage;

  /** The lineage's size when it began, or when it last proved to be worth keeping. */
  private long provenBytes;

  /** Whether it began because the one before was mostly garbage, as this one then may be. */
  private boolean expectsGarbage;

  private long comparingNanos;
  private long recurringNanos;

  /**
   * How much of the last snapshot's time taking fewer would save. An object that lasts is found
   * only once, however many there are.
   */
  long recurringNanos() {
    return recurringNanos;
  }

  /** Lets go of every object, but for those that the snapshots which are still held have. */
  void forget() {
    base = null;
    register = new Register();
  }

  Snapshot take(List<Object> roots, long mostBytes) throws RefusedException {
    long startNanos = System.nanoTime();
    Snapshot former = base;
    base = null; // Should this fail, the register has objects that no page has.
    Snapshot taken = former == null ? afresh(roots, mostBytes) : afreshIfSmaller(roots, former);
    base = taken != null ? taken : following(requireNonNull(former), roots, mostBytes);
    recurringNanos =
        taken != null || expectsGarbage ? System.nanoTime() - startNanos : comparingNanos;
    return base;
  }

  private Snapshot afresh(List<Object> roots, long mostBytes) throws RefusedException {
    Register fresh = new Register();
    Page[] pages = found(new Census(shapes, fresh), roots, mostBytes);
    register = fresh;
    Snapshot first = new Snapshot(pages, ++lineage, fresh.size());
    provenBytes = first.bytes();
    return first;
  }

  /**
   * Each time that a lineage has doubled, tries a new one, and gives up once that is not much
   * smaller. So a heap that only grows is not walked again and again.
   */
  private @Nullable Snapshot afreshIfSmaller(List<Object> roots, Snapshot former) {
    long bytes = former.bytes();
    if (bytes < (expectsGarbage ? 1.5 : 2) * provenBytes) {
      return null;
    }
    try {
      Snapshot first = afresh(roots, expectsGarbage || bytes < SMALL_BYTES ? bytes : bytes / 3);
      expectsGarbage = true;
      return first;
    } catch (RefusedException notSmaller) {
      register.reclaimStructs();
      provenBytes = bytes;
      expectsGarbage = false;
      return null;
    }
  }

  private Snapshot following(Snapshot former, List<Object> roots, long mostBytes)
      throws RefusedException {
    long startNanos = System.nanoTime();
    Census census = new Census(shapes, register);
    Page[] known = refreshed(former.pages);
    for (int i = 0; i < known.length; i++) {
      if (known[i] != former.pages[i]) {
        known[i].showChanges(former.pages[i], census);
      }
    }
    comparingNanos = System.nanoTime() - startNanos;
    Page[] found = found(census, roots, mostBytes - former.bytes());
    Page[] pages = Arrays.copyOf(known, known.length + found.length);
    System.arraycopy(found, 0, pages, known.length, found.length);
    return new Snapshot(pages, lineage, register.size());
  }

  private static Page[] found(Census census, List<Object> roots, long mostBytes)
      throws RefusedException {
    roots.forEach(census::reach);
    return refreshed(census.finish(mostBytes).toArray(new Page[0]));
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
    if (base != null && snapshot.lineage == lineage) {
      register.cutTo(snapshot.objects);
      base = snapshot;
    } else {
      forget();
    }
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
