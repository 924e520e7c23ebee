package dev.gmpgo.engine.debug;

import dev.gmpgo.engine.debug.history.Attention;
import dev.gmpgo.engine.debug.history.Point;
import dev.gmpgo.engine.debug.value.Call;
import dev.gmpgo.engine.debug.value.EvaluationException;
import dev.gmpgo.engine.debug.value.Evaluator;
import dev.gmpgo.engine.debug.value.Value;
import dev.gmpgo.vm.bytecode.DebugTable;
import java.util.ArrayList;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** Says whether a point is one to stop at for a breakpoint, a watch or a failure, and logs. */
final class Triggers {
  private final Breakpoints breakpoints;
  private final List<Watch> watches;
  private final View view;
  private final Debugger.Streams streams;

  /**
   * The breakpoints as they were when the attention was last asked for, and those by their sites.
   */
  private List<Breakpoint> attended = List.of();

  private final Map<DebugTable.Site, List<Breakpoint>> bySite = new IdentityHashMap<>();

  Triggers(Breakpoints breakpoints, List<Watch> watches, View view, Debugger.Streams streams) {
    this.breakpoints = breakpoints;
    this.watches = watches;
    this.view = view;
    this.streams = streams;
  }

  Attention attention() {
    attended = breakpoints.all();
    bySite.clear();
    for (Breakpoint breakpoint : attended) {
      for (Breakpoint.Spot spot : breakpoint.spots) {
        bySite.computeIfAbsent(spot.site(), unused -> new ArrayList<>()).add(breakpoint);
      }
    }
    return Breakpoints.attentionTo(attended)
        .and(watches.isEmpty() ? Attention.NONE : Attention.WRITES);
  }

  /** Whether another thread has changed the breakpoints since. */
  @SuppressWarnings("ReferenceEquality") // The list is replaced at each change.
  boolean isAttentionStale() {
    return attended != breakpoints.all();
  }

  @Nullable Halt at(Point point, boolean backwards) {
    if (point instanceof Point.Statement statement) {
      List<Breakpoint> here = bySite.get(statement.site());
      return here == null ? null : atBreakpoints(here, statement, backwards);
    } else if (point instanceof Point.Write write) {
      for (Watch watch : watches) {
        if (watch.isHitBy(write)) {
          return atWrite(watch, write);
        }
      }
    } else if (point instanceof Point.Incident incident) {
      return Halt.failure(incident.g().id(), incident.summary(), incident.details());
    }
    return null;
  }

  /** Says that a step has gone past a breakpoint. */
  void notePassed(Halt halt) {
    streams
        .remarks()
        .accept(
            "goroutine "
                + halt.goroutine()
                + " passed breakpoint "
                + halt.breakpoints().get(0)
                + " during the step\n");
  }

  Halt atWrite(Watch watch, Point.Write write) {
    Value value = watch.newValue(write);
    String summary =
        "goroutine "
            + write.g().id()
            + (write.pc() < 0
                ? " has just written "
                : value == null ? " is about to write " : " is about to set ")
            + watch.text
            + (value == null ? "" : " to " + view.rows().text(value));
    return new Halt(Halt.Reason.WATCH, write.g().id(), summary, "", List.of(watch.id), 0);
  }

  /** As in Delve, a condition that cannot be evaluated stops the run. */
  private @Nullable Halt atBreakpoints(
      List<Breakpoint> here, Point.Statement point, boolean backwards) {
    Evaluator scope = view.evaluator(Call.of(point.frame()));
    long statement = point.moment().statements();
    List<Integer> hit = new ArrayList<>();
    Halt.Reason reason = Halt.Reason.BREAKPOINT;
    String problem = "";
    for (Breakpoint breakpoint : here) {
      LogMessage message = breakpoint.message();
      try {
        if (!breakpoint.holds(statement, scope, backwards)) {
          continue;
        } else if (message != null) {
          if (!backwards && breakpoint.claimLog(statement)) {
            streams
                .log()
                .accept("> [Go " + point.g().id() + "]: " + message.in(scope, view.rows()) + "\n");
          }
          continue;
        }
      } catch (EvaluationException e) {
        problem = "the condition of breakpoint " + breakpoint.id + " fails: " + e.getMessage();
      }
      hit.add(breakpoint.id);
      reason = breakpoint.isByName ? Halt.Reason.FUNCTION_BREAKPOINT : reason;
    }
    return hit.isEmpty() ? null : new Halt(reason, point.g().id(), problem, "", hit, 0);
  }
}
