package dev.gmpgo.compiler.check;

import dev.gmpgo.compiler.types.BasicType;
import dev.gmpgo.compiler.types.FuncSymbol;
import dev.gmpgo.compiler.types.FuncType;
import dev.gmpgo.compiler.types.SliceType;
import dev.gmpgo.compiler.types.Type;
import dev.gmpgo.compiler.types.VarSymbol;
import dev.gmpgo.grammar.tree.Expr;
import dev.gmpgo.grammar.tree.Field;
import dev.gmpgo.grammar.tree.Stmt;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** Checks parameter and result lists. */
final class Signatures {
  private final Env env;

  Signatures(Env env) {
    this.env = env;
  }

  /** Whether two neighbours were written as {@code a, b T}. */
  static boolean sharesType(Field a, Field b) {
    return a.type().pos() == b.type().pos();
  }

  /** Checks a function's signature and makes its variables, which are not yet in any scope. */
  CheckedFunction function(
      @Nullable FuncSymbol symbol,
      int pos,
      @Nullable VarSymbol receiver,
      Expr.FuncType syntax,
      Stmt.@Nullable Block body) {
    List<VarSymbol> params = variables(syntax.params(), true);
    List<VarSymbol> results = variables(syntax.results(), false);
    List<String> names = new ArrayList<>();
    Map<String, VarSymbol> seen = new HashMap<>();
    if (receiver != null) {
      seen.put(receiver.name(), receiver);
    }
    List<Type> paramTypes = typesOf(params, names, seen);
    List<Type> resultTypes = typesOf(results, names, seen);
    boolean variadic =
        !params.isEmpty() && syntax.params().get(params.size() - 1).type() instanceof Expr.DotsType;
    FuncType signature = new FuncType(paramTypes, resultTypes, variadic, names);
    env.expressions.recordType(syntax, signature);
    return new CheckedFunction(
        symbol,
        env.file.source,
        pos,
        signature,
        receiver,
        params,
        results,
        body,
        env.file.minorVersion);
  }

  FuncType type(Expr.FuncType syntax) {
    return function(null, syntax.pos(), null, syntax, null).signature();
  }

  private List<Type> typesOf(
      List<VarSymbol> variables, List<String> names, Map<String, VarSymbol> seen) {
    List<Type> types = new ArrayList<>();
    for (VarSymbol variable : variables) {
      String name = variable.name();
      VarSymbol other = seen.putIfAbsent(name, variable);
      if (other != null && !name.isEmpty() && !name.equals("_")) {
        env.unit.report(variable, Env.redeclared(name, Unit.place(other)));
      }
      names.add(name);
      types.add(variable.type());
    }
    return types;
  }

  private List<VarSymbol> variables(List<Field> fields, boolean mayBeVariadic) {
    List<VarSymbol> variables = new ArrayList<>();
    Type type = BasicType.INVALID;
    for (int i = 0; i < fields.size(); i++) {
      Field field = fields.get(i);
      if (i == 0 || !sharesType(fields.get(i - 1), field)) {
        if (field.type() instanceof Expr.DotsType dots) {
          // The parser has reported any that is misplaced.
          type = env.types.valueType(dots.element());
          type =
              mayBeVariadic && fields.get(fields.size() - 1).type() == dots
                  ? new SliceType(type)
                  : type;
        } else {
          type = env.types.valueType(field.type());
        }
      }
      variables.add(variable(field, type));
    }
    return variables;
  }

  VarSymbol variable(Field field, Type type) {
    Expr.Name name = field.name();
    VarSymbol variable = name != null ? env.defineVariable(name) : new VarSymbol("", env.unit.pkg);
    variable.setPlace(env.file.source, field.pos());
    variable.setType(type);
    return variable;
  }
}
