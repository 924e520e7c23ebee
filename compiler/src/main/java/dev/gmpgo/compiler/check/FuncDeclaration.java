package dev.gmpgo.compiler.check;

import dev.gmpgo.compiler.types.FuncSymbol;
import dev.gmpgo.compiler.types.TypeParam;
import dev.gmpgo.compiler.types.VarSymbol;
import dev.gmpgo.grammar.tree.Decl;
import dev.gmpgo.grammar.tree.Field;
import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** The declaration of a function or method. */
final class FuncDeclaration extends Declaration {
  private final FuncSymbol symbol;
  final Decl.Func decl;
  private @Nullable CheckedFunction function;
  private boolean bodyChecked;

  FuncDeclaration(Env env, Decl.Func decl, FuncSymbol symbol) {
    super(env, List.of(env.define(decl.name(), symbol)));
    this.symbol = symbol;
    this.decl = decl;
    env.unit.checker.functions.put(symbol, this);
  }

  CheckedFunction checked() {
    ensureResolved();
    finish();
    return Objects.requireNonNull(function);
  }

  /** Leaves the scope of the type parameters open: the body shares it. */
  @Override
  void resolve() {
    env.scopes.open();
    Field receiverField = decl.receiver();
    VarSymbol receiver = null;
    if (receiverField != null) {
      receiver = new Receivers(env).declare(receiverField, symbol);
    } else {
      symbol.setTypeParams(TypeParameters.create(env, decl.typeParams()));
    }
    if (!decl.typeParams().isEmpty()) {
      env.requires(18, decl.typeParams().get(0), "type parameter");
      List<TypeParam> own =
          receiver == null ? symbol.typeParams() : TypeParameters.create(env, decl.typeParams());
      TypeParameters.declare(env, own, decl.typeParams());
    }
    env.outerParams = symbol.typeParams();
    function = new Signatures(env).function(symbol, decl.pos(), receiver, decl.type(), decl.body());
    symbol.setType(function.signature());
  }

  @Override
  void finish() {
    if (bodyChecked || function == null) {
      return;
    }
    bodyChecked = true;
    if (decl.body() != null) {
      Statements.checkBody(env, function, decl.body());
    } else if (!env.unit.options.library()) {
      reportMissingBody();
    }
  }

  private void reportMissingBody() {
    if (!decl.typeParams().isEmpty()) {
      env.error(decl.name(), "generic function is missing function body");
    } else if (decl.receiver() == null && symbol.name().equals("init")) {
      env.error(decl.name(), "func init must have a body");
    } else if (symbol.linknames().isEmpty()) {
      env.lateError(
          decl.receiver() != null ? decl.receiver() : decl.name(), "missing function body");
    }
  }
}
