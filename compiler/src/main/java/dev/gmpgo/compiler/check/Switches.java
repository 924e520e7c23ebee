package dev.gmpgo.compiler.check;

import dev.gmpgo.compiler.types.BasicType;
import dev.gmpgo.compiler.types.NilSymbol;
import dev.gmpgo.compiler.types.Type;
import dev.gmpgo.compiler.types.TypeKey;
import dev.gmpgo.compiler.types.TypeParam;
import dev.gmpgo.compiler.types.Types;
import dev.gmpgo.compiler.types.VarSymbol;
import dev.gmpgo.grammar.tree.Expr;
import dev.gmpgo.grammar.tree.Node;
import dev.gmpgo.grammar.tree.Stmt;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** Checks the tag and the clauses of a switch. */
final class Switches {
  private final Env env;
  private final Statements statements;

  Switches(Env env, Statements statements) {
    this.env = env;
    this.statements = statements;
  }

  /** Reports a default clause if there has been one before, and returns the first. */
  static <C extends Node> C onlyDefault(Env env, @Nullable C first, C clause) {
    if (first == null) {
      return clause;
    }
    env.error(clause, "multiple defaults (first at %s)", env.file.source.describe(first.pos()));
    return first;
  }

  private void checkDefaults(List<Stmt.Case> clauses) {
    Stmt.Case first = null;
    for (Stmt.Case clause : clauses) {
      if (clause.isDefault()) {
        first = onlyDefault(env, first, clause);
      }
    }
  }

  void onValue(Stmt.Switch s) {
    Operand tag = tag(s);
    checkDefaults(s.cases());
    DistinctConstants seen = new DistinctConstants();
    for (Stmt.Case clause : s.cases()) {
      for (Expr e : clause.values()) {
        Operand x = env.expressions.value(e);
        if (!x.isInvalid()
            && !tag.isInvalid()
            && env.untyped.convert(x, tag.type)
            && new Comparisons(env).switchCase(x, tag)) {
          boolean distinct = x.isConstant() && Types.all(x.type, BasicType.IS_ORDERED);
          Operand earlier = distinct ? seen.add(x) : null;
          if (earlier != null) {
            env.error(e, "duplicate case %s in expression switch%s", x, previousCase(earlier.expr));
          }
        }
      }
      env.scopes.open();
      statements.list(clause.body());
      env.closeScope();
    }
  }

  private Operand tag(Stmt.Switch s) {
    if (s.tag() == null) {
      return Operand.part(new Expr.Name(s.pos(), "true"), BasicType.BOOL);
    }
    Operand tag = env.expressions.value(s.tag());
    if (env.assignments.assign(tag, null, "switch expression")
        && !Types.isComparable(tag.type)
        && !Types.hasNil(tag.type)) {
      return env.error(s.tag(), "cannot switch on %s (%s is not comparable)", tag, tag.type);
    }
    return tag;
  }

  private String previousCase(Expr earlier) {
    return "\n\t" + env.file.source.describe(earlier.start()) + ": previous case";
  }

  void onType(Stmt.TypeSwitch s) {
    Expr.Name binding = s.binding();
    if (binding != null && Expressions.isBlank(binding)) {
      env.error(binding, "no new variable on left side of :=");
      binding = null;
    }
    Operand x = env.expressions.value(s.operand());
    if (x.type instanceof TypeParam) {
      x = env.error(x.expr, "cannot use type switch on type parameter value %s", x);
    } else if (!x.isInvalid() && !Types.isInterface(x.type)) {
      x = env.error(x.expr, "%s is not an interface", x);
    }
    checkDefaults(s.cases());
    Map<TypeKey, Expr> seen = new HashMap<>();
    boolean used = false;
    for (Stmt.Case clause : s.cases()) {
      Type type = x.type;
      for (Expr e : clause.values()) {
        Type listed = caseType(e, x, seen);
        type = clause.values().size() == 1 && listed != BasicType.UNTYPED_NIL ? listed : x.type;
      }
      used |= typeClause(clause, binding, type);
    }
    if (binding != null && !used && env.unit.kind == Unit.Kind.SOURCE) {
      env.error(binding, "%s declared and not used", binding);
    }
  }

  private Type caseType(Expr e, Operand x, Map<TypeKey, Expr> seen) {
    boolean nil =
        e.unparen() instanceof Expr.Name name && env.lookup(name.id()) instanceof NilSymbol;
    Type type = nil ? env.expressions.value(e).type : env.types.valueType(e);
    if (!Types.isValid(type)) {
      return BasicType.INVALID;
    }
    Expr earlier = seen.putIfAbsent(new TypeKey(type), e);
    if (earlier != null) {
      env.error(e, "duplicate case %s in type switch%s", nil ? "nil" : type, previousCase(earlier));
    } else if (nil) {
      env.facts.retype(e, x.type);
    } else {
      String why = new Implementations(env).whyImpossible(type, x.type);
      if (why != null) {
        env.error(
            e,
            "impossible type switch case: %s\n\t%s cannot have dynamic type %s %s",
            e,
            x,
            type,
            why);
      }
    }
    return type;
  }

  /** Checks the body of a clause, and returns whether it uses the variable. */
  private boolean typeClause(Stmt.Case clause, Expr.@Nullable Name name, Type type) {
    env.scopes.open();
    LocalScopes.Binding binding = null;
    if (name != null) {
      VarSymbol variable = new VarSymbol(name.id(), env.unit.pkg);
      variable.setPlace(env.file.source, name.pos());
      variable.setType(type);
      env.facts.caseVariables.put(clause, variable);
      binding = env.scopes.add(variable);
    }
    statements.list(clause.body());
    boolean used = binding != null && binding.used;
    if (binding != null) {
      binding.used = true;
    }
    env.closeScope();
    return used;
  }
}
