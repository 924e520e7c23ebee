package dev.gmpgo.inspect.explore;

import dev.gmpgo.runtime.chan.ChanTimer;
import dev.gmpgo.runtime.event.Deadline;
import dev.gmpgo.runtime.timer.Timer;
import java.util.ArrayList;
import java.util.List;
import java.util.PriorityQueue;
import org.jspecify.annotations.Nullable;

/** Says how far the clock of one run may be hurried while goroutines could still run. */
final class Deadlines {
  static final long NEVER = Long.MAX_VALUE;

  /** A goroutine may be held up this long, as on a busy machine. A longer timer waits for it. */
  static final long SHORT_NANOS = 1_000_000_000;

  /** Hurrying may add up to {@link #SHORT_NANOS}, and one part in this many of the time since. */
  private static final int HURRIED_SHARE = 5;

  /** The clock is not hurried this near to a long timer, or a little work would take it there. */
  private static final long MARGIN_NANOS = SHORT_NANOS / 2;

  /**
   * Any timer is <em>all but due</em> with one part in this many of its time to go, or {@link
   * #MOST_SLACK_NANOS} if that is less. Equal sleeps that begin together end that close.
   */
  private static final int SLACK_SHARE = 50;

  private static final long MOST_SLACK_NANOS = 10_000_000;

  /** No slice of work takes this long, so a gap that does is a rest. */
  private static final long REST_NANOS = 1_000_000;

  /**
   * After this much work without a rest, which timers have fired depends on the machine's speed.
   */
  private static final long BUSY_NANOS = 50_000_000;

  /** Nor does it take this long, which is less than a loop that polls would sleep. */
  private static final long NAP_NANOS = 50_000;

  /** In a run, this many readings of the clock take no time to speak of. */
  private static final int FREE_READINGS = 1_000;

  /** Each later one takes this much longer than the last, so 5,000 of them take 80 ms. */
  private static final long READING_GROWTH_NANOS = 10;

  /**
   * A deadline.
   *
   * @param timer null for a sleep
   * @param isTests whether a test's own goroutine has set it
   */
  private record Entry(@Nullable Deadline timer, long nanos, long slackNanos, boolean isTests)
      implements Comparable<Entry> {
    boolean isPending(long nowNanos) {
      return nanos > nowNanos && (timer == null || timer.deadlineNanos() == nanos);
    }

    @Override
    public int compareTo(Entry other) {
      return Long.compare(nanos, other.nanos);
    }
  }

  // Entries that are stale leave only when they reach the head.
  private final PriorityQueue<Entry> shortOnes = new PriorityQueue<>();
  private final PriorityQueue<Entry> longOnes = new PriorityQueue<>();

  private long hurriedNanos;
  private int readings;
  private long lastStepNanos;
  private long hurriedAtLastStepNanos;
  private long lastRestNanos;
  private long lastNapNanos;

  /** When a long timer that does not repeat last fired in the midst of work. */
  private long lastAlarmNanos = -NEVER;

  /** No later than any deadline that has been added and has not yet been said to have passed. */
  private long soonestNanos = NEVER;

  private final boolean hasSlack;
  private boolean isNextTied;

  Deadlines(Rules rules) {
    hasSlack = rules != Rules.FIRST;
  }

  void add(@Nullable Deadline timer, long deadlineNanos, long nowNanos, boolean isTests) {
    long nanos = deadlineNanos - nowNanos;
    long slackNanos = hasSlack ? Math.min(nanos / SLACK_SHARE, MOST_SLACK_NANOS) : 0;
    (nanos > SHORT_NANOS ? longOnes : shortOnes)
        .add(new Entry(timer, deadlineNanos, slackNanos, isTests));
    soonestNanos = Math.min(soonestNanos, deadlineNanos);
  }

  /** Whether a deadline may have passed since this was last asked. */
  boolean haveAnyPassed(long nowNanos) {
    if (nowNanos < soonestNanos) {
      return false;
    }
    soonestNanos = Math.min(earliest(shortOnes, nowNanos), earliest(longOnes, nowNanos));
    return true;
  }

  /**
   * The next deadline, if it is all but due, or is a short timer's and no long one is near;
   * otherwise {@link #NEVER}.
   */
  long nextEarly(long nowNanos) {
    long next = earliest(shortOnes, nowNanos);
    Entry first = (next <= earliest(longOnes, nowNanos) ? shortOnes : longOnes).peek();
    if (first != null && first.nanos - nowNanos <= first.slackNanos) {
      isNextTied = !first.isTests;
      return first.nanos;
    }
    isNextTied = false;
    return isClearOfLongOnes(next, nowNanos) ? next : NEVER;
  }

  /**
   * Whether the last {@link #nextEarly} may fire now on any machine, so that a test which fails
   * then has not merely assumed something about timing. Its own guards and sleeps never count so.
   */
  boolean isNextTied() {
    return isNextTied;
  }

  /** To be asked at each step. */
  boolean hasLongBeenBusy(long nowNanos) {
    lastRestNanos = nowNanos - lastStepNanos >= REST_NANOS ? nowNanos : lastRestNanos;
    lastNapNanos = hasJustNapped(nowNanos) ? nowNanos : lastNapNanos;
    hurriedAtLastStepNanos = hurriedNanos;
    lastStepNanos = nowNanos;
    return nowNanos - lastRestNanos >= BUSY_NANOS;
  }

  /**
   * Whether nothing but work has brought the clock to a long timer, a moment ago. What work costs
   * here is a guess, so on a real machine it may well be done in time.
   */
  boolean hasJustOutpacedWork(long nowNanos) {
    return lastAlarmNanos >= nowNanos - BUSY_NANOS;
  }

  boolean areAllPast(long nowNanos) {
    return earliest(shortOnes, nowNanos) == NEVER && earliest(longOnes, nowNanos) == NEVER;
  }

  /** Without this limit, a ticker could starve a goroutine until any time-out had passed. */
  boolean mayHurry(long elapsedNanos) {
    return hurriedNanos < SHORT_NANOS + elapsedNanos / HURRIED_SHARE;
  }

  void noteHurried(long nanos) {
    hurriedNanos += nanos;
  }

  /** How long to hold up a goroutine that reads the clock, so that a loop which watches it ends. */
  long delayOfReading(long nowNanos, long elapsedNanos) {
    long nanos = (++readings - FREE_READINGS) * READING_GROWTH_NANOS;
    if (nanos <= 0 || !mayHurry(elapsedNanos) || !isClearOfLongOnes(nowNanos + nanos, nowNanos)) {
      return 0;
    }
    noteHurried(nanos);
    return nanos;
  }

  /** The timers that have yet to start a goroutine, or to end a wait on a socket. */
  List<Timer> pendingCalls() {
    List<Timer> pending = new ArrayList<>();
    for (PriorityQueue<Entry> queue : List.of(shortOnes, longOnes)) {
      for (Entry entry : queue) {
        if (entry.timer instanceof Timer timer
            && !(timer instanceof ChanTimer)
            && timer.deadlineNanos() != NEVER) {
          pending.add(timer);
        }
      }
    }
    return pending;
  }

  /** The clock is hurried only while there is work to do, so that is no nap. */
  private boolean hasJustNapped(long nowNanos) {
    return nowNanos - lastStepNanos - (hurriedNanos - hurriedAtLastStepNanos) >= NAP_NANOS;
  }

  private boolean isClearOfLongOnes(long nanos, long nowNanos) {
    return nanos < earliest(longOnes, nowNanos) - MARGIN_NANOS;
  }

  private long earliest(PriorityQueue<Entry> queue, long nowNanos) {
    while (!queue.isEmpty() && !queue.element().isPending(nowNanos)) {
      Entry gone = queue.remove();
      long nextNanos = gone.timer == null ? NEVER : gone.timer.deadlineNanos();
      boolean isRearmed = nextNanos != NEVER && nextNanos > gone.nanos;
      boolean isAmidWork = !hasJustNapped(nowNanos) && nowNanos - lastNapNanos >= BUSY_NANOS;
      if (queue == longOnes && gone.nanos <= nowNanos && !isRearmed && isAmidWork) {
        lastAlarmNanos = nowNanos;
      }
    }
    return queue.isEmpty() ? NEVER : queue.element().nanos;
  }
}
