package dev.gmpgo.compiler.check;

import dev.gmpgo.compiler.constant.Constant;
import dev.gmpgo.compiler.types.BasicType;
import dev.gmpgo.compiler.types.BuiltinSymbol;
import dev.gmpgo.compiler.types.ConstSymbol;
import dev.gmpgo.compiler.types.FuncSymbol;
import dev.gmpgo.compiler.types.FuncType;
import dev.gmpgo.compiler.types.ImportSymbol;
import dev.gmpgo.compiler.types.NilSymbol;
import dev.gmpgo.compiler.types.Symbol;
import dev.gmpgo.compiler.types.TupleType;
import dev.gmpgo.compiler.types.Type;
import dev.gmpgo.compiler.types.TypeParam;
import dev.gmpgo.compiler.types.TypeSymbol;
import dev.gmpgo.compiler.types.Types;
import dev.gmpgo.compiler.types.Universe;
import dev.gmpgo.grammar.tree.Expr;
import dev.gmpgo.grammar.tree.Stmt;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** Checks expressions: hands each kind to its topic, and records what it turns out to be. */
final class Expressions implements Expr.Visitor<Operand> {
  private final Env env;

  Expressions(Env env) {
    this.env = env;
  }

  /** Whatever the expression is: also a type, a built-in, something generic or several values. */
  Operand any(Expr e) {
    return record(e, e.accept(this));
  }

  /** Exactly one value. */
  Operand value(Expr e) {
    return value(e, null);
  }

  /** Exactly one value; a generic function takes its type arguments from the target, if any. */
  Operand value(Expr e, @Nullable Type target) {
    return single(instantiated(any(e), target));
  }

  /** One value, or a type that is not generic. */
  Operand valueOrType(Expr e) {
    return valueOrType(any(e));
  }

  Operand valueOrType(Operand operand) {
    Operand x = instantiated(operand, null);
    if (x.mode == Operand.Mode.NO_VALUE) {
      return env.error(x.expr, "%s used as value or type", x);
    }
    if (x.mode == Operand.Mode.TYPE) {
      env.unit.requireFinished(x.type);
      return x;
    }
    return single(x);
  }

  /** The operand if it is exactly one value. */
  Operand single(Operand x) {
    if (x.mode == Operand.Mode.NO_VALUE) {
      return env.error(x.expr, "%s used as value", x);
    } else if (x.mode == Operand.Mode.BUILTIN) {
      return env.error(x.expr, "%s must be called", x);
    } else if (x.mode == Operand.Mode.TYPE) {
      return env.error(x.expr, "%s is not an expression", x);
    } else if (x.type instanceof TupleType) {
      return env.error(x.expr, "multiple-value %s in single-value context", x);
    }
    return x;
  }

  /** The results of a call that has several, or else the operand's one value. */
  List<Operand> spread(Operand x) {
    if (x.mode != Operand.Mode.VALUE || !(x.type instanceof TupleType tuple)) {
      return List.of(single(x));
    }
    List<Operand> parts = new ArrayList<>();
    for (Type type : tuple.elements()) {
      parts.add(Operand.part(x.expr, type));
    }
    return parts;
  }

  /** The operand, unless it is still generic and the target cannot supply its type arguments. */
  Operand instantiated(Operand x, @Nullable Type target) {
    if (x.symbol instanceof TypeSymbol) {
      return env.error(x.expr, "cannot use generic type %s without instantiation", x.expr);
    }
    if (!x.isGenericFunction()) {
      return x;
    }
    FuncType wanted = target != null && target.underlying() instanceof FuncType f ? f : null;
    if (wanted == null && x.typeArgs.isEmpty()) {
      return env.error(x.expr, "cannot use generic function %s without instantiation", x.expr);
    }
    return new Inference(env).complete(x, wanted);
  }

  /** Checks expressions whose context has an error, so that what they mention counts as used. */
  void use(List<Expr> list) {
    for (Expr e : list) {
      if (e instanceof Expr.KeyValue pair) {
        use(List.of(pair.value()));
      } else if (e instanceof Expr.Composite literal && literal.type() == null) {
        use(literal.elements());
      } else if (!isBlank(e)) {
        any(e);
      }
    }
  }

  static boolean isBlank(Expr e) {
    return e.unparen() instanceof Expr.Name name && name.id().equals("_");
  }

  /** Notes that the operand is what the expression means. */
  Operand record(Expr e, Operand x) {
    x.expr = e;
    if (x.isValue()) {
      env.unit.requireFinished(x.type);
    }
    if (x.isValue() && !Types.isValid(x.type)) {
      x.invalidate();
    } else if (!x.isInvalid() && x.mode != Operand.Mode.BUILTIN) {
      env.facts.entries.put(e, new Facts.Entry(x.type, x.value, x.mode == Operand.Mode.TYPE));
    }
    return x;
  }

  void recordType(Expr e, Type type) {
    env.facts.entries.put(e, new Facts.Entry(type, null, true));
  }

  @Override
  public Operand name(Expr.Name e) {
    if (e.id().equals("_")) {
      return env.error(e, "cannot use _ as value or type");
    }
    Symbol symbol = env.lookup(e.id());
    if (symbol == null) {
      return env.file.mayLack(e.id())
          ? Operand.invalid()
          : env.undefined(
              e, "undefined: " + e.id(), env.unit.suggests() ? env.visibleNames() : Set.of());
    }
    if (symbol == Universe.IOTA) {
      return env.iota == null
          ? env.error(e, "cannot use iota outside constant declaration")
          : Operand.constant(BasicType.UNTYPED_INT, env.iota);
    }
    if (symbol.pkg() == Universe.PACKAGE && (e.id().equals("any") || e.id().equals("comparable"))) {
      env.requires(18, e, "predeclared %s", e);
    }
    return referenceTo(e, symbol);
  }

  /** What a name means that has been found to stand for the symbol. */
  Operand referenceTo(Expr.Name name, Symbol symbol) {
    env.use(name, symbol);
    if (symbol instanceof ImportSymbol) {
      return env.error(name, "use of package %s not in selector", name);
    } else if (symbol instanceof NilSymbol) {
      return new Operand(Operand.Mode.NIL, BasicType.UNTYPED_NIL);
    } else if (symbol instanceof BuiltinSymbol) {
      return new Operand(Operand.Mode.BUILTIN, BasicType.INVALID).standingFor(symbol);
    } else if (symbol instanceof TypeSymbol type) {
      Declaration declaration = env.unit.declarations.get(type);
      if (declaration != null) {
        declaration.noteMention();
      }
      Operand x = new Operand(Operand.Mode.TYPE, type.type());
      return type.typeParams().isEmpty() ? x : x.standingFor(type);
    }
    env.dependOn(symbol);
    if (symbol instanceof ConstSymbol constant) {
      Constant value = constant.value();
      return value == null ? Operand.invalid() : Operand.constant(constant.type(), value);
    } else if (symbol instanceof FuncSymbol function) {
      Operand x = Operand.value(function.type());
      return function.typeParams().isEmpty() ? x : x.standingFor(function);
    }
    return new Operand(Operand.Mode.VARIABLE, symbol.type());
  }

  @Override
  public Operand literal(Expr.Literal e) {
    return BasicLiterals.check(env, e);
  }

  @Override
  public Operand composite(Expr.Composite e) {
    return new CompositeLiterals(env).check(e, null);
  }

  @Override
  public Operand keyValue(Expr.KeyValue e) {
    return env.error(e, "no key:value expected");
  }

  @Override
  public Operand funcLit(Expr.FuncLit e) {
    CheckedFunction function =
        new Signatures(env).function(null, e.pos(), null, e.type(), e.body());
    env.facts.literals.put(e, function);
    if (env.scopes.isOpen() || env.iota != null) {
      checkBody(function, e.body());
    } else {
      // In a package-level initializer, the body may mention what is being declared.
      env.unit.later(
          new Runnable() {
            @Override
            public void run() {
              checkBody(function, e.body());
            }
          });
    }
    return Operand.value(function.signature());
  }

  private void checkBody(CheckedFunction function, Stmt.Block body) {
    int effects = env.effects;
    env.scopes.open();
    Statements.checkBody(env, function, body);
    env.effects = effects;
  }

  @Override
  public Operand paren(Expr.Paren e) {
    Operand x = any(e.inner());
    return x.symbol instanceof TypeSymbol ? x : instantiated(x, null);
  }

  @Override
  public Operand selector(Expr.Selector e) {
    return new Selectors(env).check(e);
  }

  @Override
  public Operand index(Expr.Index e) {
    Operand x = any(e.operand());
    if (x.mode == Operand.Mode.TYPE) {
      TypeSymbol generic = env.types.genericType(e, x);
      return new Operand(Operand.Mode.TYPE, new Instances(env).type(e, generic));
    }
    if (x.isGenericFunction() && x.typeArgs.isEmpty()) {
      return new Instances(env).function(e, x);
    }
    return new Indexing(env).index(e, single(instantiated(x, null)));
  }

  @Override
  public Operand slice(Expr.Slice e) {
    return new Indexing(env).slice(e);
  }

  @Override
  public Operand assertion(Expr.Assert e) {
    Operand x = value(e.operand());
    if (x.isInvalid()) {
      return x;
    } else if (x.type instanceof TypeParam) {
      return env.error(
          e, "invalid operation: cannot use type assertion on type parameter value %s", x);
    } else if (!Types.isInterface(x.type)) {
      return env.error(e, "invalid operation: %s is not an interface", x);
    }
    Type type = env.types.valueType(e.type());
    String why = new Implementations(env).whyImpossible(type, x.type);
    if (why != null) {
      env.error(
          e, "impossible type assertion: %s\n\t%s does not implement %s %s", e, type, x.type, why);
    }
    return new Operand(Operand.Mode.COMMA_OK, type);
  }

  @Override
  public Operand call(Expr.Call e) {
    return new CallChecker(env).check(e);
  }

  @Override
  public Operand unary(Expr.Unary e) {
    return new UnaryOperators(env).check(e);
  }

  @Override
  public Operand binary(Expr.Binary e) {
    return new BinaryOperators(env).chain(e);
  }

  private Operand typeLiteral(Expr e) {
    return new Operand(Operand.Mode.TYPE, env.types.type(e));
  }

  @Override
  public Operand arrayType(Expr.ArrayType e) {
    return typeLiteral(e);
  }

  @Override
  public Operand sliceType(Expr.SliceType e) {
    return typeLiteral(e);
  }

  @Override
  public Operand dotsType(Expr.DotsType e) {
    return typeLiteral(e);
  }

  @Override
  public Operand structType(Expr.StructType e) {
    return typeLiteral(e);
  }

  @Override
  public Operand interfaceType(Expr.InterfaceType e) {
    return typeLiteral(e);
  }

  @Override
  public Operand funcType(Expr.FuncType e) {
    return typeLiteral(e);
  }

  @Override
  public Operand mapType(Expr.MapType e) {
    return typeLiteral(e);
  }

  @Override
  public Operand chanType(Expr.ChanType e) {
    return typeLiteral(e);
  }
}
