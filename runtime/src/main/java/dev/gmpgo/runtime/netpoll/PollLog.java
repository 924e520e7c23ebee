package dev.gmpgo.runtime.netpoll;

import dev.gmpgo.runtime.sched.G;
import java.util.List;

/**
 * Stands between the poller of a simulated run and the host, for a debugger that makes parts of the
 * run again. The host hears of each moment once, and what it answered then is answered again.
 */
public interface PollLog {
  /** The place is about to change. */
  void changing(PollDesc place);

  /** What a G is to wait for, which the state of a socket may have decided. */
  int operation(int asked);

  /** Whether the host has already been told what it is about to be, and so must not be again. */
  boolean isRepeat();

  /** Whether this poll has been made before. If so, {@code found} has got what it did then. */
  boolean repeatsPoll(List<G> found);

  /** Likewise for a wait between two steps, of which there may be any number. */
  boolean repeatsWait(List<G> found);

  /** The host has found a place ready. */
  void found(PollDesc place, int operations);
}
