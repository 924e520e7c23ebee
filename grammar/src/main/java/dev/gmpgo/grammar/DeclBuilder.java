package dev.gmpgo.grammar;

import dev.gmpgo.grammar.GoParser.ConstSpecContext;
import dev.gmpgo.grammar.GoParser.DeclarationContext;
import dev.gmpgo.grammar.GoParser.DeclarationsContext;
import dev.gmpgo.grammar.GoParser.FuncDeclContext;
import dev.gmpgo.grammar.GoParser.ImportDeclContext;
import dev.gmpgo.grammar.GoParser.ImportSpecContext;
import dev.gmpgo.grammar.GoParser.InitializerContext;
import dev.gmpgo.grammar.GoParser.NameListContext;
import dev.gmpgo.grammar.GoParser.ReplItemContext;
import dev.gmpgo.grammar.GoParser.TopDeclContext;
import dev.gmpgo.grammar.GoParser.TypeSpecContext;
import dev.gmpgo.grammar.GoParser.VarSpecContext;
import dev.gmpgo.grammar.tree.Decl;
import dev.gmpgo.grammar.tree.Expr;
import dev.gmpgo.grammar.tree.Field;
import dev.gmpgo.grammar.tree.Stmt;
import java.util.ArrayList;
import java.util.List;
import org.antlr.v4.runtime.ParserRuleContext;
import org.antlr.v4.runtime.Token;
import org.jspecify.annotations.Nullable;

/** Builds declarations. */
final class DeclBuilder {
  private final TreeBuilder tree;

  DeclBuilder(TreeBuilder tree) {
    this.tree = tree;
  }

  /** Builds those top-level declarations that have no syntax error, to find the errors left. */
  List<Decl> topLevel(DeclarationsContext file) {
    List<Decl> decls = new ArrayList<>();
    boolean pastImports = false;
    for (TopDeclContext item : file.items) {
      boolean isImport = item.imports != null;
      if (isImport && pastImports) {
        tree.errors.syntax(
            TreeBuilder.start(item), "imports must appear before other declarations");
      }
      pastImports = !isImport;
      if (item.exception != null) {
        if (item.function != null && item.function.body != null) {
          tree.stmts.checkRemains(item.function.body);
        }
        continue;
      }
      if (item.function != null) {
        decls.add(function(item.function));
      } else {
        decls.addAll(isImport ? imports(item.imports) : declaration(item.other));
      }
    }
    return decls;
  }

  Stmt replItem(ReplItemContext item) {
    if (item.stmt != null) {
      return tree.stmts.statement(item.stmt);
    }
    return new Stmt.Declare(
        TreeBuilder.start(item),
        item.function != null ? List.of(function(item.function)) : imports(item.imports));
  }

  private List<Decl> imports(ImportDeclContext group) {
    List<Decl> decls = new ArrayList<>();
    for (ImportSpecContext spec : group.specs) {
      Expr.Literal path = TreeBuilder.literal(spec.path);
      if (path.kind() != Expr.LiteralKind.STRING) {
        tree.errors.syntax(path.pos(), "import path must be a string");
      }
      decls.add(
          new Decl.Import(
              TreeBuilder.start(spec),
              spec.name == null ? null : TreeBuilder.name(spec.name),
              path,
              extent(spec)));
    }
    return decls;
  }

  List<Decl> declaration(DeclarationContext group) {
    List<Decl> decls = new ArrayList<>();
    for (ConstSpecContext spec : group.consts) {
      decls.add(
          new Decl.Const(
              TreeBuilder.start(spec),
              names(spec.names),
              tree.types.optional(spec.declared),
              values(spec.values),
              decls.size(),
              extent(group)));
    }
    for (VarSpecContext spec : group.vars) {
      decls.add(
          new Decl.Var(
              TreeBuilder.start(spec),
              names(spec.names),
              tree.types.optional(spec.declared),
              values(spec.values),
              extent(spec)));
    }
    for (TypeSpecContext spec : group.types) {
      decls.add(
          new Decl.Type(
              spec.name.getStartIndex(),
              TreeBuilder.name(spec.name),
              tree.types.typeParameters(spec.typeParams),
              spec.alias != null,
              tree.types.type(spec.declared),
              extent(spec)));
    }
    return decls;
  }

  private Decl function(FuncDeclContext function) {
    int pos = TreeBuilder.start(function);
    Expr.Name name = TreeBuilder.name(function.name);
    Stmt.Block body = function.body == null ? null : tree.stmts.block(function.body);
    int signaturePos = TreeBuilder.start(function.sig.params);
    if (function.receiver == null) {
      List<Field> typeParams = tree.types.typeParameters(function.sig.typeParams);
      return new Decl.Func(
          pos,
          null,
          name,
          typeParams,
          tree.types.signature(signaturePos, function.sig),
          body,
          extent(function));
    }
    List<Field> receivers = tree.types.parameters(function.receiver, false);
    if (receivers.size() != 1) {
      tree.errors.tolerable(
          name.pos(),
          receivers.isEmpty() ? "method has no receiver" : "method has multiple receivers");
    }
    Expr.FuncType type = tree.types.plainSignature(signaturePos, function.sig, "method");
    return new Decl.Func(
        pos,
        receivers.isEmpty() ? null : receivers.get(0),
        name,
        List.of(),
        type,
        body,
        extent(function));
  }

  private List<Expr> values(@Nullable InitializerContext initializer) {
    if (initializer == null) {
      return List.of();
    }
    if (initializer.op.getType() == GoParser.DEFINE) {
      tree.errors.unexpected(initializer.op, ", expected =");
    }
    return tree.exprs.list(initializer.values);
  }

  private static List<Expr.Name> names(NameListContext list) {
    List<Expr.Name> names = new ArrayList<>(list.names.size());
    for (Token name : list.names) {
      names.add(TreeBuilder.name(name));
    }
    return names;
  }

  private static Decl.Extent extent(ParserRuleContext rule) {
    return new Decl.Extent(TreeBuilder.start(rule), rule.stop.getStopIndex() + 1);
  }
}
