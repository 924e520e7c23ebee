package dev.gmpgo.engine.soak;

import dev.gmpgo.runtime.event.Events;
import dev.gmpgo.runtime.event.Stop;
import dev.gmpgo.runtime.event.WaitReason;
import dev.gmpgo.runtime.sched.G;
import dev.gmpgo.runtime.sched.GLocal;
import java.util.Queue;
import java.util.concurrent.ConcurrentLinkedQueue;
import java.util.concurrent.atomic.AtomicReference;

/** Follows each goroutine from state to state, and notes every step that cannot be. */
final class Ledger extends Events<G> {
  private static final GLocal<Account> ACCOUNT = new GLocal<>();

  private enum State {
    RUNNABLE,
    RUNNING,
    WAITING,
    DEAD
  }

  private static final class Account {
    final AtomicReference<State> state = new AtomicReference<>(State.RUNNABLE);

    void move(G g, State from, State to, Queue<String> faults) {
      State was = state.getAndSet(to);
      if (was != from && faults.size() < 10) {
        faults.add("G" + g.id() + " became " + to + " while " + was);
      }
    }
  }

  final Queue<String> faults = new ConcurrentLinkedQueue<>();
  private final Standstill standstill;

  Ledger(Standstill standstill) {
    this.standstill = standstill;
  }

  @Override
  public void created(int m, G g) {
    ACCOUNT.set(g, new Account());
  }

  @Override
  public void running(int m, int p, G g, Source from) {
    move(g, State.RUNNABLE, State.RUNNING);
    standstill.holdIfAsked();
  }

  @Override
  public void stopped(int m, G g, Stop why) {
    move(g, State.RUNNING, why == Stop.FINISHED ? State.DEAD : State.RUNNABLE);
  }

  @Override
  public void parked(int m, G g, WaitReason reason, Object on) {
    boolean isNewCoroutine = reason == WaitReason.COROUTINE && state(g) == State.RUNNABLE;
    move(g, isNewCoroutine ? State.RUNNABLE : State.RUNNING, State.WAITING);
  }

  @Override
  public void readied(int m, G g, Waker waker, G by) {
    move(g, State.WAITING, State.RUNNABLE);
  }

  @Override
  public void callReturned(int m, G g, boolean keptP) {
    move(g, State.RUNNING, State.RUNNABLE);
  }

  private static State state(G g) {
    return ACCOUNT.get(g).state.get();
  }

  private void move(G g, State from, State to) {
    ACCOUNT.get(g).move(g, from, to, faults);
  }
}
