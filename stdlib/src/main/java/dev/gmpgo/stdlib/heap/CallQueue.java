package dev.gmpgo.stdlib.heap;

import dev.gmpgo.vm.link.Closure;
import java.util.ArrayDeque;
import java.util.Queue;
import org.jspecify.annotations.Nullable;

/** Calls that are due. One goroutine makes them in turn, and exists only while there are any. */
final class CallQueue {
  /** The function of package runtime that that goroutine runs. */
  final String runner;

  private final Queue<Closure> calls = new ArrayDeque<>();
  private boolean hasRunner;

  CallQueue(String runner) {
    this.runner = runner;
  }

  synchronized void add(Closure call) {
    calls.add(call);
  }

  synchronized int size() {
    return calls.size();
  }

  /** If it returns true, the caller must start the goroutine. */
  synchronized boolean claimRunner() {
    boolean isNeeded = !hasRunner && !calls.isEmpty();
    hasRunner |= isNeeded;
    return isNeeded;
  }

  /** For the goroutine, which ends when it gets null. */
  synchronized @Nullable Closure next() {
    Closure call = calls.poll();
    hasRunner = call != null;
    return call;
  }
}
