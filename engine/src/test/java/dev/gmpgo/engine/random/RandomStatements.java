package dev.gmpgo.engine.random;

import static java.util.stream.Collectors.joining;

import dev.gmpgo.engine.random.GoType.Kind;
import dev.gmpgo.engine.random.Scope.Function;
import dev.gmpgo.engine.random.Scope.Variable;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;

/** Writes functions and their statements. Every loop and every function spends the run's fuel. */
final class RandomStatements {
  private static final int EXPRESSION_DEPTH = 3;

  private final Scope scope;
  private final RandomExpressions expressions;
  private final StringBuilder out;
  private List<GoType> results = List.of();
  private boolean inLoop;

  RandomStatements(Scope scope, RandomExpressions expressions, StringBuilder out) {
    this.scope = scope;
    this.expressions = expressions;
    this.out = out;
  }

  /** Writes a function, declared or literal, that begins with {@code opening}. */
  Function function(String name, String opening, boolean pure, int depth) {
    List<GoType> params = someTypes(scope.random.nextInt(4));
    Function function = new Function(name, params, someTypes(pure || scope.oneIn(2) ? 1 : 2), pure);
    List<GoType> outerResults = results;
    boolean outerInLoop = inLoop;
    int outerPureFrom = scope.pureFrom;
    results = function.results();
    inLoop = false;
    scope.pureFrom = pure ? scope.variables.size() : -1;
    scope.nested(
        () -> {
          line(opening + "(" + declare(params) + ") (" + declare(results) + ") {");
          int firstResult = scope.variables.size() - results.size();
          for (Variable result : scope.variables.subList(firstResult, scope.variables.size())) {
            if (result.type().isReference()) {
              line(result.name() + " = " + expressions.literal(result.type()));
            }
          }
          if (!pure) {
            line("if spent() {\nreturn\n}");
          }
          if (!pure && scope.oneIn(2)) {
            line("defer func() { trace(recover() != nil) }()");
          }
          statements(depth);
          line("return " + expressions.list(results, 2) + "\n}");
        });
    results = outerResults;
    inLoop = outerInLoop;
    scope.pureFrom = outerPureFrom;
    return function;
  }

  private List<GoType> someTypes(int count) {
    return Stream.generate(() -> scope.pick(scope.types)).limit(count).toList();
  }

  private String declare(List<GoType> types) {
    return types.stream().map(t -> scope.declare(t, true).name() + " " + t).collect(joining(", "));
  }

  /** Writes some statements, and then traces the variables that they declared. */
  private void statements(int depth) {
    int first = scope.variables.size();
    for (int i = 2 + scope.random.nextInt(2 + 2 * depth); i > 0; i--) {
      if (depth > 0 && scope.oneIn(3)) {
        compound(depth - 1);
      } else {
        simple();
      }
    }
    for (Variable variable : scope.variables.subList(first, scope.variables.size())) {
      // Only a part, since a struct that is never used whole is compiled differently.
      GoType part = scope.pick(scope.types.stream().filter(variable.type()::leadsTo).toList());
      observe(expressions.part(variable.name(), variable.type(), part, 0), part);
    }
  }

  void observe(String value, GoType type) {
    line(
        scope.isPure()
            ? "_ = " + value
            : "trace(" + (type.kind() == Kind.POINTER ? "*" : "") + value + ")");
  }

  private void block(String opening, int depth) {
    line(opening + " {");
    scope.nested(() -> statements(depth));
    line("}");
  }

  private void simple() {
    GoType type = scope.pick(scope.types);
    String place = place(type, 1);
    switch (place == null ? 0 : scope.random.nextInt(9)) {
      case 0, 1 -> {
        String value = expression(type);
        line(scope.declare(type, true).name() + " := " + value);
      }
      case 2 -> swap(type);
      case 3 -> call();
      case 4, 5, 6 -> update(place, type);
      default -> line(place + " = " + expression(type));
    }
  }

  private void swap(GoType type) {
    String first = place(type, 0);
    String second = place(type, 0);
    line(first + ", " + second + " = " + second + ", " + first);
  }

  private void update(String place, GoType type) {
    if (type.isNumber()) {
      String operator = expressions.operator(type);
      line(
          scope.oneIn(6)
              ? place + "++"
              : place + " " + operator + "= " + expressions.right(operator, type, 2));
    } else if (type.kind() == Kind.SLICE) {
      line(place + " = grow(" + place + ", " + expression(type.element()) + ")");
    } else if (type.kind() == Kind.MAP && !scope.isPure()) {
      String key = expressions.key(type, scope.random.nextInt(2));
      line(
          scope.oneIn(4)
              ? "delete(" + place + ", " + key + ")"
              : place + "[" + key + "] = " + expression(type.element()));
    } else if (type.kind() == Kind.POINTER && !scope.isPure()) {
      line(place + " = &" + place(type.element(), 1));
    } else {
      observe(place, type);
    }
  }

  private void call() {
    if (scope.isPure() || scope.functions.isEmpty()) {
      return;
    }
    Function function = scope.pickRecent(scope.functions);
    String call = expressions.call(function, 2);
    if (scope.oneIn(5)) {
      line("defer " + call);
      return;
    }
    List<String> names = new ArrayList<>();
    for (GoType result : function.results()) {
      names.add(scope.declare(result, true).name());
    }
    line(String.join(", ", names) + " := " + call);
  }

  /** Something addressable of the type that may be written here; null if there is none. */
  private String place(GoType type, int depth) {
    List<Variable> candidates =
        scope.variables.stream()
            .skip(Math.max(0, scope.pureFrom))
            .filter(v -> v.writable() && v.type().leadsTo(type))
            .filter(
                v ->
                    v.type().equals(type)
                        || !(scope.isPure() ? v.type().isReference() : v.type().kind() == Kind.MAP))
            .toList();
    if (candidates.isEmpty()) {
      return null;
    }
    Variable variable = scope.pickRecent(candidates);
    return expressions.part(variable.name(), variable.type(), type, depth);
  }

  private void compound(int depth) {
    switch (scope.random.nextInt(scope.isPure() ? 4 : 9)) {
      case 0, 1 -> {
        line("if " + condition() + " {");
        scope.nested(() -> statements(depth));
        block("} else", depth);
      }
      case 2 -> switchStatement(depth);
      case 3 -> {
        String leave =
            inLoop && !scope.oneIn(4)
                ? scope.pick("break", "continue")
                : "return " + expressions.list(results, 2);
        line("if " + condition() + " && " + condition() + " {\n" + leave + "\n}");
      }
      case 4 -> closure(depth);
      default -> scope.nested(() -> loop(depth));
    }
  }

  private void switchStatement(int depth) {
    line("switch (" + expression(expressions.integer()) + ") & 7 {");
    for (String values : List.of("case 0, 5:", "default:", "case 1, 2, 7:")) {
      line(values);
      scope.nested(() -> statements(depth / 2));
      if (values.startsWith("default") && scope.oneIn(2)) {
        line("fallthrough");
      }
    }
    line("}");
  }

  private void closure(int depth) {
    String name = scope.newName("c");
    scope.functions.add(function(name, name + " := func", scope.oneIn(3), depth));
    line("_ = " + name);
    call();
  }

  private void loop(int depth) {
    GoType over = scope.pick(scope.types);
    boolean hasElements = over.kind() == Kind.ARRAY || over.kind() == Kind.SLICE;
    String subject = expression(over);
    String counter = scope.declare(GoType.INT, false).name();
    int count = 1 + scope.random.nextInt(6);
    if (hasElements) {
      String element = scope.declare(over.element(), true).name();
      line("for " + counter + ", " + element + " := range (" + subject + ") {\n_ = " + element);
    } else if (scope.oneIn(2)) {
      line(String.format("for %1$s := 0; %1$s < %2$d; %1$s++ {", counter, count));
    } else {
      line(
          "for "
              + counter
              + " := range "
              + (scope.oneIn(2) ? "upTo(" + count + ")" : count)
              + " {");
    }
    line("_ = " + counter + "\nif spent() {\nbreak\n}");
    boolean outerInLoop = inLoop;
    inLoop = true;
    statements(depth);
    inLoop = outerInLoop;
    line("}");
  }

  private String condition() {
    return "(" + expression(GoType.BOOL) + ")";
  }

  private String expression(GoType type) {
    return expressions.of(type, EXPRESSION_DEPTH);
  }

  private void line(String text) {
    out.append(text).append('\n');
  }
}
