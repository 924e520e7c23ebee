package dev.gmpgo.compiler.check;

import dev.gmpgo.compiler.types.ChanType;
import dev.gmpgo.compiler.types.Identity;
import dev.gmpgo.compiler.types.InterfaceType;
import dev.gmpgo.compiler.types.Type;
import dev.gmpgo.compiler.types.TypeParam;
import dev.gmpgo.compiler.types.Types;
import dev.gmpgo.grammar.tree.Expr;
import org.jspecify.annotations.Nullable;

/** Decides whether a value can be assigned to a type. */
final class Assignability {
  private final Env env;

  Assignability(Env env) {
    this.env = env;
  }

  boolean holds(Operand x, Type target) {
    if (x.isUntyped()) {
      return Untyped.fit(x, target) == Untyped.Fit.FITS;
    }
    return obstacle(x.type, target) == null;
  }

  /** Null if typed values can be assigned; otherwise any detail that says why not, or nothing. */
  @Nullable String obstacle(Type source, Type target) {
    if (Identity.identical(source, target) || !Types.isValid(source) || !Types.isValid(target)) {
      return null;
    }
    Type from = source.underlying();
    Type to = target.underlying();
    boolean oneUnnamed = !Types.isNamed(source) || !Types.isNamed(target);
    if (oneUnnamed && (Identity.identical(from, to) || narrowsChannel(from, to))) {
      return null;
    }
    Implementations implementations = new Implementations(env);
    if (to instanceof InterfaceType) {
      return implementations.whyNotImplemented(source, target);
    } else if (Implementations.isInterfacePointer(to) && !(from instanceof TypeParam)) {
      return env.text(
          "%s does not implement %s (type %s is pointer to interface, not interface)",
          source, target, target);
    } else if (from instanceof InterfaceType
        && implementations.whyNotImplemented(target, source) == null) {
      return "need type assertion";
    } else if (oneUnnamed && (from instanceof TypeParam || to instanceof TypeParam)) {
      return throughTypeParam(source, target);
    }
    return "";
  }

  private static boolean narrowsChannel(Type from, Type to) {
    return from instanceof ChanType a
        && to instanceof ChanType b
        && a.dir() == Expr.ChanDir.BOTH
        && Identity.identical(a.element(), b.element());
  }

  private @Nullable String throughTypeParam(Type source, Type target) {
    Type param = target instanceof TypeParam ? target : source;
    for (Type each : Types.specificTypes(param)) {
      if (each == param) {
        return "";
      } else if (param == target && obstacle(source, each) != null) {
        return env.text("cannot assign %s to %s (in %s)", source, each, param);
      } else if (param == source && obstacle(each, target) != null) {
        return env.text("cannot assign %s (in %s) to %s", each, param, target);
      }
    }
    return null;
  }
}
