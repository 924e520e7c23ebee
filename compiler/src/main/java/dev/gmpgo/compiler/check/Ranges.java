package dev.gmpgo.compiler.check;

import dev.gmpgo.compiler.types.ArrayType;
import dev.gmpgo.compiler.types.BasicType;
import dev.gmpgo.compiler.types.ChanType;
import dev.gmpgo.compiler.types.FuncType;
import dev.gmpgo.compiler.types.MapType;
import dev.gmpgo.compiler.types.SliceType;
import dev.gmpgo.compiler.types.Type;
import dev.gmpgo.compiler.types.Types;
import dev.gmpgo.compiler.types.VarSymbol;
import dev.gmpgo.grammar.tree.Expr;
import dev.gmpgo.grammar.tree.Stmt;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Checks the range clause of one for statement. */
final class Ranges {
  private static final String NOT_AN_ITERATOR = "func must be func(yield func(...) bool): ";

  private final Env env;
  private final Stmt.Range loop;
  private final Operand x;

  Ranges(Env env, Stmt.Range loop) {
    this.env = env;
    this.loop = loop;
    this.x = env.expressions.value(loop.operand());
  }

  /** Checks the clause, and declares its variables in the innermost scope. */
  void checkClause() {
    List<Expr> lhs = loop.lhs();
    List<Type> produced = x.isInvalid() ? null : produced();
    if (produced != null && lhs.size() > produced.size()) {
      Expr extra = lhs.get(produced.size());
      if (produced.size() == 2) {
        env.error(extra, "range clause permits at most two iteration variables");
      } else {
        env.error(
            extra,
            "range over %s permits %s",
            x,
            produced.isEmpty() ? "no iteration variables" : "only one iteration variable");
      }
    }
    List<VarSymbol> declared = new ArrayList<>();
    for (int i = 0; i < lhs.size(); i++) {
      Type type = produced != null && i < produced.size() ? produced.get(i) : BasicType.INVALID;
      if (loop.define()) {
        define(lhs.get(i), Types.defaultType(type), declared);
      } else if (type != BasicType.INVALID) {
        assign(lhs.get(i), type);
      }
    }
    if (produced != null) {
      env.assignments.assign(x, null, "range clause");
    }
    for (VarSymbol variable : declared) {
      env.declare(variable, variable.type() == BasicType.INVALID);
    }
    if (loop.define() && declared.isEmpty()) {
      env.error(loop, "no new variables on left side of :=");
    }
  }

  private void define(Expr e, Type type, List<VarSymbol> declared) {
    if (!(e instanceof Expr.Name name)) {
      env.error(e, "invalid syntax tree: cannot declare %s", e);
      return;
    }
    VarSymbol variable = env.defineVariable(name);
    variable.setType(type);
    if (!Expressions.isBlank(name)) {
      declared.add(variable);
    }
  }

  private void assign(Expr e, Type type) {
    Type target = env.assignments.target(e);
    if (!Types.is(x.type, BasicType.IS_INTEGER)) {
      env.assignments.assign(Operand.part(e, type), target, "assignment");
    } else if (env.assignments.assign(x, target, "range clause")
        && !Types.is(x.type, BasicType.IS_INTEGER)) {
      env.error(e, "cannot use iteration variable of type %s", x.type);
    }
  }

  /** The types of the values that each iteration produces; null after an error. */
  private @Nullable List<Type> produced() {
    Type core = Types.core(x.type);
    if (core == null) {
      return refuse(env.whyNoCore(x.type));
    }
    ArrayType array = Types.arrayOrPointee(core);
    if (array != null) {
      return List.of(BasicType.INT, array.element());
    } else if (core instanceof SliceType slice) {
      return List.of(BasicType.INT, slice.element());
    } else if (core instanceof MapType map) {
      return List.of(map.key(), map.value());
    } else if (core instanceof ChanType channel) {
      return channel.dir() == Expr.ChanDir.SEND
          ? refuse(env.text("receive from send-only channel %s", x.type))
          : List.of(channel.element());
    } else if (core instanceof FuncType function) {
      return env.requires(23, x.expr, "cannot range over %s:", x) ? yielded(function) : null;
    } else if (Types.is(core, BasicType.IS_STRING)) {
      return List.of(BasicType.INT, BasicType.RUNE);
    } else if (Types.is(core, BasicType.IS_INTEGER)) {
      return env.requires(22, x.expr, "cannot range over %s:", x) ? List.of(x.type) : null;
    }
    env.error(x.expr, "cannot range over %s", x);
    return null;
  }

  private @Nullable List<Type> yielded(FuncType function) {
    if (function.params().size() != 1) {
      return refuse(NOT_AN_ITERATOR + "wrong argument count");
    } else if (!function.results().isEmpty()) {
      return refuse(NOT_AN_ITERATOR + "unexpected results");
    }
    if (!(Types.core(function.params().get(0)) instanceof FuncType callback)) {
      return refuse(NOT_AN_ITERATOR + "argument is not func");
    } else if (callback.params().size() > 2) {
      return refuse(NOT_AN_ITERATOR + "yield func has too many parameters");
    } else if (callback.results().size() != 1
        || !Types.is(callback.results().get(0), BasicType.IS_BOOLEAN)) {
      return refuse(NOT_AN_ITERATOR + "yield func does not return bool");
    } else if (callback.results().get(0) != BasicType.BOOL) {
      return refuse(NOT_AN_ITERATOR + "yield func returns user-defined boolean, not bool");
    }
    return callback.params();
  }

  private @Nullable List<Type> refuse(String why) {
    env.error(x.expr, "cannot range over %s: %s", x, why);
    return null;
  }
}
