package dev.gmpgo.engine.repl;

import dev.gmpgo.compiler.check.Checker;
import dev.gmpgo.compiler.check.Facts;
import dev.gmpgo.compiler.check.GrowingPackage;
import dev.gmpgo.compiler.check.GrowingPackage.Addition;
import dev.gmpgo.compiler.constant.Constant;
import dev.gmpgo.compiler.types.GoPackage;
import dev.gmpgo.compiler.types.Symbol;
import dev.gmpgo.compiler.types.TupleType;
import dev.gmpgo.compiler.types.Type;
import dev.gmpgo.compiler.types.TypeStrings;
import dev.gmpgo.engine.Hosting;
import dev.gmpgo.engine.library.Imports;
import dev.gmpgo.engine.library.Library;
import dev.gmpgo.engine.load.CompileException;
import dev.gmpgo.engine.load.SourcePackage;
import dev.gmpgo.grammar.tree.Decl;
import dev.gmpgo.grammar.tree.Expr;
import dev.gmpgo.grammar.tree.SourceFile;
import java.util.ArrayList;
import java.util.Collection;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import org.jspecify.annotations.Nullable;

/** The names that a prompt knows, and what expressions mean among them. */
final class Scope {
  final Imports imports;
  final Checker checker;
  final Facts facts;
  final GrowingPackage growing;
  final GoPackage pkg;

  /** The library package that each name stands for, until something else is given that name. */
  final Map<String, String> implicitImports = new TreeMap<>();

  /** The checker hands on only named imports, so these are repeated in every file. */
  final Map<String, Decl.Import> dotImports = new TreeMap<>();

  /** By name and then place, the variables that were forgotten. They are still in the machine. */
  private final Map<String, Map<String, Symbol>> forgotten = new HashMap<>();

  Scope(Library library) {
    for (String path : library.goApi().packages()) {
      // Asking Go's library would list a folder for each.
      if (library.go() != null || library.has(path)) {
        implicitImports.merge(
            Library.packageName(path), path, (a, b) -> a.length() < b.length() ? a : b);
      }
    }
    implicitImports.put("unsafe", "unsafe");
    implicitImports.put(Trees.HOST, Hosting.PACKAGE);
    imports = new Imports(library);
    checker = imports.checker();
    facts = checker.facts();
    growing = checker.growingPackage(implicitImports);
    pkg = growing.pkg();
  }

  /** See {@link GrowingPackage#add}. */
  Addition add(SourceFile source, List<Decl> decls, boolean asLocals) throws CompileException {
    List<Decl> all = new ArrayList<>(decls);
    for (Decl.Import dotted : dotImports.values()) {
      String path = SourcePackage.importPath(dotted);
      if (decls.stream()
          .noneMatch(
              decl ->
                  decl instanceof Decl.Import again
                      && SourcePackage.importPath(again).equals(path))) {
        all.add(dotted);
      }
    }
    Addition addition = growing.add(Trees.file(source, all), asLocals);
    if (!addition.checked().problems().isEmpty()) {
      throw new CompileException(addition.checked().problems());
    }
    return addition;
  }

  void forget(Symbol variable) {
    pkg.undeclare(variable.name());
    forgotten
        .computeIfAbsent(variable.name(), name -> new LinkedHashMap<>())
        .put(Definitions.place(variable), variable);
  }

  Collection<Symbol> forgotten(String name) {
    return forgotten.getOrDefault(name, Map.of()).values();
  }

  void keepDotImports(List<Decl> decls) {
    for (Decl decl : decls) {
      if (decl instanceof Decl.Import imported
          && imported.name() != null
          && imported.name().id().equals(".")) {
        dotImports.put(SourcePackage.importPath(imported), imported);
      }
    }
  }

  /** The type of each value of an expression, which must have at least one. */
  List<Type> typesOf(SourceFile source, Expr e) throws CompileException {
    add(source, List.of(Trees.init(List.of(Trees.show("Show", "", List.of(), e)))), false);
    Type type = facts.typeOf(e);
    return type instanceof TupleType tuple ? tuple.elements() : List.of(type);
  }

  /** The exact value of a constant expression; null for any other. */
  @Nullable Constant constantOf(SourceFile source, Expr e) {
    try {
      add(source, List.of(Trees.constant(e)), false);
      return facts.constantOf(e);
    } catch (CompileException notConstant) {
      return null;
    }
  }

  String spell(Type type) {
    return TypeStrings.of(type, pkg);
  }
}
