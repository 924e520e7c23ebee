package dev.gmpgo.compiler.check;

import dev.gmpgo.compiler.types.FuncSymbol;
import dev.gmpgo.compiler.types.ImportSymbol;
import dev.gmpgo.compiler.types.NamedType;
import dev.gmpgo.compiler.types.Symbol;
import dev.gmpgo.compiler.types.TypeSymbol;
import dev.gmpgo.compiler.types.VarSymbol;
import dev.gmpgo.grammar.tree.Decl;
import dev.gmpgo.grammar.tree.Diagnostic;
import dev.gmpgo.grammar.tree.Expr;
import dev.gmpgo.grammar.tree.GoFile;
import dev.gmpgo.grammar.tree.SourceFile;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** Checks every declaration of a package that is given as source. */
final class PackageCheck {
  private final Unit unit;
  private final List<FileScope> scopes = new ArrayList<>();
  private final List<Declaration> declarations = new ArrayList<>();

  /** What these files have declared, each with the symbol of an earlier file that it replaced. */
  private final Map<Symbol, @Nullable Symbol> replaced = new LinkedHashMap<>();

  private final Map<String, String> implicitImports;
  private final boolean namesComeLast;

  PackageCheck(Unit unit) {
    this(unit, Map.of(), false);
  }

  /** See {@link GrowingPackage}. */
  PackageCheck(Unit unit, Map<String, String> implicitImports, boolean namesComeLast) {
    this.unit = unit;
    this.implicitImports = implicitImports;
    this.namesComeLast = namesComeLast;
  }

  CheckedPackage run(List<GoFile> files, List<ImportSymbol> inherited) {
    List<SourceFile> sources = new ArrayList<>();
    for (GoFile file : files) {
      sources.add(file.source());
      collect(file);
    }
    for (int i = 0; i < files.size(); i++) {
      collectMethods(files.get(i), scopes.get(i));
      Linknames.apply(files.get(i), scopes.get(i));
      for (ImportSymbol symbol : inherited) {
        scopes.get(i).inherit(symbol);
      }
    }
    declarations.sort(new SourceOrder(sources));
    checkDeclarations();
    List<VarSymbol> variables = new ArrayList<>();
    List<CheckedFunction> functions = new ArrayList<>();
    for (Declaration declaration : declarations) {
      if (namesComeLast) {
        declare(declaration);
      }
      if (declaration instanceof VarDeclaration line) {
        variables.addAll(line.variables);
      } else if (declaration instanceof FuncDeclaration func) {
        functions.add(func.checked());
      }
    }
    List<Initializer> initializers = new InitOrder(unit, declarations).initializers();
    if (unit.kind == Unit.Kind.SOURCE) {
      checkFiles(files);
    }
    unit.reportInstantiationCycle();
    AddressUses.conclude(unit, files);
    return new CheckedPackage(
        unit.pkg,
        unit.problems(sources),
        variables,
        initializers,
        functions,
        unit.convertsUnsafePointers);
  }

  /** Types go first, so that no later step meets one that contains itself. */
  private void checkDeclarations() {
    for (Declaration declaration : declarations) {
      if (declaration instanceof TypeDeclaration) {
        declaration.ensureResolved();
        declaration.finish();
      }
    }
    for (Declaration declaration : declarations) {
      declaration.ensureResolved();
    }
    for (Declaration declaration : declarations) {
      unit.runPostponed();
      declaration.finish();
    }
    unit.runPostponed();
  }

  private void checkFiles(List<GoFile> files) {
    for (int i = 0; i < files.size(); i++) {
      scopes.get(i).reportClashes();
      // An overlay may have taken away an import's last use.
      if (!unit.options.library()) {
        scopes.get(i).reportUnused(files.get(i).imports());
      }
    }
    if (unit.pkg.path().equals("main") && unit.pkg.lookup("main") == null) {
      GoFile first = files.get(0);
      unit.reportLate(
          new Diagnostic(
              first.source(),
              first.packageName().pos(),
              "function main is undeclared in the main package"));
    }
  }

  private void collect(GoFile file) {
    FileScope scope = new FileScope(unit, file.source(), versionOf(file), implicitImports);
    scopes.add(scope);
    for (Diagnostic fault : file.faults()) {
      unit.report(new Problem(fault, null));
    }
    Expr.Name clause = file.packageName();
    if (clause.id().equals("_")) {
      scope.error(clause.pos(), "invalid package name _");
    } else if (!clause.id().equals(unit.pkg.name())) {
      scope.error(clause.pos(), "package " + clause.id() + "; expected package " + unit.pkg.name());
    }
    for (Decl.Import decl : file.imports()) {
      scope.declare(decl);
    }
    for (Declaration declaration : Declarations.of(scope, file.decls())) {
      declarations.add(declaration);
      if (!namesComeLast) {
        declare(declaration);
      }
    }
  }

  private int versionOf(GoFile file) {
    int asked = FileVersion.of(file, 0);
    if (asked > CheckOptions.LATEST_VERSION) {
      String message =
          "file requires newer Go version go1."
              + asked
              + " (application built with go1."
              + CheckOptions.LATEST_VERSION
              + ")";
      unit.report(
          new Problem(new Diagnostic(file.source(), file.packageName().pos(), message), null));
    }
    return asked == 0 ? unit.options.minorVersion() : asked;
  }

  private void declare(Declaration declaration) {
    for (Symbol symbol : declaration.symbols) {
      declare(symbol, declaration);
    }
  }

  private void declare(Symbol symbol, Declaration declaration) {
    String name = symbol.name();
    if (name.equals("init") || (name.equals("main") && unit.pkg.name().equals("main"))) {
      if (!(declaration instanceof FuncDeclaration func)) {
        unit.report(symbol, "cannot declare " + name + " - must be func");
        return;
      }
      if (!func.decl.typeParams().isEmpty()) {
        func.env.error(func.decl.typeParams().get(0), "func %s must have no type parameters", name);
      }
      if (!func.decl.type().params().isEmpty() || !func.decl.type().results().isEmpty()) {
        unit.report(symbol, "func " + name + " must have no arguments and no return values");
      }
    }
    if (name.equals("_") || name.equals("init")) {
      return;
    }
    Symbol other = unit.pkg.lookup(name);
    if (other != null && replaced.containsKey(other)) {
      unit.report(symbol, Env.redeclared(name, Unit.place(other)));
    } else {
      replaced.put(symbol, other);
      unit.pkg.declare(symbol);
    }
  }

  private void collectMethods(GoFile file, FileScope scope) {
    for (Decl decl : file.decls()) {
      if (decl instanceof Decl.Func func && func.receiver() != null) {
        NamedType base = baseType(func.receiver().type());
        FuncSymbol method = new FuncSymbol(func.name().id(), unit.pkg, base);
        declarations.add(Declarations.method(scope, func, method));
        if (base != null && !method.name().equals("_")) {
          addMethod(base, method);
        }
      }
    }
  }

  private void addMethod(NamedType base, FuncSymbol method) {
    FuncSymbol other = base.method(method.name());
    if (other != null && replaced.containsKey(other)) {
      unit.report(
          method,
          "method " + base.symbol() + "." + method + " already declared at " + Unit.place(other));
    } else {
      replaced.put(method, other);
      base.addMethod(method);
    }
  }

  /** Follows aliases by their syntax, since nothing may be checked until all methods are known. */
  private @Nullable NamedType baseType(Expr receiver) {
    Set<Symbol> seen = new HashSet<>();
    Expr type = receiver;
    while (Receivers.Parts.of(type).base() instanceof Expr.Name name
        && unit.pkg.lookup(name.id()) instanceof TypeSymbol symbol
        && seen.add(symbol)) {
      if (!(unit.declarations.get(symbol) instanceof TypeDeclaration alias
          && alias.defined == null)) {
        return symbol.type() instanceof NamedType named && named.symbol().pkg() == unit.pkg
            ? named.origin()
            : null;
      }
      type = alias.decl.type();
    }
    return null;
  }

  Map<Symbol, @Nullable Symbol> declared() {
    return replaced;
  }

  List<ImportSymbol> visibleImports() {
    return scopes.get(0).imports();
  }

  /** Puts the package's scope and method sets back as they were. */
  void undo() {
    for (Map.Entry<Symbol, @Nullable Symbol> change : replaced.entrySet()) {
      Symbol before = change.getValue();
      if (change.getKey() instanceof FuncSymbol method && method.receiverBase() != null) {
        method.receiverBase().removeMethod(method.name());
        if (before != null) {
          method.receiverBase().addMethod((FuncSymbol) before);
        }
      } else if (before != null) {
        unit.pkg.declare(before);
      } else {
        unit.pkg.undeclare(change.getKey().name());
      }
    }
  }

  private record SourceOrder(List<SourceFile> files) implements Comparator<Declaration> {
    @Override
    public int compare(Declaration a, Declaration b) {
      int byFile = files.indexOf(a.env.file.source) - files.indexOf(b.env.file.source);
      return byFile != 0 ? byFile : a.symbols.get(0).pos() - b.symbols.get(0).pos();
    }
  }
}
