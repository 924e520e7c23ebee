package dev.gmpgo.engine;

import dev.gmpgo.engine.library.Library;
import dev.gmpgo.engine.load.SourcePackage;
import dev.gmpgo.vm.bytecode.Code;
import dev.gmpgo.vm.bytecode.Program;
import dev.gmpgo.vm.bytecode.TypeDef;
import dev.gmpgo.vm.bytecode.Unit;
import java.util.ArrayList;
import java.util.Collection;
import java.util.Collections;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * Joins compiled packages and the library packages that they import into one program, which can
 * grow while it runs. Thread-safe.
 */
public final class Linker implements Program {
  private final Library library;

  /** Every package so far. A generic instance may be in several, and is the same in each. */
  private final List<Program> parts = new ArrayList<>();

  private final List<String> libraryPaths = new ArrayList<>();

  /** The imports of the packages that {@link #takeInitializers} has not yet dealt with. */
  private final Map<String, Collection<String>> uninitialised = new HashMap<>();

  private final Map<String, String> initializers = new HashMap<>();
  private final List<String> ordered = new ArrayList<>();

  /** Starts with package runtime, which the VM calls and so must be initialised first. */
  public Linker(Library library) {
    this.library = library;
    addLibrary("runtime");
    order();
  }

  /** Adds a package, after any that it imports from outside the library. */
  public synchronized void add(SourcePackage source, Unit unit) {
    Collection<String> imports = source.imports();
    for (String path : imports) {
      if (library.has(path)) {
        addLibrary(path);
      }
    }
    parts.add(unit);
    String initializer = unit.initializer();
    if (initializer != null) {
      initializers.put(source.path(), initializer);
    }
    // As in Go, a package with nothing to do, and nothing to wait for, delays no importer.
    if (initializer != null || !Collections.disjoint(imports, uninitialised.keySet())) {
      uninitialised.put(source.path(), imports);
    }
  }

  /** Adds a library package and all that it imports, unless they are here already. */
  public synchronized void addLibrary(String path) {
    if (libraryPaths.contains(path)) {
      return;
    }
    libraryPaths.add(path);
    List<String> imports = library.imports(path);
    for (String imported : imports) {
      addLibrary(imported);
    }
    Program code = library.code(path);
    parts.add(code);
    uninitialised.put(path, imports);
    if (code.function(path + ".init") != null) {
      initializers.put(path, path + ".init");
    }
  }

  /** The functions to call, in order, to initialise the packages added since the last call. */
  public synchronized List<String> takeInitializers() {
    order();
    List<String> symbols = List.copyOf(ordered);
    ordered.clear();
    return symbols;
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

  @Override
  public synchronized @Nullable Code function(String symbol) {
    for (Program part : parts) {
      Code code = part.function(symbol);
      if (code != null) {
        return code;
      }
    }
    return null;
  }

  @Override
  public synchronized @Nullable TypeDef type(String symbol) {
    for (Program part : parts) {
      TypeDef type = part.type(symbol);
      if (type != null) {
        return type;
      }
    }
    return null;
  }
}
