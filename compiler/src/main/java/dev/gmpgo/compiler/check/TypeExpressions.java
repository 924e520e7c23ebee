package dev.gmpgo.compiler.check;

import dev.gmpgo.compiler.constant.IntConstant;
import dev.gmpgo.compiler.types.ArrayType;
import dev.gmpgo.compiler.types.BasicType;
import dev.gmpgo.compiler.types.ChanType;
import dev.gmpgo.compiler.types.ConstSymbol;
import dev.gmpgo.compiler.types.FuncSymbol;
import dev.gmpgo.compiler.types.ImportSymbol;
import dev.gmpgo.compiler.types.InterfaceType;
import dev.gmpgo.compiler.types.MapType;
import dev.gmpgo.compiler.types.NamedType;
import dev.gmpgo.compiler.types.NilSymbol;
import dev.gmpgo.compiler.types.PointerType;
import dev.gmpgo.compiler.types.Representation;
import dev.gmpgo.compiler.types.SliceType;
import dev.gmpgo.compiler.types.Symbol;
import dev.gmpgo.compiler.types.Type;
import dev.gmpgo.compiler.types.TypeParam;
import dev.gmpgo.compiler.types.TypeStrings;
import dev.gmpgo.compiler.types.TypeSymbol;
import dev.gmpgo.compiler.types.Types;
import dev.gmpgo.compiler.types.VarSymbol;
import dev.gmpgo.grammar.tree.Expr;
import dev.gmpgo.grammar.tree.Operator;
import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/**
 * Checks expressions that must denote types. It never asks for an underlying type, which may still
 * be under construction: checks that need one are postponed.
 */
final class TypeExpressions {
  private final Env env;

  TypeExpressions(Env env) {
    this.env = env;
  }

  /** Any type that is not generic, constraint interfaces included. */
  Type type(Expr e) {
    Type type = denoted(e);
    env.expressions.recordType(e, type);
    return type;
  }

  /** A type that values can have. */
  Type valueType(Expr e) {
    Type type = type(e);
    requireValueType(e, type);
    return type;
  }

  void requireValueType(Expr e, Type type) {
    if (!env.unit.isTrusted() && (type instanceof NamedType || type instanceof InterfaceType)) {
      env.unit.later(
          new Runnable() {
            @Override
            public void run() {
              if (type.underlying() instanceof InterfaceType iface && !iface.typeSet().isBasic()) {
                String why =
                    iface.typeSet().comparable()
                        ? "is (or embeds) comparable"
                        : "contains type constraints";
                env.error(
                    e, "cannot use type %s outside a type constraint: interface %s", type, why);
              }
            }
          });
    }
  }

  private Type denoted(Expr e) {
    if (e instanceof Expr.Name || e instanceof Expr.Selector) {
      Operand x = named(e);
      if (x.symbol instanceof TypeSymbol generic) {
        String params = TypeStrings.typeParams(generic.typeParams(), env.unit.pkg);
        return env.error(e, "cannot use generic type %s%s without instantiation", e, params).type;
      }
      return x.type;
    } else if (e instanceof Expr.Paren paren) {
      return type(paren.inner());
    } else if (e instanceof Expr.Index index) {
      return new Instances(env).type(index, genericType(index));
    } else if (e instanceof Expr.Unary star && star.op() == Operator.MUL) {
      Type base = valueType(star.operand());
      return base == BasicType.INVALID ? base : new PointerType(base);
    } else if (e instanceof Expr.SliceType slice) {
      return new SliceType(valueType(slice.element()));
    } else if (e instanceof Expr.ArrayType array) {
      return array(array);
    } else if (e instanceof Expr.MapType map) {
      return map(map);
    } else if (e instanceof Expr.ChanType chan) {
      return new Limits(env).channel(chan, new ChanType(chan.dir(), valueType(chan.element())));
    } else if (e instanceof Expr.FuncType func) {
      return new Signatures(env).type(func);
    } else if (e instanceof Expr.StructType struct) {
      return new Structs(env).type(struct);
    } else if (e instanceof Expr.InterfaceType iface) {
      return new Interfaces(env).type(iface);
    } else if (e instanceof Expr.DotsType) {
      return env.error(e, "invalid use of ...").type;
    }
    env.error(e, "%s is not a type", e);
    env.expressions.use(List.of(e));
    return BasicType.INVALID;
  }

  /** A name or selector that must be a type, perhaps a generic one. */
  private Operand named(Expr e) {
    if (e instanceof Expr.Name name) {
      Symbol symbol = env.lookup(name.id());
      if (symbol != null && !(symbol instanceof TypeSymbol)) {
        return env.error(e, "%s (%s) is not a type", e, kindOf(symbol));
      }
    }
    if (e instanceof Expr.Selector selector && !new Selectors(env).isQualified(selector)) {
      Operand x = env.expressions.valueOrType(selector.operand());
      return x.isInvalid() ? x : env.error(selector.name(), "%s is not a type", e);
    }
    Operand x = env.expressions.any(e);
    return x.isInvalid() || x.mode == Operand.Mode.TYPE ? x : env.error(e, "%s is not a type", x);
  }

  private String kindOf(Symbol symbol) {
    if (symbol instanceof VarSymbol) {
      return symbol.isPackageLevel()
          ? "package-level variable"
          : Objects.requireNonNull(env.scopes.find(symbol.name())).role;
    } else if (symbol instanceof ConstSymbol) {
      return "constant";
    } else if (symbol instanceof ImportSymbol) {
      return "package name";
    } else if (symbol instanceof NilSymbol) {
      return "untyped nil";
    }
    return symbol instanceof FuncSymbol ? "function" : "built-in function";
  }

  /** The generic type that is instantiated; null after an error. */
  @Nullable TypeSymbol genericType(Expr.Index instance) {
    Expr e = instance.operand();
    Expr bare = e.unparen();
    boolean isName = bare instanceof Expr.Name || bare instanceof Expr.Selector;
    return genericType(
        instance,
        isName
            ? named(bare)
            : env.expressions.record(e, new Operand(Operand.Mode.TYPE, type(bare))));
  }

  /** The generic type that a type operand stands for; null after an error. */
  @Nullable TypeSymbol genericType(Expr.Index instance, Operand x) {
    if (x.symbol instanceof TypeSymbol generic) {
      return generic;
    }
    if (!x.isInvalid()) {
      env.error(instance, "invalid operation: %s (%s is not a generic type)", instance, x.type);
    }
    return null;
  }

  private Type array(Expr.ArrayType e) {
    long length = e.length() == null ? -1 : length(e.length());
    Type element = valueType(e.element());
    if (e.length() == null) {
      env.error(e, "invalid use of [...] array (outside a composite literal)");
    }
    return length < 0
        ? BasicType.INVALID
        : new Limits(env).array(e, new ArrayType(length, element));
  }

  /** Negative after an error. */
  private long length(Expr e) {
    if (e instanceof Expr.Name name && !(env.lookup(name.id()) instanceof ConstSymbol)) {
      boolean undefined = env.lookup(name.id()) == null;
      env.error(
          e,
          undefined
              ? "undefined array length %s or missing type constraint"
              : "invalid array length %s",
          e);
      return -1;
    }
    Operand x = env.expressions.value(e);
    if (!x.isConstant()) {
      if (!x.isInvalid()) {
        env.error(e, "array length %s must be constant", x);
      }
      return -1;
    }
    boolean integer = Types.is(x.type, BasicType.IS_INTEGER);
    if ((integer || x.isUntyped())
        && Representation.of(x.constant(), BasicType.INT) instanceof IntConstant length
        && length.longValue() >= 0) {
      return length.longValue();
    }
    env.error(e, integer ? "invalid array length %s" : "array length %s must be integer", x);
    return -1;
  }

  private Type map(Expr.MapType e) {
    Type key = valueType(e.key());
    if (!env.unit.isTrusted() && !(key instanceof BasicType)) {
      env.unit.later(
          new Runnable() {
            @Override
            public void run() {
              if (!Types.isComparable(key)) {
                String why = key instanceof TypeParam ? " (missing comparable constraint)" : "";
                env.error(e.key(), "invalid map key type %s%s", key, why);
              }
            }
          });
    }
    return new MapType(key, valueType(e.value()));
  }
}
