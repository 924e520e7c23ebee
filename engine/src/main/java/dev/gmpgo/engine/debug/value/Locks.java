package dev.gmpgo.engine.debug.value;

import static java.util.Objects.requireNonNull;

import dev.gmpgo.runtime.sched.G;
import dev.gmpgo.runtime.sched.GoRuntime;
import dev.gmpgo.runtime.sync.ParkingLot;
import dev.gmpgo.vm.type.Type;
import java.util.Collections;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.StringJoiner;
import org.jspecify.annotations.Nullable;

/** Who holds each mutex of a machine that is held, and who waits for it. */
public final class Locks {
  private final GoRuntime runtime;
  private final java.util.function.Function<Object, List<G>> holders;

  public Locks(GoRuntime runtime, java.util.function.Function<Object, List<G>> holders) {
    this.runtime = runtime;
    this.holders = holders;
  }

  static boolean isMutex(Type type) {
    return type.pkgPath().equals("sync") && List.of("Mutex", "RWMutex").contains(type.name());
  }

  List<G> holders(Value mutex) {
    return holders.apply(requireNonNull(mutex.ref()));
  }

  /** A writer may wait for a mutex that lies inside an RWMutex. */
  List<G> waiters(Value mutex) {
    Set<@Nullable Object> parts = Collections.newSetFromMap(new IdentityHashMap<>());
    parts.add(mutex.ref());
    for (int field : mutex.type().storage().aggregateFields) {
      parts.add(mutex.field(field).ref());
    }
    Map<G, Object> awaited = ParkingLot.of(runtime).waiters();
    return runtime.goroutines().stream().filter(g -> parts.contains(awaited.get(g))).toList();
  }

  static String names(List<G> gs) {
    StringJoiner ids = new StringJoiner(", ", gs.size() == 1 ? "goroutine " : "goroutines ", "");
    gs.forEach(g -> ids.add(String.valueOf(g.id())));
    return gs.isEmpty() ? "nobody" : ids.toString();
  }
}
