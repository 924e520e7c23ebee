package dev.gmpgo.inspect.race;

import dev.gmpgo.runtime.chan.Chan;
import dev.gmpgo.runtime.sched.GStatus;
import dev.gmpgo.vm.bytecode.Code;
import dev.gmpgo.vm.frame.Stack;
import dev.gmpgo.vm.machine.Goroutine;
import dev.gmpgo.vm.value.GoMap;
import org.jspecify.annotations.Nullable;

/**
 * Two accesses that race.
 *
 * @param object the cell, struct, Java array, map or channel that both touched
 */
public record Race(Object object, Access latest, Access previous) {
  private static final int MOST_FRAMES = 50;

  /** The one that makes the latest access. */
  public Goroutine goroutine() {
    return latest.task.g;
  }

  /** What was raced on, as the source names it; null if neither access has a name. */
  public @Nullable String variable() {
    String name = latest.variable();
    name = name != null ? name : previous.variable();
    if (object instanceof GoMap) {
      return name == null ? "a map" : name + " (in a map)";
    }
    return object instanceof Chan ? "a channel that is closed and sent on" : name;
  }

  /** Go's report, without the lines that frame it, and with the variable's name. */
  public String report(long address) {
    StringBuilder text = new StringBuilder("WARNING: DATA RACE\n");
    String variable = variable();
    if (variable != null) {
      text.append("Variable: ").append(variable).append('\n');
    }
    String hex = Long.toHexString(address);
    String at = " at 0x" + "0".repeat(Math.max(0, 12 - hex.length())) + hex + " by ";
    text.append(latest.writes ? "Write" : "Read").append(at);
    describe(latest, text);
    text.append(previous.writes ? "\nPrevious write" : "\nPrevious read").append(at);
    describe(previous, text);
    describeOrigin(latest.task, text);
    describeOrigin(previous.task, text);
    return text.toString();
  }

  private static void describe(Access access, StringBuilder text) {
    long id = access.task.g.id();
    text.append(id == 1 ? "main goroutine" : "goroutine " + id).append(":\n");
    describe(access.stack, text);
  }

  private static void describeOrigin(Task task, StringBuilder text) {
    if (task.origin != null) {
      String state = task.g.status() == GStatus.DEAD ? "finished" : "running";
      text.append("\nGoroutine " + task.g.id() + " (" + state + ") created at:\n");
      describe(task.origin, text);
    }
  }

  private static void describe(Stack innermost, StringBuilder text) {
    int frames = 0;
    for (Stack at = innermost; at != null && frames++ < MOST_FRAMES; at = at.caller) {
      String name = at.function.name();
      if (!name.equals("runtime.main") && (at == innermost || !at.function.code.header.wrapper())) {
        text.append("  ").append(name).append("()\n      ");
        Code.Move shown = at.function.code.shown(at.line());
        text.append(shown.file()).append(':').append(shown.line());
        text.append(" +0x").append(Integer.toHexString(at.pc)).append('\n');
      }
    }
  }
}
