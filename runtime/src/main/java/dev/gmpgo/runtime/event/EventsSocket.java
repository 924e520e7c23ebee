package dev.gmpgo.runtime.event;

/** Lets a listener come and go while a run goes on, which fixes its own listeners at the start. */
public final class EventsSocket<G> {
  private final Events<G> nobody = new Events<>() {};
  private final EventsPair<G> pair = new EventsPair<>(nobody, nobody);

  /** What to give the run. */
  public Events<G> events() {
    return pair;
  }

  public void plug(ObservedRun run, Events<G> listener) {
    listener.began(run);
    pair.second = listener;
  }

  /** A call that is in progress may still reach the listener. */
  public void unplug() {
    pair.second = nobody;
  }
}
