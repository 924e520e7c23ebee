package dev.gmpgo.runtime.chan;

import dev.gmpgo.runtime.event.WaitReason;
import dev.gmpgo.runtime.sched.G;
import dev.gmpgo.runtime.sched.GoRuntime;
import dev.gmpgo.runtime.sched.M;
import org.jspecify.annotations.Nullable;

/** Gets a goroutine out of a wait on channels that nothing will end, for a person at a prompt. */
public final class Eviction {
  private Eviction() {}

  /** The channel, if the body that has just returned to {@code m} is to park on one alone. */
  public static @Nullable Chan channelAwaitedOn(M m) {
    return m.parkLock() instanceof Chan c ? c : null;
  }

  /**
   * Makes a G that is parked on channels runnable, though its operation has not happened: its body
   * must not go on from there. Returns false for any other G. The world must be stopped.
   *
   * @param awaited what {@link #channelAwaitedOn} gave when the G last stopped
   */
  public static boolean evict(GoRuntime runtime, G g, @Nullable Chan awaited) {
    switch (g.waitReason()) {
      case CHAN_RECEIVE_NIL, CHAN_SEND_NIL, SELECT_NO_CASES -> {}
      case CHAN_RECEIVE, CHAN_SEND, SELECT -> {
        if (!g.abandonSelect() && awaited != null) {
          awaited.withdraw(g, g.waitReason() == WaitReason.CHAN_SEND);
        }
      }
      default -> {
        return false;
      }
    }
    runtime.readyWhileStopped(g);
    return true;
  }
}
