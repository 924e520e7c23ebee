package dev.gmpgo.compiler.check;

import dev.gmpgo.compiler.types.BasicType;
import dev.gmpgo.compiler.types.FuncSymbol;
import dev.gmpgo.compiler.types.InterfaceType;
import dev.gmpgo.compiler.types.NamedType;
import dev.gmpgo.compiler.types.PointerType;
import dev.gmpgo.compiler.types.StructType;
import dev.gmpgo.compiler.types.Substitution;
import dev.gmpgo.compiler.types.Type;
import dev.gmpgo.compiler.types.TypeParam;
import dev.gmpgo.compiler.types.TypeStrings;
import dev.gmpgo.compiler.types.TypeSymbol;
import dev.gmpgo.compiler.types.VarSymbol;
import dev.gmpgo.grammar.tree.Expr;
import dev.gmpgo.grammar.tree.Field;
import dev.gmpgo.grammar.tree.Operator;
import java.util.ArrayList;
import java.util.List;

/** Checks the receiver of a method. */
final class Receivers {
  /** A receiver's type taken apart: {@code *base[typeParams]}. */
  record Parts(boolean pointer, Expr base, List<Expr> typeParams) {
    static Parts of(Expr type) {
      Expr e = type.unparen();
      boolean pointer = false;
      if (e instanceof Expr.Unary star && star.op() == Operator.MUL) {
        pointer = true;
        e = star.operand().unparen();
      }
      return e instanceof Expr.Index index
          ? new Parts(pointer, index.operand(), index.indices())
          : new Parts(pointer, e, List.of());
    }
  }

  private final Env env;

  Receivers(Env env) {
    this.env = env;
  }

  /** Declares the receiver's type parameters, tells the method of them, and makes its variable. */
  VarSymbol declare(Field field, FuncSymbol method) {
    Parts parts = Parts.of(field.type());
    List<TypeParam> params = new ArrayList<>();
    Type type =
        parts.typeParams.isEmpty() ? env.types.valueType(field.type()) : generic(parts, params);
    method.setTypeParams(params);
    method.setPointerReceiver(type instanceof PointerType);
    env.expressions.recordType(field.type(), type);
    if (!env.unit.isTrusted()) {
      env.unit.later(
          new Runnable() {
            @Override
            public void run() {
              validate(
                  parts, type instanceof PointerType pointer ? pointer.element() : type, method);
            }
          });
    }
    return new Signatures(env).variable(field, type);
  }

  private Type generic(Parts parts, List<TypeParam> params) {
    TypeSymbol base =
        env.types.genericType(new Expr.Index(parts.base.pos(), parts.base, parts.typeParams));
    for (Expr e : parts.typeParams) {
      if (!(e instanceof Expr.Name)) {
        env.error(e, "receiver type parameter %s must be an identifier", e);
      }
      TypeParam param =
          TypeParameters.create(
              env, e instanceof Expr.Name name ? name : new Expr.Name(e.start(), "_"));
      env.declare(param.symbol(), true);
      params.add(param);
    }
    if (base == null) {
      return BasicType.INVALID;
    }
    if (!(base.type() instanceof NamedType named) || named.symbol() != base) {
      env.error(
          parts.base,
          "cannot define new methods on generic alias type %s%s",
          base,
          TypeStrings.typeParams(base.typeParams(), env.unit.pkg));
      return BasicType.INVALID;
    }
    List<TypeParam> declared = base.typeParams();
    if (declared.size() != params.size()) {
      env.error(
          parts.base,
          "receiver declares %s, but receiver base type declares %s",
          Assignments.count(params.size(), "type parameter"),
          declared.size());
      return BasicType.INVALID;
    }
    Substitution renaming = Substitution.of(declared, params);
    for (int i = 0; i < params.size(); i++) {
      params.get(i).setConstraint(renaming.apply(declared.get(i).constraint()));
      if (!env.unit.isTrusted()) {
        env.unit.instantiations().sameParameter(params.get(i), declared.get(i));
      }
    }
    Type instance = named.instantiate(List.of(), List.copyOf(params));
    return parts.pointer ? new PointerType(instance) : instance;
  }

  private void validate(Parts parts, Type base, FuncSymbol method) {
    if (base == BasicType.INVALID) {
      return;
    }
    Type u = base.underlying();
    if (!(base instanceof NamedType named)) {
      boolean basic = base instanceof BasicType;
      env.error(
          parts.base,
          basic ? "cannot define new methods on non-local type %s" : "invalid receiver type %s",
          basic || !parts.pointer ? base : new PointerType(base));
    } else if (named.symbol().pkg() != env.unit.pkg) {
      env.error(parts.base, "cannot define new methods on non-local type %s", base);
    } else if (parts.typeParams.isEmpty() && !named.typeArgs().isEmpty()) {
      env.error(parts.base, "cannot define new methods on instantiated type %s", base);
    } else if (u instanceof PointerType || u instanceof InterfaceType) {
      env.error(parts.base, "invalid receiver type %s (pointer or interface type)", base);
    } else if (u == BasicType.UNSAFE_POINTER) {
      env.error(parts.base, "invalid receiver type %s (unsafe.Pointer)", base);
    } else if (u instanceof StructType struct
        && !method.name().equals("_")
        && struct.indexOf(method.name()) >= 0) {
      env.unit.report(method, "field and method with the same name " + method);
    }
  }
}
