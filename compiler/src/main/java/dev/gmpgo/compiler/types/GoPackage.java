package dev.gmpgo.compiler.types;

import java.util.Collection;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** A package and its scope. Packages are compared by identity. */
public final class GoPackage {
  /** Supplies the declarations of a package that is read piecemeal. */
  public interface Loader {
    /** Declares the name in the package, if the package has it. */
    void load(String name);

    /** Every name that can be loaded. */
    Collection<String> names();
  }

  private final String path;
  private final String prefix;
  private final String name;
  private final Map<String, Symbol> scope = new LinkedHashMap<>();
  private @Nullable Loader loader;

  public GoPackage(String path, String name) {
    this.path = path;
    this.prefix = prefixOf(path);
    this.name = name;
  }

  public String path() {
    return path;
  }

  /** What the names of its functions begin with: see {@link #prefixOf}. */
  public String prefix() {
    return prefix;
  }

  /** A path with each dot of its last element escaped, so that the next dot in a name ends it. */
  public static String prefixOf(String path) {
    int last = path.lastIndexOf('/') + 1;
    return path.substring(0, last) + path.substring(last).replace(".", "%2e");
  }

  public String name() {
    return name;
  }

  /** The package-level symbol of that name, exported or not. */
  public @Nullable Symbol lookup(String name) {
    if (loader != null && !scope.containsKey(name)) {
      loader.load(name);
    }
    return scope.get(name);
  }

  public Collection<String> names() {
    return loader != null ? loader.names() : List.copyOf(scope.keySet());
  }

  /** Adds the symbol to the scope, replacing any of the same name. */
  public void declare(Symbol symbol) {
    scope.put(symbol.name(), symbol);
  }

  /** Takes back {@link #declare}. */
  public void undeclare(String name) {
    scope.remove(name);
  }

  public boolean isLoadedPiecemeal() {
    return loader != null;
  }

  public void setLoader(Loader loader) {
    this.loader = loader;
  }

  @Override
  public String toString() {
    return path;
  }
}
