package dev.gmpgo.cli.debug;

import dev.gmpgo.engine.debug.DebugException;
import java.util.Locale;

/** The commands, with their short forms and their help. */
enum Verb {
  BREAK("b", "[LINE | FILE:LINE | FUNCTION] [if CONDITION]", "Set a breakpoint."),
  TRACE("t", "PLACE MESSAGE", "Print MESSAGE there and go on. It may have {expressions}."),
  CONDITION(
      "cond", "[-hitcount] ID CONDITION", "Give a breakpoint a condition, or a count such as > 3."),
  WATCH("", "EXPRESSION", "Stop before each write to it, in either direction."),
  BREAKPOINTS("bp", "", "List the breakpoints and watches."),
  CLEAR("", "ID", "Delete one."),
  CLEARALL("", "", "Delete them all."),
  CONTINUE("c", "", "Run to a breakpoint, a failure or the end. Ctrl-C pauses."),
  NEXT("n", "[COUNT]", "Go to the next line of this call."),
  STEP("s", "[COUNT]", "Go to the next line, into calls of the program's functions."),
  STEPOUT("so", "", "Run until this call returns."),
  REWIND("rw", "", "Go back to a breakpoint, a watched write, a race or the start."),
  REV("", "next | step | stepout | continue", "Do that backwards."),
  PRINT("p", "EXPRESSION", "Show a value."),
  WHATIS("", "EXPRESSION", "Show a value's type."),
  ARGS("", "", "Show the arguments of the call."),
  LOCALS("", "", "Show its other variables."),
  VARS("", "", "Show the variables of its package."),
  GOROUTINES("grs", "", "List the goroutines."),
  GOROUTINE("gr", "[ID]", "Switch to a goroutine."),
  STACK("bt", "", "Show the goroutine's calls."),
  FRAME("", "NUMBER", "Look at one of those."),
  UP("", "[COUNT]", "Look at the caller."),
  DOWN("", "[COUNT]", "Look at the callee."),
  LIST("l", "", "Show the source here."),
  SCHEDULER("", "", "Show the Ps, the Ms and the queues."),
  HELP("h", "", "Show this list."),
  EXIT("q", "", "End the program, and leave.");

  private final String shortForm;
  private final String operands;
  private final String summary;

  Verb(String shortForm, String operands, String summary) {
    this.shortForm = shortForm;
    this.operands = operands;
    this.summary = summary;
  }

  static Verb named(String word) throws DebugException {
    for (Verb verb : values()) {
      if (verb.word().equals(word) || (!word.isEmpty() && verb.shortForm.equals(word))) {
        return verb;
      }
    }
    if (word.equals("quit")) {
      return EXIT;
    }
    throw new DebugException("there is no command " + word + " (see help)");
  }

  static String help() {
    StringBuilder text = new StringBuilder();
    for (Verb verb : values()) {
      String name = verb.word() + (verb.shortForm.isEmpty() ? "" : ", " + verb.shortForm);
      text.append(String.format("  %-16s %s\n", name, verb.summary));
      text.append(verb.operands.isEmpty() ? "" : " ".repeat(21) + verb.usage() + "\n");
    }
    return text.toString();
  }

  String word() {
    return name().toLowerCase(Locale.ROOT);
  }

  String usage() {
    return word() + " " + operands;
  }
}
