package dev.gmpgo.engine.random;

import static java.util.stream.Collectors.joining;

import dev.gmpgo.engine.random.GoType.Kind;
import java.math.BigInteger;
import java.util.Collections;
import java.util.List;

/**
 * Makes expressions. None changes anything, so the order of evaluation cannot show, though one may
 * panic or switch goroutines. None is constant, so none overflows when compiled.
 */
final class RandomExpressions {
  private final Scope scope;

  RandomExpressions(Scope scope) {
    this.scope = scope;
  }

  String of(GoType type, int depth) {
    if (depth <= 0 || scope.oneIn(5)) {
      return stored(type, depth);
    }
    List<Scope.Function> callable =
        scope.functions.stream()
            .filter(f -> f.pure() && f.results().equals(List.of(type)))
            .toList();
    if (!callable.isEmpty() && scope.oneIn(5)) {
      return call(scope.pick(callable), depth - 1);
    } else if (scope.oneIn(12)) {
      String value = of(type, depth - 1);
      return scope.oneIn(4) ? "any(" + value + ").(" + type + ")" : "pause(" + value + ")";
    }
    return computed(type, depth - 1);
  }

  String call(Scope.Function function, int depth) {
    return function.name() + "(" + list(function.params(), depth) + ")";
  }

  String list(List<GoType> types, int depth) {
    return types.stream().map(type -> of(type, depth)).collect(joining(", "));
  }

  /** A variable of the type, or such a part of one. */
  private String stored(GoType type, int depth) {
    Scope.Variable variable =
        scope.pickRecent(scope.variables.stream().filter(v -> v.type().leadsTo(type)).toList());
    return part(variable.name(), variable.type(), type, depth);
  }

  /** Leads from a value to a part of it that has the wanted type. */
  String part(String value, GoType type, GoType wanted, int depth) {
    if (type.equals(wanted)) {
      return value;
    } else if (type.kind() == Kind.STRUCT) {
      int field;
      do {
        field = scope.random.nextInt(type.parts().size());
      } while (!type.parts().get(field).leadsTo(wanted));
      return part(value + ".f" + field, type.parts().get(field), wanted, depth);
    }
    String element =
        switch (type.kind()) {
          case POINTER -> "(*" + value + ")";
          case MAP -> value + "[" + key(type, depth) + "]";
          default -> value + "[" + index(depth) + "]";
        };
    return part(element, type.element(), wanted, depth);
  }

  /** An index of an array or slice, which is seldom out of range. */
  private String index(int depth) {
    return depth <= 0
        ? String.valueOf(scope.random.nextInt(GoType.ARRAY_LENGTH))
        : "uint("
            + of(integer(), depth - 1)
            + ")%"
            + (GoType.ARRAY_LENGTH + (scope.oneIn(30) ? 1 : 0));
  }

  String key(GoType map, int depth) {
    GoType key = map.parts().get(0);
    return depth <= 0 ? literal(key) : of(key, depth - 1);
  }

  private String computed(GoType type, int depth) {
    return switch (type.kind()) {
      case INTEGER, FLOAT -> number(type, depth);
      case BOOL -> condition(depth);
      case STRING ->
          scope.oneIn(3)
              ? "string(rune(" + of(integer(), depth) + "))"
              : "clip(" + of(type, depth) + " + " + operand(type, depth) + ")";
      case STRUCT -> type + "{" + list(type.parts(), depth - 1) + "}";
      case ARRAY, SLICE ->
          type
              + "{"
              + list(Collections.nCopies(GoType.ARRAY_LENGTH, type.element()), depth - 1)
              + "}";
      case MAP -> type + "{" + key(type, depth) + ": " + of(type.element(), depth) + "}";
      case POINTER -> "new(" + of(type.element(), depth) + ")";
    };
  }

  private String number(GoType type, int depth) {
    switch (scope.random.nextInt(10)) {
      case 0, 1 -> {
        GoType from = scope.pick(GoType.NUMBERS);
        // What a float that is out of range converts to is left to the implementation.
        boolean clamped = from.kind() == Kind.FLOAT && type.kind() == Kind.INTEGER;
        return type + "(" + (clamped ? "whole(" + of(from, depth) + ")" : of(from, depth)) + ")";
      }
      case 2 -> {
        String sign = type.kind() == Kind.FLOAT ? "-" : scope.pick("-", "^");
        return "(" + sign + of(type, depth) + ")";
      }
      case 3 -> {
        return scope.oneIn(3)
            ? type + "(len(" + of(GoType.STRING, depth) + "))"
            : scope.pick("min(", "max(") + of(type, depth) + ", " + operand(type, depth) + ")";
      }
      default -> {
        String operator = operator(type);
        return "(" + of(type, depth) + " " + operator + " " + right(operator, type, depth) + ")";
      }
    }
  }

  String operator(GoType number) {
    return number.kind() == Kind.FLOAT
        ? scope.pick("+", "-", "*", "/")
        : scope.pick("+", "+", "-", "*", "/", "%", "&", "|", "^", "^", "&^", "<<", ">>");
  }

  /** The right operand for an operator, which now and then makes it panic. */
  String right(String operator, GoType type, int depth) {
    if (operator.equals("<<") || operator.equals(">>")) {
      return scope.oneIn(2)
          ? scope.pick("0", "1", "3", "7", "8", "15", "31", "32", "33", "63", "64", "70")
          : "(" + of(integer(), depth) + (scope.oneIn(40) ? ")" : " & 71)");
    } else if (type.kind() == Kind.INTEGER && (operator.equals("/") || operator.equals("%"))) {
      return scope.oneIn(2)
          ? scope.pick("1", "2", "7", "10", "64")
          : "(" + of(type, depth) + (scope.oneIn(40) ? ")" : " | 1)");
    }
    return operand(type, depth);
  }

  private String condition(int depth) {
    if (scope.oneIn(3)) {
      String left = scope.pick("", "!") + of(GoType.BOOL, depth);
      return "(" + left + scope.pick(" && ", " || ") + of(GoType.BOOL, depth) + ")";
    }
    GoType type = scope.pick(scope.types.stream().filter(t -> !t.isReference()).toList());
    String operator =
        type.isNumber() || type.kind() == Kind.STRING
            ? scope.pick(" == ", " != ", " < ", " <= ", " > ", " >= ")
            : scope.pick(" == ", " != ");
    return "(" + of(type, depth) + operator + operand(type, depth) + ")";
  }

  private String operand(GoType type, int depth) {
    return scope.oneIn(3) ? literal(type) : of(type, depth);
  }

  GoType integer() {
    return scope.pick(GoType.NUMBERS.stream().filter(t -> t.kind() == Kind.INTEGER).toList());
  }

  /** A value that mentions no variable. It is untyped if it is not composite. */
  String literal(GoType type) {
    return switch (type.kind()) {
      case INTEGER -> integerLiteral(type);
      case FLOAT -> scope.pick("0.1", "1.5", "-2.25", "3", "1e-20", "16777217", "1e30");
      case BOOL -> scope.pick("true", "false");
      case STRING -> scope.pick("\"\"", "\"go\"", "\"h\\u00e9\"", "\"a\\xffz\"");
      case STRUCT -> literals(type, type.parts());
      case ARRAY, SLICE -> literals(type, Collections.nCopies(GoType.ARRAY_LENGTH, type.element()));
      case MAP -> type + "{" + literal(type.parts().get(0)) + ": " + literal(type.element()) + "}";
      case POINTER -> "new(" + type.element() + "(" + literal(type.element()) + "))";
    };
  }

  private String literals(GoType type, List<GoType> parts) {
    return parts.stream().map(this::literal).collect(joining(", ", type + "{", "}"));
  }

  /** Small, or at either end of the type's range, or anywhere in it. */
  private String integerLiteral(GoType type) {
    int bits = type.equals(GoType.INT) ? 64 : Integer.parseInt(type.name().replaceAll("\\D", ""));
    BigInteger span = BigInteger.ONE.shiftLeft(bits);
    BigInteger least = type.name().startsWith("u") ? BigInteger.ZERO : span.shiftRight(1).negate();
    BigInteger value =
        switch (scope.random.nextInt(6)) {
          case 0 -> least;
          case 1 -> least.add(span).subtract(BigInteger.ONE);
          case 2, 3 -> least.add(new BigInteger(bits, scope.random));
          default -> BigInteger.valueOf(scope.random.nextInt(12) - 2L).max(least);
        };
    return value.toString();
  }
}
