package dev.gmpgo.engine.debug;

import dev.gmpgo.engine.debug.history.Moment;
import dev.gmpgo.engine.debug.history.Timeline;
import dev.gmpgo.engine.debug.value.Call;
import dev.gmpgo.engine.debug.value.EvaluationException;
import dev.gmpgo.engine.debug.value.Evaluator;
import dev.gmpgo.engine.debug.value.Expression;
import dev.gmpgo.engine.debug.value.Locks;
import dev.gmpgo.engine.debug.value.PackageNames;
import dev.gmpgo.engine.debug.value.Row;
import dev.gmpgo.engine.debug.value.Rows;
import dev.gmpgo.engine.debug.value.SchedulerRows;
import dev.gmpgo.engine.debug.value.Variables;
import dev.gmpgo.runtime.sched.G;
import dev.gmpgo.runtime.sched.GoRuntime;
import dev.gmpgo.vm.machine.Goroutine;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** What there is to see at the moment at which the program is held. */
public final class View {
  /**
   * @param state what it is doing or waiting for, as a traceback says it
   * @param call the one that {@link #focus} picks
   */
  public record Task(long id, String state, Call call) {}

  private final Timeline timeline;
  private final PackageNames names;

  View(Timeline timeline, PackageNames names) {
    this.timeline = timeline;
    this.names = names;
  }

  public Moment moment() {
    return timeline.now().moment();
  }

  public List<Task> goroutines() {
    GoRuntime runtime = timeline.machine().runtime();
    List<Task> tasks = new ArrayList<>();
    for (G g : runtime.goroutines()) {
      List<Call> stack = Call.stackOf((Goroutine) g);
      tasks.add(new Task(g.id(), runtime.describe(g), stack.get(focus((Goroutine) g, stack))));
    }
    return tasks;
  }

  /**
   * The depth of the call to show first: that which the run has stopped at a line of, or else the
   * innermost in the program, or else 0.
   */
  public int focus(long goroutine) throws DebugException {
    return focus(goroutine(goroutine), stack(goroutine));
  }

  private int focus(Goroutine g, List<Call> stack) {
    for (int i = 0; i < stack.size() && !timeline.isAtStatementOf(g); i++) {
      if (stack.get(i).isInProgram()) {
        return i;
      }
    }
    return 0;
  }

  public List<Call> stack(long goroutine) throws DebugException {
    return Call.stackOf(goroutine(goroutine));
  }

  public List<Variables.Variable> locals(Call call) {
    return variables().locals(call);
  }

  /** Those of the call's package, or of main if that is gmpgo's own. */
  public List<Variables.Variable> globals(Call call) {
    return variables().globals(call.scopePrefix());
  }

  public Row row(Variables.Variable variable) {
    return rows().of(variable);
  }

  public List<Row> scheduler() {
    return SchedulerRows.of(timeline.machine().runtime());
  }

  public Row evaluate(@Nullable Call call, String expression) throws EvaluationException {
    Expression parsed = Expression.parse(expression);
    return rows().ofExpression(parsed, evaluator(call).evaluate(parsed));
  }

  Goroutine goroutine(long id) throws DebugException {
    for (G g : timeline.machine().runtime().goroutines()) {
      if (g.id() == id) {
        return (Goroutine) g;
      }
    }
    throw new DebugException("there is no goroutine " + id + " at this moment");
  }

  Evaluator evaluator(@Nullable Call call) {
    return new Evaluator(variables(), call);
  }

  Evaluator evaluator(long goroutine, int depth) throws DebugException {
    return evaluator(stack(goroutine).get(depth));
  }

  Rows rows() {
    return new Rows(new Locks(timeline.machine().runtime(), timeline.holders()::of), variables());
  }

  private Variables variables() {
    return new Variables(timeline.machine(), names);
  }
}
