package dev.gmpgo.runtime.sched;

/** A embedder that notes how its run ended. */
class Endings implements Embedder {
  enum Ending {
    EXIT,
    DEADLOCK,
    THREADS_EXHAUSTED
  }

  Ending ending = Ending.EXIT;

  @Override
  public MContext newContext(M m) {
    return new MContext(m);
  }

  @Override
  public void deadlocked() {
    ending = Ending.DEADLOCK;
  }

  @Override
  public void threadsExhausted(int limit) {
    ending = Ending.THREADS_EXHAUSTED;
  }

  @Override
  public void crashed(Throwable cause) {
    throw new AssertionError(cause);
  }

  @Override
  public void printError(String text) {
    throw new AssertionError(text);
  }
}
