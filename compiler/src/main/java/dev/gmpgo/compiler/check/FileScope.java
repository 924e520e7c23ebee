package dev.gmpgo.compiler.check;

import dev.gmpgo.compiler.constant.StringConstant;
import dev.gmpgo.compiler.types.GoPackage;
import dev.gmpgo.compiler.types.ImportSymbol;
import dev.gmpgo.compiler.types.Symbol;
import dev.gmpgo.compiler.types.Universe;
import dev.gmpgo.grammar.tree.Decl;
import dev.gmpgo.grammar.tree.Diagnostic;
import dev.gmpgo.grammar.tree.Expr;
import dev.gmpgo.grammar.tree.Literals;
import dev.gmpgo.grammar.tree.SourceFile;
import java.util.HashMap;
import java.util.HashSet;
import java.util.IdentityHashMap;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** The names that one file's imports bring in. */
final class FileScope {
  final Unit unit;
  final SourceFile source;
  final int minorVersion;

  /** A library fragment's imports, which are not looked at until a name needs them. */
  List<LibrarySource.Import> trustedImports = List.of();

  private final Map<String, Symbol> names = new LinkedHashMap<>();
  private final Map<String, String> lazyImports;
  private final Map<String, GoPackage> dotImported = new LinkedHashMap<>();
  private final IdentityHashMap<Decl.Import, GoPackage> unused = new IdentityHashMap<>();
  private final Map<String, Decl.Import> importOfName = new HashMap<>();
  private final Set<GoPackage> standIns = new HashSet<>();
  private boolean lacksDotImport;

  /** The lazy imports, from name to path, are a prompt's. */
  FileScope(Unit unit, SourceFile source, int minorVersion, Map<String, String> lazyImports) {
    this.unit = unit;
    this.source = source;
    this.minorVersion = minorVersion;
    this.lazyImports = lazyImports;
  }

  /** Finds a name outside all functions, and notes the use of a dot import. */
  @Nullable Symbol lookup(String name) {
    Symbol symbol = names.get(name);
    GoPackage dotted = dotImported.get(name);
    if (dotted != null) {
      noteUse(name);
      return dotted.lookup(name);
    } else if (symbol != null) {
      return symbol;
    }
    symbol = unit.pkg.lookup(name);
    String path = lazyImports.get(name);
    if (symbol == null && path != null) {
      return importLazily(name, path);
    }
    if (symbol == null) {
      symbol = findInTrustedImports(name);
    }
    return symbol != null ? symbol : Universe.PACKAGE.lookup(name);
  }

  private @Nullable Symbol findInTrustedImports(String name) {
    for (LibrarySource.Import imported : trustedImports) {
      String alias = imported.alias();
      if (name.equals(alias != null ? alias : loadTrusted(imported.path()).name())) {
        return importLazily(name, imported.path());
      }
      if (".".equals(alias) && Symbol.isExported(name)) {
        Symbol member = loadTrusted(imported.path()).lookup(name);
        if (member != null) {
          return member;
        }
      }
    }
    return null;
  }

  /** Notes that the import which declares the name has been used. */
  void noteUse(String name) {
    unused.remove(importOfName.get(name));
  }

  private Symbol importLazily(String name, String path) {
    Symbol symbol = new ImportSymbol(name, unit.pkg, loadTrusted(path));
    names.put(name, symbol);
    return symbol;
  }

  private GoPackage loadTrusted(String path) {
    try {
      return load(path);
    } catch (ImportException e) {
      throw new IllegalStateException("error in the library: " + source.name(), e);
    }
  }

  private GoPackage load(String path) throws ImportException {
    return path.equals("unsafe")
        ? Universe.UNSAFE
        : unit.checker.importer.importPackage(path, unit.pkg);
  }

  void declare(Decl.Import decl) {
    String path = Literals.string(decl.path().text());
    Expr.Name alias = decl.name();
    GoPackage imported = find(decl, path);
    GoPackage pkg = imported != null ? imported : new GoPackage(path, lastElement(path));
    String name = alias != null ? alias.id() : pkg.name();
    if (imported == null) {
      standIns.add(pkg);
      lacksDotImport |= name.equals(".");
    } else if (!name.equals("_") && !name.equals("init")) {
      unused.put(decl, pkg);
    }
    if (name.equals("init")) {
      error(decl.pos(), "cannot import package as init - init must be a func");
    } else if (name.equals(".")) {
      for (String member : pkg.names()) {
        if (Symbol.isExported(member) && claim(member, decl)) {
          dotImported.put(member, pkg);
        }
      }
    } else if (!name.equals("_") && claim(name, decl)) {
      Symbol symbol = new ImportSymbol(name, unit.pkg, pkg);
      symbol.setPlace(source, decl.pos());
      names.put(name, symbol);
    }
  }

  private @Nullable GoPackage find(Decl.Import decl, String path) {
    String fault = faultInPath(path);
    if (fault != null) {
      error(decl.path().pos(), "invalid import path (" + fault + ")");
      return null;
    }
    try {
      return load(path);
    } catch (ImportException e) {
      error(decl.path().pos(), String.valueOf(e.getMessage()));
      return null;
    }
  }

  private static @Nullable String faultInPath(String path) {
    for (int i = 0; i < path.length(); i++) {
      char c = path.charAt(i);
      if (c <= ' ' || "!\"#$%&'()*,:;<=>?[\\]^{|}`\177\uFFFD".indexOf(c) >= 0) {
        return String.format("invalid character U+%04X", (int) c);
      }
    }
    return path.isEmpty() ? "empty string" : null;
  }

  /** A package's likely name: the last element of its path that is not a version. */
  private static String lastElement(String path) {
    String unversioned = path.replaceFirst("/v\\d+$", "");
    return unversioned.substring(unversioned.lastIndexOf('/') + 1);
  }

  private boolean claim(String name, Decl.Import decl) {
    Decl.Import other = importOfName.putIfAbsent(name, decl);
    if (other != null) {
      error(decl.pos(), Env.redeclared(name, source.describe(other.pos())));
    }
    return other == null;
  }

  /** Keeps an import of an earlier file visible, unless this one gives the name a new meaning. */
  void inherit(ImportSymbol symbol) {
    if (unit.pkg.lookup(symbol.name()) == null) {
      names.putIfAbsent(symbol.name(), symbol);
    }
  }

  List<ImportSymbol> imports() {
    return names.values().stream().map(ImportSymbol.class::cast).toList();
  }

  /** Whether the package stands in for one that could not be imported. */
  boolean isStandIn(GoPackage pkg) {
    return standIns.contains(pkg);
  }

  /** Whether an undefined name may be one that a failed import would have declared. */
  boolean mayLack(String name) {
    return lacksDotImport && Symbol.isExported(name);
  }

  Set<String> visibleNames() {
    Set<String> all = new LinkedHashSet<>(unit.pkg.names());
    all.addAll(names.keySet());
    all.addAll(dotImported.keySet());
    all.addAll(Universe.PACKAGE.names());
    return all;
  }

  /** Reports each name that is both imported here and declared in the package. */
  void reportClashes() {
    for (Map.Entry<String, Decl.Import> entry : importOfName.entrySet()) {
      Symbol declared = unit.pkg.lookup(entry.getKey());
      if (declared != null) {
        String how = dotImported.containsKey(entry.getKey()) ? "dot-import" : "import";
        Decl.Import decl = entry.getValue();
        unit.report(
            declared,
            declared
                + " already declared through "
                + how
                + " of package "
                + Literals.string(decl.path().text())
                + " ("
                + decl.path().text()
                + ")"
                + Env.otherDeclaration(declared.name(), source.describe(decl.pos())));
      }
    }
  }

  void reportUnused(List<Decl.Import> imports) {
    for (Decl.Import decl : imports) {
      GoPackage pkg = unused.get(decl);
      if (pkg != null) {
        String path = Literals.string(decl.path().text());
        String name = decl.name() != null ? decl.name().id() : pkg.name();
        boolean plain = name.equals(".") || name.equals(path.substring(path.lastIndexOf('/') + 1));
        error(
            decl.pos(),
            StringConstant.quote(path)
                + " imported"
                + (plain ? "" : " as " + name)
                + " and not used");
      }
    }
  }

  void error(int pos, String message) {
    unit.report(new Problem(new Diagnostic(source, pos, message), null));
  }
}
