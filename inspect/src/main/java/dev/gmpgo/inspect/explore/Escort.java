package dev.gmpgo.inspect.explore;

import dev.gmpgo.runtime.event.Deadline;
import dev.gmpgo.runtime.event.Stop;
import dev.gmpgo.runtime.event.SyncEvents;
import dev.gmpgo.runtime.sched.G;
import dev.gmpgo.vm.frame.Frame;
import dev.gmpgo.vm.machine.Context;
import dev.gmpgo.vm.machine.Observer;
import org.jspecify.annotations.Nullable;

/** Stands before the {@link Monitor} of a coarse run, and keeps from it all that is for races. */
final class Escort extends SyncEvents<G> implements Observer {
  private final Monitor monitor;
  private final Outcome outcome;

  Escort(Monitor monitor, Outcome outcome) {
    this.monitor = monitor;
    this.outcome = outcome;
  }

  @Override
  public @Nullable Stop hold(Context context, Frame frame, int pc) {
    return monitor.hold(context, frame, pc);
  }

  @Override
  public void spawned(@Nullable G parent, G child) {
    monitor.spawned(parent, child);
  }

  @Override
  public void deadlineSet(@Nullable Deadline timer, long deadlineNanos) {
    monitor.deadlineSet(timer, deadlineNanos);
  }

  @Override
  public void sent(G g, Object chan, long word, @Nullable Object ref, @Nullable G receiver) {
    monitor.sent(g, chan, word, ref, receiver);
  }

  @Override
  public void received(G g, Object chan, @Nullable G sender) {
    monitor.received(g, chan, sender);
  }

  @Override
  public void locked(G g, Object mutex, boolean shared) {
    monitor.locked(g, mutex, shared);
  }

  @Override
  public void unlocked(G g, Object mutex, boolean shared) {
    monitor.unlocked(g, mutex, shared);
  }

  @Override
  public void acquire(G g, Object object, long slot) {
    outcome.acquisitions++;
  }
}
