package dev.gmpgo.compiler.check;

import dev.gmpgo.compiler.types.Type;
import dev.gmpgo.compiler.types.TypeParam;
import dev.gmpgo.compiler.types.TypeSymbol;
import dev.gmpgo.compiler.types.Universe;
import dev.gmpgo.grammar.tree.Expr;
import dev.gmpgo.grammar.tree.Field;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;

/** Declares the type parameters of a function or type. */
final class TypeParameters {
  private TypeParameters() {}

  static List<TypeParam> create(Env env, List<Field> fields) {
    List<TypeParam> params = new ArrayList<>();
    for (Field field : fields) {
      params.add(create(env, Objects.requireNonNull(field.name())));
    }
    return params;
  }

  static TypeParam create(Env env, Expr.Name name) {
    TypeSymbol symbol = env.define(name, new TypeSymbol(name.id(), env.unit.pkg));
    TypeParam param = new TypeParam(symbol);
    symbol.setType(param);
    return param;
  }

  /** Brings the parameters into the innermost scope, then works out their constraints. */
  static void declare(Env env, List<TypeParam> params, List<Field> fields) {
    for (TypeParam param : params) {
      env.declare(param.symbol(), true);
    }
    Type constraint = Universe.ANY;
    for (int i = 0; i < fields.size(); i++) {
      if (i == 0 || !Signatures.sharesType(fields.get(i - 1), fields.get(i))) {
        constraint = new Interfaces(env).constraint(fields.get(i).type());
      }
      params.get(i).setConstraint(constraint);
    }
  }
}
