package dev.gmpgo.engine.library;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.gmpgo.compiler.lower.Debugged;
import dev.gmpgo.engine.cache.Cache;
import dev.gmpgo.engine.load.GoInstallation;
import dev.gmpgo.engine.load.StandardPackages;
import dev.gmpgo.vm.bytecode.Archive;
import dev.gmpgo.vm.bytecode.Program;
import java.util.Collection;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * The standard library of a program: the built-in one, or Go's own. Thread-safe. Go's is compiled
 * as it is needed, so asking about one of its packages may throw {@link LibraryException}.
 */
public final class Library implements StandardPackages {
  private final PackageStore store;
  private final @Nullable GoInstallation go;
  private @Nullable GoApi goApi;

  /** Knows why this library is used and not Go's; null if there is nothing to say. */
  private final @Nullable GoSearch search;

  /** The library that was built with this program. */
  public Library() {
    this(new BuiltinPackages(Map.of()), null, null);
  }

  Library(PackageStore store, @Nullable GoInstallation go, @Nullable GoSearch search) {
    this.store = store;
    this.go = go;
    this.search = search;
  }

  /** Go's own library, from an installation of the {@linkplain GoInstallation#WANTED} release. */
  static Library ofGo(GoInstallation go, Cache cache, Progress progress, boolean isForDebugger) {
    return new Library(new GoPackages(new GoSources(go), cache, progress, isForDebugger), go, null);
  }

  /** The name of a public library package: {@code rand} for math/rand and for math/rand/v2. */
  public static String packageName(String path) {
    int end = path.length() - (path.endsWith("/v2") ? "/v2".length() : 0);
    return path.substring(path.lastIndexOf('/', end - 1) + 1, end);
  }

  /** Where its source is; null for the built-in library. */
  public @Nullable GoInstallation go() {
    return go;
  }

  @Override
  public boolean has(String path) {
    return store.has(path);
  }

  @Override
  public boolean goHas(String path) {
    return !goApi().names(path).isEmpty();
  }

  @Override
  public String remedy() {
    return search == null ? "" : search.remedy();
  }

  public synchronized GoApi goApi() {
    if (goApi == null) {
      goApi = new GoApi(new String(Resources.required("go-api.txt"), UTF_8));
    }
    return goApi;
  }

  /** Reads the declarations of these packages and their imports, on all cores. It is optional. */
  public void declare(Collection<String> paths) {
    store.declare(paths);
  }

  /** Compiles what these packages and their imports still lack, on all cores. It is optional. */
  public void prepare(Collection<String> paths) {
    store.prepare(paths);
  }

  /** By their paths, the prepared packages in which a debugger can stop. The built-in has none. */
  public Map<String, Archive> debuggable() {
    return store.debuggable();
  }

  Debugged.@Nullable Authors authors() {
    return store.authors();
  }

  long exportKey(String path) {
    return store.exportKey(path);
  }

  /** Sums up all that the code of a package depends on. */
  public long codeKey(String path) {
    return store.codeKey(path);
  }

  Declarations declarations(String path) {
    return store.declarations(path);
  }

  public List<String> imports(String path) {
    return store.declarations(path).imports();
  }

  public Program code(String path) {
    return store.code(path);
  }
}
