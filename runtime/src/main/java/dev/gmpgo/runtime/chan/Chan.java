package dev.gmpgo.runtime.chan;

import dev.gmpgo.runtime.event.Annex;
import dev.gmpgo.runtime.event.SyncEvents;
import dev.gmpgo.runtime.event.WaitReason;
import dev.gmpgo.runtime.lock.SpinLock;
import dev.gmpgo.runtime.sched.G;
import dev.gmpgo.runtime.sched.M;
import dev.gmpgo.runtime.sched.RuntimeFault;
import dev.gmpgo.runtime.sched.WaitQueue;
import dev.gmpgo.runtime.sched.Waiter;
import java.lang.invoke.VarHandle;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * A channel of (word, reference) pairs. Null is the nil channel.
 *
 * <p>The channel is its own lock, which guards every field. Receivers wait only while the buffer is
 * empty, and senders only while it is full. Whoever comes second completes the operation for both,
 * so a woken G finds its outcome ready and never tries again.
 *
 * <p>A subclass can see, and refuse, each use. That costs nothing until one is loaded.
 */
public class Chan extends SpinLock {
  /** What a G is about to do with a channel. */
  public enum Use {
    SEND,
    RECEIVE,
    SELECT,
    CLOSE
  }

  /**
   * The first size of a buffer, which doubles on demand: programs declare far more than they use.
   */
  private static final int FIRST_SLOTS = 16;

  private static final long MAX_CAPACITY = 1L << 45;
  private static final long[] NO_WORDS = {};
  private static final @Nullable Object[] NO_REFS = {};

  /** The {@link SyncEvents} slot of the channel itself; its buffer's slots count from 0. */
  private static final long SELF = -1;

  final WaitQueue receivers = new WaitQueue();
  final WaitQueue senders = new WaitQueue();

  /** The timer that feeds this channel, if any. Set before the channel is shared. */
  @Nullable ChanTimer timer;

  /** Belongs to the machine's race detector. It fits in what would be padding. */
  public volatile @Nullable Annex annex;

  private final long id;
  private final long capacity;
  boolean closed;

  // The buffer: a ring whose length is a power of two.
  long[] words = NO_WORDS;
  @Nullable Object[] refs = NO_REFS;
  private int count;

  /** How many values have left the buffer; the oldest is at this index, modulo the length. */
  long taken;

  protected Chan(M m, long capacity) {
    if (capacity < 0 || capacity > MAX_CAPACITY) {
      throw new RuntimeFault(RuntimeFault.Kind.PLAIN_ERROR, "makechan: size out of range");
    }
    this.id = m.nextChanId();
    this.capacity = capacity;
  }

  public static Chan make(M m, long capacity) {
    return new Chan(m, capacity);
  }

  /** Returns whether the G must park. Either way {@link G#checkSent} comes next. */
  public static boolean send(M m, @Nullable Chan c, long word, @Nullable Object ref) {
    if (c == null) {
      return m.park(WaitReason.CHAN_SEND_NIL, null, null);
    }
    G g = m.current();
    c.beforeUse(g, Use.SEND);
    c.noteSendAttempt(m);
    c.lock();
    G served = c.trySend(m, g, word, ref);
    if (served != null) {
      c.unlock();
      readyPartner(m, g, served);
      return false;
    }
    g.word = word;
    g.ref = ref;

    c.senders.addLast(g);
    return m.park(WaitReason.CHAN_SEND, c, c);
  }

  /** Returns whether the G must park. Either way the value and {@link G#ok} are then in the G. */
  public static boolean receive(M m, @Nullable Chan c) {
    if (c == null) {
      return m.park(WaitReason.CHAN_RECEIVE_NIL, null, null);
    }
    G g = m.current();
    c.beforeUse(g, Use.RECEIVE);
    c.lock();
    G served = c.tryReceive(m, g);
    if (served != null) {
      c.unlock();
      readyPartner(m, g, served);
      return false;
    }

    c.addReceiver(m, g);
    return m.park(WaitReason.CHAN_RECEIVE, c, c);
  }

  public static void close(M m, @Nullable Chan c) {
    if (c == null) {
      throw new RuntimeFault(RuntimeFault.Kind.PLAIN_ERROR, "close of nil channel");
    }
    c.beforeUse(m.current(), Use.CLOSE);
    c.lock();
    if (c.closed) {
      c.unlock();
      throw new RuntimeFault(RuntimeFault.Kind.PLAIN_ERROR, "close of closed channel");
    }
    c.closed = true;
    SyncEvents<G> sync = m.syncEvents;
    if (sync != null) {
      sync.write(m.current(), c, SELF);
      sync.release(m.current(), c, SELF);
      sync.closed(m.current(), c);
    }
    // A stack, as in Go: the last waiter collected is the first readied.
    WaitQueue woken = new WaitQueue();
    c.dismiss(m, c.receivers, G.RECEIVED_CLOSED, woken);
    c.dismiss(m, c.senders, G.SENT_ON_CLOSED, woken);
    c.unlock();
    for (G g = woken.claim(); g != null; g = woken.claim()) {
      m.ready(g);
    }
  }

  public static int len(@Nullable Chan c) {
    VarHandle.acquireFence();
    if (c == null) {
      return 0;
    }
    return c.timer != null ? c.timer.length() : c.isTimer() ? 0 : c.count;
  }

  public static long cap(@Nullable Chan c) {
    if (c == null) {
      return 0;
    }
    return c.timer != null ? c.timer.capacity() : c.isTimer() ? 0 : c.capacity;
  }

  /** Unique in its machine, and positive. */
  public final long id() {
    return id;
  }

  /** Whether a timer has yet to send on it. Only while no other thread runs a G. */
  public final boolean expectsTick() {
    return timer != null && timer.expectsTick();
  }

  /** Whether it belongs to a timer or a ticker. */
  public boolean isTimer() {
    return timer != null;
  }

  /** Called with no lock held, so it may throw a fault. */
  protected void beforeUse(G g, Use use) {}

  /** Sends from the running G, unless that would wait. Not a use. */
  protected final void offer(M m, @Nullable Object ref) {
    lock();
    G served = trySend(m, m.current(), 0, ref);
    unlock();
    if (served != null) {
      readyPartner(m, m.current(), served);
    }
  }

  /** Empties the buffer, for which no sender waits. Returns whether it held anything. */
  protected final boolean discardBuffered() {
    lock();
    boolean held = count > 0;
    taken += count;
    count = 0;
    Arrays.fill(refs, null);
    unlock();
    return held;
  }

  /** Only while the world is stopped, as is the next. */
  protected final boolean hasBuffered() {
    return count > 0;
  }

  /** The Gs that are parked on it, alone or in a select. */
  protected final List<G> waiters() {
    List<G> all = new ArrayList<>();
    for (WaitQueue queue : List.of(receivers, senders)) {
      for (Waiter w = queue.first(); w != null; w = w.next()) {
        all.add(w instanceof SelectCase selectCase ? selectCase.g() : (G) w);
      }
    }
    return all;
  }

  /**
   * Without the lock: false if a send would have had to wait at some instant of the call. A closed
   * channel never reopens, so {@code closed} is read last.
   */
  boolean maySend() {
    boolean room = count < capacity || !receivers.isEmpty();
    VarHandle.acquireFence();
    return room || closed;
  }

  /** As {@link #maySend}, for a receive. */
  boolean mayReceive() {
    boolean value = count > 0 || !senders.isEmpty() || timer != null;
    VarHandle.acquireFence();
    return value || closed;
  }

  /** Go's race detector counts a send as a read of the channel, and a close as a write. */
  void noteSendAttempt(M m) {
    if (m.syncEvents != null) {
      m.syncEvents.read(m.current(), this, SELF);
    }
  }

  /** After a try that was done, and the release of the lock. */
  static void readyPartner(M m, G g, G served) {
    if (served != g) {
      m.ready(served);
    }
  }

  /**
   * Under the lock: sends, or returns null if that would wait. Otherwise returns the waiter that it
   * served, for {@link #readyPartner}, or {@code g} if there was none.
   */
  @Nullable G trySend(M m, G g, long word, @Nullable Object ref) {
    if (closed) {
      g.setOutcome(G.SENT_ON_CLOSED);
      return g;
    }
    G receiver = receivers.claim();
    if (receiver != null) {
      if (m.syncEvents != null) {
        reportHandOver(m.syncEvents, g, receiver);
        m.syncEvents.sent(g, this, word, ref, receiver);
      }
      receiver.setOutcome(G.DELIVERED, word, ref);

    } else if (count < capacity) {
      push(word, ref);
      if (m.syncEvents != null) {
        reportPushed(m.syncEvents, g, word, ref);
      }
    } else {
      return null;
    }
    g.setOutcome(G.DELIVERED);
    return receiver != null ? receiver : g;
  }

  /** As {@link #trySend}, for a receive. */
  @Nullable G tryReceive(M m, G g) {
    if (timer != null) {
      return timer.tryReceive(m, g) ? g : null;
    }
    G sender = senders.claim();
    if (count > 0) {
      pop(g);
      if (m.syncEvents != null) {
        reportPopped(m.syncEvents, g);
      }
      if (sender != null) {
        push(sender.word, sender.ref);
        if (m.syncEvents != null) {
          reportPushed(m.syncEvents, sender, sender.word, sender.ref);
        }
      }
    } else if (sender != null) {
      g.setOutcome(G.DELIVERED, sender.word, sender.ref);
      if (m.syncEvents != null) {
        reportHandOver(m.syncEvents, sender, g);
        m.syncEvents.received(g, this, sender);
      }
    } else if (closed) {
      if (m.syncEvents != null) {
        m.syncEvents.acquire(g, this, SELF);
      }
      g.setOutcome(G.RECEIVED_CLOSED, 0, null);
    } else {
      return null;
    }
    if (sender != null) {
      sender.setOutcome(G.DELIVERED, 0, null);
      return sender;
    }
    return g;
  }

  /** Under the lock. */
  void addReceiver(M m, Waiter receiver) {
    receivers.addLast(receiver);
    if (timer != null) {
      timer.receiverArrived(m);
    }
  }

  /** Takes a waiter out of its queue, such as a case of a select that is over. */
  void withdraw(Waiter waiter, boolean sends) {
    lock();
    (sends ? senders : receivers).remove(waiter);
    if (timer != null) {
      timer.receiverLeft();
    }
    unlock();
  }

  private void dismiss(M m, WaitQueue queue, byte outcome, WaitQueue woken) {
    for (G g = queue.claim(); g != null; g = queue.claim()) {
      if (m.syncEvents != null) {
        m.syncEvents.acquire(g, this, SELF);
      }
      g.setOutcome(outcome, 0, null);
      woken.addFirst(g);
    }
  }

  private void push(long word, @Nullable Object ref) {
    if (count == words.length) {
      grow();
    }
    int slot = ((int) taken + count++) & (words.length - 1);
    words[slot] = word;
    if (ref != null) {
      if (refs == NO_REFS) {
        refs = new Object[words.length];
      }
      refs[slot] = ref;
    }
  }

  private void pop(G receiver) {
    int slot = (int) taken++ & (words.length - 1);
    count--;
    Object ref = null;
    if (refs != NO_REFS) {
      ref = refs[slot];
      refs[slot] = null;
    }
    receiver.setOutcome(G.DELIVERED, words[slot], ref);
  }

  private void grow() {
    int length = words.length;
    if (length == 0) {
      words = new long[Integer.highestOneBit((int) Math.min(capacity, FIRST_SLOTS) * 2 - 1)];
      return;
    }
    long[] moreWords = new long[length * 2];
    @Nullable Object[] moreRefs = refs == NO_REFS ? NO_REFS : new Object[length * 2];
    for (int i = 0; i < count; i++) {
      int position = (int) taken + i;
      moreWords[position & (length * 2 - 1)] = words[position & (length - 1)];
      if (refs != NO_REFS) {
        moreRefs[position & (length * 2 - 1)] = refs[position & (length - 1)];
      }
    }
    words = moreWords;
    refs = moreRefs;
  }

  /** The kth send precedes the kth receive, which precedes the send that reuses its slot. */
  private void reportPushed(SyncEvents<G> sync, G sender, long word, @Nullable Object ref) {
    sync.exchange(sender, this, (taken + count - 1) % capacity);
    sync.sent(sender, this, word, ref, null);
  }

  private void reportPopped(SyncEvents<G> sync, G receiver) {
    sync.exchange(receiver, this, (taken - 1) % capacity);
    sync.received(receiver, this, null);
  }

  private void reportHandOver(SyncEvents<G> sync, G sender, G receiver) {
    if (capacity == 0) {
      sync.rendezvous(sender, receiver);
    } else {
      // As if the value had passed through the buffer, which is empty.
      sync.exchange(sender, this, taken % capacity);
      sync.exchange(receiver, this, taken % capacity);
      taken++;
    }
  }
}
