package dev.gmpgo.vm.machine;

import static java.util.Objects.requireNonNull;

import dev.gmpgo.runtime.chan.Chan;
import dev.gmpgo.runtime.event.Stop;
import dev.gmpgo.runtime.sched.G;
import dev.gmpgo.runtime.sched.M;
import dev.gmpgo.vm.frame.Frame;
import dev.gmpgo.vm.frame.Stack;
import dev.gmpgo.vm.frame.Trail;
import dev.gmpgo.vm.frame.Unwinding;
import dev.gmpgo.vm.link.Closure;
import dev.gmpgo.vm.link.Function;
import org.jspecify.annotations.Nullable;

/** A G whose body is bytecode. */
public class Goroutine extends G {
  /** Goroutines that a library keeps together. */
  public interface Group {
    /** Called before {@code g}, which a member has made, first runs. */
    void admit(Goroutine g);

    /** Makes a channel for a member. */
    Chan makeChan(M m, long capacity);

    /** Adds to {@code state}, which a traceback is to put in a member's brackets. */
    String describe(Goroutine g, String state);

    /** Whether the members are to be shown when {@code culprit} dies of a panic. */
    boolean explainsPanicOf(Goroutine culprit);
  }

  public @Nullable Group group;

  /** The innermost frame: null before the start, after the end, and under translated code. */
  public @Nullable Frame top;

  /** Its M's, while it runs in a machine that has observers. */
  public @Nullable Trail trail;

  /** The function that the goroutine was started on, which may be a wrapper. */
  public final Function function;

  /** The function with the go statement, or null if the runtime started it. */
  public final @Nullable Function creator;

  /** The instruction after that go statement. */
  public final int creatorPc;

  /** Whether it runs a function that was given to {@code time.AfterFunc}. */
  public boolean isStartedByTimer;

  /** What to call, until it has been called. */
  public @Nullable Closure start;

  /** The latest panic or Goexit that is still running deferred calls. */
  public @Nullable Unwinding unwinding;

  /** What a blocking call or translated code threw, to be raised once the frames are in place. */
  public @Nullable RuntimeException fault;

  /** {@code start} has no parameters or results. */
  public Goroutine(Closure start, @Nullable Function creator, int creatorPc) {
    this.start = start;
    this.function = start.function;
    this.creator = creator;
    this.creatorPc = creatorPc;
  }

  /** Returns {@code child}, which has joined this goroutine's group if there is one. */
  public final Goroutine adopt(Goroutine child) {
    if (group != null) {
      group.admit(child);
    }
    return child;
  }

  /** Puts a chain of frames on top of the goroutine's. */
  public final void push(Frame innermost, Frame outermost) {
    int depth = top == null ? 1 : top.depth + 1;
    for (Frame frame = innermost; frame != outermost; frame = requireNonNull(frame.caller)) {
      depth++;
    }
    for (Frame frame = innermost; frame != null; frame = frame.caller) {
      frame.depth = depth--;
    }
    outermost.caller = top;
    top = innermost;
  }

  /** Where it is, in either tier, in a machine that has observers. Null if it has no frame. */
  public final @Nullable Stack stack() {
    if (trail != null && !trail.isEmpty()) {
      return trail.over(top);
    }
    return top == null ? null : Stack.of(top);
  }

  /** The line of the go statement, or 0. */
  public final int creatorLine() {
    return creator == null ? 0 : creator.code.lineAt(creatorPc - 1);
  }

  @Override
  protected Stop run(M m) {
    Context context = (Context) m.context();
    return context.runner.run(context, this);
  }

  @Override
  protected final void call(M m) {
    Context context = (Context) m.context();
    context.runner.makeBlockingCall(context, this);
  }
}
