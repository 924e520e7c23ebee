package dev.gmpgo.inspect.trace;

import java.io.IOException;

/** Takes a trace's events in order, on one thread at a time. */
public interface Sink {
  /** The first call. */
  default void begin(Header header) throws IOException {}

  /** If memory runs out it must leave nothing half written: it will be given the event again. */
  void accept(Event event) throws IOException;

  /** Whether it has no use for any more events but censuses and the exit. */
  default boolean isFull() {
    return false;
  }

  /** Passes on what it has buffered, since no event may come for a while. */
  default void flush() throws IOException {}

  /** The last call. A trace that was cut short has had no {@link Kind#EXIT}. */
  default void end() throws IOException {}
}
