package dev.gmpgo.engine.library;

import dev.gmpgo.compiler.check.Checker;
import dev.gmpgo.engine.cache.Cache;
import dev.gmpgo.engine.cache.Digest;
import dev.gmpgo.engine.load.CompileException;
import dev.gmpgo.engine.load.SourcePackage;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;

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
  private final Map<String, SourcePackage> sources = new LinkedHashMap<>();
  private final Map<String, Long> codeKeys = new HashMap<>();
  private final Map<String, CompiledPackage> compiled = new HashMap<>();
  private boolean locatesParts;

  public Dependencies(Library library, Cache cache, Progress progress) {
    this.library = library;
    this.cache = cache;
    this.progress = progress;
  }

  /**
   * Each package must follow those that it imports. Of those with errors, the first is reported.
   */
  public void compile(List<SourcePackage> packages) throws CompileException {
    for (SourcePackage source : packages) {
      long textKey = source.digest().add(OwnSources.compilerKey()).value();
      sources.put(source.path(), source);
      codeKeys.put(source.path(), new Digest().add(textKey).add(declare(source, textKey)).value());
    }
    compileAll();
    for (SourcePackage source : packages) {
      if (get(source.path()).locatesParts()) {
        locateParts();
      }
    }
  }

  /**
   * Has all these packages, and those that import them, {@linkplain Checker#locatesParts locate
   * parts}. The cache keeps that code beside the usual.
   */
  public void locateParts() throws CompileException {
    if (!locatesParts) {
      locatesParts = true;
      compileAll();
    }
  }

  /** Of a package that {@link #compile} was given. */
  public CompiledPackage get(String path) {
    return Objects.requireNonNull(compiled.get(path), path);
  }

  /** A new checker, for packages that import these. */
  public Imports imports() {
    Imports imports = new Imports(library, declarations);
    if (locatesParts) {
      imports.checker().locateParts();
    }
    return imports;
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

  private void compileAll() throws CompileException {
    CodeBatch batch = new CodeBatch(cache, progress);
    for (SourcePackage source : sources.values()) {
      long key = Objects.requireNonNull(codeKeys.get(source.path()));
      if (source.embedsFiles()) {
        batch.addUncached(source.path()); // What it embeds is not part of its text.
      } else {
        batch.add(source.path(), locatesParts ? new Digest().add(key).value() : key);
      }
    }
    try {
      if (!batch.missing.isEmpty()) {
        batch.compileMissing(
            path ->
                imports().compile(Objects.requireNonNull(sources.get(path)).parsed()).toBytes());
      }
    } catch (LibraryException e) {
      throw e.reason();
    }
    for (SourcePackage source : sources.values()) {
      compiled.put(source.path(), CompiledPackage.read(source, batch.code(source.path())));
    }
  }
}
