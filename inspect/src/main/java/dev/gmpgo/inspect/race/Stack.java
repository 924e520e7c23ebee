package dev.gmpgo.inspect.race;

import dev.gmpgo.vm.frame.Frame;
import dev.gmpgo.vm.link.Function;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** An immutable copy of where a goroutine's frames stood, innermost first. Copies share callers. */
public final class Stack {
  public final Function function;

  /** As in a frame: just past the start of the instruction. */
  public final int pc;

  public final @Nullable Stack caller;

  private Stack(Frame frame, @Nullable Stack caller) {
    this.function = frame.function;
    this.pc = frame.pc;
    this.caller = caller;
  }

  /** Takes constant time on average: a frame's note is the copy last made of it. */
  public static Stack of(Frame top) {
    if (top.note instanceof Stack last) {
      return last.pc == top.pc ? last : note(top, last.caller);
    }
    Frame caller = top.caller;
    if (caller == null || caller.note != null) {
      return note(top, caller == null ? null : of(caller));
    }
    // Without recursion, since the frames may be a million deep.
    List<Frame> unnoted = new ArrayList<>();
    for (; caller != null && caller.note == null; caller = caller.caller) {
      unnoted.add(caller);
    }
    Stack callers = caller == null ? null : of(caller);
    for (int i = unnoted.size() - 1; i >= 0; i--) {
      callers = note(unnoted.get(i), callers);
    }
    return note(top, callers);
  }

  public int line() {
    return function.code.lineAt(Math.max(pc - 1, 0));
  }

  private static Stack note(Frame frame, @Nullable Stack callers) {
    Stack copy = new Stack(frame, callers);
    frame.note = copy;
    return copy;
  }
}
