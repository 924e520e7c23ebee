package dev.gmpgo.runtime.sched;

import dev.gmpgo.runtime.chan.Chan;
import dev.gmpgo.runtime.event.Stop;
import java.util.ArrayDeque;
import java.util.function.BooleanSupplier;
import java.util.function.Consumer;
import java.util.function.Predicate;

/** A goroutine for tests without the VM: a list of steps. A step may add more at the end. */
final class Script extends G {
  /** Returns null to go straight on. */
  private interface Step {
    Stop take(M m);
  }

  private final ArrayDeque<Step> steps = new ArrayDeque<>();
  private Consumer<M> blockingCall;

  Script then(Consumer<M> action) {
    return add(
        m -> {
          action.accept(m);
          return null;
        });
  }

  /** Adds an operation that returns whether the G must park. */
  Script await(Predicate<M> operation) {
    return add(m -> operation.test(m) ? Stop.PARKED : null);
  }

  Script go(Script child) {
    return then(m -> m.spawn(child));
  }

  Script send(Chan c, long word) {
    return await(m -> Chan.send(m, c, word, null)).then(m -> checkSent());
  }

  Script receive(Chan c) {
    return await(m -> Chan.receive(m, c));
  }

  Script sleep(long nanos) {
    return await(m -> m.sleep(nanos));
  }

  Script gosched() {
    return add(m -> Stop.YIELDED);
  }

  Script stopTheWorld(Runnable action) {
    return add(
        m -> {
          m.stopTheWorld(action);
          return Stop.PARKED;
        });
  }

  Script blockIn(Consumer<M> call) {
    return add(
        m -> {
          blockingCall = call;
          return Stop.CALLING;
        });
  }

  /** Loops, polling as compiled code does, until {@code done}. */
  Script spinUntil(BooleanSupplier done) {
    return add(
        new Step() {
          @Override
          public Stop take(M m) {
            while (!done.getAsBoolean()) {
              if (m.context().preempt || --m.context().pollBudget <= 0) {
                steps.addFirst(this);
                return m.context().preempt ? Stop.PREEMPTED : Stop.PAUSED;
              }
            }
            return null;
          }
        });
  }

  Script exit() {
    return add(
        m -> {
          m.runtime().exit(0);
          return Stop.FINISHED;
        });
  }

  private Script add(Step step) {
    steps.add(step);
    return this;
  }

  @Override
  protected Stop run(M m) {
    while (!steps.isEmpty()) {
      Stop stop = steps.remove().take(m);
      if (stop != null) {
        return stop;
      }
    }
    return Stop.FINISHED;
  }

  @Override
  protected void call(M m) {
    blockingCall.accept(m);
  }
}
