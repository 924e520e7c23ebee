package dev.gmpgo.cli.dap;

import dev.gmpgo.engine.debug.Breakpoint;
import dev.gmpgo.engine.debug.DebugException;
import dev.gmpgo.engine.debug.Debugger;
import dev.gmpgo.engine.debug.Watch;
import dev.gmpgo.engine.debug.value.Row;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import org.eclipse.lsp4j.debug.DataBreakpoint;
import org.eclipse.lsp4j.debug.DataBreakpointAccessType;
import org.eclipse.lsp4j.debug.DataBreakpointInfoArguments;
import org.eclipse.lsp4j.debug.DataBreakpointInfoResponse;
import org.eclipse.lsp4j.debug.FunctionBreakpoint;
import org.eclipse.lsp4j.debug.SetBreakpointsArguments;
import org.eclipse.lsp4j.debug.SetBreakpointsResponse;
import org.eclipse.lsp4j.debug.SetDataBreakpointsArguments;
import org.eclipse.lsp4j.debug.SetDataBreakpointsResponse;
import org.eclipse.lsp4j.debug.SetFunctionBreakpointsArguments;
import org.eclipse.lsp4j.debug.SetFunctionBreakpointsResponse;
import org.eclipse.lsp4j.debug.SourceBreakpoint;
import org.jspecify.annotations.Nullable;

/** Answers the requests that set breakpoints, each of which replaces all those of its kind. */
final class BreakpointRequests {
  private interface Setter {
    Breakpoint set(Breakpoint.Terms terms) throws DebugException;
  }

  private static final String FUNCTIONS = "";

  private final Debugger debugger;
  private final int firstLine;

  /** By file, and then by line; or under {@link #FUNCTIONS}, by name. */
  private final Map<String, Map<String, Breakpoint>> groups = new HashMap<>();

  /** The watches that have been offered to the client, by the ids that it may set them with. */
  private final Map<String, Watch> offered = new HashMap<>();

  BreakpointRequests(Debugger debugger, int firstLine) {
    this.debugger = debugger;
    this.firstLine = firstLine;
  }

  SetBreakpointsResponse setLines(SetBreakpointsArguments args) throws DebugException {
    String file = args.getSource().getPath();
    if (file == null || file.isEmpty()) {
      throw new DebugException("the source has no path");
    }
    Group group = new Group(file);
    for (SourceBreakpoint wanted :
        Objects.requireNonNullElse(args.getBreakpoints(), new SourceBreakpoint[0])) {
      int line = wanted.getLine() + 1 - firstLine;
      group.set(
          String.valueOf(line),
          terms(wanted.getCondition(), wanted.getHitCondition(), wanted.getLogMessage()),
          terms -> debugger.breakpoints().addAtLine(Path.of(file), line, terms));
    }
    SetBreakpointsResponse response = new SetBreakpointsResponse();
    response.setBreakpoints(group.finish());
    return response;
  }

  SetFunctionBreakpointsResponse setFunctions(SetFunctionBreakpointsArguments args) {
    Group group = new Group(FUNCTIONS);
    for (FunctionBreakpoint wanted : args.getBreakpoints()) {
      group.set(
          wanted.getName(),
          terms(wanted.getCondition(), wanted.getHitCondition(), null),
          terms -> debugger.breakpoints().addAt(wanted.getName(), terms));
    }
    SetFunctionBreakpointsResponse response = new SetFunctionBreakpointsResponse();
    response.setBreakpoints(group.finish());
    return response;
  }

  /** The name is that of a part of a value or a scope, or else an expression. */
  DataBreakpointInfoResponse offerWatch(DataBreakpointInfoArguments args, Inspection stop)
      throws DebugException {
    Integer reference = args.getVariablesReference();
    Inspection.Parent parent = reference == null || reference == 0 ? null : stop.parent(reference);
    Inspection.Place place =
        parent != null ? parent.place() : stop.placeOrCurrent(args.getFrameId());
    String expression =
        parent == null ? args.getName() : expressionOf(parent.row(), args.getName());
    DataBreakpointInfoResponse response = new DataBreakpointInfoResponse();
    try {
      if (expression.isEmpty()) {
        throw new DebugException("no expression names " + args.getName());
      }
      Watch watch = debugger.prepareWatch(place.goroutine(), place.depth(), expression);
      offered.put(String.valueOf(watch.id), watch);
      response.setDataId(String.valueOf(watch.id));
      response.setDescription(expression);
      response.setAccessTypes(new DataBreakpointAccessType[] {DataBreakpointAccessType.WRITE});
      response.setCanPersist(false);
    } catch (DebugException e) {
      response.setDescription(String.valueOf(e.getMessage()));
    }
    return response;
  }

  SetDataBreakpointsResponse setWatches(SetDataBreakpointsArguments args, Runnable forgetValues) {
    List<Watch> unwanted = new ArrayList<>(debugger.watches());
    List<org.eclipse.lsp4j.debug.Breakpoint> answers = new ArrayList<>();
    for (DataBreakpoint wanted : args.getBreakpoints()) {
      Watch watch = offered.get(wanted.getDataId());
      try {
        if (watch == null) {
          throw new DebugException("unknown dataId " + wanted.getDataId());
        } else if (!terms(wanted.getCondition(), wanted.getHitCondition(), null)
                .equals(Breakpoint.Terms.NONE)
            || (wanted.getAccessType() != null
                && wanted.getAccessType() != DataBreakpointAccessType.WRITE)) {
          throw new DebugException(
              "a data breakpoint stops at every write, and takes no condition");
        } else if (!unwanted.remove(watch) && !debugger.watches().contains(watch)) {
          if (debugger.addWatch(watch)) {
            forgetValues.run();
          }
        }
        answers.add(verified(watch.id));
      } catch (DebugException e) {
        answers.add(refused(e));
      }
    }
    unwanted.forEach(debugger::removeWatch);
    SetDataBreakpointsResponse response = new SetDataBreakpointsResponse();
    response.setBreakpoints(answers.toArray(new org.eclipse.lsp4j.debug.Breakpoint[0]));
    return response;
  }

  private static String expressionOf(Row parent, String name) {
    List<Row> parts = new ArrayList<>(parent.namedParts());
    int first =
        name.matches("\\[[0-9]{1,9}]") ? Integer.parseInt(name, 1, name.length() - 1, 10) : 0;
    parts.addAll(parent.indexedParts(first, Row.FIRST_PAGE));
    return parts.stream()
        .filter(part -> part.name().equals(name))
        .map(Row::expression)
        .findFirst()
        .orElse("");
  }

  private static Breakpoint.Terms terms(
      @Nullable String condition, @Nullable String hits, @Nullable String log) {
    return new Breakpoint.Terms(
        Objects.toString(condition, ""), Objects.toString(hits, ""), Objects.toString(log, ""));
  }

  private static org.eclipse.lsp4j.debug.Breakpoint verified(int id) {
    var answer = new org.eclipse.lsp4j.debug.Breakpoint();
    answer.setId(id);
    answer.setVerified(true);
    return answer;
  }

  private static org.eclipse.lsp4j.debug.Breakpoint refused(DebugException why) {
    var answer = new org.eclipse.lsp4j.debug.Breakpoint();
    answer.setMessage(why.getMessage());
    return answer;
  }

  /** One request's breakpoints. Those that were there before keep their ids and their hits. */
  private final class Group {
    private final Map<String, Breakpoint> before;
    private final Map<String, Breakpoint> after = new HashMap<>();
    private final List<org.eclipse.lsp4j.debug.Breakpoint> answers = new ArrayList<>();

    Group(String name) {
      before = new HashMap<>(groups.getOrDefault(name, Map.of()));
      groups.put(name, after);
    }

    void set(String key, Breakpoint.Terms terms, Setter setter) {
      try {
        if (after.containsKey(key)) {
          throw new DebugException("there is a breakpoint there already");
        }
        Breakpoint breakpoint = before.containsKey(key) ? before.get(key) : setter.set(terms);
        breakpoint.setTerms(terms);
        before.remove(key);
        after.put(key, breakpoint);
        var answer = verified(breakpoint.id);
        answer.setSource(Inspection.source(breakpoint.place().file()));
        answer.setLine(breakpoint.place().line() - 1 + firstLine);
        answers.add(answer);
      } catch (DebugException e) {
        answers.add(refused(e));
      }
    }

    org.eclipse.lsp4j.debug.Breakpoint[] finish() {
      before.values().forEach(debugger.breakpoints()::remove);
      return answers.toArray(new org.eclipse.lsp4j.debug.Breakpoint[0]);
    }
  }
}
