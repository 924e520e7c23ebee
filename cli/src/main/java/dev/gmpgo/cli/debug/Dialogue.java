package dev.gmpgo.cli.debug;

import dev.gmpgo.engine.debug.DebugException;
import dev.gmpgo.engine.debug.Debugger;
import dev.gmpgo.engine.debug.Halt;
import dev.gmpgo.engine.debug.Move;
import dev.gmpgo.engine.debug.View;
import dev.gmpgo.engine.debug.value.Call;
import dev.gmpgo.engine.debug.value.EvaluationException;
import dev.gmpgo.engine.debug.value.Variables;
import java.io.IOException;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/** Does the commands, and keeps the goroutine and the call that they are about. */
public final class Dialogue {
  /** Where commands come from. */
  public interface Lines {
    /** Null at the end. */
    @Nullable String read() throws IOException;
  }

  private final Debugger debugger;
  private final Consumer<String> out;
  private final Listings listings;
  private final BreakpointCommands breakpoints;

  private long goroutine = 1;
  private int depth;

  public Dialogue(Debugger debugger, Consumer<String> out) {
    this.debugger = debugger;
    this.out = out;
    listings = new Listings(debugger);
    breakpoints = new BreakpointCommands(debugger, listings);
  }

  /** Until the lines end or say so. Returns whether every command could be done. */
  public boolean hold(Lines lines, Consumer<String> errors) throws IOException, DebugException {
    out.accept(debugger.isOfFinding() ? arrive(debugger.goToFinding()) : "");
    boolean allDone = true;
    for (String line = lines.read(); line != null; line = lines.read()) {
      String[] words = line.strip().split("\\s+", 2);
      try {
        if (!words[0].isEmpty()) {
          Verb verb = Verb.named(words[0]);
          if (verb == Verb.EXIT) {
            break;
          }
          out.accept(perform(verb, words.length > 1 ? words[1] : ""));
        }
      } catch (DebugException | EvaluationException e) {
        errors.accept("Command failed: " + e.getMessage() + "\n");
        allDone = false;
      }
    }
    return allDone;
  }

  /** The words that may follow the given ones. */
  List<String> completions(List<String> before) {
    try {
      if (before.isEmpty()) {
        return Arrays.stream(Verb.values()).map(Verb::word).toList();
      }
      return switch (Verb.named(before.get(0))) {
        case REV -> List.of("next", "step", "stepout", "continue");
        case BREAK, TRACE ->
            before.size() == 1 ? debugger.breakpoints().functionNames() : variableNames();
        case PRINT, WHATIS, WATCH, CONDITION -> variableNames();
        default -> List.of();
      };
    } catch (DebugException e) {
      return List.of();
    }
  }

  private List<String> variableNames() throws DebugException {
    List<Variables.Variable> all = new ArrayList<>(view().locals(call()));
    all.addAll(view().globals(call()));
    return all.stream().map(Variables.Variable::name).distinct().toList();
  }

  private String perform(Verb verb, String operands) throws DebugException, EvaluationException {
    return switch (verb) {
      case BREAK -> breakpoints.set(operands, call().canStop() ? call() : null);
      case TRACE -> breakpoints.trace(required(verb, operands), call().canStop() ? call() : null);
      case CONDITION -> breakpoints.condition(required(verb, operands));
      case WATCH ->
          Listings.watch(
              debugger.watch(
                  goroutine, depth, required(verb, operands).replaceFirst("^-w\\s+", "")));
      case BREAKPOINTS -> breakpoints.list();
      case CLEAR -> breakpoints.clear(required(verb, operands));
      case CLEARALL -> breakpoints.clearAll();
      case CONTINUE -> move(Move.CONTINUE, "");
      case NEXT -> move(Move.NEXT, operands);
      case STEP -> move(Move.STEP_IN, operands);
      case STEPOUT -> move(Move.STEP_OUT, "");
      case REWIND -> move(Move.REWIND, "");
      case REV -> reverse(required(verb, operands).split("\\s+", 2));
      case PRINT -> Listings.value(view().evaluate(call(), required(verb, operands)));
      case WHATIS -> view().evaluate(call(), required(verb, operands)).type() + "\n";
      case ARGS, LOCALS ->
          variables(
              view().locals(call()).stream()
                  .filter(v -> v.isArgument() == (verb == Verb.ARGS))
                  .toList());
      case VARS -> variables(view().globals(call()));
      case GOROUTINES -> listings.goroutines(view().goroutines(), goroutine);
      case GOROUTINE -> switchTo(number(operands, goroutine));
      case STACK -> listings.stack(view().stack(goroutine), depth);
      case FRAME -> lookAt(number(required(verb, operands), 0));
      case UP -> lookAt(depth + number(operands, 1));
      case DOWN -> lookAt(depth - number(operands, 1));
      case LIST -> lookAt(depth);
      case SCHEDULER -> Listings.rows(view().scheduler(), "");
      case HELP -> Verb.help();
      case EXIT -> "";
    };
  }

  private String reverse(String[] words) throws DebugException {
    Move move =
        switch (Verb.named(words[0])) {
          case NEXT -> Move.BACK;
          case STEP -> Move.BACK_IN;
          case STEPOUT -> Move.BACK_OUT;
          case CONTINUE -> Move.REWIND;
          default -> throw new DebugException("usage: " + Verb.REV.usage());
        };
    return move(move, words.length > 1 ? words[1] : "");
  }

  private String move(Move move, String count) throws DebugException {
    long left = number(count, 1);
    Halt halt;
    do {
      debugger.check(move, goroutine);
      halt = debugger.move(move, goroutine);
    } while (--left > 0 && halt.reason() == Halt.Reason.STEP);
    return arrive(halt);
  }

  private String arrive(Halt halt) throws DebugException {
    if (halt.reason() == Halt.Reason.EXITED) {
      return "The program has exited with status " + halt.status() + ".\n";
    }
    String why =
        halt.summary().isEmpty() && !halt.breakpoints().isEmpty()
            ? "breakpoint " + halt.breakpoints().get(0)
            : halt.summary();
    String text = why.isEmpty() ? "" : why + "\n" + halt.details();
    return view().goroutines().isEmpty() ? text : text + switchTo(halt.goroutine());
  }

  private String switchTo(long id) throws DebugException {
    depth = view().focus(id);
    goroutine = id;
    return lookAt(depth);
  }

  private String lookAt(long frame) throws DebugException {
    if (frame < 0 || frame >= view().stack(goroutine).size()) {
      throw new DebugException("goroutine " + goroutine + " has no frame " + frame);
    }
    depth = (int) frame;
    return "> goroutine "
        + goroutine
        + ": "
        + listings.place(call())
        + "\n"
        + listings.source(call());
  }

  private String variables(List<Variables.Variable> variables) throws DebugException {
    return Listings.rows(variables.stream().map(view()::row).toList(), "");
  }

  private View view() throws DebugException {
    return debugger.view();
  }

  private Call call() throws DebugException {
    return view().stack(goroutine).get(depth);
  }

  private static String required(Verb verb, String operands) throws DebugException {
    if (operands.isEmpty()) {
      throw new DebugException("usage: " + verb.usage());
    }
    return operands;
  }

  private static long number(String text, long absent) throws DebugException {
    if (!text.matches("[0-9]{0,18}")) {
      throw new DebugException(text + " is not a number");
    }
    return text.isEmpty() ? absent : Long.parseLong(text);
  }
}
