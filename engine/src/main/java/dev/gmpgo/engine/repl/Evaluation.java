package dev.gmpgo.engine.repl;

import dev.gmpgo.engine.ErrorReport;
import dev.gmpgo.runtime.chan.Chan;
import dev.gmpgo.runtime.chan.Eviction;
import dev.gmpgo.runtime.event.Stop;
import dev.gmpgo.runtime.event.WaitReason;
import dev.gmpgo.runtime.sched.GStatus;
import dev.gmpgo.runtime.sched.M;
import dev.gmpgo.stdlib.host.HostTask;
import dev.gmpgo.stdlib.sync.Withdrawal;
import dev.gmpgo.vm.link.Closure;
import dev.gmpgo.vm.machine.Context;
import dev.gmpgo.vm.machine.Machine;
import dev.gmpgo.vm.value.Slice;
import java.util.List;
import java.util.concurrent.CountDownLatch;
import java.util.concurrent.TimeUnit;
import org.jspecify.annotations.Nullable;

/** The goroutine that runs one entry. */
public final class Evaluation extends HostTask {
  /** How far an entry has got. */
  public enum State {
    RUNNING,
    DONE,
    /** A panic or a fatal error has ended it, and has been reported on standard error. */
    PANICKED,
    /** It waited for what could never come, and has been stopped. */
    ABANDONED,
    STOPPED,
    /** The machine has ended under it, as {@code os.Exit} makes it. */
    MACHINE_ENDED
  }

  /** How long library code is given to return to the user's, when an entry is stopped. */
  private static final long GRACE_MILLIS = 200;

  private final Machine machine;
  private final List<String> notes;
  private final CountDownLatch finished = new CountDownLatch(1);

  private volatile State state = State.RUNNING;
  private volatile String message = "";
  private volatile Outcome outcome = Outcome.RETURNED;
  private volatile @Nullable Slice answer;
  private @Nullable Chan awaited;

  /** What it first waited for in vain, if it is being abandoned. */
  private volatile @Nullable String abandonedFor;

  Evaluation(Machine machine, Closure body, String name, Slice values, List<String> notes) {
    super(body, body, name, values);
    this.machine = machine;
    this.notes = notes;
  }

  /** What the user should know of the entry's declarations, such as what still uses older ones. */
  public List<String> notes() {
    return notes;
  }

  /** The panic's text, or what an abandoned entry waited for. */
  public String message() {
    return message;
  }

  /** How the last {@link #answer} came about. */
  public Outcome answerOutcome() {
    return outcome;
  }

  /** The plain values of the last expression under {@link Echo#KEEP}, or else one message. */
  public @Nullable Slice answer() {
    return answer;
  }

  /** Waits for a while, and stops the entry if by then nothing could ever wake it. */
  public State await(long millis) throws InterruptedException {
    if (finished.await(millis, TimeUnit.MILLISECONDS) || state != State.RUNNING) {
      return state;
    }
    if (machine.runtime().hasEnded()) {
      return State.MACHINE_ENDED;
    }
    if (machine.runtime().isAsleep() && state == State.RUNNING) {
      Pause.during(machine, this::abandon);
    }
    return state;
  }

  /** An entry that can be woken stays running until its deferred calls are over. */
  private void abandon() {
    String reason = abandonedFor;
    if (reason == null) {
      reason = waitReason().text();
      abandonedFor = reason;
    }
    unwindSafely();
    if (status() == GStatus.WAITING) {
      end(State.ABANDONED, reason);
    }
  }

  /**
   * Ends the entry as {@code runtime.Goexit} would. One that is asleep, or in a blocking call, ends
   * when that is over.
   *
   * @param release cuts short a blocking call that the entry may be in. It is run second, or the
   *     entry could go on as if the call had merely failed
   */
  public void stop(Runnable release) throws InterruptedException {
    end(State.STOPPED, "");
    Pause.during(machine, this::unwindSafely);
    release.run();
    if (!finished.await(status() == GStatus.WAITING ? 0 : GRACE_MILLIS, TimeUnit.MILLISECONDS)) {
      Pause.during(machine, this::unwindIfComputing);
    }
  }

  private void unwindSafely() {
    boolean needsItsLock = waitReason() == WaitReason.COND_WAIT;
    boolean freed =
        Eviction.evict(machine.runtime(), this, awaited)
            || Withdrawal.withdraw(machine.runtime(), this);
    if (freed && needsItsLock) {
      Interruptions.exitOnReturnTo(
          machine.image(), this, function -> !function.name().startsWith("sync."));
    } else if (freed) {
      Interruptions.exitAtOnce(machine.image(), this);
    } else if (finished.getCount() > 0) {
      Interruptions.exitOnReturnTo(
          machine.image(), this, function -> function.name().startsWith("main."));
    }
  }

  private void unwindIfComputing() {
    if (status() == GStatus.RUNNABLE) {
      Interruptions.exitAtOnce(machine.image(), this);
    }
  }

  boolean ranToItsEnd() {
    return state == State.DONE;
  }

  synchronized void end(State how, String text) {
    if (state == State.RUNNING) {
      message = text;
      state = how;
    }
  }

  @Override
  protected void finish(Outcome how, @Nullable Slice values) {
    if (outcome == Outcome.RETURNED) {
      outcome = how;
      answer = values;
    }
  }

  /** A fault of gmpgo's own in an entry should not cost the user the whole session. */
  @Override
  protected Stop run(M m) {
    Stop stop;
    try {
      stop = super.run(m);
    } catch (RuntimeException | LinkageError e) {
      ((Context) m.context()).stopped = false;
      top = null;
      stop = Stop.FINISHED;
      machine.printError(ErrorReport.ofOwnFault(e, machine.config().env()));
      end(State.PANICKED, "internal error: " + e);
    }
    awaited = Eviction.channelAwaitedOn(m);
    if (stop == Stop.FINISHED) {
      String reason = abandonedFor;
      if (machine.runtime().hasEnded()) {
        end(State.MACHINE_ENDED, "");
      } else if (reason != null) {
        end(State.ABANDONED, reason);
      } else {
        end(State.DONE, "");
      }
      finished.countDown();
    }
    return stop;
  }
}
