package dev.gmpgo.inspect.explore;

import dev.gmpgo.vm.frame.Stack;
import dev.gmpgo.vm.machine.Goroutine;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** What a run has noted about who could end a wait. By default, nothing. */
interface Evidence {
  /** How a goroutine stands in another's way, in words that follow its name. */
  enum Relation {
    HOLDS("holds the lock"),
    READS("holds the lock for reading"),
    WAITS_TO_WRITE("waits to write, which keeps new readers out"),
    RECEIVED("was the last to receive from the channel"),
    SENT("was the last to send on the channel");

    final String words;

    Relation(String words) {
      this.words = words;
    }

    /** A channel's last user need not be its next. */
    boolean isCertain() {
      return this != RECEIVED && this != SENT;
    }
  }

  /**
   * A goroutine that another waits for.
   *
   * @param since where it took the lock or used the channel, if that is known
   */
  record Blocker(Goroutine g, Relation relation, @Nullable Stack since) {}

  default List<Blocker> holders(Object lock) {
    return List.of();
  }

  /** Those who have been at the other end of the channels that {@code waiter} waits on. */
  default List<Blocker> partners(Goroutine waiter) {
    return List.of();
  }

  /** Its go statement, with the callers. */
  default @Nullable Stack origin(Goroutine g) {
    return null;
  }
}
