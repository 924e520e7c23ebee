package dev.gmpgo.runtime.event;

import org.jspecify.annotations.Nullable;

/**
 * Hears the happens-before edges of Go's memory model, for a race detector, and what becomes of
 * channels, locks and WaitGroups. With no listener, each costs a null test.
 *
 * <p>A synchronisation variable is an object, compared by identity, and a slot in it. The G that a
 * call names is the running one, or one that is parked and that the caller is about to ready. A
 * release is reported before it can be observed, and an acquire after the observation.
 *
 * @param <G> the scheduler's class of goroutines
 */
public abstract class SyncEvents<G> {
  /** {@code child} is new. Everything that {@code parent} has done happens before it. */
  public void spawned(@Nullable G parent, G child) {}

  /** {@code g} learns everything released into the variable. */
  public void acquire(G g, Object object, long slot) {}

  /** The variable gains everything that {@code g} knows, and keeps what it had. */
  public void release(G g, Object object, long slot) {}

  /**
   * An atomic store, whose readers need learn nothing from the stores before it. Only a listener on
   * one thread may forget those: elsewhere a load of the old value may have yet to report.
   */
  public void overwrite(G g, Object object, long slot) {
    release(g, object, slot);
  }

  /**
   * {@code g} learns what the variable holds, and replaces that: a slot of a channel's buffer. The
   * channel's lock is held, as for each of its releases.
   */
  public void exchange(G g, Object object, long slot) {}

  /** Each learns everything that the other knows: an unbuffered channel. */
  public void rendezvous(G sender, G receiver) {}

  /** Counts as a plain read in Go's detector: a send, or the first Add of a WaitGroup. */
  public void read(G g, Object object, long slot) {}

  /** Counts as a plain write in Go's detector: a close, or the first Wait of a WaitGroup. */
  public void write(G g, Object object, long slot) {}

  /** An operation of sync/atomic: a store before its release, or a load after its acquire. */
  public void accessedAtomically(G g, Object object, long slot, boolean writes) {}

  /**
   * An atomic operation is about to read the variable and change it: a write, and a release. An
   * {@link #acquire} follows it.
   */
  public void update(G g, Object object, long slot) {
    accessedAtomically(g, object, slot, /* writes= */ true);
    release(g, object, slot);
  }

  /** A timer, or with null a sleep, is to end at this time. A timer's may be repeated. */
  public void deadlineSet(@Nullable Deadline timer, long deadlineNanos) {}

  /** How many data races have been reported, for package testing. */
  public int races() {
    return 0;
  }

  /** {@code g} now holds a Mutex or an RWMutex; {@code shared} for a reader. */
  public void locked(G g, Object mutex, boolean shared) {}

  /** {@code g}, which need not be the holder, unlocks. */
  public void unlocked(G g, Object mutex, boolean shared) {}

  /** A make of Go code. The runtime knows no types: {@code elementType} is its embedder's. */
  public void made(G g, Object chan, Object elementType) {}

  /**
   * Under the channel's lock, as are the next two: a value has gone straight to {@code receiver},
   * or with none into the buffer.
   */
  public void sent(G g, Object chan, long word, @Nullable Object ref, @Nullable G receiver) {}

  /** {@code g} has the value, straight from {@code sender} or with none from the buffer. */
  public void received(G g, Object chan, @Nullable G sender) {}

  public void closed(G g, Object chan) {}

  /** {@code g} is about to add to a WaitGroup's count. */
  public void adding(G g, Object group, long delta) {}

  /** {@code g} is about to write to a standard stream, on this thread. */
  public void printing(G g) {}

  /** What {@code g} acquires from here on orders only what it does until {@link #endAside}. */
  public void beginAside(G g) {}

  public void endAside(G g) {}

  /** A listener that tells this one, and then {@code next}. */
  public final SyncEvents<G> andThen(SyncEvents<G> next) {
    return new SyncEventsPair<>(this, next);
  }
}
