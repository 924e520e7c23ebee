package dev.gmpgo.compiler.check;

import dev.gmpgo.compiler.types.Completer;
import dev.gmpgo.compiler.types.Symbol;
import dev.gmpgo.compiler.types.TypeSymbol;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;

/** A declaration that is checked on first use, and notices when it depends on itself. */
abstract class Declaration implements Completer {
  final Env env;

  /** What it declares; several only for variables that share one value. */
  final List<Symbol> symbols;

  private boolean started;
  private boolean finished;
  private boolean cycleReported;

  Declaration(Env env, List<? extends Symbol> symbols) {
    this.env = env;
    this.symbols = List.copyOf(symbols);
  }

  /** Makes this declaration the one that completes its symbols. */
  final void attach() {
    for (Symbol symbol : symbols) {
      symbol.setCompleter(this);
      env.unit.declarations.put(symbol, this);
    }
  }

  /** Works out as much as users of the symbols need. */
  abstract void resolve();

  /** Checks the rest, such as a body or an initial value. */
  void finish() {}

  final void ensureResolved() {
    if (!started) {
      started = true;
      List<Declaration> stack = env.unit.inProgress;
      stack.add(this);
      resolve();
      stack.remove(stack.size() - 1);
      finished = true;
    }
  }

  private boolean isResolving() {
    return started && !finished;
  }

  final boolean isInCycle() {
    return cycleReported;
  }

  @Override
  public final void complete(Symbol symbol) {
    if (isResolving()) {
      reportCycle();
    }
    ensureResolved();
  }

  /** A type may mention itself, but not by way of a constant or variable. */
  final void noteMention() {
    List<Declaration> stack = env.unit.inProgress;
    for (int i = stack.size() - 1; isResolving() && stack.get(i) != this; i--) {
      if (stack.get(i).declaresValue()) {
        reportCycle();
        return;
      }
    }
  }

  /** Whether it declares a constant or variables. */
  final boolean declaresValue() {
    return this instanceof VarDeclaration || this instanceof ConstDeclaration;
  }

  private void reportCycle() {
    List<Declaration> stack = env.unit.inProgress;
    List<Symbol> cycle = new ArrayList<>();
    boolean onlyValues = true;
    boolean known = false;
    for (Declaration member : stack.subList(stack.indexOf(this), stack.size())) {
      cycle.add(member.symbols.get(0));
      onlyValues &= member.declaresValue();
      known |= member.cycleReported;
      member.cycleReported = true;
    }
    // InitOrder reports a cycle of constants and variables.
    if (!onlyValues && !known) {
      reportCycle(env.unit, cycle);
    }
  }

  /** Reports symbols that each need the next, at the one that comes first in the source. */
  static void reportCycle(Unit unit, List<Symbol> members) {
    List<Symbol> cycle = new ArrayList<>(members);
    Collections.rotate(
        cycle, -cycle.indexOf(Collections.min(cycle, Comparator.comparingInt(Symbol::pos))));
    Symbol first = cycle.get(0);
    String heading =
        first instanceof TypeSymbol ? "invalid recursive type" : "invalid cycle in declaration";
    unit.report(first, describeCycle(heading, first instanceof TypeSymbol ? " " : " of ", cycle));
  }

  static String describeCycle(String heading, String beforeName, List<Symbol> cycle) {
    if (cycle.size() == 1) {
      return heading + ": " + cycle.get(0) + " refers to itself";
    }
    StringBuilder message = new StringBuilder(heading + beforeName + cycle.get(0));
    for (int i = 0; i < cycle.size(); i++) {
      message.append("\n\t").append(Unit.place(cycle.get(i))).append(": ").append(cycle.get(i));
      message.append(" refers to ").append(cycle.get((i + 1) % cycle.size()));
    }
    return message.toString();
  }
}
