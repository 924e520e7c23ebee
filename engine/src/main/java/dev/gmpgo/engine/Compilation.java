package dev.gmpgo.engine;

import dev.gmpgo.engine.library.CompiledPackage;
import dev.gmpgo.engine.library.Dependencies;
import dev.gmpgo.engine.library.Imports;
import dev.gmpgo.engine.library.Libraries;
import dev.gmpgo.engine.library.Library;
import dev.gmpgo.engine.load.Build;
import dev.gmpgo.engine.load.CompileException;
import dev.gmpgo.engine.load.SourcePackage;
import dev.gmpgo.engine.testing.TestMain;
import dev.gmpgo.grammar.tree.SourceFile;
import dev.gmpgo.vm.link.ClassStore;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashSet;
import java.util.Iterator;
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
  private final boolean isOfTests;

  /** The library packages that the program names. */
  private final Set<String> libraryImports = new TreeSet<>();

  /** For a debugger, every package outside the library is compiled afresh. */
  private final boolean isForDebugger;

  private Compilation(List<SourcePackage> sources, Build build, boolean isOfTests) {
    this.sources = sources;
    this.build = build;
    this.isOfTests = isOfTests;
    isForDebugger = build.isForDebugger();
    for (SourcePackage source : sources) {
      libraryImports.addAll(source.imports());
    }
    for (SourcePackage source : sources) {
      libraryImports.remove(source.path());
    }
  }

  /** The sources have each package before its importers. A hosted program is for Java to call. */
  static Compilation of(List<SourcePackage> sources, Build build, boolean hosted)
      throws CompileException {
    if (!hosted) {
      return new Compilation(sources, build, /* isOfTests= */ false);
    }
    List<SourcePackage> all = new ArrayList<>(sources);
    all.add(Hosting.withMemberList(all.remove(all.size() - 1)));
    Compilation program = new Compilation(all, build, /* isOfTests= */ false);
    program.addPrelude(Hosting.PACKAGE, Hosting.BIND);
    return program;
  }

  static Compilation ofTests(List<SourcePackage> sources, Build build) {
    Compilation tests = new Compilation(sources, build, /* isOfTests= */ true);
    tests.addPrelude(TestMain.SHARED, TestMain.PREPARE);
    return tests;
  }

  private void addPrelude(String path, String step) {
    preludes.add(new Prelude(path, step));
    libraryImports.add(path);
  }

  Executable linkWith(Libraries libraries) throws CompileException {
    Compiled compiled = compile(libraries);
    Set<String> needed = new TreeSet<>(libraryImports);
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
    ClassStore classes = isForDebugger ? null : linker.classStore(libraries.cache());
    Linker.Batch linked = BuildFacts.addTo(linker.take(), build);
    return new Executable(linked, compiled.parts, compiled.library, classes);
  }

  record Compiled(Library library, List<CompiledPackage> parts) {}

  /** What the built-in library rejects may be for a gap in it, so then Go's has the last word. */
  Compiled compile(Libraries libraries) throws CompileException {
    boolean isOfModulesTests = isOfTests && !build.path().equals(Build.NAMED_FILES);
    Library picked = libraries.pick(libraryImports, /* wantsExact= */ isOfModulesTests);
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
    library.declare(libraryImports);
    List<SourcePackage> imported = new ArrayList<>();
    List<SourcePackage> own = new ArrayList<>();
    Set<String> ownPaths = new HashSet<>();
    for (SourcePackage source : sources) {
      // The package that the user named has probably just been edited, so it skips the cache.
      if (source == sources.get(sources.size() - 1)
          || source.path().equals(build.path())
          || isForDebugger
          || !Collections.disjoint(source.imports(), ownPaths)) {
        ownPaths.add(source.path());
        own.add(source);
      } else {
        imported.add(source);
      }
    }
    Dependencies dependencies = new Dependencies(library, libraries.cache(), libraries.progress());
    dependencies.compile(imported);
    List<CompiledPackage> ownParts = compileOwn(own, dependencies.imports());
    // One package that locates parts has all do so, and a checker does from that package on.
    if (ownParts.get(ownParts.size() - 1).locatesParts()) {
      dependencies.locateParts();
      if (!ownParts.get(0).locatesParts()) {
        ownParts = compileOwn(own, dependencies.imports());
      }
    }
    List<CompiledPackage> parts = new ArrayList<>();
    Iterator<CompiledPackage> nextOwn = ownParts.iterator();
    for (SourcePackage source : sources) {
      parts.add(
          ownPaths.contains(source.path()) ? nextOwn.next() : dependencies.get(source.path()));
    }
    return new Compiled(library, parts);
  }

  private List<CompiledPackage> compileOwn(List<SourcePackage> own, Imports imports)
      throws CompileException {
    Set<String> debuggedFiles = isForDebugger ? debuggedFiles() : Set.of();
    List<CompiledPackage> parts = new ArrayList<>();
    for (SourcePackage source : own) {
      // The last package tells a debugger of all those that the program imports.
      Set<String> shown = parts.size() == own.size() - 1 ? libraryImports : Set.of();
      parts.add(
          isForDebugger
              ? imports.compileForDebugger(source.parsed(), debuggedFiles, shown)
              : imports.compile(source.parsed()));
    }
    return parts;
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
}
