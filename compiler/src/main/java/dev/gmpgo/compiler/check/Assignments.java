package dev.gmpgo.compiler.check;

import dev.gmpgo.compiler.types.BasicType;
import dev.gmpgo.compiler.types.MapType;
import dev.gmpgo.compiler.types.SliceType;
import dev.gmpgo.compiler.types.TupleType;
import dev.gmpgo.compiler.types.Type;
import dev.gmpgo.compiler.types.Types;
import dev.gmpgo.compiler.types.VarSymbol;
import dev.gmpgo.grammar.tree.Expr;
import dev.gmpgo.grammar.tree.Node;
import dev.gmpgo.grammar.tree.Stmt;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashSet;
import java.util.List;
import java.util.Objects;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** Checks the passing of values to variables: by assignment, declaration, call or return. */
final class Assignments {
  private final Env env;

  Assignments(Env env) {
    this.env = env;
  }

  /** Such as {@code 1 value} or {@code 2 values}. */
  static String count(int n, String unit) {
    return n + " " + unit + (n == 1 ? "" : "s");
  }

  /**
   * Checks that the operand can be assigned to the type, or to a new variable if that is null, and
   * gives it a type if it has none. The context is for messages.
   */
  boolean assign(Operand x, @Nullable Type target, Object context) {
    if (x.isInvalid() || (target != null && !Types.isValid(target))) {
      return x.invalidate();
    }
    if (x.isUntyped() && !giveType(x, target, context)) {
      return x.invalidate();
    }
    String obstacle = target == null ? null : new Assignability(env).obstacle(x.type, target);
    if (target == null || obstacle == null) {
      return true;
    }
    env.error(
        x.expr,
        "cannot use %s as %s value in %s%s",
        x,
        target,
        context,
        obstacle.isEmpty() ? "" : ": " + obstacle);
    return x.invalidate();
  }

  private boolean giveType(Operand x, @Nullable Type target, Object context) {
    if (x.isNil() && target == null) {
      env.error(x.expr, "use of untyped nil in %s", context);
      return false;
    }
    Type type =
        target == null || (Types.isInterface(target) && !x.isNil())
            ? Types.defaultType(x.type)
            : target;
    Untyped.Fit fit = Untyped.fit(x, type);
    if (fit == Untyped.Fit.FITS) {
      return env.untyped.become(x, type);
    }
    String remark =
        fit == Untyped.Fit.MISMATCH
            ? ""
            : fit == Untyped.Fit.TRUNCATED ? " (truncated)" : " (overflows)";
    env.error(x.expr, "cannot use %s as %s value in %s%s", x, type, context, remark);
    return false;
  }

  /** Checks the value that a var declaration gives some variables, and gives them their types. */
  void initialize(List<VarSymbol> variables, @Nullable Type type, Expr value) {
    List<Expr> values = List.of(value);
    List<@Nullable Type> targets = new ArrayList<>(Collections.nCopies(variables.size(), type));
    if (variables.size() == 1) {
      initialize(variables, targets, each(targets, values), "variable declaration");
    } else {
      initialize(variables, targets, operands(targets, values), "assignment");
    }
  }

  private void initialize(
      List<VarSymbol> variables,
      List<@Nullable Type> targets,
      List<Operand> operands,
      String context) {
    for (int i = 0; i < variables.size(); i++) {
      Operand x = operands.isEmpty() ? Operand.invalid() : operands.get(i);
      Type target = targets.get(i);
      if (target == null && !x.isNil()) {
        target = Types.defaultType(x.type);
      }
      assign(x, target, context);
      variables.get(i).setType(target != null ? target : BasicType.INVALID);
    }
  }

  /** Checks {@code lhs := rhs}. */
  void define(Stmt.Assign s) {
    List<VarSymbol> variables = new ArrayList<>();
    List<@Nullable Type> targets = new ArrayList<>();
    List<VarSymbol> fresh = new ArrayList<>();
    Set<String> seen = new HashSet<>();
    boolean wellFormed = true;
    for (Expr e : s.lhs()) {
      VarSymbol variable = new VarSymbol("_", env.unit.pkg);
      Type target = null;
      if (!(e instanceof Expr.Name name)) {
        env.expressions.use(List.of(e));
        env.error(e, "non-name %s on left side of :=", e);
        wellFormed = false;
      } else if (!seen.add(name.id()) && !Expressions.isBlank(name)) {
        env.error(e, "%s repeated on left side of :=", e);
        wellFormed = false;
      } else if (env.scopes.findInInnermost(name.id()) != null) {
        target = redefined(name);
      } else {
        variable = env.defineVariable(name);
        if (!Expressions.isBlank(name)) {
          fresh.add(variable);
        }
      }
      variables.add(variable);
      targets.add(target);
    }
    initialize(variables, targets, operands(targets, s.rhs()), "assignment");
    if (fresh.isEmpty() && wellFormed) {
      env.error(s.pos(), "no new variables on left side of :=");
    }

    for (VarSymbol variable : fresh) {
      env.declare(variable, false);
    }
  }

  private @Nullable Type redefined(Expr.Name name) {
    if (Objects.requireNonNull(env.scopes.find(name.id())).symbol instanceof VarSymbol) {
      return target(name);
    }
    return env.error(name, "cannot assign to %s", name).type;
  }

  /** Checks {@code lhs = rhs}. */
  void assignAll(List<Expr> lhs, List<Expr> rhs) {
    List<@Nullable Type> targets = new ArrayList<>();
    for (Expr e : lhs) {
      targets.add(target(e));
    }
    if (lhs.size() == 1
        && rhs.size() == 1
        && targets.get(0) == BasicType.INVALID
        && !(rhs.get(0).unparen() instanceof Expr.Call)) {
      env.expressions.use(rhs);
      return;
    }
    List<Operand> operands = operands(targets, rhs);

    for (int i = 0; i < operands.size(); i++) {
      Type target = targets.get(i);
      String context = target == null ? "assignment to _ identifier" : "assignment";

      assign(operands.get(i), target, context);
    }
  }

  /** The type of the left side of an assignment; null if it is blank. Assigning is not using. */
  @Nullable Type target(Expr e) {
    if (Expressions.isBlank(e)) {
      return null;
    }
    LocalScopes.Binding binding =
        e.unparen() instanceof Expr.Name name ? env.scopes.find(name.id()) : null;
    boolean used = binding != null && binding.used;
    Operand x = env.expressions.value(e);
    if (binding != null) {
      binding.used = used;
    }
    return assignable(x) ? x.type : BasicType.INVALID;
  }

  /** Whether the operand is something that can be assigned to; if not, says so. */
  boolean assignable(Operand x) {
    if (x.isInvalid() || x.mode == Operand.Mode.VARIABLE || x.mode == Operand.Mode.MAP_INDEX) {
      return !x.isInvalid();
    }
    if (x.expr instanceof Expr.Selector field && isMapElement(field.operand())) {
      env.error(x.expr, "cannot assign to struct field %s in map", x.expr);
    } else {
      env.error(
          x.expr, "cannot assign to %s (neither addressable nor a map index expression)", x.expr);
    }
    return false;
  }

  private boolean isMapElement(Expr e) {
    return e.unparen() instanceof Expr.Index index
        && Types.core(env.facts.typeOf(index.operand())) instanceof MapType;
  }

  /** One operand for each target; none after an error in their number. */
  private List<Operand> operands(List<@Nullable Type> targets, List<Expr> values) {
    int wanted = targets.size();
    boolean isCall = values.size() == 1 && values.get(0).unparen() instanceof Expr.Call;
    if (wanted == values.size() && !isCall) {
      return each(targets, values);
    }
    Expr first = values.get(0);
    List<Operand> operands =
        values.size() == 1 ? several(first, wanted == 2) : each(List.of(), values);
    if (Operand.anyInvalid(operands)) {
      return List.of();
    }
    if (operands.size() == wanted) {
      return operands;
    }
    String source = isCall ? env.text("%s returns ", ((Expr.Call) first.unparen()).function()) : "";
    env.error(
        first,
        "assignment mismatch: %s but %s%s",
        count(wanted, "variable"),
        source,
        count(operands.size(), "value"));
    return List.of();
  }

  private List<Operand> each(List<? extends @Nullable Type> targets, List<Expr> values) {
    List<Operand> operands = new ArrayList<>();
    for (int i = 0; i < values.size(); i++) {
      operands.add(
          env.expressions.value(values.get(i), i < targets.size() ? targets.get(i) : null));
    }
    return operands;
  }

  /** The values of one expression, which may be a call or have a comma-ok form. */
  private List<Operand> several(Expr e, boolean commaOk) {
    Operand x = env.expressions.instantiated(env.expressions.any(e), null);
    if (!commaOk || (x.mode != Operand.Mode.MAP_INDEX && x.mode != Operand.Mode.COMMA_OK)) {
      return env.expressions.spread(x);
    }
    Type pair = new TupleType(List.of(x.type, BasicType.BOOL));
    env.facts.retype(e, pair);
    return List.of(x, Operand.part(e, BasicType.UNTYPED_BOOL));
  }

  /** Checks the values of a return statement that has some, or should have. */
  void returnValues(Stmt.Return s, List<Type> results) {
    List<Expr> values = s.results();
    boolean spreads = values.size() == 1 && values.get(0).unparen() instanceof Expr.Call;
    List<Operand> operands = spreads ? several(values.get(0), false) : each(results, values);
    if (operands.size() == results.size()) {
      for (int i = 0; i < results.size(); i++) {
        assign(operands.get(i), results.get(i), "return statement");
      }
    } else if (!Operand.anyInvalid(operands)) {
      boolean surplus = operands.size() > results.size();
      Node at =
          operands.isEmpty()
              ? s
              : operands.get(surplus ? results.size() : operands.size() - 1).expr;
      env.error(
          at,
          "%s return values%s",
          surplus ? "too many" : "not enough",
          haveAndWant(operands, false, results, false));
    }
  }

  /** The later lines of a message about the number of arguments or results. */
  String haveAndWant(List<Operand> have, boolean dots, List<Type> want, boolean variadic) {
    List<String> haves = new ArrayList<>();
    for (Operand x : have) {
      boolean number = x.isUntyped() && Types.is(x.type, BasicType.IS_NUMERIC);
      haves.add(
          x.isInvalid()
              ? "unknown type"
              : number ? "number" : env.text("%s", x.type).replace("untyped ", ""));
    }
    List<String> wants = new ArrayList<>();
    for (Type type : want) {
      boolean rest = variadic && wants.size() == want.size() - 1;
      wants.add(
          rest
              ? env.text("...%s", ((SliceType) type).element())
              : Types.isValid(type) ? env.text("%s", type) : "unknown type");
    }
    return "\n\thave ("
        + String.join(", ", haves)
        + (dots ? "..." : "")
        + ")\n\twant ("
        + String.join(", ", wants)
        + ")";
  }
}
