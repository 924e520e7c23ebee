package dev.gmpgo.cli.dap;

import dev.gmpgo.engine.debug.DebugException;
import dev.gmpgo.engine.debug.View;
import dev.gmpgo.engine.debug.value.Call;
import dev.gmpgo.engine.debug.value.EvaluationException;
import dev.gmpgo.engine.debug.value.Row;
import java.io.File;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.function.Supplier;
import org.eclipse.lsp4j.debug.EvaluateArguments;
import org.eclipse.lsp4j.debug.EvaluateResponse;
import org.eclipse.lsp4j.debug.Scope;
import org.eclipse.lsp4j.debug.ScopesArguments;
import org.eclipse.lsp4j.debug.ScopesResponse;
import org.eclipse.lsp4j.debug.Source;
import org.eclipse.lsp4j.debug.SourcePresentationHint;
import org.eclipse.lsp4j.debug.StackFrame;
import org.eclipse.lsp4j.debug.StackFramePresentationHint;
import org.eclipse.lsp4j.debug.StackTraceArguments;
import org.eclipse.lsp4j.debug.StackTraceResponse;
import org.eclipse.lsp4j.debug.Thread;
import org.eclipse.lsp4j.debug.Variable;
import org.eclipse.lsp4j.debug.VariablesArguments;
import org.eclipse.lsp4j.debug.VariablesArgumentsFilter;
import org.eclipse.lsp4j.debug.VariablesResponse;
import org.jspecify.annotations.Nullable;

/** Answers the requests that look at one stop. Its numbers for frames and values last as long. */
final class Inspection {
  /** A call, with what finds it again. */
  record Place(long goroutine, int depth, Call call) {}

  /** A value or a scope, and the call in which its expressions have their meaning. */
  record Parent(Row row, Place place) {}

  private static final int LONGEST_SUMMARY = 256;
  private static final List<String> WHOLE_CONTEXTS =
      List.of("repl", "variables", "hover", "clipboard");

  private final View view;
  private final long current;
  private final Client client;
  private final List<Place> frames = new ArrayList<>();
  private final List<Parent> parents = new ArrayList<>();

  /** Numbers go on from stop to stop, so that a stale one is refused, and not mistaken. */
  private final int base;

  Inspection(View view, long current, Client client, int base) {
    this.view = view;
    this.current = current;
    this.client = client;
    this.base = base;
  }

  int nextBase() {
    return (base + Math.max(frames.size(), parents.size())) % (1 << 30) + 1;
  }

  static Source source(String file) {
    Source source = new Source();
    source.setName(file.substring(file.lastIndexOf('/') + 1));
    if (new File(file).isAbsolute()) {
      source.setPath(file);
    } else {
      source.setPresentationHint(SourcePresentationHint.DEEMPHASIZE);
    }
    return source;
  }

  static Thread thread(long id, String name) {
    Thread thread = new Thread();
    thread.setId((int) id);
    thread.setName(name);
    return thread;
  }

  Thread[] threads() {
    List<Thread> threads = new ArrayList<>();
    for (View.Task task : view.goroutines()) {
      String mark = task.id() == current ? "* " : "";
      threads.add(
          thread(
              task.id(),
              mark + "[Go " + task.id() + "] " + name(task.call()) + " (" + task.state() + ")"));
    }
    return threads.toArray(new Thread[0]);
  }

  StackTraceResponse stackTrace(StackTraceArguments args) throws DebugException {
    List<Call> stack = view.stack(args.getThreadId());
    int first = Math.max(0, Objects.requireNonNullElse(args.getStartFrame(), 0));
    List<StackFrame> shown = new ArrayList<>();
    for (int i = first;
        i < stack.size() && shown.size() < positiveOr(args.getLevels(), Integer.MAX_VALUE);
        i++) {
      Call call = stack.get(i);
      StackFrame frame = new StackFrame();
      frame.setId(base + frames.size());
      frames.add(new Place(args.getThreadId(), i, call));
      frame.setName(name(call));
      frame.setSource(source(call.file()));
      frame.setLine(Math.max(0, call.line() - 1 + client.firstLine()));
      if (!call.canStop()) {
        frame.setPresentationHint(StackFramePresentationHint.SUBTLE);
      }
      shown.add(frame);
    }
    StackTraceResponse response = new StackTraceResponse();
    response.setStackFrames(shown.toArray(new StackFrame[0]));
    response.setTotalFrames(stack.size());
    return response;
  }

  ScopesResponse scopes(ScopesArguments args) throws DebugException {
    Place place = place(args.getFrameId());
    Call call = place.call;
    String pkg = call.scopePrefix();
    ScopesResponse response = new ScopesResponse();
    response.setScopes(
        new Scope[] {
          scope("Locals", place, () -> view.locals(call).stream().map(view::row).toList()),
          scope(
              "Globals (package " + pkg + ")",
              place,
              () -> view.globals(call).stream().map(view::row).toList()),
          scope("Scheduler", place, view::scheduler)
        });
    return response;
  }

  VariablesResponse variables(VariablesArguments args) throws DebugException {
    Parent parent = parent(args.getVariablesReference());
    List<Row> rows = new ArrayList<>();
    if (args.getFilter() != VariablesArgumentsFilter.INDEXED) {
      rows.addAll(parent.row.namedParts());
    }
    if (args.getFilter() != VariablesArgumentsFilter.NAMED) {
      int first = Objects.requireNonNullElse(args.getStart(), 0);
      rows.addAll(parent.row.indexedParts(first, positiveOr(args.getCount(), Row.FIRST_PAGE)));
    }
    VariablesResponse response = new VariablesResponse();
    response.setVariables(
        rows.stream()
            .map(row -> variable(row, parent.place, /* isWhole= */ false))
            .toArray(Variable[]::new));
    return response;
  }

  EvaluateResponse evaluate(EvaluateArguments args) throws DebugException {
    Place place = placeOrCurrent(args.getFrameId());
    try {
      boolean isWhole = args.getContext() != null && WHOLE_CONTEXTS.contains(args.getContext());
      Variable variable = variable(view.evaluate(place.call, args.getExpression()), place, isWhole);
      EvaluateResponse response = new EvaluateResponse();
      response.setResult(variable.getValue());
      response.setType(variable.getType());
      response.setVariablesReference(variable.getVariablesReference());
      response.setIndexedVariables(variable.getIndexedVariables());
      response.setNamedVariables(variable.getNamedVariables());
      return response;
    } catch (EvaluationException e) {
      throw new DebugException("Unable to evaluate expression: " + e.getMessage());
    }
  }

  Place placeOrCurrent(@Nullable Integer frameId) throws DebugException {
    if (frameId != null) {
      return place(frameId);
    }
    int depth = view.focus(current);
    return new Place(current, depth, view.stack(current).get(depth));
  }

  Parent parent(int reference) throws DebugException {
    if (reference < base || reference - base >= parents.size()) {
      throw new DebugException("unknown reference " + reference);
    }
    return parents.get(reference - base);
  }

  private Place place(int frameId) throws DebugException {
    if (frameId < base || frameId - base >= frames.size()) {
      throw new DebugException("unknown frame id " + frameId);
    }
    return frames.get(frameId - base);
  }

  private Scope scope(String name, Place place, Supplier<List<Row>> rows) {
    Scope scope = new Scope();
    scope.setName(name);
    scope.setVariablesReference(number(Row.group(name, "", rows), place));
    return scope;
  }

  private Variable variable(Row row, Place place, boolean isWhole) {
    Variable variable = new Variable();
    variable.setName(row.name());
    variable.setValue(text(row, isWhole));
    variable.setType(row.type().isEmpty() ? null : row.type());
    variable.setEvaluateName(row.expression().isEmpty() ? null : row.expression());
    variable.setVariablesReference(row.hasParts() ? number(row, place) : 0);
    if (row.indexedCount() > 0) {
      variable.setIndexedVariables(row.indexedCount());
      variable.setNamedVariables(row.named() == null ? null : 1);
    }
    return variable;
  }

  /** As in Delve, a value that can be opened is cut short, unless it was asked for by itself. */
  private String text(Row row, boolean isWhole) {
    boolean isPaged = row.indexedCount() > Row.FIRST_PAGE && !client.pagesVariables();
    String text =
        (isPaged ? "(loaded " + Row.FIRST_PAGE + "/" + row.indexedCount() + ") " : "") + row.text();
    return isWhole || !row.hasParts() || text.codePointCount(0, text.length()) <= LONGEST_SUMMARY
        ? text
        : text.substring(0, text.offsetByCodePoints(0, LONGEST_SUMMARY)) + "...";
  }

  private int number(Row row, Place place) {
    parents.add(new Parent(row, place));
    return base + parents.size() - 1;
  }

  /** With its package's name, and not the whole path. */
  private static String name(Call call) {
    return call.name().substring(call.packagePrefix().lastIndexOf('/') + 1);
  }

  private static int positiveOr(@Nullable Integer number, int otherwise) {
    return number != null && number > 0 ? number : otherwise;
  }
}
