package dev.gmpgo.runtime.sched;

import dev.gmpgo.runtime.event.Stop;
import dev.gmpgo.runtime.event.WaitReason;
import dev.gmpgo.runtime.lock.Handles;
import java.lang.invoke.MethodHandles;
import java.lang.invoke.VarHandle;
import org.jspecify.annotations.Nullable;

/**
 * A goroutine. A subclass supplies the body, so that a goroutine is one small object.
 *
 * <p>A G belongs to one party at a time: the M that runs it, the queue that holds it, or whoever
 * took it from a wait queue. Each hand-over is ordered by a lock or a run queue, so the fields are
 * plain.
 */
public abstract class G extends Waiter {
  private static final VarHandle SELECT_DONE =
      Handles.field(MethodHandles.lookup(), "selectDone", boolean.class);
  private static final GStatus[] STATUSES = GStatus.values();
  private static final WaitReason[] REASONS = WaitReason.values();

  // GStatus ordinals. A byte needs no collector barrier, and these change at every switch.
  static final byte RUNNABLE = 1;
  static final byte RUNNING = 2;
  static final byte SYSCALL = 3;
  static final byte WAITING = 4;
  static final byte DEAD = 5;

  // Outcomes of a channel operation.
  public static final byte DELIVERED = 0;
  public static final byte RECEIVED_CLOSED = 1;
  public static final byte SENT_ON_CLOSED = 2;

  /** What listeners and others keep about it. */
  GLocal.@Nullable Entry locals;

  long id;
  long parentId;

  /** Orders Gs by creation, which ids do not, being dealt to Ps in batches. */
  long serial;

  int chosen;

  /** When it last stopped running, in the runtime's coarse seconds. */
  int stoppedAtSeconds;

  byte outcome;
  byte status;
  byte waitReason;

  /** The id of the M that last ran it, or -1. */
  int lastM = -1;

  @Nullable M lockedM;

  /** The cases of the select that it parked in, until its next M has withdrawn them. */
  @Nullable Alternative alternatives;

  /** Whether a waker has won the select that it is parked in. See {@link #winSelect}. */
  boolean selectDone;

  protected G() {}

  /** Runs on {@code m} until the goroutine stops, leaves it resumable by any M, and says why. */
  protected abstract Stop run(M m);

  /**
   * Makes the blocking call for which {@link #run} returned {@link Stop#CALLING}, on the same M,
   * which may lose its P meanwhile and so must use no operation that readies or parks a G. The body
   * may be resumed by another M: results belong in the G, not in the M's context.
   */
  protected void call(M m) {
    throw new IllegalStateException("this goroutine makes no blocking calls");
  }

  /** Returns {@link #ref} and clears it, so that the G does not keep the value alive. */
  public final @Nullable Object takeRef() {
    Object taken = ref;
    ref = null;
    return taken;
  }

  /** Whether the last receive, alone or in a select, got a value that was sent. */
  public final boolean ok() {
    return outcome == DELIVERED;
  }

  /** Completes a send: throws its panic if the channel was closed, before or during the wait. */
  public final void checkSent() {
    if (outcome == SENT_ON_CLOSED) {
      throw new RuntimeFault(RuntimeFault.Kind.PLAIN_ERROR, "send on closed channel");
    }
  }

  /** Completes a select: the case chosen, or -1 for default. Throws as {@link #checkSent} does. */
  public final int chosen() {
    checkSent();
    return chosen;
  }

  public final long id() {
    return id;
  }

  /** The id of the G that started this one; 0 for the main goroutine and for a timer's. */
  public final long parentId() {
    return parentId;
  }

  public final GStatus status() {
    return STATUSES[status];
  }

  public final WaitReason waitReason() {
    return status == WAITING ? REASONS[waitReason] : WaitReason.NONE;
  }

  final boolean lockedToThread() {
    return lockedM != null;
  }

  /** Wakers on different channels hold different locks, so they race here. One wins. */
  final boolean winSelect() {
    return SELECT_DONE.compareAndSet(this, false, true);
  }

  /** For whoever completes an operation of this G, which may be parked in it. */
  public final void setOutcome(byte outcome, long word, @Nullable Object ref) {
    this.outcome = outcome;
    this.word = word;
    this.ref = ref;
  }

  /** As above, for an operation that gives no value. */
  public final void setOutcome(byte outcome) {
    this.outcome = outcome;
  }

  /** Sets what {@link #chosen} gives, for a select that does not park. */
  public final void choose(int index) {
    chosen = index;
  }

  /** Makes every case lose, if it is parked in a select. The world must be stopped. */
  public final boolean abandonSelect() {
    if (alternatives == null) {
      return false;
    }
    selectDone = true;
    chosen = -1;
    return true;
  }

  /** The first of its waits, if it is parked in a select. Only while the world is stopped. */
  public final @Nullable Alternative alternatives() {
    return alternatives;
  }
}
