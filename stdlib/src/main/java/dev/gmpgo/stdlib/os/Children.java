package dev.gmpgo.stdlib.os;

import dev.gmpgo.vm.machine.Context;
import dev.gmpgo.vm.machine.Machine;
import java.util.List;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;

/** The children that a machine has started, and has not yet waited for. */
public final class Children {
  private final Map<Integer, List<StreamRelay>> relaysByPid = new ConcurrentHashMap<>();

  private Children() {}

  static Children of(Context context) {
    return context.machine.service(Children.class, machine -> new Children());
  }

  /** Kills them, with their own children. For a debugger, from any thread; a run leaves them be. */
  public static void killAll(Machine machine) {
    if (machine.services().get(Children.class) instanceof Children children) {
      for (int pid : children.matching(-1)) {
        ProcessHandle.of(pid).ifPresent(Children::killWithDescendants);
      }
    }
  }

  private static void killWithDescendants(ProcessHandle child) {
    List<ProcessHandle> descendants = child.descendants().toList();
    child.destroyForcibly();
    descendants.forEach(ProcessHandle::destroyForcibly);
  }

  void add(int pid, List<StreamRelay> relays) {
    relaysByPid.put(pid, relays);
  }

  void forget(int pid) {
    relaysByPid.remove(pid);
  }

  /** All of them, for an id below zero. */
  List<Integer> matching(int pid) {
    return pid < 0
        ? List.copyOf(relaysByPid.keySet())
        : relaysByPid.containsKey(pid) ? List.of(pid) : List.of();
  }

  /** After a wait has reported on a child, which may only have stopped. */
  void noteChange(int pid, boolean mayBeReaped) {
    if (mayBeReaped && SystemCall.KILL.make(pid, 0) == -Errno.ESRCH) {
      List<StreamRelay> relays = relaysByPid.remove(pid);
      if (relays != null) {
        relays.forEach(StreamRelay::catchUp);
      }
    }
  }
}
