package dev.gmpgo.inspect.race;

import dev.gmpgo.vm.bytecode.Code;
import dev.gmpgo.vm.frame.Stack;
import dev.gmpgo.vm.memory.Covered;
import org.jspecify.annotations.Nullable;

/** One read or write, of one location or of a range. */
public final class Access {
  public final Task task;
  public final Stack stack;
  public final boolean writes;
  public final boolean atomic;
  final Epoch epoch;

  /** Which bytes of the location, as in {@link Covered}. Only a view touches less than all. */
  final int bytes;

  Access(Task task, Stack stack, boolean writes, boolean atomic, int bytes) {
    this.task = task;
    this.stack = stack;
    this.writes = writes;
    this.atomic = atomic;
    this.bytes = bytes;
    this.epoch = task.access();
  }

  /** How the source names what was accessed, if the instruction has such a name. */
  @Nullable String variable() {
    for (Code.Access named : stack.function.code.accesses) {
      if (named.pc() == stack.pc - 1) {
        return named.name();
      }
    }
    return null;
  }

  boolean conflictsWith(Access other) {
    return conflictsWith(other.writes, other.atomic, other.bytes);
  }

  boolean conflictsWith(boolean otherWrites, boolean otherAtomic, int otherBytes) {
    return (writes || otherWrites) && !(atomic && otherAtomic) && (bytes & otherBytes) != 0;
  }

  /** Whether it conflicts with everything that an access of the kind given does. */
  boolean covers(boolean otherWrites, boolean otherAtomic, int otherBytes) {
    return (writes || !otherWrites) && (!atomic || otherAtomic) && (otherBytes & ~bytes) == 0;
  }

  /** Whether whatever would race with {@code earlier} from now on must race with this too. */
  boolean supersedes(Access earlier) {
    return covers(earlier.writes, earlier.atomic, earlier.bytes) && task.follows(earlier);
  }
}
