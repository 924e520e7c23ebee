package dev.gmpgo.runtime.chan;

import dev.gmpgo.runtime.event.WaitReason;
import dev.gmpgo.runtime.sched.Alternative;
import dev.gmpgo.runtime.sched.G;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** A value that a G waits to send. */
public record Offer(Chan chan, long word, @Nullable Object ref) {
  /** For a listener, while it is being told that {@code g} has parked. */
  public static List<Offer> of(G g, WaitReason reason, @Nullable Object on) {
    List<Offer> offers = new ArrayList<>();
    for (Alternative a = g.alternatives(); a != null; a = a.sibling()) {
      if (a instanceof SelectCase selectCase && selectCase.sends) {
        offers.add(new Offer(selectCase.chan, a.word, a.ref));
      }
    }
    if (offers.isEmpty() && reason == WaitReason.CHAN_SEND && on instanceof Chan chan) {
      offers.add(new Offer(chan, g.word, g.ref));
    }
    return offers;
  }
}
