package dev.gmpgo.runtime.event;

import org.jspecify.annotations.Nullable;

/** Passes each of the {@link SyncEvents} to two listeners, either of which may be a pair itself. */
final class SyncEventsPair<G> extends SyncEvents<G> {
  private final SyncEvents<G> first;
  private final SyncEvents<G> second;

  SyncEventsPair(SyncEvents<G> first, SyncEvents<G> second) {
    this.first = first;
    this.second = second;
  }

  @Override
  public void spawned(@Nullable G parent, G child) {
    first.spawned(parent, child);
    second.spawned(parent, child);
  }

  @Override
  public void acquire(G g, Object object, long slot) {
    first.acquire(g, object, slot);
    second.acquire(g, object, slot);
  }

  @Override
  public void release(G g, Object object, long slot) {
    first.release(g, object, slot);
    second.release(g, object, slot);
  }

  @Override
  public void overwrite(G g, Object object, long slot) {
    first.overwrite(g, object, slot);
    second.overwrite(g, object, slot);
  }

  @Override
  public void update(G g, Object object, long slot) {
    first.update(g, object, slot);
    second.update(g, object, slot);
  }

  @Override
  public void exchange(G g, Object object, long slot) {
    first.exchange(g, object, slot);
    second.exchange(g, object, slot);
  }

  @Override
  public void rendezvous(G sender, G receiver) {
    first.rendezvous(sender, receiver);
    second.rendezvous(sender, receiver);
  }

  @Override
  public void read(G g, Object object, long slot) {
    first.read(g, object, slot);
    second.read(g, object, slot);
  }

  @Override
  public void write(G g, Object object, long slot) {
    first.write(g, object, slot);
    second.write(g, object, slot);
  }

  @Override
  public void accessedAtomically(G g, Object object, long slot, boolean writes) {
    first.accessedAtomically(g, object, slot, writes);
    second.accessedAtomically(g, object, slot, writes);
  }

  @Override
  public void deadlineSet(@Nullable Deadline timer, long deadlineNanos) {
    first.deadlineSet(timer, deadlineNanos);
    second.deadlineSet(timer, deadlineNanos);
  }

  @Override
  public int races() {
    return first.races() + second.races();
  }

  @Override
  public void locked(G g, Object mutex, boolean shared) {
    first.locked(g, mutex, shared);
    second.locked(g, mutex, shared);
  }

  @Override
  public void unlocked(G g, Object mutex, boolean shared) {
    first.unlocked(g, mutex, shared);
    second.unlocked(g, mutex, shared);
  }

  @Override
  public void made(G g, Object chan, Object elementType) {
    first.made(g, chan, elementType);
    second.made(g, chan, elementType);
  }

  @Override
  public void sent(G g, Object chan, long word, @Nullable Object ref, @Nullable G receiver) {
    first.sent(g, chan, word, ref, receiver);
    second.sent(g, chan, word, ref, receiver);
  }

  @Override
  public void received(G g, Object chan, @Nullable G sender) {
    first.received(g, chan, sender);
    second.received(g, chan, sender);
  }

  @Override
  public void closed(G g, Object chan) {
    first.closed(g, chan);
    second.closed(g, chan);
  }

  @Override
  public void printing(G g) {
    first.printing(g);
    second.printing(g);
  }

  @Override
  public void adding(G g, Object group, long delta) {
    first.adding(g, group, delta);
    second.adding(g, group, delta);
  }

  @Override
  public void beginAside(G g) {
    first.beginAside(g);
    second.beginAside(g);
  }

  @Override
  public void endAside(G g) {
    first.endAside(g);
    second.endAside(g);
  }
}
