package dev.gmpgo.stdlib.heap;

import dev.gmpgo.vm.link.Closure;
import dev.gmpgo.vm.memory.Allocation;
import dev.gmpgo.vm.memory.Families.Family;
import java.lang.ref.PhantomReference;
import java.lang.ref.ReferenceQueue;
import java.util.ArrayList;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** The calls that wait for an object to be gone for good, which is after its finalizer. */
final class Cleanups {
  /** One of them. */
  static final class Cleanup {
    private final List<Part> parts = new ArrayList<>(1);
    private final Closure call;

    /** Of the variable that the object lies in, if any. */
    private final @Nullable Family family;

    private final @Nullable ReferenceQueue<Object> queue;

    private Cleanup(Closure call, @Nullable Family family, @Nullable ReferenceQueue<Object> queue) {
      this.call = call;
      this.family = family;
      this.queue = queue;
    }
  }

  /** Watches one of the Java objects that make up a variable. */
  static final class Part extends PhantomReference<Object> {
    final Cleanup cleanup;

    private Part(Object part, Cleanup cleanup) {
      super(part, cleanup.queue);
      this.cleanup = cleanup;
    }
  }

  final CallQueue due = new CallQueue("runtime.runCleanups");

  private final Set<Cleanup> waiting = new LinkedHashSet<>();

  synchronized Cleanup add(
      Allocation watched,
      @Nullable Family family,
      Closure call,
      @Nullable ReferenceQueue<Object> queue) {
    Cleanup cleanup = new Cleanup(call, family, queue);
    for (Object part : watched.parts()) {
      cleanup.parts.add(new Part(part, cleanup));
    }
    waiting.add(cleanup);
    return cleanup;
  }

  synchronized void remove(Cleanup cleanup) {
    waiting.remove(cleanup);
    cleanup.parts.clear();
  }

  synchronized List<Closure> calls() {
    return waiting.stream().map(cleanup -> cleanup.call).toList();
  }

  synchronized int count() {
    return waiting.size();
  }

  /** Makes it due, if all its parts are gone. */
  synchronized void check(Cleanup cleanup) {
    List<Part> parts = cleanup.parts;
    while (!parts.isEmpty() && parts.get(parts.size() - 1).refersTo(null)) {
      parts.remove(parts.size() - 1);
    }
    Object survivor = parts.isEmpty() && cleanup.family != null ? cleanup.family.survivor() : null;
    if (survivor != null) {
      parts.add(new Part(survivor, cleanup));
    } else if (parts.isEmpty() && waiting.remove(cleanup)) {
      due.add(cleanup.call);
    }
  }

  synchronized void checkAll() {
    for (Cleanup cleanup : List.copyOf(waiting)) {
      check(cleanup);
    }
  }
}
