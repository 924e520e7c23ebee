package dev.gmpgo.compiler.check;

import dev.gmpgo.compiler.types.Completer;
import dev.gmpgo.compiler.types.FuncSymbol;
import dev.gmpgo.compiler.types.GoPackage;
import dev.gmpgo.compiler.types.Symbol;
import dev.gmpgo.grammar.tree.Decl;
import java.util.Collection;
import java.util.HashSet;
import java.util.Map;
import java.util.Objects;
import java.util.Set;

/** Fills a library package's scope, a declaration at a time. */
final class LibraryLoader implements GoPackage.Loader, Completer {
  private final Unit unit;
  private final LibrarySource source;
  private final Set<String> asked = new HashSet<>();

  LibraryLoader(Unit unit, LibrarySource source) {
    this.unit = unit;
    this.source = source;
  }

  @Override
  public Collection<String> names() {
    return source.names();
  }

  @Override
  public void load(String name) {
    LibrarySource.Fragment fragment = asked.add(name) ? source.declaration(name) : null;
    if (fragment == null) {
      return;
    }
    for (Declaration declaration : Declarations.of(scopeOf(fragment), fragment.decls())) {
      for (Symbol symbol : declaration.symbols) {
        unit.pkg.declare(symbol);
      }
      if (declaration instanceof TypeDeclaration type && type.defined != null) {
        for (String methodName : source.methodNames(type.symbol.name())) {
          FuncSymbol method = new FuncSymbol(methodName, unit.pkg, type.defined);
          method.setPackageLevel();
          method.setCompleter(this);
          type.defined.addMethod(method);
        }
      }
    }
  }

  /** Fetches a method, of which only the name was known. */
  @Override
  public void complete(Symbol symbol) {
    FuncSymbol method = (FuncSymbol) symbol;
    String name =
        Objects.requireNonNull(method.receiverBase()).symbol().name() + "." + method.name();
    LibrarySource.Fragment fragment = Objects.requireNonNull(source.declaration(name), name);
    Declarations.method(scopeOf(fragment), (Decl.Func) fragment.decls().get(0), method)
        .ensureResolved();
  }

  private FileScope scopeOf(LibrarySource.Fragment fragment) {
    FileScope scope = new FileScope(unit, fragment.source(), fragment.minorVersion(), Map.of());
    scope.trustedImports = fragment.imports();
    return scope;
  }
}
