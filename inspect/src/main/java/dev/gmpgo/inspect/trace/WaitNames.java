package dev.gmpgo.inspect.trace;

import dev.gmpgo.runtime.chan.Chan;
import dev.gmpgo.runtime.event.WaitReason;
import java.util.Map;
import java.util.StringJoiner;
import java.util.WeakHashMap;
import org.jspecify.annotations.Nullable;

/**
 * Names what goroutines wait on, such as {@code chan 3} or {@code mutex 1}, in order of first
 * mention.
 */
final class WaitNames {
  private final Map<Object, String> names = new WeakHashMap<>();
  private long count;

  synchronized @Nullable String of(WaitReason reason, @Nullable Object on) {
    if (on instanceof Chan[] cases) {
      StringJoiner all = new StringJoiner(", ");
      for (Chan chan : cases) {
        all.add(of(reason, chan));
      }
      return cases.length == 0 ? null : all.toString();
    }
    if (on == null || reason == WaitReason.SLEEP) {
      return null;
    }
    String name = names.get(on);
    if (name == null) {
      name = noun(reason, on) + " " + ++count;
      names.put(on, name);
    }
    return name;
  }

  /** Has a wait for one object count as a wait for another, of which it is a part. */
  synchronized void share(Object part, String name) {
    names.put(part, name);
  }

  private static String noun(WaitReason reason, Object on) {
    return switch (reason) {
      case MUTEX_LOCK -> "mutex";
      case RWMUTEX_LOCK, RWMUTEX_RLOCK -> "rwmutex";
      case WAITGROUP_WAIT -> "waitgroup";
      case COND_WAIT -> "cond";
      case IO_WAIT -> "socket";
      case COROUTINE -> "iterator";
      default -> on instanceof Chan chan && chan.isTimer() ? "timer" : "chan";
    };
  }
}
