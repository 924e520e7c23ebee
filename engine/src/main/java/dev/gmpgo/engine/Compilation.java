package dev.gmpgo.engine;

import dev.gmpgo.compiler.check.CheckOptions;
import dev.gmpgo.compiler.check.CheckedPackage;
import dev.gmpgo.compiler.emit.Emitter;
import dev.gmpgo.compiler.lower.Debugged;
import dev.gmpgo.compiler.types.GoPackage;
import dev.gmpgo.engine.library.CompiledPackage;
import dev.gmpgo.engine.library.Dependencies;
import dev.gmpgo.engine.library.Imports;
import dev.gmpgo.engine.library.Libraries;
import dev.gmpgo.engine.library.Library;
import dev.gmpgo.engine.load.Build;
import dev.gmpgo.engine.load.BuildSettings;
import dev.gmpgo.engine.load.CompileException;
import dev.gmpgo.engine.load.SourcePackage;
import dev.gmpgo.engine.testing.TestMain;
import dev.gmpgo.grammar.tree.SourceFile;
import dev.gmpgo.vm.bytecode.DebugUnit;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.TreeSet;

/** Compiles the loaded packages of one program, against a library with which they compile. */
final class Compilation {
  /** A library package that the program gets without importing it, and a function to call first. */
  private record Prelude(String path, String step) {}

  private final List<SourcePackage> sources;
  private final Build build;
  private final List<Prelude> preludes = new ArrayList<>();
  private boolean wantsExactLibrary;
  private boolean isOfTests;
  private boolean isForDebugger;

  /** The sources have each package before its importers. A hosted program is for Java to call. */
  Compilation(List<SourcePackage> sources, Build build, boolean hosted) throws CompileException {
    this.sources = new ArrayList<>(sources);
    this.build = build;
    if (hosted) {
      int root = sources.size() - 1;
      this.sources.set(root, Hosting.withMemberList(sources.get(root)));
      preludes.add(new Prelude(Hosting.PACKAGE, Hosting.BIND));
    }
  }

  static Compilation ofTests(List<SourcePackage> sources, Build build) throws CompileException {
    Compilation tests = new Compilation(sources, build, /* hosted= */ false);
    tests.preludes.add(new Prelude(TestMain.SHARED, TestMain.PREPARE));
    tests.wantsExactLibrary = !build.path().equals(Build.NAMED_FILES);
    tests.isOfTests = true;
    return tests;
  }

  /** Returns this. For a debugger, every package outside the library is compiled afresh. */
  Compilation heeding(BuildSettings settings) {
    isForDebugger = !settings.ownFlag(Engine.FOR_DEBUGGER).isEmpty();
    return this;
  }

  void checkWith(Libraries libraries) throws CompileException {
    compile(libraries);
  }

  Executable linkWith(Libraries libraries) throws CompileException {
    Compiled compiled = compile(libraries);
    Set<String> needed = libraryImports();
    needed.add("runtime");
    compiled.library.prepare(needed);
    Linker linker = new Linker(compiled.library);
    for (Prelude prelude : preludes) {
      linker.addLibrary(prelude.path);
      linker.addStep(prelude.step);
    }
    for (CompiledPackage part : compiled.parts) {
      linker.add(part);
    }
    return new Executable(BuildFacts.addTo(linker.take(), build), compiled.parts, compiled.library);
  }

  private record Compiled(Library library, List<CompiledPackage> parts) {}

  /** What the built-in library rejects may be for a gap in it, so then Go's has the last word. */
  private Compiled compile(Libraries libraries) throws CompileException {
    Library picked = libraries.pick(libraryImports(), wantsExactLibrary);
    try {
      return compile(picked, libraries);
    } catch (CompileException e) {
      Library exact = picked.go() == null ? libraries.go() : null;
      if (exact == null) {
        throw e;
      }
      return compile(exact, libraries);
    }
  }

  private Compiled compile(Library library, Libraries libraries) throws CompileException {
    library.declare(libraryImports());
    List<SourcePackage> imported = new ArrayList<>();
    Set<String> ownPaths = new HashSet<>();
    for (SourcePackage source : sources) {
      // The package that the user named has probably just been edited, so it skips the cache.
      if (source == sources.get(sources.size() - 1)
          || source.path().equals(build.path())
          || isForDebugger
          || !Collections.disjoint(source.imports(), ownPaths)) {
        ownPaths.add(source.path());
      } else {
        imported.add(source);
      }
    }
    Dependencies dependencies = new Dependencies(library, libraries.cache(), libraries.progress());
    dependencies.compile(imported);
    Imports imports = dependencies.imports();
    List<CompiledPackage> parts = new ArrayList<>();
    for (SourcePackage source : sources) {
      boolean isOwn = ownPaths.contains(source.path());
      parts.add(isOwn ? compile(source.parsed(), imports) : dependencies.get(source.path()));
    }
    return new Compiled(library, parts);
  }

  private CompiledPackage compile(SourcePackage source, Imports imports) throws CompileException {
    CheckedPackage checked = imports.check(source, new CheckOptions(source.goVersion(), false));
    if (isForDebugger) {
      Debugged debugged = new Debugged(debuggedFiles(), shownLibraries(source, imports));
      DebugUnit unit =
          Emitter.emitForDebugger(imports.checker(), checked, source.files(), debugged);
      return new CompiledPackage(source, unit, CompiledPackage.of(source, unit.unit()).mentions());
    }
    return CompiledPackage.of(source, Emitter.emit(imports.checker(), checked, source.files()));
  }

  /** The last package tells a debugger of all those that the program imports. */
  private List<GoPackage> shownLibraries(SourcePackage source, Imports imports) {
    boolean isLast = source.path().equals(sources.get(sources.size() - 1).path());
    return isLast ? imports.among(libraryImports()) : List.of();
  }

  /** All that the user has, which leaves out the main package that is written for tests. */
  private Set<String> debuggedFiles() {
    Set<String> names = new HashSet<>();
    for (SourcePackage source : sources.subList(0, sources.size() - (isOfTests ? 1 : 0))) {
      for (SourceFile text : source.texts()) {
        names.add(text.name());
      }
    }
    return names;
  }

  private Set<String> libraryImports() {
    Set<String> paths = new TreeSet<>();
    for (SourcePackage source : sources) {
      paths.addAll(source.imports());
    }
    for (SourcePackage source : sources) {
      paths.remove(source.path());
    }
    for (Prelude prelude : preludes) {
      paths.add(prelude.path);
    }
    return paths;
  }
}
