package dev.gmpgo.vm.frame;

import dev.gmpgo.vm.link.Closure;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * The calls that one function has deferred, if it has no open defers. An object, since a loop body
 * may add to it.
 */
public final class DeferList {
  private record Node(@Nullable Closure call, @Nullable Node next) {}

  private boolean isPending;

  /** Held here, since most functions defer only one call. */
  private @Nullable Closure latest;

  private @Nullable Node earlier;

  public DeferList() {}

  public static boolean pending(@Nullable DeferList list) {
    return list != null && list.isPending;
  }

  public static void push(DeferList list, @Nullable Closure call) {
    if (list.isPending) {
      list.earlier = new Node(list.latest, list.earlier);
    }
    list.latest = call;
    list.isPending = true;
  }

  /** Those that are still to be made, for a debugger. */
  public List<Closure> calls() {
    List<Closure> calls = new ArrayList<>();
    for (Node node = isPending ? new Node(latest, earlier) : null; node != null; node = node.next) {
      if (node.call != null) {
        calls.add(node.call);
      }
    }
    return calls;
  }

  /** Takes the latest call. A nil func was deferred if it is null. */
  public static @Nullable Closure pop(DeferList list) {
    Closure call = list.latest;
    Node node = list.earlier;
    if (node == null) {
      list.isPending = false;
    } else {
      list.latest = node.call;
      list.earlier = node.next;
    }
    return call;
  }
}
