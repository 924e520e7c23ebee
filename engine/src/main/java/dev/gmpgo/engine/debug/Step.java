package dev.gmpgo.engine.debug;

import dev.gmpgo.engine.debug.history.Attention;
import dev.gmpgo.engine.debug.history.Point;
import dev.gmpgo.engine.debug.history.Timeline;
import dev.gmpgo.engine.debug.value.Call;
import dev.gmpgo.runtime.sched.G;
import dev.gmpgo.vm.bytecode.Code;
import dev.gmpgo.vm.bytecode.DebugTable;
import dev.gmpgo.vm.bytecode.Op;
import dev.gmpgo.vm.frame.DeferList;
import dev.gmpgo.vm.frame.Frame;
import dev.gmpgo.vm.frame.Unwinding;
import dev.gmpgo.vm.link.Closure;
import dev.gmpgo.vm.link.Function;
import dev.gmpgo.vm.machine.Goroutine;
import java.util.BitSet;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * A step forwards that is in progress: the statements that could end it, and whether one does. It
 * knows calls by their numbers, so it stays right when the run goes back and comes again.
 */
final class Step {
  private static final Pattern LITERAL = Pattern.compile("\\.func[0-9]");

  private final Move move;
  private final Timeline timeline;

  /** The goroutine that it is of, which changes if it steps into a go statement. */
  private long goroutine;

  /** The greatest id that a goroutine had when it began. */
  private final long youngest;

  /** Of the call that it starts in; with none, any line of the program's ends the step. */
  private long call;

  /** Greater than that if it starts in the body of a loop over a function, which is a call too. */
  private final long innermostCall;

  private final @Nullable Function function;
  private final int line;
  private final boolean isInLibrary;

  /** The functions that the source has on its stack. */
  private final Set<Function> onStack = new HashSet<>();

  /** What those calls have deferred, which a panic would run. */
  private final Set<Function> deferred = new HashSet<>();

  /** The first of them that is to be called. */
  private @Nullable Function nextDeferred;

  /** Whether it is a step into a go statement that has yet to make its goroutine. */
  private boolean awaitsGoroutine;

  Step(Move move, Goroutine g, Timeline timeline) {
    long statementsSoFar = timeline.statements;
    this.move = move;
    this.timeline = timeline;
    goroutine = g.id();
    youngest = goroutines().stream().mapToLong(G::id).max().orElse(0);
    Frame start = startOf(g, timeline);
    call = start == null ? Long.MAX_VALUE : callInSource(start, statementsSoFar);
    innermostCall = start == null ? call : Call.numberOf(start, statementsSoFar);
    function = start == null ? null : start.function;
    line = start == null ? 0 : isStandIn(start) ? Call.of(start).line() : start.line();
    // From where a goroutine waits in the library, to step out is to come back to the program.
    isInLibrary = g.top != start;
    awaitsGoroutine =
        move == Move.STEP_IN && start != null && hasGoStatement(start.function.code, line);
    for (Frame frame = start; frame != null; frame = Call.withSiteFrom(frame.caller)) {
      if (!onStack.contains(frame.function)) {
        onStack.addAll(Call.partsInSource(frame.function));
      }
      int list = frame.function.code.deferLocal;
      if (list != Code.NONE && frame.refs[list] instanceof DeferList calls) {
        for (Closure closure : calls.calls()) {
          deferred.add(closure.function.unwrapped());
          nextDeferred = nextDeferred != null ? nextDeferred : closure.function;
        }
      }
    }
  }

  /** The call that a step is of: where the run has stopped, or else the program's innermost. */
  static @Nullable Frame startOf(Goroutine g, Timeline timeline) {
    return timeline.isAtStatementOf(g) ? g.top : Call.inProgramFrom(g.top);
  }

  /**
   * Whether a call in the library serves code of gmpgo's own, so that Go would not have made it.
   * Such code also calls back what it is given, which is then a literal or the program's.
   */
  static boolean isWorkOfGmpgo(Frame call) {
    for (Frame frame = call; frame != null && !isCallback(frame.function); frame = frame.caller) {
      boolean isOurs = !(Call.authorOf(frame.function) instanceof DebugTable.Written);
      if (frame != call && isOurs && !frame.function.code.header.wrapper()) {
        return true;
      }
    }
    return false;
  }

  private static boolean isStandIn(Frame frame) {
    return Call.authorOf(frame.function) instanceof DebugTable.StandIn;
  }

  private static boolean isCallback(Function function) {
    return Call.isOfProgram(function)
        || (function.debugTable != null && LITERAL.matcher(function.name()).find());
  }

  /** Before it begins. Only the functions on the stack, and those that they defer, can end most. */
  Attention attention() {
    if (function == null || move == Move.STEP_IN) {
      return Attention.STATEMENTS;
    }
    Map<Function, BitSet> traps = new HashMap<>();
    Stream.concat(onStack.stream(), deferred.stream())
        .filter(other -> other.debugTable != null)
        .forEach(other -> traps.put(other, Attention.statementsOf(other)));
    return Attention.to(traps);
  }

  /**
   * Whether it ignores a breakpoint here. It does for other goroutines in the code that it is
   * stepping through, or nobody could follow one worker of many.
   */
  boolean passes(Point.Statement point) {
    return point.g().id() != goroutine && onStack.contains(point.frame().function);
  }

  /** Whether something has stopped another goroutine, so that the step is still to be finished. */
  boolean isInterruptedBy(Halt halt) {
    return halt.goroutine() != goroutine && !halt.breakpoints().isEmpty();
  }

  boolean endsAt(Point.Statement point) {
    if (awaitsGoroutine) {
      followGoStatement();
    }
    if (point.g().id() != goroutine) {
      return false;
    }
    Frame frame = point.frame();
    if (function == null) {
      return Call.isOfProgram(frame.function);
    }
    long here = callInSource(frame, point.moment().statements());
    DebugTable.Role role = point.site().role();
    boolean isOlder = Call.numberOf(frame, point.moment().statements()) < innermostCall;
    if (here < call) {
      // The body of a loop is a call like any other to the function that the loop is over.
      return isOlder || move == Move.STEP_IN;
    } else if (here == call) {
      boolean hasLeftLoopBody = role == DebugTable.Role.LINE && frame.function != function;
      return move == Move.STEP_OUT
          ? isInLibrary
          : role != DebugTable.Role.RETURNED && (point.site().line() != line || hasLeftLoopBody);
    } else if (role != DebugTable.Role.ENTRY) {
      // It is back in the function that the loop is over.
      return move == Move.STEP_IN && isOlder;
    }
    return move == Move.STEP_IN
        ? (!isUnderReturn(frame) || isNextDeferred(frame)) && !isWorkOfGmpgo(frame)
        : move == Move.NEXT && isDeferredByStack(point);
  }

  /** As in Delve, a step off a goroutine's last line stops in the runtime, before that ends it. */
  boolean endsWith(long ending) {
    return ending == goroutine && function != null;
  }

  /** As in Delve, to step into a go statement is to stop where the new goroutine begins. */
  private void followGoStatement() {
    for (G g : goroutines()) {
      if (g.id() > youngest
          && g.parentId() == goroutine
          && g instanceof Goroutine child
          && child.creator == function
          && child.creatorLine() == line) {
        awaitsGoroutine = false;
        if (hasLines(child)) {
          goroutine = child.id();
          call = Long.MAX_VALUE;
        }
        return;
      }
    }
  }

  private List<G> goroutines() {
    return timeline.machine().runtime().goroutines();
  }

  private static boolean hasGoStatement(Code code, int line) {
    int[] ops = code.instructions;
    for (int pc = 0; pc < ops.length; pc += Op.describe(ops[pc]).length()) {
      if (ops[pc] == Op.GO && code.lineAt(pc) == line) {
        return true;
      }
    }
    return false;
  }

  /** What a wrapper calls through a func value or an interface is taken to have them. */
  private static boolean hasLines(Goroutine g) {
    Function first = g.function.unwrapped();
    return first.debugTable != null || first.code.header.wrapper();
  }

  /** Of the calls that a return makes, Delve enters only the first, if that needs no wrapper. */
  private boolean isNextDeferred(Frame entered) {
    return nextDeferred != null
        && !Call.isOfStatement(nextDeferred)
        && entered.function == nextDeferred.unwrapped();
  }

  /** Whether a call that the step began in, or would return to, is making its deferred calls. */
  private boolean isUnderReturn(Frame entered) {
    Frame caller = entered.caller;
    while (caller != null && (Call.siteOf(caller) == null || Call.numberOf(caller, 0) > call)) {
      caller = caller.caller;
    }
    return caller != null && Call.isMakingDeferredCall(caller);
  }

  /** Whether a panic has made this call for one that the step began in, or would return to. */
  private boolean isDeferredByStack(Point.Statement point) {
    Unwinding unwinding = point.g().unwinding;
    Frame owner = unwinding == null ? null : unwinding.reached;
    return owner != null
        && deferred.contains(point.frame().function)
        && Call.siteOf(owner) != null
        && Call.numberOf(owner, 0) <= call;
  }

  /** The body of a loop over a function counts as the call that has the loop. */
  private static long callInSource(Frame frame, long statementsSoFar) {
    List<Frame> frames = Call.withEnclosing(frame);
    return Call.numberOf(frames.get(frames.size() - 1), statementsSoFar);
  }
}
