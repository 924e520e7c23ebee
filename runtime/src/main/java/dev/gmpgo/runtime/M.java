package dev.gmpgo.runtime;

/** A thread that runs Gs. Its public operations are for the body that it is running. */
public final class M {
  private M() {}

  public int id() {
    throw new UnsupportedOperationException();
  }

  public GoRuntime runtime() {
    throw new UnsupportedOperationException();
  }

  /** What {@link Client#newContext} made for this M. */
  public MContext context() {
    throw new UnsupportedOperationException();
  }

  /** The running G. */
  public G current() {
    throw new UnsupportedOperationException();
  }

  /** The go statement: gives {@code g} its id and its parent's, and makes it runnable. */
  public void spawn(G g) {
    throw new UnsupportedOperationException();
  }

  /** Starts a select statement, in this M's reusable scratch space. */
  public Select select() {
    throw new UnsupportedOperationException();
  }

  /** Returns whether the G must park. */
  public boolean sleep(long nanos) {
    throw new UnsupportedOperationException();
  }

  /** The G must now park. Its M runs {@code action} while no body runs, and then resumes it. */
  public void stopTheWorld(Runnable action) {
    throw new UnsupportedOperationException();
  }

  public void lockOSThread() {
    throw new UnsupportedOperationException();
  }

  public void unlockOSThread() {
    throw new UnsupportedOperationException();
  }

  /** 64 bits of the machine's randomness. */
  public long random() {
    throw new UnsupportedOperationException();
  }

  /** A uniform choice from 0 to {@code bound - 1}. */
  public int random(int bound) {
    throw new UnsupportedOperationException();
  }

  /** From a blocking call on a simulated host, which must not wait: make the call again later. */
  public void retryCall() {
    throw new UnsupportedOperationException();
  }
}
