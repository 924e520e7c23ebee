package dev.gmpgo.runtime;

import java.util.List;
import org.jspecify.annotations.Nullable;

/** One run of one program: its scheduler, threads and clock. */
public final class GoRuntime {
  public GoRuntime(Options options, Client client) {}

  /** Starts M0 and sysmon, with {@code main} as goroutine 1, locked to M0 until it unlocks. */
  public void start(G main) {
    throw new UnsupportedOperationException();
  }

  /** Waits for the end, makes its report, and returns the exit status. */
  public int await() {
    throw new UnsupportedOperationException();
  }

  /** Ends the run, from any thread. The first call wins. A calling body then returns FINISHED. */
  public void exit(int status) {
    throw new UnsupportedOperationException();
  }

  /** Likewise; {@link #await} runs {@code report} once every body has returned. */
  public void exit(int status, @Nullable Runnable report) {
    throw new UnsupportedOperationException();
  }

  public boolean hasEnded() {
    throw new UnsupportedOperationException();
  }

  /** The live Gs in order of creation. Only while the world is stopped, or in a report. */
  public List<G> goroutines() {
    throw new UnsupportedOperationException();
  }

  /** What a traceback puts in brackets: {@code chan receive, 2 minutes, locked to thread}. */
  public String describe(G g) {
    throw new UnsupportedOperationException();
  }

  public Stats stats() {
    throw new UnsupportedOperationException();
  }

  public boolean isSimulated() {
    throw new UnsupportedOperationException();
  }

  /** Monotonic nanoseconds, always positive. */
  public long nanotime() {
    throw new UnsupportedOperationException();
  }

  /** Nanoseconds since 1970. */
  public long wallNanos() {
    throw new UnsupportedOperationException();
  }
}
