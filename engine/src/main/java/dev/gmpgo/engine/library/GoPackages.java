package dev.gmpgo.engine.library;

import dev.gmpgo.compiler.check.CheckOptions;
import dev.gmpgo.compiler.lower.Debugged;
import dev.gmpgo.engine.cache.Cache;
import dev.gmpgo.engine.cache.Digest;
import dev.gmpgo.engine.load.CompileException;
import dev.gmpgo.engine.load.SourcePackage;
import dev.gmpgo.vm.bytecode.Archive;
import dev.gmpgo.vm.bytecode.Program;
import java.nio.ByteBuffer;
import java.util.ArrayList;
import java.util.Collection;
import java.util.Comparator;
import java.util.HashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.TreeMap;
import java.util.concurrent.ConcurrentHashMap;
import org.jspecify.annotations.Nullable;

/**
 * Compiles packages of Go's own library as they are needed, and keeps them in a cache.
 *
 * <p>A package has two entries there. Its declarations depend on its own files alone. Its code also
 * depends on the declarations of all that it imports, directly or not, but on none of their code.
 * So once a batch has been parsed, its packages can be compiled in any order.
 *
 * <p>A run that finds everything in the cache makes no lambda and no thread here.
 */
final class GoPackages implements PackageStore {
  private final GoSources sources;
  private final Cache cache;
  private final Progress progress;

  /** Null unless the code is for a debugger. That has entries of its own in the cache. */
  private final Debugged.@Nullable Authors authors;

  /** A package is here only with all that it imports. Workers read this while the lock is held. */
  private final Map<String, Declarations> declarations = new ConcurrentHashMap<>();

  private final Map<String, Archive> code = new ConcurrentHashMap<>();
  private final Map<String, Long> sourceKeys = new HashMap<>();
  private final Map<String, @Nullable Long> exportKeys = new HashMap<>();

  /** The packages that had to be parsed for their declarations, until they are compiled. */
  private final Map<String, SourcePackage> parsed = new ConcurrentHashMap<>();

  GoPackages(GoSources sources, Cache cache, Progress progress, boolean isForDebugger) {
    authors = isForDebugger ? new LibraryAuthors(sources) : null;
    this.sources = sources;
    this.cache = cache;
    this.progress = progress;
  }

  @Override
  public boolean has(String path) {
    return declarations.containsKey(path) || sources.has(path);
  }

  @Override
  public Declarations declarations(String path) {
    if (!declarations.containsKey(path)) {
      declare(List.of(path));
    }
    return Objects.requireNonNull(declarations.get(path));
  }

  @Override
  public Program code(String path) {
    if (!code.containsKey(path)) {
      prepare(List.of(path));
    }
    return Objects.requireNonNull(code.get(path));
  }

  @Override
  public Debugged.@Nullable Authors authors() {
    return authors;
  }

  @Override
  public Map<String, Archive> debuggable() {
    return authors == null ? Map.of() : new TreeMap<>(code);
  }

  @Override
  public void declare(Collection<String> paths) {
    load(paths, /* withCode= */ false);
  }

  @Override
  public void prepare(Collection<String> paths) {
    load(paths, /* withCode= */ true);
  }

  private synchronized void load(Collection<String> paths, boolean withCode) {
    try {
      Set<String> all = findDeclarations(paths);
      if (withCode) {
        compileMissing(all);
      }
    } finally {
      progress.finished();
    }
  }

  /** Finds the declarations of the packages and their imports, and returns the paths of all. */
  private Set<String> findDeclarations(Collection<String> roots) {
    Map<String, Declarations> found = new HashMap<>(declarations);
    Set<String> all = new LinkedHashSet<>(roots);
    for (List<String> wave = new ArrayList<>(all); !wave.isEmpty(); ) {
      List<String> missing = new ArrayList<>();
      for (String path : wave) {
        if (!found.containsKey(path) && !findCached(path, found)) {
          missing.add(path);
        }
      }
      if (!missing.isEmpty()) {
        progress.compiled(0, all.size());
        parse(missing, found);
      }
      List<String> next = new ArrayList<>();
      for (String path : wave) {
        for (String imported : Objects.requireNonNull(found.get(path)).imports()) {
          if (all.add(imported)) {
            next.add(imported);
          }
        }
      }
      wave = next;
    }
    declarations.putAll(found);
    return all;
  }

  private boolean findCached(String path, Map<String, Declarations> found) {
    long key = sources.key(path);
    sourceKeys.put(path, key);
    byte[] bytes = cache.read(key);
    if (bytes != null) {
      found.put(path, new Declarations(bytes));
    }
    return bytes != null;
  }

  private void parse(List<String> paths, Map<String, Declarations> found) {
    List<byte[]> written =
        Workers.map(
            paths,
            path -> {
              SourcePackage source = sources.parse(path);
              parsed.put(path, source);
              return DeclarationsWriter.write(source);
            });
    for (int i = 0; i < paths.size(); i++) {
      cache.write(sourceKey(paths.get(i)), written.get(i));
      found.put(paths.get(i), new Declarations(written.get(i)));
    }
  }

  private void compileMissing(Set<String> paths) {
    List<String> wanted = new ArrayList<>();
    CodeBatch batch = new CodeBatch(cache, progress);
    for (String path : paths) {
      if (!code.containsKey(path)) {
        wanted.add(path);
        batch.add(path, codeKey(path));
      }
    }
    if (!batch.missing.isEmpty()) {
      batch.missing.sort(Comparator.comparingInt(path -> -declarations(path).size()));
      batch.compileMissing(this::compile);
    }
    for (String path : wanted) {
      code.put(path, new Archive(ByteBuffer.wrap(batch.code(path))));
    }
    parsed.keySet().removeAll(paths);
  }

  /** A stand-in's code for a debugger has the places of Go's declarations. */
  @Override
  public synchronized long codeKey(String path) {
    Digest digest = new Digest().add(sourceKey(path)).add(exportKey(path));
    return (authors == null
            ? digest
            : digest.add(sources.go.root().getPath()).add(sources.go.version()))
        .value();
  }

  private byte[] compile(String path) throws CompileException {
    SourcePackage kept = parsed.remove(path);
    SourcePackage source = kept != null ? kept : sources.parse(path);
    Imports imports = new Imports(new Library(this, sources.go, null));
    return authors == null
        ? Archive.write(List.of(imports.compile(source, CheckOptions.LIBRARY)))
        : Archive.writeForDebugger(
            imports.compileForDebugger(source, CheckOptions.LIBRARY, authors, Set.of()));
  }

  private long sourceKey(String path) {
    return Objects.requireNonNull(sourceKeys.get(path));
  }

  @Override
  public synchronized long exportKey(String path) {
    Long known = exportKeys.get(path);
    if (known != null) {
      return known;
    }
    if (exportKeys.containsKey(path)) {
      throw new LibraryException(new CompileException("import cycle in Go's library, at " + path));
    }
    exportKeys.put(path, null);
    Declarations own = declarations(path);
    Digest digest = own.digest();
    for (String imported : own.imports()) {
      digest.add(exportKey(imported));
    }
    exportKeys.put(path, digest.value());
    return digest.value();
  }
}
