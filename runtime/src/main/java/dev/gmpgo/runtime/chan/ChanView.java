package dev.gmpgo.runtime.chan;

import dev.gmpgo.runtime.sched.G;
import dev.gmpgo.runtime.sched.GStatus;
import dev.gmpgo.runtime.sched.Waiter;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Looks into a channel for a debugger, while no G runs, and changes nothing. */
public record ChanView(Chan chan) {
  public boolean isClosed() {
    return chan.closed;
  }

  /** The word of a buffered value, counting from the oldest. */
  public long word(int index) {
    return chan.words[slot(index)];
  }

  public @Nullable Object ref(int index) {
    return chan.refs.length == 0 ? null : chan.refs[slot(index)];
  }

  /** The Gs that wait to send, or else to receive, oldest first. */
  public List<G> waiting(boolean toSend) {
    List<G> all = new ArrayList<>();
    for (Waiter w = (toSend ? chan.senders : chan.receivers).first(); w != null; w = w.next()) {
      G g = w instanceof SelectCase selectCase ? selectCase.g() : (G) w;
      // A select that has been won leaves its other queues only when it runs again.
      if (g.status() == GStatus.WAITING) {
        all.add(g);
      }
    }
    return all;
  }

  private int slot(int index) {
    return ((int) chan.taken + index) & (chan.words.length - 1);
  }
}
