package dev.gmpgo.runtime.sched;

import dev.gmpgo.runtime.host.SimulatedHost;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** One queue and one running G, as in G-M with a single permit, but a {@link Picker} chooses. */
final class PickingScheduler extends GmScheduler {
  private final Picker picker;
  private final SimulatedHost host;
  private final List<G> runnable = new ArrayList<>();

  PickingScheduler(Sched sched, Picker picker, SimulatedHost host) {
    super(sched);
    this.picker = picker;
    this.host = host;
  }

  @Override
  boolean handsOffAtOnce() {
    return false;
  }

  @Override
  boolean isSerial() {
    return true;
  }

  @Override
  @Nullable G takeAndUnlock() {
    runnable.clear();
    int count = sched.global.size;
    sched.global.copyEnds(Picker.WINDOW, runnable);
    sched.unlock();
    long deadline = picker.nextDeadline(timers.earliestNanos);
    boolean hasTimer = deadline != Alarm.NEVER;
    long timerInNanos = hasTimer ? Math.max(0, deadline - host.now()) : deadline;
    int choice = picker.pick(runnable, count, timerInNanos);
    if (choice == Picker.FIRE_TIMER && hasTimer) {
      host.advanceTo(deadline);
      return null;
    }
    G g = runnable.get(choice);
    sched.lock();
    sched.global.remove(g, /* isNearHead= */ choice < Picker.WINDOW);
    sched.unlock();
    return g;
  }
}
