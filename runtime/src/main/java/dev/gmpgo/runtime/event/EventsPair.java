package dev.gmpgo.runtime.event;

import org.jspecify.annotations.Nullable;

/** Passes each of the {@link Events} to two listeners, either of which may be a pair itself. */
final class EventsPair<G> extends Events<G> {
  private final Events<G> first;

  /** Only an {@link EventsSocket} changes it. */
  volatile Events<G> second;

  EventsPair(Events<G> first, Events<G> second) {
    this.first = first;
    this.second = second;
  }

  @Override
  public void began(ObservedRun run) {
    first.began(run);
    second.began(run);
  }

  @Override
  public void ended(int status) {
    first.ended(status);
    second.ended(status);
  }

  @Override
  public void procsSet(int m, int procs) {
    first.procsSet(m, procs);
    second.procsSet(m, procs);
  }

  @Override
  public void created(int m, G g) {
    first.created(m, g);
    second.created(m, g);
  }

  @Override
  public void queued(int m, G g, Place place, int p, Move why) {
    first.queued(m, g, place, p, why);
    second.queued(m, g, place, p, why);
  }

  @Override
  public void running(int m, int p, G g, Source from) {
    first.running(m, p, g, from);
    second.running(m, p, g, from);
  }

  @Override
  public void stopped(int m, G g, Stop why) {
    first.stopped(m, g, why);
    second.stopped(m, g, why);
  }

  @Override
  public void parked(int m, G g, WaitReason reason, @Nullable Object on) {
    first.parked(m, g, reason, on);
    second.parked(m, g, reason, on);
  }

  @Override
  public void readied(int m, G g, Waker waker, @Nullable G by) {
    first.readied(m, g, waker, by);
    second.readied(m, g, waker, by);
  }

  @Override
  public void overflowed(int m, int p, int count) {
    first.overflowed(m, p, count);
    second.overflowed(m, p, count);
  }

  @Override
  public void tookBatch(int m, int p, int count, int available) {
    first.tookBatch(m, p, count, available);
    second.tookBatch(m, p, count, available);
  }

  @Override
  public void stole(int m, int p, int victim, int count, int available, Place from) {
    first.stole(m, p, victim, count, available, from);
    second.stole(m, p, victim, count, available, from);
  }

  @Override
  public void preemptionRequested(int p, int holder, long sliceNanos) {
    first.preemptionRequested(p, holder, sliceNanos);
    second.preemptionRequested(p, holder, sliceNanos);
  }

  @Override
  public void callEntered(int m, int p, G g) {
    first.callEntered(m, p, g);
    second.callEntered(m, p, g);
  }

  @Override
  public void callReturned(int m, G g, boolean keptP) {
    first.callReturned(m, g, keptP);
    second.callReturned(m, g, keptP);
  }

  @Override
  public void retook(int m, int p, int caller) {
    first.retook(m, p, caller);
    second.retook(m, p, caller);
  }

  @Override
  public void handedOff(int m, int p, int to, Cause why) {
    first.handedOff(m, p, to, why);
    second.handedOff(m, p, to, why);
  }

  @Override
  public void acquiredP(int m, int p) {
    first.acquiredP(m, p);
    second.acquiredP(m, p);
  }

  @Override
  public void releasedP(int m, int p) {
    first.releasedP(m, p);
    second.releasedP(m, p);
  }

  @Override
  public void threadCreated(int m, int created, int p, Cause why) {
    first.threadCreated(m, created, p, why);
    second.threadCreated(m, created, p, why);
  }

  @Override
  public void threadWoken(int m, int woken, int p, Cause why) {
    first.threadWoken(m, woken, p, why);
    second.threadWoken(m, woken, p, why);
  }

  @Override
  public void spinning(int m, boolean spinning) {
    first.spinning(m, spinning);
    second.spinning(m, spinning);
  }

  @Override
  public void threadParked(int m, Rest where) {
    first.threadParked(m, where);
    second.threadParked(m, where);
  }

  @Override
  public void threadEnded(int m) {
    first.threadEnded(m);
    second.threadEnded(m);
  }

  @Override
  public void worldStopped(int m) {
    first.worldStopped(m);
    second.worldStopped(m);
  }

  @Override
  public void worldStarted(int m) {
    first.worldStarted(m);
    second.worldStarted(m);
  }
}
