package dev.gmpgo.runtime;

import dev.gmpgo.runtime.Events.Move;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * Lets a person at a prompt look into a live runtime, and get a goroutine out of a hopeless wait.
 */
public final class Probe {
  private final Sched sched;

  public Probe(GoRuntime runtime) {
    this.sched = runtime.sched;
  }

  /** Whether the run would be deadlocked if nobody had a {@link GoRuntime#hold} on it. */
  public boolean isAsleep() {
    sched.lock();
    boolean asleep = sched.nothingCanWake();
    sched.unlock();
    return asleep;
  }

  /** A line for the global queue, each P and each M. Nothing is stopped, so they may disagree. */
  public List<String> describe() {
    List<String> lines = new ArrayList<>();
    sched.lock();
    lines.add("global queue: " + sched.globalSize);
    for (P p : sched.allp) {
      M m = p.m;
      G next = p.runq.peekNext();
      lines.add(
          "P"
              + p.id
              + ": "
              + (m == null ? "idle" : "on M" + m.id)
              + ", runnext "
              + (next == null ? "empty" : "G" + next.id)
              + ", queue "
              + p.runq.size()
              + ", timers "
              + p.timers.size());
    }
    for (M m : sched.allm) {
      lines.add("M" + m.id + ": " + activity(m));
      if (m.id == Sched.SYSMON_ID - 1) {
        lines.add("M" + Sched.SYSMON_ID + ": sysmon");
      }
    }
    sched.unlock();
    return lines;
  }

  private static String activity(M m) {
    G g = m.curg;
    String name = g == null ? "a goroutine" : "G" + g.id;
    return switch (m.state) {
      case M.RUNNING -> "running " + name;
      case M.CALLING -> "in a blocking call of " + name;
      case M.IDLE -> "idle";
      case M.LOCKED -> "waiting for the goroutine that is locked to it";
      case M.POLLING -> "waiting for the next timer or the network";
      default -> m.spinning ? "spinning" : "looking for work";
    };
  }

  /** The channel, if the body that has just returned to {@code m} is to park on one alone. */
  public static @Nullable Chan channelAwaitedOn(M m) {
    return m.parkLock instanceof Chan c ? c : null;
  }

  /**
   * Makes a G that is parked on channels runnable, though its operation has not happened: its body
   * must not go on from there. Returns false for any other G. The world must be stopped.
   *
   * @param awaited what {@link #channelAwaitedOn} gave when the G last stopped
   */
  public boolean evict(G g, @Nullable Chan awaited) {
    switch (g.waitReason()) {
      case CHAN_RECEIVE_NIL, CHAN_SEND_NIL, SELECT_NO_CASES -> {}
      case CHAN_RECEIVE, CHAN_SEND, SELECT -> {
        if (g.selectCases != null) {
          g.selectDone = true;
          g.chosen = -1;
        } else if (awaited != null) {
          awaited.withdraw(g, g.waitReason() == WaitReason.CHAN_SEND);
        }
      }
      default -> {
        return false;
      }
    }
    sched.lock();
    g.status = G.RUNNABLE;
    sched.addGlobal(Events.NONE, g, Move.READIED);
    sched.unlock();
    return true;
  }
}
