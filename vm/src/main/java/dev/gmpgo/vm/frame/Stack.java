package dev.gmpgo.vm.frame;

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

  Stack(Function function, int pc, @Nullable Stack caller) {
    this.function = function;
    this.pc = pc;
    this.caller = caller;
  }

  /** Takes constant time on average: a frame keeps the copy last made of it. */
  public static Stack of(Frame top) {
    Stack last = top.lastCopy;
    if (last != null) {
      return last.pc == top.pc ? last : copy(top, last.caller);
    }
    Frame caller = top.caller;
    if (caller == null || caller.lastCopy != null) {
      return copy(top, caller == null ? null : of(caller));
    }
    // Without recursion, since the frames may be a million deep.
    List<Frame> uncopied = new ArrayList<>();
    for (; caller != null && caller.lastCopy == null; caller = caller.caller) {
      uncopied.add(caller);
    }
    Stack callers = caller == null ? null : of(caller);
    for (int i = uncopied.size() - 1; i >= 0; i--) {
      callers = copy(uncopied.get(i), callers);
    }
    return copy(top, callers);
  }

  public int line() {
    return function.code.lineAt(Math.max(pc - 1, 0));
  }

  private static Stack copy(Frame frame, @Nullable Stack callers) {
    Stack copy = new Stack(frame.function, frame.pc, callers);
    frame.lastCopy = copy;
    return copy;
  }
}
