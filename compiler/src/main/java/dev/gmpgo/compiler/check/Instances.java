package dev.gmpgo.compiler.check;

import dev.gmpgo.compiler.types.BasicType;
import dev.gmpgo.compiler.types.FuncSymbol;
import dev.gmpgo.compiler.types.NamedType;
import dev.gmpgo.compiler.types.Substitution;
import dev.gmpgo.compiler.types.Type;
import dev.gmpgo.compiler.types.TypeParam;
import dev.gmpgo.compiler.types.TypeSymbol;
import dev.gmpgo.grammar.tree.Expr;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Checks the instantiation of generic types and functions. */
final class Instances {
  private final Env env;

  Instances(Env env) {
    this.env = env;
  }

  /** Checks {@code T[args]}; the generic type is null if it has had an error. */
  Type type(Expr.Index e, @Nullable TypeSymbol generic) {
    List<Type> args = generic == null ? null : arguments(e);
    if (generic == null || args == null) {
      return BasicType.INVALID;
    }
    List<TypeParam> params = generic.typeParams();
    if (args.size() != params.size()) {
      String fault = args.size() < params.size() ? "not enough" : "too many";
      return env.error(
              e,
              "%s type arguments for type %s: have %s, want %s",
              fault,
              generic,
              args.size(),
              params.size())
          .type;
    }
    verify(e.start(), e.indices(), params, args);
    if (!(generic.type() instanceof NamedType named) || named.symbol() != generic) {
      return Substitution.of(params, args).apply(generic.type());
    }
    NamedType instance = named.instantiate(named.outerArgs(), args);
    if (!env.unit.isTrusted()) {
      env.unit.recursiveTypes().noteWritten(instance, env.file.source, e.start());
    }
    return instance;
  }

  /** Checks {@code f[args]}, which stays generic if some of the arguments are left to inference. */
  Operand function(Expr.Index e, Operand generic) {
    List<Type> args = arguments(e);
    int wanted = generic.genericFunction().typeParams().size();
    if (args == null) {
      return Operand.invalid();
    } else if (args.size() > wanted) {
      return env.error(
          e.indices().get(wanted), "got %s type arguments but want %s", args.size(), wanted);
    }
    generic.expr = e;
    generic.typeArgs = args;
    if (args.size() == wanted) {
      instantiate(generic, args, e.pos());
    }
    return generic;
  }

  private @Nullable List<Type> arguments(Expr.Index e) {
    env.requires(18, e, "instantiation");
    List<Type> args = new ArrayList<>();
    for (Expr arg : e.indices()) {
      Type type = env.types.valueType(arg);
      args.add(new Limits(env).canSpell(arg.start(), type) ? type : BasicType.INVALID);
    }
    return args.contains(BasicType.INVALID) ? null : args;
  }

  /** Turns a generic function into its instance for all of its type arguments. */
  void instantiate(Operand x, List<Type> args, int pos) {
    FuncSymbol function = x.genericFunction();
    x.type = Substitution.of(function.typeParams(), args).apply(function.type());
    x.symbol = null;
    Expr name = x.expr;
    List<Expr> written = List.of();
    if (name instanceof Expr.Index index) {
      name = index.operand();
      written = index.indices();
      env.facts.retype(name, x.type);
    }
    env.expressions.record(x.expr, x);
    env.facts.instances.put(
        name instanceof Expr.Selector qualified ? qualified.name() : (Expr.Name) name,
        List.copyOf(args));
    verify(pos, written, function.typeParams(), args);
  }

  /** Sees that the arguments satisfy their constraints, once all types are complete. */
  private void verify(int pos, List<Expr> written, List<TypeParam> params, List<Type> args) {
    if (env.unit.isTrusted()) {
      return;
    }
    env.unit.later(
        new Runnable() {
          @Override
          public void run() {
            Substitution substitution = Substitution.of(params, args);
            for (int i = 0; i < params.size(); i++) {
              int at = i < written.size() ? written.get(i).start() : pos;
              String why =
                  new Implementations(env)
                      .whyNotSatisfied(args.get(i), substitution.apply(params.get(i).constraint()));
              if (why != null) {
                env.error(at, "%s", why);
                return;
              }
              env.unit.instantiations().record(params.get(i), args.get(i), env.file.source, at);
            }
          }
        });
  }
}
