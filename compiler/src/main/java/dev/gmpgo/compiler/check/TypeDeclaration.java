package dev.gmpgo.compiler.check;

import dev.gmpgo.compiler.types.BasicType;
import dev.gmpgo.compiler.types.Completer;
import dev.gmpgo.compiler.types.NamedType;
import dev.gmpgo.compiler.types.Symbol;
import dev.gmpgo.compiler.types.Type;
import dev.gmpgo.compiler.types.TypeParam;
import dev.gmpgo.compiler.types.TypeSymbol;
import dev.gmpgo.grammar.tree.Decl;
import dev.gmpgo.grammar.tree.Node;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** A type definition or an alias, at package level or in a function. */
final class TypeDeclaration extends Declaration {
  final TypeSymbol symbol;
  final Decl.Type decl;

  /** The type being defined; null for an alias. */
  final @Nullable NamedType defined;

  /** The type on the right-hand side, which may be another defined type. */
  Type written = BasicType.INVALID;

  TypeDeclaration(Env env, Decl.Type decl) {
    super(env, List.of(env.define(decl.name(), new TypeSymbol(decl.name().id(), env.unit.pkg))));
    this.symbol = (TypeSymbol) symbols.get(0);
    this.decl = decl;
    symbol.setTypeParams(TypeParameters.create(env, decl.typeParams()));
    for (TypeParam param : symbol.typeParams()) {
      param.symbol().setCompleter(new ConstraintCompleter());
    }
    defined = decl.alias() ? null : new NamedType(symbol, env.outerParams);
    if (defined != null) {
      symbol.setType(defined);
    }
  }

  @Override
  void resolve() {
    env.scopes.open();
    if (!decl.typeParams().isEmpty()) {
      Node first = decl.typeParams().get(0);
      env.requires(
          decl.alias() ? 23 : 18, first, decl.alias() ? "generic type alias" : "type parameter");
      TypeParameters.declare(env, symbol.typeParams(), decl.typeParams());
    }
    written = env.types.type(decl.type());
    env.closeScope();
    if (written instanceof TypeParam param
        && (defined != null || symbol.typeParams().contains(param))) {
      env.error(
          decl.type(),
          defined != null
              ? "cannot use a type parameter as RHS in type declaration"
              : "cannot use type parameter declared in alias declaration as RHS");
      written = BasicType.INVALID;
    }
    if (defined == null) {
      boolean sound = !isInCycle() && new Limits(env).canSpell(decl.pos(), written);
      symbol.setType(sound ? written : BasicType.INVALID);
    } else {
      Type underlying = written.underlying();
      defined.setUnderlying(isInCycle() ? BasicType.INVALID : underlying);
    }
  }

  @Override
  void finish() {
    if (defined != null && !env.unit.isTrusted()) {
      env.unit.recursiveTypes().check(defined);
    }
  }

  /** A constraint may mention the type that it belongs to, so asking for it early is no cycle. */
  private final class ConstraintCompleter implements Completer {
    @Override
    public void complete(Symbol typeParam) {
      ensureResolved();
    }
  }
}
