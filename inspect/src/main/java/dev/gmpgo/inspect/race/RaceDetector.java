package dev.gmpgo.inspect.race;

import static java.util.Objects.requireNonNull;

import dev.gmpgo.runtime.event.Deadline;
import dev.gmpgo.runtime.event.SyncEvents;
import dev.gmpgo.runtime.sched.G;
import dev.gmpgo.vm.frame.Frame;
import dev.gmpgo.vm.frame.Stack;
import dev.gmpgo.vm.machine.Context;
import dev.gmpgo.vm.machine.Goroutine;
import dev.gmpgo.vm.machine.Machine;
import dev.gmpgo.vm.machine.Observer;
import dev.gmpgo.vm.machine.Probe;
import dev.gmpgo.vm.memory.Covered;
import dev.gmpgo.vm.type.Type;
import dev.gmpgo.vm.value.Slice;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.atomic.AtomicInteger;
import org.jspecify.annotations.Nullable;

/**
 * Checks the accesses of one machine against its happens-before edges. It is both that machine's
 * observer, on an image that has an {@link AccessFilter}, and its listener.
 */
public abstract class RaceDetector extends SyncEvents<G> implements Observer {
  /** Races whose accesses agree in this many frames are one. */
  private static final int FRAMES_COMPARED = 4;

  private final Shadows shadows = new Shadows();
  private final Chains chains = new Chains();

  @SuppressWarnings("this-escape") // It is only stored.
  private final Locations<Task> locations = new Locations<>(new Checks());

  private final Touches<Task> touches = new Touches<>(locations);

  private final AtomicInteger tasks = new AtomicInteger();
  private final Set<Long> reported = ConcurrentHashMap.newKeySet();

  /** Until there is a second goroutine or a timer, every access precedes all that they will do. */
  private volatile boolean concurrent;

  /** Called once for each distinct race, on the thread that makes its latest access. */
  protected abstract void found(Race race);

  /** The machine that it observes. */
  protected abstract Machine machine();

  /** Whether accesses have begun to be checked. */
  protected final boolean isConcurrent() {
    return concurrent;
  }

  /** Called before a new goroutine can run. */
  protected void started(Task task, @Nullable Task parent) {}

  @Override
  public final void before(Context context, Frame frame, int pc) {
    if (concurrent) {
      touches.report(task(context.g), frame, pc);
    }
  }

  @Override
  public final void touching(
      Context context, Probe probe, @Nullable Object value, long bound, @Nullable Type type) {
    touches.report(task(context.g), probe, value, bound, type);
  }

  @Override
  public final void filled(Context context, Slice slice, long count) {
    if (concurrent) {
      locations.elements(task(context.g), slice, null, 0, count, /* writes= */ true);
    }
  }

  @Override
  public final void ended(Context context) {
    // A synctest bubble still has its members release what they knew.
    if (context.g.group == null) {
      task(context.g).retire();
    }
  }

  @Override
  public final void spawned(@Nullable G parent, G child) {
    Task creator = parent == null ? null : task(parent);
    int number = tasks.getAndIncrement();
    Stack origin = creator == null ? null : creator.g.stack();
    Task task = new Task(number, (Goroutine) child, origin, chains);
    if (creator != null) {
      task.learn(creator.publish());
    }
    Task.OF_G.set(child, task);
    started(task, creator);
    if (number > 1 || (number == 1 && !isFirstTest(task.g))) {
      becomeConcurrent();
    }
  }

  @Override
  public void deadlineSet(@Nullable Deadline timer, long deadlineNanos) {
    if (timer != null) {
      becomeConcurrent();
    }
  }

  @Override
  public final void acquire(G g, Object object, long slot) {
    task(g).learn(shadows.of(object, slot).clock(inPage(slot)));
  }

  @Override
  public final void release(G g, Object object, long slot) {
    shadows.of(object, slot).release(inPage(slot), task(g).publish());
  }

  @Override
  public final void exchange(G g, Object object, long slot) {
    Task task = task(g);
    Shadow shadow = shadows.of(object, slot);
    Clock held = shadow.clock(inPage(slot));
    shadow.setClock(inPage(slot), task.publish());
    task.learn(held);
  }

  @Override
  public final void rendezvous(G sender, G receiver) {
    task(sender).meet(task(receiver));
  }

  @Override
  public final void read(G g, Object object, long slot) {
    access(task(g), object, Math.max(slot, 0), /* writes= */ false, /* atomic= */ false);
  }

  @Override
  public final void write(G g, Object object, long slot) {
    access(task(g), object, Math.max(slot, 0), /* writes= */ true, /* atomic= */ false);
  }

  @Override
  public final void accessedAtomically(G g, Object object, long slot, boolean writes) {
    if (!Covered.isView(object)) {
      access(task(g), object, slot, writes, /* atomic= */ true);
    } else if (concurrent) {
      for (Covered covered : Covered.by(object, (int) slot, 1)) {
        accessUnderView(task(g), covered, writes, /* atomic= */ true);
      }
    }
  }

  @Override
  public final void update(G g, Object object, long slot) {
    if (concurrent) {
      Access access = stamp(task(g), /* writes= */ true, /* atomic= */ true, Covered.WHOLE);
      check(object, access, shadows.of(object, slot).update(inPage(slot), access));
    } else {
      release(g, object, slot);
    }
  }

  @Override
  public final void beginAside(G g) {
    task(g).beginAside();
  }

  @Override
  public final void endAside(G g) {
    task(g).endAside();
  }

  /**
   * For an exact {@link #overwrite}, on one thread: the variable holds what {@code g} knows, and no
   * more.
   */
  protected final void replace(G g, Object object, long slot) {
    shadows.of(object, slot).setClock(inPage(slot), task(g).publish());
  }

  final int distinctRaces() {
    return reported.size();
  }

  final void access(Task task, Object object, long slot, boolean writes, boolean atomic) {
    if (concurrent) {
      Shadow shadow = shadows.of(object, slot);
      int at = inPage(slot);
      if (!shadow.isRepeat(at, task, writes, atomic)) {
        Access access = stamp(task, writes, atomic, Covered.WHOLE);
        check(object, access, shadow.record(at, at + 1, access));
      }
    }
  }

  private void accessUnderView(Task task, Covered covered, boolean writes, boolean atomic) {
    Access access = stamp(task, writes, atomic, covered.bytes());
    accessRange(access, covered.owner(), covered.first(), covered.count());
  }

  private void accessRange(Access access, Object object, int first, int count) {
    for (int done = 0, length; done < count; done += length) {
      int at = inPage(first + done);
      length = Math.min(count - done, Shadow.PAGE_SLOTS - at);
      check(object, access, shadows.of(object, first + done).record(at, at + length, access));
    }
  }

  /** Package testing only waits for a test, so that one is as much alone as main was. */
  private static boolean isFirstTest(Goroutine g) {
    return g.creator != null && g.creator.name().startsWith("testing.");
  }

  private void becomeConcurrent() {
    if (!concurrent) {
      machine().firesProbes = true;
      concurrent = true;
    }
  }

  private static Task task(G g) {
    return requireNonNull(Task.OF_G.get(g));
  }

  private static Access stamp(Task task, boolean writes, boolean atomic, int bytes) {
    Stack top = requireNonNull(task.g.stack());
    return new Access(
        task, top.function.stub == null ? top : requireNonNull(top.caller), writes, atomic, bytes);
  }

  private void check(Object object, Access access, @Nullable Access rival) {
    if (rival != null && reported.add(fingerprint(access.stack) + fingerprint(rival.stack))) {
      found(new Race(object, access, rival));
    }
  }

  private static long fingerprint(Stack innermost) {
    long hash = 1;
    Stack at = innermost;
    for (int i = 0; i < FRAMES_COMPARED && at != null; at = at.caller) {
      if (at != innermost && at.function.code.header.wrapper()) {
        continue; // Whether it still has a frame depends on the tier.
      }
      i++;
      hash = (hash + ((long) at.function.id << 32) + at.line()) * 0x9e3779b97f4a7c15L;
      hash ^= hash >>> 29;
    }
    return hash;
  }

  /** The runtime numbers a channel's own variable -1, which stays so on the first page. */
  private static int inPage(long slot) {
    return (int) (slot % Shadow.PAGE_SLOTS);
  }

  private final class Checks implements Locations.Sink<Task> {
    @Override
    public void slot(Task task, Object owner, int slot, boolean writes) {
      access(task, owner, slot, writes, /* atomic= */ false);
    }

    @Override
    public void range(Task task, Object owner, int first, int count, boolean writes) {
      accessRange(stamp(task, writes, /* atomic= */ false, Covered.WHOLE), owner, first, count);
    }

    @Override
    public void underView(Task task, Covered covered, boolean writes) {
      accessUnderView(task, covered, writes, /* atomic= */ false);
    }
  }
}
