package dev.gmpgo.engine.library;

import dev.gmpgo.engine.cache.Cache;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.atomic.AtomicInteger;

/** The code of some packages: read from the cache, or else compiled side by side and kept there. */
final class CodeBatch {
  /** The paths of those that must be compiled, in the order in which they will be begun. */
  final List<String> missing = new ArrayList<>();

  private final Cache cache;
  private final Progress progress;
  private final Map<String, Long> keys = new HashMap<>();
  private final Map<String, byte[]> code = new ConcurrentHashMap<>();

  CodeBatch(Cache cache, Progress progress) {
    this.cache = cache;
    this.progress = progress;
  }

  /** {@code key} sums up all that the code depends on. */
  void add(String path, long key) {
    byte[] bytes = cache.read(key);
    if (bytes != null) {
      code.put(path, bytes);
    } else {
      missing.add(path);
      keys.put(path, key);
    }
  }

  void addUncached(String path) {
    missing.add(path);
  }

  /** Of several failures, that of the earliest package is thrown, as a {@link LibraryException}. */
  void compileMissing(Workers.Job<String, byte[]> compiler) {
    AtomicInteger done = new AtomicInteger();
    progress.compiled(0, missing.size());
    try {
      Workers.map(
          missing,
          path -> {
            byte[] bytes = compiler.run(path);
            Long key = keys.get(path);
            if (key != null) {
              cache.write(key, bytes);
            }
            code.put(path, bytes);
            progress.compiled(done.incrementAndGet(), missing.size());
            return path;
          });
    } finally {
      progress.finished();
    }
  }

  byte[] code(String path) {
    return Objects.requireNonNull(code.get(path), path);
  }
}
