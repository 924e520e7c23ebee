package dev.gmpgo.runtime.sched;

/**
 * What the runtime needs from whoever supplies its Gs. The three reports of an ending are made on
 * the thread in {@link GoRuntime#await}, after every body has returned, so they may read any G.
 */
public interface Embedder {
  /** Makes the context of a new M. Called under the scheduler's lock: must not call the runtime. */
  MContext newContext(M m);

  /** Reports that no G can ever run again; there may be none left. The exit status is 2. */
  void deadlocked();

  /** Reports that the program needed more than {@code limit} threads. The exit status is 2. */
  void threadsExhausted(int limit);

  /** Reports an exception that escaped from a body or from the runtime. The exit status is 2. */
  void crashed(Throwable cause);

  /** Drops what the Gs hold, once a full heap has ended the run. It must need no memory. */
  default void releaseMemory() {}

  /** Writes to the program's standard error, for {@code GODEBUG=schedtrace}. Any thread. */
  void printError(String text);

  /** How long ago any code was linked or translated. Timers wait a little for such code. */
  default long nanosSinceCodeLoaded() {
    return Long.MAX_VALUE;
  }
}
