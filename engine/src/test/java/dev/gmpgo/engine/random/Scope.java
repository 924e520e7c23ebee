package dev.gmpgo.engine.random;

import java.util.ArrayList;
import java.util.List;
import java.util.Random;

/** What the code being generated may refer to, and the dice that choose among it. */
final class Scope {
  /** A variable; one that is not {@code writable} counts a loop. */
  record Variable(String name, GoType type, boolean writable) {}

  /**
   * A function that may be called.
   *
   * @param pure whether it changes nothing that its caller can see, and so may be in an expression
   */
  record Function(String name, List<GoType> params, List<GoType> results, boolean pure) {}

  final Random random;
  final List<GoType> types = new ArrayList<>();
  final List<Variable> variables = new ArrayList<>();
  final List<Function> functions = new ArrayList<>();

  /** In a pure function, the index of its first own variable; otherwise -1. */
  int pureFrom = -1;

  private int names;

  Scope(long seed) {
    random = new Random(seed);
  }

  boolean isPure() {
    return pureFrom >= 0;
  }

  String newName(String stem) {
    return stem + names++;
  }

  Variable declare(GoType type, boolean writable) {
    Variable variable = new Variable(newName("v"), type, writable);
    variables.add(variable);
    return variable;
  }

  /** Runs {@code block}, and forgets what it declared. */
  void nested(Runnable block) {
    int variableCount = variables.size();
    int functionCount = functions.size();
    block.run();
    variables.subList(variableCount, variables.size()).clear();
    functions.subList(functionCount, functions.size()).clear();
  }

  boolean oneIn(int n) {
    return random.nextInt(n) == 0;
  }

  <T> T pick(List<T> choices) {
    return choices.get(random.nextInt(choices.size()));
  }

  String pick(String... choices) {
    return pick(List.of(choices));
  }

  /** Like {@link #pick}, but favours the last, which are the innermost. */
  <T> T pickRecent(List<T> choices) {
    return pick(choices.subList(oneIn(4) ? 0 : Math.max(0, choices.size() - 3), choices.size()));
  }
}
