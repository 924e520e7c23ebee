package dev.gmpgo.inspect.explore;

import dev.gmpgo.runtime.chan.Chan;
import dev.gmpgo.vm.frame.Frame;
import dev.gmpgo.vm.frame.Stack;
import java.util.ArrayList;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * The channels that one goroutine keeps coming back to in a select, long after main has returned.
 * If nobody can use them any more, it will never be told to stop, though a timer keeps it going.
 */
final class Vigil {
  /** With this many rounds, a loop has shown what it does. */
  private static final int ROUTINE_ROUNDS = 200;

  /** A loop may make a channel in each round. Those that last are among the first that it uses. */
  private static final int MOST_CHANNELS = 32;

  private static final class Watch {
    final Chan channel;
    final Stack select;
    int rounds;
    boolean isFedByItself;

    Watch(Chan channel, Stack select) {
      this.channel = channel;
      this.select = select;
    }

    boolean isRoutine() {
      return rounds >= ROUTINE_ROUNDS && !isFedByItself;
    }
  }

  private final List<Watch> watches = new ArrayList<>();
  private final Map<Chan, Watch> byChannel = new IdentityHashMap<>();

  /** {@code inSelect} is only for a select of the program's own. */
  void notes(Frame frame, Chan channel, boolean sends, boolean inSelect) {
    Watch watch = byChannel.get(channel);
    if (watch == null && inSelect && !channel.isTimer() && watches.size() < MOST_CHANNELS) {
      watch = new Watch(channel, Stack.of(frame));
      watches.add(watch);
      byChannel.put(channel, watch);
    }
    if (watch != null) {
      watch.rounds++;
      watch.isFedByItself |= sends;
    }
  }

  List<Chan> channels() {
    return watches.stream().filter(Watch::isRoutine).map(watch -> watch.channel).toList();
  }

  /** Where it first looked at one of its {@link #channels}; null if there is none. */
  @Nullable Stack select() {
    return watches.stream().filter(Watch::isRoutine).map(w -> w.select).findFirst().orElse(null);
  }
}
