package dev.gmpgo.compiler.check;

import dev.gmpgo.compiler.types.BasicType;
import dev.gmpgo.compiler.types.FuncType;
import dev.gmpgo.compiler.types.Structure;
import dev.gmpgo.compiler.types.Substitution;
import dev.gmpgo.compiler.types.Term;
import dev.gmpgo.compiler.types.Type;
import dev.gmpgo.compiler.types.TypeParam;
import dev.gmpgo.compiler.types.Types;
import dev.gmpgo.grammar.tree.Expr;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/**
 * Infers the type arguments of one call or assignment, for all the generic functions in it at once.
 * It solves for fresh copies of their type parameters, since a function may call itself.
 */
final class Inference {
  /** A generic function, and the unknowns that stand for its type parameters. */
  private record Use(Operand function, List<TypeParam> unknowns) {}

  private final Env env;
  private final Unifier unifier = new Unifier();
  private final List<Use> uses = new ArrayList<>();
  private final List<TypeParam> unknowns = new ArrayList<>();
  private Expr.@Nullable Call call;

  Inference(Env env) {
    this.env = env;
  }

  /** Instantiates a function that is not called, from its target's signature if there is one. */
  Operand complete(Operand function, @Nullable FuncType target) {
    Type signature = introduce(function);
    int pos = function.expr.pos();
    if (target != null
        && env.requires(21, function.expr, "implicitly instantiated function in assignment")
        && !unifier.assignably(signature, target)) {
      return env.error(
          function.expr,
          "inferred type %s for %s does not match type %s of the variable",
          partly(signature),
          signature,
          target);
    }
    return applyConstraints(pos) && finish(pos) ? function : Operand.invalid();
  }

  /** Instantiates the callee and the arguments, and returns the callee's signature or null. */
  @Nullable FuncType call(Expr.Call e, Operand callee, FuncType declared, List<Operand> args) {
    call = e;
    boolean generic = callee.isGenericFunction();
    FuncType signature = generic ? (FuncType) introduce(callee) : declared;
    env.requires(18, e, "implicit function instantiation");
    List<Type> argTypes = new ArrayList<>();
    for (Operand arg : args) {
      argTypes.add(arg.isGenericFunction() ? introduce(arg) : arg.type);
    }
    for (int i = 0; i < args.size(); i++) {
      Type param = CallChecker.parameter(signature, i, e.hasDots());
      Type arg = argTypes.get(i);
      if (!Types.isUntyped(arg)
          && (isOpen(param) || isOpen(arg))
          && !unifier.assignably(param, arg)) {
        reportMismatch(args.get(i).expr, arg, param);
        return null;
      }
    }
    if (!applyConstraints(e.pos()) || !applyUntyped(e, signature, args) || !finish(e.pos())) {
      return null;
    }
    return generic ? (FuncType) callee.type : declared;
  }

  /** Makes unknowns for a generic function, and returns its signature in terms of them. */
  private Type introduce(Operand function) {
    List<TypeParam> declared = function.genericFunction().typeParams();
    List<TypeParam> fresh = new ArrayList<>();
    for (TypeParam param : declared) {
      fresh.add(new TypeParam(param.symbol()));
    }
    Substitution renaming = Substitution.of(declared, fresh);
    for (int i = 0; i < fresh.size(); i++) {
      fresh.get(i).setConstraint(renaming.apply(declared.get(i).constraint()));
      unifier.add(fresh.get(i), i < function.typeArgs.size() ? function.typeArgs.get(i) : null);
    }
    uses.add(new Use(function, fresh));
    unknowns.addAll(fresh);
    List<Type> known = new ArrayList<>(function.typeArgs);
    known.addAll(fresh.subList(known.size(), fresh.size()));
    return Substitution.of(declared, known).apply(function.type);
  }

  /** Whether the type mentions an unknown. */
  private boolean isOpen(Type type) {
    Set<TypeParam> mentioned = new HashSet<>();
    Structure.collectTypeParams(type, mentioned);
    return !Collections.disjoint(mentioned, unknowns);
  }

  /** The type with what has been inferred so far filled in. */
  private Type partly(Type type) {
    List<Type> found = new ArrayList<>();
    for (TypeParam unknown : unknowns) {
      Type value = unifier.valueOf(unknown);
      found.add(value == null ? unknown : value);
    }
    return Substitution.of(unknowns, found).apply(type);
  }

  private void reportMismatch(Expr arg, Type argType, Type param) {
    Type inferred = partly(param);
    if (unifier.solvedCount() == 0) {
      fail(
          arg.start(),
          "type %s of %s does not match %s (cannot infer %s)",
          argType,
          arg,
          param,
          listOfUnknowns());
    } else if (inferred != param) {
      fail(
          arg.start(),
          "type %s of %s does not match inferred type %s for %s",
          argType,
          arg,
          inferred,
          param);
    } else {
      fail(arg.start(), "type %s of %s does not match %s", argType, arg, param);
    }
  }

  private String listOfUnknowns() {
    StringBuilder list = new StringBuilder();
    int count = unknowns.size();
    for (int i = 0; i < count; i++) {
      list.append(i == 0 ? "" : i < count - 1 ? ", " : count == 2 ? " and " : ", and ");
      list.append(unknowns.get(i).symbol().name());
    }
    return list.toString();
  }

  /** Learns from the constraints' core types and methods, for as long as that brings news. */
  private boolean applyConstraints(int pos) {
    int solved;
    do {
      solved = unifier.solvedCount();
      for (TypeParam unknown : unknowns) {
        if (!applyConstraint(pos, unknown)) {
          return false;
        }
      }
    } while (unifier.solvedCount() > solved);
    return true;
  }

  private boolean applyConstraint(int pos, TypeParam unknown) {
    Type value = unifier.valueOf(unknown);
    List<Term> terms = unknown.typeSet().terms();
    Term only = terms != null && terms.size() == 1 ? terms.get(0) : null;
    if (value == null) {
      if (only != null && !only.tilde()) {
        unifier.set(unknown, only.type());
      }
      return true;
    }
    Type core = only != null ? only.type() : Types.core(unknown);
    if (core != null && !unifier.loosely(value, core)) {
      return fail(pos, "%s (type %s) does not satisfy %s", unknown, value, unknown.constraint());
    }
    // As in Go, methods teach nothing while the type is written with unknowns, even solved ones.
    String missing =
        isOpen(value)
            ? null
            : new Implementations(env).missingMethod(value, unknown.constraint(), unifier);
    return missing == null
        || fail(
            pos,
            "%s (type %s) does not satisfy %s %s",
            unknown,
            value,
            unknown.constraint(),
            missing);
  }

  /** Gives each unknown that only untyped constants were passed for their default type. */
  private boolean applyUntyped(Expr.Call e, FuncType signature, List<Operand> args) {
    Map<TypeParam, BasicType> widest = new LinkedHashMap<>();
    for (int i = 0; i < args.size(); i++) {
      Operand arg = args.get(i);
      if (arg.isUntyped()
          && !arg.isNil()
          && CallChecker.parameter(signature, i, e.hasDots()) instanceof TypeParam unknown
          && unknowns.contains(unknown)
          && unifier.valueOf(unknown) == null) {
        BasicType before = widest.getOrDefault(unknown, (BasicType) arg.type);
        BasicType both = Untyped.wider(before, (BasicType) arg.type);
        if (both == null) {
          return fail(
              arg.expr.start(),
              "mismatched types %s and %s (cannot infer %s)",
              before,
              arg.type,
              unknown);
        }
        widest.put(unknown, both);
      }
    }
    for (Map.Entry<TypeParam, BasicType> entry : widest.entrySet()) {
      unifier.set(entry.getKey(), Types.defaultType(entry.getValue()));
    }
    return true;
  }

  /** Instantiates the functions, if every unknown has a value that is free of unknowns. */
  private boolean finish(int pos) {
    Map<TypeParam, Type> solution = new HashMap<>();
    for (TypeParam unknown : unknowns) {
      if (!solve(unknown, solution, new HashSet<>())) {
        return fail(pos, "cannot infer %s (declared at %s)", unknown, Unit.place(unknown.symbol()));
      } else if (!new Limits(env).canSpell(pos, Objects.requireNonNull(solution.get(unknown)))) {
        return false;
      }
    }
    for (Use use : uses) {
      List<Type> args = new ArrayList<>();
      for (TypeParam unknown : use.unknowns) {
        args.add(Objects.requireNonNull(solution.get(unknown)));
      }
      new Instances(env)
          .instantiate(
              use.function,
              args,
              call != null && use.function.expr == call.function() ? pos : use.function.expr.pos());
    }
    return true;
  }

  /** Fills in the unknowns within an unknown's value; false if it has none or mentions itself. */
  private boolean solve(TypeParam unknown, Map<TypeParam, Type> solution, Set<TypeParam> visited) {
    Type value = unifier.valueOf(unknown);
    if (solution.containsKey(unknown) || value == null || !visited.add(unknown)) {
      return solution.containsKey(unknown);
    }
    Set<TypeParam> mentioned = new LinkedHashSet<>();
    Structure.collectTypeParams(value, mentioned);
    mentioned.retainAll(unknowns);
    List<Type> values = new ArrayList<>();
    for (TypeParam inner : mentioned) {
      if (!solve(inner, solution, visited)) {
        return false;
      }
      values.add(Objects.requireNonNull(solution.get(inner)));
    }
    solution.put(unknown, Substitution.of(List.copyOf(mentioned), values).apply(value));
    return true;
  }

  private boolean fail(int pos, String template, Object... args) {
    String prefix = call == null ? "" : env.text("in call to %s, ", call.function());
    env.error(pos, "%s%s", prefix, env.text(template, args));
    return false;
  }
}
