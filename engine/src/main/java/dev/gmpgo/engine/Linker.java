package dev.gmpgo.engine;

import dev.gmpgo.compiler.types.GoPackage;
import dev.gmpgo.engine.cache.Cache;
import dev.gmpgo.engine.library.CompiledPackage;
import dev.gmpgo.engine.library.Library;
import dev.gmpgo.engine.library.UnicodeTables;
import dev.gmpgo.engine.load.SourcePackage;
import dev.gmpgo.vm.bytecode.Program;
import dev.gmpgo.vm.bytecode.Unit;
import dev.gmpgo.vm.link.ClassStore;
import java.util.ArrayList;
import java.util.Collection;
import java.util.Collections;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** Gathers compiled packages and the library packages that they import, for an image to link. */
public final class Linker {
  /**
   * Packages to add to an image.
   *
   * @param initializers the functions that initialise them, in order
   */
  public record Batch(List<Program> programs, List<String> initializers) {}

  private final Library library;

  private final Map<String, Program> programs = new LinkedHashMap<>();
  private final Map<String, Program> libraryPrograms = new LinkedHashMap<>();

  private final Set<String> libraryPaths = new LinkedHashSet<>();

  /** The imports of the packages that {@link #take} has not yet dealt with. */
  private final Map<String, Collection<String>> uninitialised = new HashMap<>();

  private final Map<String, String> initializers = new HashMap<>();
  private final List<String> ordered = new ArrayList<>();
  private boolean hasUnicodeTables;

  /** Starts with package runtime, which the VM calls and so must be initialised first. */
  public Linker(Library library) {
    this.library = library;
    addLibrary("runtime");
    order();
  }

  /** Adds a package, after any that it imports from outside the library. */
  public void add(CompiledPackage pkg) {
    SourcePackage source = pkg.source();
    Collection<String> imports = source.imports();
    for (String path : imports) {
      if (library.has(path)) {
        addLibrary(path);
      }
    }
    if (lacksUnicodeTables() && pkg.names(UnicodeTables.INITIALIZER)) {
      addUnicodeTables();
    }
    String prefix = GoPackage.prefixOf(source.symbolPath());
    programs.put(prefix, pkg.code());
    String initializer = prefix + ".init";
    boolean hasWork = pkg.code().function(initializer) != null;
    if (hasWork) {
      initializers.put(source.path(), initializer);
    }
    // As in Go, a package with nothing to do, and nothing to wait for, delays no importer.
    if (hasWork || !Collections.disjoint(imports, uninitialised.keySet())) {
      uninitialised.put(source.path(), imports);
    }
  }

  /** Initialises what the library builds only for code that names it. */
  public void provideFor(Unit unit) {
    if (lacksUnicodeTables() && UnicodeTables.areNamedIn(unit)) {
      addUnicodeTables();
    }
  }

  private boolean lacksUnicodeTables() {
    return !hasUnicodeTables
        && library.go() == null
        && libraryPaths.contains(UnicodeTables.PACKAGE);
  }

  private void addUnicodeTables() {
    hasUnicodeTables = true;
    ordered.add(UnicodeTables.INITIALIZER);
  }

  /** Adds a library package and all that it imports, unless they are here already. */
  public void addLibrary(String path) {
    if (!libraryPaths.add(path)) {
      return;
    }
    List<String> imports = library.imports(path);
    for (String imported : imports) {
      addLibrary(imported);
    }
    Program code = library.code(path);
    String prefix = GoPackage.prefixOf(path);
    libraryPrograms.put(prefix, code);
    uninitialised.put(path, imports);
    if (code.function(prefix + ".init") != null
        && (library.go() != null || !path.equals(UnicodeTables.PACKAGE))) {
      initializers.put(path, prefix + ".init");
    }
  }

  /** Has a function called once the packages so far are initialised, and before any later one. */
  void addStep(String symbol) {
    order();
    ordered.add(symbol);
  }

  /**
   * Where a program of the packages so far may keep its classes. Null if one of its own packages
   * has taken the place of the library's.
   */
  @Nullable ClassStore classStore(Cache cache) {
    return Collections.disjoint(programs.keySet(), libraryPrograms.keySet())
        ? new CachedClasses(
            cache, library, List.copyOf(libraryPaths), new LinkedPackages(libraryPrograms))
        : null;
  }

  /** The packages added since the last call. A program has one batch; a prompt has many. */
  public Batch take() {
    order();
    // The library is first, so that its code links alike in every program.
    libraryPrograms.putAll(programs);
    Batch batch = new Batch(List.of(new LinkedPackages(libraryPrograms)), List.copyOf(ordered));
    libraryPrograms.clear();
    programs.clear();
    ordered.clear();
    return batch;
  }

  private void order() {
    for (String path : InitOrder.of(uninitialised)) {
      String initializer = initializers.remove(path);
      if (initializer != null) {
        ordered.add(initializer);
      }
    }
    uninitialised.clear();
  }
}
