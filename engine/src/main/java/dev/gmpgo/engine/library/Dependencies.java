package dev.gmpgo.engine.library;

import dev.gmpgo.compiler.check.CheckOptions;
import dev.gmpgo.compiler.check.CheckedPackage;
import dev.gmpgo.compiler.emit.Emitter;
import dev.gmpgo.engine.cache.Cache;
import dev.gmpgo.engine.cache.Digest;
import dev.gmpgo.engine.load.CompileException;
import dev.gmpgo.engine.load.SourcePackage;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.atomic.AtomicInteger;

/**
 * Compiles the packages that a program imports from outside the library, as {@link GoPackages} does
 * Go's: against each other's declarations, side by side, and through the cache.
 */
public final class Dependencies {
  private final Library library;
  private final Cache cache;
  private final Progress progress;
  private final Map<String, Declarations> declarations = new HashMap<>();
  private final Map<String, Long> exportKeys = new HashMap<>();
  private final Map<String, CompiledPackage> compiled = new ConcurrentHashMap<>();

  public Dependencies(Library library, Cache cache, Progress progress) {
    this.library = library;
    this.cache = cache;
    this.progress = progress;
  }

  /**
   * Each package must follow those that it imports. Of those with errors, the first is reported.
   */
  public void compile(List<SourcePackage> sources) throws CompileException {
    List<SourcePackage> missing = new ArrayList<>();
    Map<String, Long> codeKeys = new HashMap<>();
    for (SourcePackage source : sources) {
      long textKey = source.digest().add(OwnSources.compilerKey()).value();
      long codeKey = new Digest().add(textKey).add(declare(source, textKey)).value();
      // What a package embeds is not part of its text.
      byte[] bytes = source.embedsFiles() ? null : cache.read(codeKey);
      if (bytes != null) {
        compiled.put(source.path(), CompiledPackage.read(source, bytes));
      } else {
        missing.add(source);
        codeKeys.put(source.path(), codeKey);
      }
    }
    if (!missing.isEmpty()) {
      compileAll(missing, codeKeys);
    }
  }

  /** Of a package that {@link #compile} was given. */
  public CompiledPackage get(String path) {
    return Objects.requireNonNull(compiled.get(path), path);
  }

  /** A new checker, for packages that import these. */
  public Imports imports() {
    return new Imports(library, declarations);
  }

  /** Finds a package's declarations, and returns the sum of them and of all below them. */
  private long declare(SourcePackage source, long textKey) throws CompileException {
    byte[] bytes = cache.read(textKey);
    if (bytes == null) {
      bytes = DeclarationsWriter.write(source.parsed());
      cache.write(textKey, bytes);
    }
    Declarations own = new Declarations(bytes);
    Digest digest = own.digest();
    for (String path : source.imports()) {
      Long known = exportKeys.get(path);
      digest.add(known != null ? known : library.exportKey(path));
    }
    declarations.put(source.path(), own);
    exportKeys.put(source.path(), digest.value());
    return digest.value();
  }

  private void compileAll(List<SourcePackage> sources, Map<String, Long> keys)
      throws CompileException {
    AtomicInteger done = new AtomicInteger();
    progress.compiled(0, sources.size());
    try {
      Workers.map(
          sources,
          source -> {
            byte[] bytes = compile(source.parsed());
            if (!source.embedsFiles()) {
              cache.write(Objects.requireNonNull(keys.get(source.path())), bytes);
            }
            compiled.put(source.path(), CompiledPackage.read(source, bytes));
            progress.compiled(done.incrementAndGet(), sources.size());
            return source;
          });
    } catch (LibraryException e) {
      throw e.reason();
    } finally {
      progress.finished();
    }
  }

  private byte[] compile(SourcePackage source) throws CompileException {
    Imports imports = imports();
    CheckedPackage checked = imports.check(source, new CheckOptions(source.goVersion(), false));
    return CompiledPackage.bytesOf(Emitter.emit(imports.checker(), checked, source.files()));
  }
}
