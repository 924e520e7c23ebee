package dev.gmpgo.vm;

import dev.gmpgo.vm.value.Closure;
import org.jspecify.annotations.Nullable;

/** The calls that one function has deferred. An object, since a loop body may add to it. */
public final class DeferList {
  private record Node(@Nullable Closure call, @Nullable Node next) {}

  private @Nullable Node latest;

  public DeferList() {}

  public static boolean pending(@Nullable DeferList list) {
    return list != null && list.latest != null;
  }

  public static void push(DeferList list, @Nullable Closure call) {
    list.latest = new Node(call, list.latest);
  }

  /** Takes the latest call. A nil func was deferred if it is null. */
  public static @Nullable Closure pop(DeferList list) {
    Node node = list.latest;
    if (node == null) {
      return null;
    }
    list.latest = node.next;
    return node.call;
  }
}
