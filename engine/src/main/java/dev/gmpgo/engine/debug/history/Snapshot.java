package dev.gmpgo.engine.debug.history;

/**
 * What every object of a machine held at one moment. Restoring writes that back into the same
 * objects, so none changes its identity, and those made since are simply forgotten.
 */
final class Snapshot {
  /** One that was made from another has the successors of that one's first, in the same order. */
  final Page[] pages;

  /** Alike in those that were made from one another. */
  final int lineage;

  /** How many objects the register of its lineage then had. */
  final int objects;

  Snapshot(Page[] pages, int lineage, int objects) {
    this.pages = pages;
    this.lineage = lineage;
    this.objects = objects;
  }

  long bytes() {
    long bytes = 0;
    for (Page page : pages) {
      bytes += page.bytes();
    }
    return bytes;
  }

  /** Those that it does not share with an earlier one. */
  long bytesBeyond(Snapshot earlier) {
    long bytes = 0;
    for (int i = 0; i < pages.length; i++) {
      bytes += i < earlier.pages.length && earlier.pages[i] == pages[i] ? 0 : pages[i].bytes();
    }
    return bytes;
  }
}
