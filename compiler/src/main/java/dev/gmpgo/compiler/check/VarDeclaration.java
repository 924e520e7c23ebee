package dev.gmpgo.compiler.check;

import dev.gmpgo.compiler.types.BasicType;
import dev.gmpgo.compiler.types.Type;
import dev.gmpgo.compiler.types.VarSymbol;
import dev.gmpgo.grammar.tree.Expr;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** The declaration of a package-level variable, or of several that cannot be told apart. */
final class VarDeclaration extends Declaration {
  final List<VarSymbol> variables;
  List<Expr> values;
  private final @Nullable Expr typeExpr;

  VarDeclaration(Env env, List<VarSymbol> variables, @Nullable Expr typeExpr, List<Expr> values) {
    super(env, variables);
    this.variables = variables;
    this.typeExpr = typeExpr;
    this.values = values;
  }

  @Override
  void resolve() {
    if (typeExpr == null) {
      if (values.isEmpty()) {
        variables.get(0).setType(BasicType.INVALID);
      } else {
        env.assignments.initialize(variables, null, values.get(0));
      }
      return;
    }
    Type type = env.types.valueType(typeExpr);
    for (VarSymbol variable : variables) {
      variable.setType(type);
    }
    values = Embedding.valuesFor(env, typeExpr, type, values);
  }

  @Override
  void finish() {
    if (typeExpr != null && !values.isEmpty()) {
      env.assignments.initialize(variables, variables.get(0).type(), values.get(0));
    }
  }
}
