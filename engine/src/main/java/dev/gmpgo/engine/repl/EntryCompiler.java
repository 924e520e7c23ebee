package dev.gmpgo.engine.repl;

import dev.gmpgo.compiler.check.GrowingPackage.Addition;
import dev.gmpgo.compiler.check.GrowingPackage.Mention;
import dev.gmpgo.compiler.emit.Emitter;
import dev.gmpgo.compiler.types.FuncSymbol;
import dev.gmpgo.compiler.types.Identity;
import dev.gmpgo.compiler.types.Symbol;
import dev.gmpgo.compiler.types.TypeSymbol;
import dev.gmpgo.compiler.types.VarSymbol;
import dev.gmpgo.engine.Linker;
import dev.gmpgo.engine.library.Library;
import dev.gmpgo.engine.load.Build;
import dev.gmpgo.engine.load.BuildSettings;
import dev.gmpgo.engine.load.CompileException;
import dev.gmpgo.engine.load.PackageLoader;
import dev.gmpgo.engine.load.SourcePackage;
import dev.gmpgo.grammar.tree.Decl;
import dev.gmpgo.grammar.tree.Expr;
import dev.gmpgo.grammar.tree.SourceFile;
import dev.gmpgo.grammar.tree.Stmt;
import dev.gmpgo.vm.bytecode.Unit;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** Compiles entries against a scope. The caller commits the scope afterwards, or rolls it back. */
final class EntryCompiler {
  /** One file's bytecode; {@code tag} ends the symbols of the functions that it declares. */
  record Compiled(Unit unit, String tag) {}

  /**
   * A step as it was compiled.
   *
   * @param echoed the statements of it whose values are echoed
   */
  record CompiledStep(
      Step step, List<Addition> additions, List<Compiled> files, List<Stmt> echoed) {}

  private final Library library;
  private final Scope scope;
  private final Linker linker;
  private final BuildSettings settings;
  private int fileCount;

  /** Packages outside the library come from the module that holds the settings' folder. */
  EntryCompiler(Library library, Scope scope, Linker linker, BuildSettings settings) {
    this.library = library;
    this.scope = scope;
    this.linker = linker;
    this.settings = settings;
  }

  List<CompiledStep> compile(List<Step> steps, Echo echo) throws CompileException {
    List<CompiledStep> compiled = new ArrayList<>();
    for (Step step : steps) {
      CompiledStep result =
          new CompiledStep(step, new ArrayList<>(), new ArrayList<>(), new ArrayList<>());
      switch (step.kind()) {
        case DECLARATIONS -> declarations(result);
        case DEFINITION -> definition(result);
        case STATEMENTS -> statements(result, echo);
      }
      compiled.add(result);
    }
    return compiled;
  }

  private void declarations(CompiledStep out) throws CompileException {
    List<Decl> decls = out.step.decls().stream().map(this::withExplicitZeros).toList();
    loadImports(out.step.source(), decls);
    add(out, decls, false);
  }

  /** A variable that is declared again may take the place of one that is no longer zero. */
  private Decl withExplicitZeros(Decl decl) {
    if (decl instanceof Decl.Var v && v.type() != null && v.values().isEmpty() && redeclares(v)) {
      return new Decl.Var(
          v.pos(),
          v.names(),
          v.type(),
          Collections.nCopies(v.names().size(), Trees.zero(v.type())),
          v.extent());
    }
    return decl;
  }

  private boolean redeclares(Decl.Var variables) {
    return variables.names().stream()
        .anyMatch(
            name -> scope.pkg.lookup(name.id()) != null || !scope.forgotten(name.id()).isEmpty());
  }

  private void loadImports(SourceFile source, List<Decl> decls) throws CompileException {
    for (SourcePackage pkg :
        PackageLoader.importsOf(
            Trees.file(source, decls), Build.ofText(settings.folder(), settings), library)) {
      if (!scope.imports.paths().contains(pkg.path())) {
        linker.add(scope.imports.compile(pkg));
      }
    }
  }

  /** Package-level variables are set one by one, so {@code a, b := b, a} needs temporaries. */
  private void definition(CompiledStep out) throws CompileException {
    Decl.Var v = (Decl.Var) out.step.decls().get(0);
    List<Expr> values = v.values();
    if (values.size() > 1 && values.size() == v.names().size() && redeclares(v)) {
      List<Expr.Name> temporaries = new ArrayList<>();
      for (Expr value : values) {
        temporaries.add(new Expr.Name(value.start(), Trees.HOST + temporaries.size()));
      }
      add(out, List.of(new Decl.Var(v.pos(), temporaries, null, values, v.extent())), true);
      values =
          temporaries.stream().<Expr>map(name -> new Expr.Name(name.pos(), name.id())).toList();
    }
    add(out, List.of(new Decl.Var(v.pos(), v.names(), null, values, v.extent())), true);
  }

  private void statements(CompiledStep out, Echo echo) throws CompileException {
    List<Stmt> body = new ArrayList<>();
    for (Step.Item item : out.step.items()) {
      Stmt statement = echo.apply(item.statement(), out.step.source(), scope);
      if (statement != item.statement()) {
        out.echoed.add(item.statement());
      }
      body.add(statement);
    }
    add(out, List.of(Trees.init(body)), false);
  }

  private void add(CompiledStep out, List<Decl> decls, boolean asLocals) throws CompileException {
    Addition addition = scope.add(out.step.source(), decls, asLocals);
    String revision = "#" + ++fileCount;
    for (Map.Entry<Symbol, @Nullable Symbol> declared : addition.declared().entrySet()) {
      Symbol symbol = declared.getKey();
      List<Symbol> earlier = new ArrayList<>(scope.forgotten(symbol.name()));
      if (declared.getValue() != null) {
        earlier.add(0, declared.getValue());
      }
      if (!earlier.isEmpty()) {
        Optional<Symbol> same =
            earlier.stream().filter(old -> takesPlaceOf(symbol, old)).findFirst();
        symbol.setRevision(same.map(Symbol::revision).orElse(revision));
      }
    }
    for (Mention mention : addition.mentions()) {
      if (mention.symbol() instanceof TypeSymbol local
          && !local.isPackageLevel()
          && local.source() == out.step.source()) {
        local.setRevision(local.revision().isEmpty() ? revision : local.revision());
      }
    }
    String tag = "@" + fileCount;
    out.additions.add(addition);
    out.files.add(
        new Compiled(Emitter.emit(scope.checker, addition.checked(), List.of(), tag), tag));
  }

  /** Generic code is copied into its users, so it has no one place to be replaced at. */
  private static boolean takesPlaceOf(Symbol symbol, Symbol old) {
    if (symbol instanceof FuncSymbol f && old instanceof FuncSymbol g) {
      return f.typeParams().isEmpty()
          && g.typeParams().isEmpty()
          && f.hasPointerReceiver() == g.hasPointerReceiver()
          && Identity.identical(f.type(), g.type());
    }
    return symbol instanceof VarSymbol
        && old instanceof VarSymbol
        && Identity.identical(symbol.type(), old.type());
  }
}
