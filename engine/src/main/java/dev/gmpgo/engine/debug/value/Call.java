package dev.gmpgo.engine.debug.value;

import static java.util.Objects.requireNonNull;

import dev.gmpgo.vm.bytecode.DebugTable;
import dev.gmpgo.vm.bytecode.Op;
import dev.gmpgo.vm.frame.Frame;
import dev.gmpgo.vm.link.Function;
import dev.gmpgo.vm.link.RuntimeSymbols;
import dev.gmpgo.vm.machine.Goroutine;
import java.util.ArrayList;
import java.util.List;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/**
 * One line of a goroutine's stack.
 *
 * @param frame null if the call has not begun, or is one that Go only pretends to
 */
public record Call(Function function, int line, @Nullable Frame frame) {
  private static final String LOOP_BODY = "-range";
  private static final Pattern STATEMENT_WRAPPER = Pattern.compile("\\.(go|defer)wrap[0-9]+$");

  /** Innermost first. As in Go, the last is {@code runtime.goexit}. */
  public static List<Call> stackOf(Goroutine g) {
    List<Call> calls = new ArrayList<>();
    if (g.start != null) {
      Function first = g.function.unwrapped();
      calls.add(
          new Call(
              first,
              authorOf(first) instanceof DebugTable.StandIn declared
                  ? declared.line()
                  : first.code.lineAt(0),
              null));
    }
    for (Frame frame = g.top; frame != null; frame = frame.caller) {
      if (!frame.function.code.header.wrapper() || isOfStatement(frame.function)) {
        calls.add(of(frame));
      }
    }
    Function exit = g.function.image.function(RuntimeSymbols.GOEXIT_FRAME);
    calls.add(new Call(exit, exit.code.lineAt(0), null));
    return calls;
  }

  /** Of the wrappers, Delve shows with a line of the source those of go and defer statements. */
  public static boolean isOfStatement(Function wrapper) {
    return STATEMENT_WRAPPER.matcher(wrapper.name()).find();
  }

  public static Call of(Frame frame) {
    if (authorOf(frame.function) instanceof DebugTable.StandIn declared) {
      DebugTable.Site site = siteOf(frame);
      return new Call(frame.function, site == null ? declared.line() : site.line(), frame);
    }
    // As in Go without optimising, deferred calls are made at the closing brace.
    int line = isMakingDeferredCall(frame) ? requireNonNull(siteOf(frame)).line() : frame.line();
    return new Call(frame.function, line, frame);
  }

  /** Whether it has sites, and is returning by way of a call that it has deferred. */
  public static boolean isMakingDeferredCall(Frame frame) {
    DebugTable.Site site = siteOf(frame);
    int[] ops = frame.function.code.instructions;
    int pc = site == null ? frame.pc : site.pc();
    while (pc < frame.pc && ops[pc] != Op.DEFER_POP) {
      pc += Op.describe(ops[pc]).length();
    }
    return pc + Op.describe(Op.DEFER_POP).length() + Op.describe(Op.CALL_CLOSURE).length()
        == frame.pc;
  }

  /** The first frame from {@code start} outwards that is the program's, and is past its entry. */
  public static @Nullable Frame inProgramFrom(@Nullable Frame start) {
    Frame frame = withSiteFrom(start);
    while (frame != null && !isOfProgram(frame.function)) {
      frame = withSiteFrom(frame.caller);
    }
    return frame;
  }

  /** Likewise, but it may be the library's. */
  public static @Nullable Frame withSiteFrom(@Nullable Frame start) {
    Frame frame = start;
    while (frame != null && siteOf(frame) == null) {
      frame = frame.caller;
    }
    return frame;
  }

  /** The latest site that a frame has passed; null if it has none. */
  public static DebugTable.@Nullable Site siteOf(Frame frame) {
    DebugTable table = frame.function.debugTable;
    return table == null ? null : table.siteBefore(frame.pc);
  }

  /**
   * What tells a call that has sites from every other, and is greater for those that began later.
   * One that is held at its entry has yet to store it.
   */
  public static long numberOf(Frame frame, long statementsSoFar) {
    long number = frame.words[requireNonNull(frame.function.debugTable).callSlot()];
    return number != 0 ? number : statementsSoFar;
  }

  /** The symbol of the function that the source has this code in, if it is the body of a loop. */
  public static String sourceFunction(Function function) {
    String symbol = function.code.header.symbol();
    int at = symbol.lastIndexOf(LOOP_BODY);
    return at >= 0 && symbol.substring(at + LOOP_BODY.length()).chars().allMatch(Character::isDigit)
        ? symbol.substring(0, at)
        : symbol;
  }

  /** All that the source has as one function with this one: itself, and the bodies of its loops. */
  public static List<Function> partsInSource(Function function) {
    String whole = sourceFunction(function);
    List<Function> parts = new ArrayList<>(List.of(function));
    Function part = function.image.findFunction(whole);
    for (int number = 1; part != null; number++) {
      parts.add(part);
      part = function.image.findFunction(whole + LOOP_BODY + number);
    }
    return parts;
  }

  /** The frame itself, and then any that the source has around it: a loop over a function calls. */
  public static List<Frame> withEnclosing(Frame frame) {
    List<Frame> frames = new ArrayList<>(List.of(frame));
    String whole = sourceFunction(frame.function);
    for (Frame outer = frame; !outer.function.code.header.symbol().equals(whole); ) {
      outer = outer.caller;
      if (outer == null) {
        break;
      } else if (outer.function.debugTable != null
          && sourceFunction(outer.function).equals(whole)) {
        frames.add(outer);
      }
    }
    return frames;
  }

  /** As a traceback has it, but with its type arguments. */
  public static String nameOf(Function function) {
    String symbol = function.code.header.symbol();
    int open = symbol.indexOf('[');
    int close = symbol.lastIndexOf(']');
    return open < 0 || close < open
        ? function.name()
        : function.name().replace("[...]", symbol.substring(open, close + 1));
  }

  /** As in Delve, generic code is named for its shapes. */
  public String name() {
    DebugTable table = function.debugTable;
    return table == null
        ? nameOf(function)
        : function.name().replace("[...]", "[" + table.shapes() + "]");
  }

  public String file() {
    return fileOf(function);
  }

  public static String fileOf(Function function) {
    return authorOf(function) instanceof DebugTable.StandIn declared
        ? declared.file()
        : function.code.header.file();
  }

  public boolean isInProgram() {
    return isOfProgram(function);
  }

  public static boolean isOfProgram(Function function) {
    return authorOf(function) == DebugTable.Written.IN_PROGRAM;
  }

  /** Whether a run can stop in it, if only at its entry. */
  public boolean canStop() {
    return function.debugTable != null;
  }

  /** Null if it has no sites. */
  public static DebugTable.@Nullable Author authorOf(Function function) {
    return function.debugTable == null ? null : function.debugTable.author();
  }

  /** The package whose names an expression may use there unqualified. */
  public String scopePrefix() {
    return canStop() ? packagePrefix() : "main";
  }

  /** What the symbols of its package begin with. */
  public String packagePrefix() {
    String name = function.name();
    return name.substring(0, Math.max(0, name.indexOf('.', name.lastIndexOf('/') + 1)));
  }
}
