package dev.gmpgo.engine.library;

import dev.gmpgo.compiler.check.CheckOptions;
import dev.gmpgo.compiler.check.CheckedPackage;
import dev.gmpgo.compiler.check.Checker;
import dev.gmpgo.compiler.check.ImportException;
import dev.gmpgo.compiler.check.Importer;
import dev.gmpgo.compiler.emit.Emitter;
import dev.gmpgo.compiler.lower.Debugged;
import dev.gmpgo.compiler.types.GoPackage;
import dev.gmpgo.engine.load.CompileException;
import dev.gmpgo.engine.load.SourcePackage;
import dev.gmpgo.vm.bytecode.DebugTable;
import dev.gmpgo.vm.bytecode.DebugUnit;
import dev.gmpgo.vm.bytecode.Unit;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;

/**
 * One checker, with the packages that it can import: the library's, some {@link Dependencies}, and
 * those checked so far.
 */
public final class Imports implements Importer {
  private final Library library;
  private final Map<String, Declarations> dependencies;
  private final Checker checker = new Checker(this);
  private final Map<String, GoPackage> packages = new HashMap<>();

  public Imports(Library library) {
    this(library, Map.of());
  }

  Imports(Library library, Map<String, Declarations> dependencies) {
    this.library = library;
    this.dependencies = dependencies;
  }

  public Checker checker() {
    return checker;
  }

  /** The paths of the packages that have been checked or imported. */
  public Set<String> paths() {
    return Set.copyOf(packages.keySet());
  }

  /** Checks a package whose imports are in the library or have been checked. */
  public CheckedPackage check(SourcePackage source, CheckOptions options) throws CompileException {
    CheckedPackage checked = checker.check(source.symbolPath(), source.files(), options);
    if (!checked.problems().isEmpty()) {
      throw new CompileException(checked.problems());
    }
    packages.put(source.path(), checked.pkg());
    return checked;
  }

  /** Checks a package from outside the library, as {@link #check} does, and emits its code. */
  public CompiledPackage compile(SourcePackage source) throws CompileException {
    Unit unit = compile(source, new CheckOptions(source.goVersion(), false));
    return CompiledPackage.of(source, unit, checker.locatesParts());
  }

  /**
   * Likewise, and its code is a {@link DebugUnit}. That tells of the given library packages too, if
   * they cannot themselves.
   */
  public CompiledPackage compileForDebugger(
      SourcePackage source, Set<String> programFiles, Set<String> shownPaths)
      throws CompileException {
    Debugged.Authors ofLibrary = library.authors();
    DebugUnit unit =
        compileForDebugger(
            source,
            new CheckOptions(source.goVersion(), false),
            function ->
                programFiles.contains(function.file())
                    ? DebugTable.Written.IN_PROGRAM
                    : ofLibrary == null ? null : ofLibrary.of(function),
            ofLibrary == null ? shownPaths : Set.of());
    return new CompiledPackage(
        source, unit, CompiledPackage.mentionsOf(unit.unit()), checker.locatesParts());
  }

  DebugUnit compileForDebugger(
      SourcePackage source, CheckOptions options, Debugged.Authors authors, Set<String> shownPaths)
      throws CompileException {
    CheckedPackage checked = check(source, options);
    List<GoPackage> shown =
        shownPaths.stream().filter(packages::containsKey).map(packages::get).toList();
    return Emitter.emitForDebugger(checker, checked, source.files(), new Debugged(authors, shown));
  }

  Unit compile(SourcePackage source, CheckOptions options) throws CompileException {
    return Emitter.emit(checker, check(source, options), source.files());
  }

  @Override
  public GoPackage importPackage(String path, GoPackage from) throws ImportException {
    GoPackage pkg = packages.get(path);
    if (pkg == null) {
      Declarations declared = dependencies.get(path);
      if (declared == null && !library.has(path)) {
        String lack =
            library.goHas(path) ? " is not supported by gmpgo" + remedy() : " is not in std";
        throw new ImportException("package " + path + lack);
      }
      pkg = checker.library(path, declared != null ? declared : library.declarations(path));
      packages.put(path, pkg);
    }
    return pkg;
  }

  @Override
  public String remedy() {
    return library.remedy();
  }

  @Override
  public boolean isUnsupported(GoPackage pkg, String name) {
    return library.go() == null
        && library.has(pkg.path())
        && library.goApi().names(pkg.path()).contains(name);
  }
}
