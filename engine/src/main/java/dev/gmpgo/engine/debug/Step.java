package dev.gmpgo.engine.debug;

import dev.gmpgo.engine.debug.history.Attention;
import dev.gmpgo.engine.debug.history.Point;
import dev.gmpgo.engine.debug.value.Call;
import dev.gmpgo.vm.bytecode.DebugTable;
import dev.gmpgo.vm.frame.Frame;
import dev.gmpgo.vm.frame.Unwinding;
import dev.gmpgo.vm.link.Function;
import dev.gmpgo.vm.machine.Goroutine;
import java.util.BitSet;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** A step forwards that is in progress: the statements that could end it, and whether one does. */
final class Step {
  final long goroutine;

  private final Move move;
  private final @Nullable Frame start;

  /** Of the call that it starts in; with none, any line of the program's ends the step. */
  private final long call;

  private final @Nullable Function function;
  private final int line;
  private final boolean isInLibrary;

  Step(Move move, Goroutine g, long statementsSoFar) {
    this.move = move;
    goroutine = g.id();
    start = Call.inProgramFrom(g.top);
    call = start == null ? Long.MAX_VALUE : callInSource(start, statementsSoFar);
    function = start == null ? null : start.function;
    line = start == null ? 0 : start.line();
    // From inside the library, to step out is to come back to the program.
    isInLibrary = g.top != null && g.top.function.debugTable == null;
  }

  /** Before it begins. Only the functions on the stack, and the closures in them, can end most. */
  Attention attention(List<Function> functions) {
    if (start == null || move == Move.STEP_IN) {
      return Attention.STATEMENTS;
    }
    Set<String> onStack = new HashSet<>();
    for (Frame frame = start; frame != null; frame = Call.inProgramFrom(frame.caller)) {
      onStack.add(Call.sourceFunction(frame.function));
    }
    Map<Function, BitSet> traps = new HashMap<>();
    for (Function function : functions) {
      if (onStack.contains(Call.sourceFunction(function)) || onStack.contains(maker(function))) {
        traps.put(function, Attention.statementsOf(function));
      }
    }
    return Attention.to(traps);
  }

  boolean endsAt(Point.Statement point) {
    if (point.g().id() != goroutine) {
      return false;
    }
    long here = callInSource(point.frame(), point.moment().statements());
    DebugTable.Role role = point.site().role();
    if (here < call) {
      return true;
    } else if (here == call) {
      boolean hasLeftLoopBody = role == DebugTable.Role.LINE && point.frame().function != function;
      return move == Move.STEP_OUT
          ? isInLibrary
          : role != DebugTable.Role.RETURNED && (point.site().line() != line || hasLeftLoopBody);
    }
    return role == DebugTable.Role.ENTRY
        && (move == Move.STEP_IN || (move == Move.NEXT && isDeferredByStack(point)));
  }

  /**
   * Whether a panic has called this closure for a call that the step began in, or would return to.
   */
  private boolean isDeferredByStack(Point.Statement point) {
    Unwinding unwinding = point.g().unwinding;
    Frame owner = unwinding == null ? null : unwinding.reached;
    return owner != null
        && Call.siteOf(owner) != null
        && Call.numberOf(owner, 0) <= call
        && maker(point.frame().function).equals(owner.function.code.header.symbol());
  }

  /** The symbol of the function that a literal is written in. */
  private static String maker(Function function) {
    String symbol = function.code.header.symbol();
    return symbol.substring(0, Math.max(0, symbol.lastIndexOf('.')));
  }

  /** The body of a loop over a function counts as the call that has the loop. */
  private static long callInSource(Frame frame, long statementsSoFar) {
    List<Frame> frames = Call.withEnclosing(frame);
    return Call.numberOf(frames.get(frames.size() - 1), statementsSoFar);
  }
}
