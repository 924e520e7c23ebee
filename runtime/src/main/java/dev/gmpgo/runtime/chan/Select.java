package dev.gmpgo.runtime.chan;

import dev.gmpgo.runtime.chan.Chan.Use;
import dev.gmpgo.runtime.event.WaitReason;
import dev.gmpgo.runtime.lock.LockSet;
import dev.gmpgo.runtime.sched.Alternative;
import dev.gmpgo.runtime.sched.G;
import dev.gmpgo.runtime.sched.M;
import dev.gmpgo.runtime.sched.Picker;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/**
 * A select statement. One object serves every select that its M runs. Cases are numbered from 0 as
 * they are added; no Go code may run between {@link #begin} and {@link #run}.
 *
 * <p>Most selects find a case ready, so a first pass takes one lock at a time. Only to conclude
 * that none is ready must all be held, and they are taken in order of channel id.
 */
public final class Select implements LockSet {
  private static final int FIRST_CASES = 8;

  private final M m;
  private int cases;
  private @Nullable Chan[] chans = new Chan[FIRST_CASES];
  private boolean[] sends = new boolean[FIRST_CASES];
  private long[] words = new long[FIRST_CASES];
  private @Nullable Object[] refs = new Object[FIRST_CASES];

  /** The cases whose channel is not nil, in the order in which they are tried. */
  private int[] pollOrder = new int[FIRST_CASES];

  private int live;

  /** Whether any channel may want to hear of its use. */
  private boolean anySubclass;

  /** The distinct channels, by id, while they are locked. */
  private @Nullable Chan[] locked = new Chan[FIRST_CASES];

  private int lockedCount;

  public Select(M m) {
    this.m = m;
  }

  /** Starts a statement. */
  public Select begin() {
    clear();
    return this;
  }

  public void addReceive(@Nullable Chan c) {
    add(c, false);
  }

  public void addSend(@Nullable Chan c, long word, @Nullable Object ref) {
    int index = add(c, true);
    words[index] = word;
    refs[index] = ref;
    if (c != null) {
      c.noteSendAttempt(m);
    }
  }

  /** Returns whether the G must park. Either way {@link G#chosen} comes next. */
  public boolean run(boolean hasDefault) {
    G g = m.current();
    if (anySubclass) {
      announceUses(g);
    }
    G served = m.picker != null && isOrderedBy(m.picker) ? null : tryEachAlone(g);
    if (served == null) {
      served = decideUnderAllLocks(g, hasDefault);
    }
    clear();
    if (served != null) {
      Chan.readyPartner(m, g, served);
    }
    return served == null;
  }

  /** The channels of the select that {@code g} is parked in. Only while the world is stopped. */
  public static List<Chan> channelsAwaitedBy(G g) {
    List<Chan> awaited = new ArrayList<>();
    for (Alternative a = g.alternatives(); a != null; a = a.sibling()) {
      awaited.add(((SelectCase) a).chan);
    }
    return awaited;
  }

  /** As in Go, a select of one case counts as the plain operation. */
  private void announceUses(G g) {
    Use use = cases > 1 ? Use.SELECT : sends[0] ? Use.SEND : Use.RECEIVE;
    for (int i = 0; i < live; i++) {
      chan(pollOrder[i]).beforeUse(g, use);
    }
  }

  /** Forgets the cases, and the values that they hold. */
  private void clear() {
    for (int i = 0; i < cases; i++) {
      chans[i] = null;
      refs[i] = null;
    }
    cases = 0;
    live = 0;
    anySubclass = false;
  }

  /**
   * Releases the locks of {@link #lockAll}. Another M may resume a parked G after the first, but it
   * withdraws each case under that case's lock.
   */
  @Override
  public void unlockAll() {
    for (int i = 0; i < lockedCount; i++) {
      Objects.requireNonNull(locked[i]).unlock();
      locked[i] = null;
    }
    lockedCount = 0;
  }

  private int add(@Nullable Chan c, boolean send) {
    if (cases == chans.length) {
      grow();
    }
    int index = cases++;
    chans[index] = c;
    sends[index] = send;
    if (c != null) {
      pollOrder[live++] = index;
      anySubclass |= c.getClass() != Chan.class;
    }
    return index;
  }

  private void grow() {
    int length = cases * 2;
    chans = Arrays.copyOf(chans, length);
    sends = Arrays.copyOf(sends, length);
    words = Arrays.copyOf(words, length);
    refs = Arrays.copyOf(refs, length);
    pollOrder = Arrays.copyOf(pollOrder, length);
    locked = new Chan[length];
  }

  /** Puts first the case that the picker chooses of those that look ready, if it is to choose. */
  private boolean isOrderedBy(Picker picker) {
    if (live < 2 || !picker.choosesCases()) {
      return false;
    }
    int ready = 0;
    for (int i = 0; i < live; i++) {
      int index = pollOrder[i];
      if (sends[index] ? chan(index).maySend() : chan(index).mayReceive()) {
        swap(i, ready++);
      }
    }
    swap(0, ready > 1 ? picker.choose(ready) : 0);
    return true;
  }

  private void swap(int first, int second) {
    int index = pollOrder[first];
    pollOrder[first] = pollOrder[second];
    pollOrder[second] = index;
  }

  /** Tries the cases that look ready, shuffling {@link #pollOrder} as far as it gets. */
  private @Nullable G tryEachAlone(G g) {
    for (int i = 0; i < live; i++) {
      swap(i, i == live - 1 ? i : i + m.random(live - i));
      int index = pollOrder[i];
      Chan c = chan(index);
      if (sends[index] ? c.maySend() : c.mayReceive()) {
        c.lock();
        G served = tryCase(g, index);
        c.unlock();
        if (served != null) {
          return served;
        }
      }
    }
    return null;
  }

  /** Returns as {@link Chan#trySend} does. Null means that the G must park. */
  private @Nullable G decideUnderAllLocks(G g, boolean hasDefault) {
    if (live > 1 || !hasDefault) {
      lockAll();
      for (int i = 0; i < live; i++) {
        G served = tryCase(g, pollOrder[i]);
        if (served != null) {
          unlockAll();
          return served;
        }
      }
      if (!hasDefault) {
        enqueue(g);
        return null;
      }
      unlockAll();
    }
    g.setOutcome(G.DELIVERED);
    g.choose(-1);
    return g;
  }

  private @Nullable G tryCase(G g, int index) {
    Chan c = chan(index);
    g.choose(index);
    return sends[index] ? c.trySend(m, g, words[index], refs[index]) : c.tryReceive(m, g);
  }

  private void enqueue(G g) {

    for (int i = 0; i < live; i++) {
      int index = pollOrder[i];
      Chan c = chan(index);
      SelectCase waiter = new SelectCase(g, c, index, sends[index]);

      if (sends[index]) {
        waiter.word = words[index];
        waiter.ref = refs[index];
        c.senders.addLast(waiter);
      } else {
        c.addReceiver(m, waiter);
      }
    }
    m.park(waitReason(), null, m.isTraced() ? waitedOn() : null);
  }

  private WaitReason waitReason() {
    if (cases != 1) {
      return cases == 0 ? WaitReason.SELECT_NO_CASES : WaitReason.SELECT;
    }
    if (sends[0]) {
      return live == 0 ? WaitReason.CHAN_SEND_NIL : WaitReason.CHAN_SEND;
    }
    return live == 0 ? WaitReason.CHAN_RECEIVE_NIL : WaitReason.CHAN_RECEIVE;
  }

  private @Nullable Object waitedOn() {
    return cases == 1 ? chans[0] : Arrays.copyOf(locked, lockedCount);
  }

  private void lockAll() {
    m.releaseOnStop(this);
    for (int i = 0; i < live; i++) {
      insertInLockOrder(chan(pollOrder[i]));
    }
    for (int i = 0; i < lockedCount; i++) {
      Objects.requireNonNull(locked[i]).lock();
    }
  }

  private void insertInLockOrder(Chan c) {
    int low = 0;
    int high = lockedCount;
    while (low < high) {
      int middle = (low + high) >>> 1;
      Chan other = Objects.requireNonNull(locked[middle]);
      if (other == c) {
        return;
      } else if (other.id() < c.id()) {
        low = middle + 1;
      } else {
        high = middle;
      }
    }
    if (low < lockedCount) {
      System.arraycopy(locked, low, locked, low + 1, lockedCount - low);
    }
    locked[low] = c;
    lockedCount++;
  }

  private Chan chan(int liveCase) {
    return Objects.requireNonNull(chans[liveCase]);
  }
}
