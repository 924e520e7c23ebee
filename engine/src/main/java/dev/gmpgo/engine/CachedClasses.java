package dev.gmpgo.engine;

import dev.gmpgo.engine.cache.Cache;
import dev.gmpgo.engine.cache.Digest;
import dev.gmpgo.engine.library.Library;
import dev.gmpgo.engine.library.OwnSources;
import dev.gmpgo.vm.bytecode.Program;
import dev.gmpgo.vm.link.ClassStore;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * The cache's entry for the classes of programs that link the same packages of a library. Their
 * order counts, since it decides whose instance of a generic function is used.
 *
 * @param code that of those packages alone
 */
record CachedClasses(Cache cache, Library library, List<String> paths, Program code)
    implements ClassStore {
  @Override
  public boolean libraryHasFunction(String symbol) {
    return !BuildFacts.mayDefine(symbol) && code.hasFunction(symbol);
  }

  @Override
  public boolean libraryHasType(String symbol) {
    return code.type(symbol) != null;
  }

  @Override
  public byte @Nullable [] read(String variant) {
    return cache.read(key(variant));
  }

  @Override
  public void write(String variant, byte[] bytes) {
    cache.write(key(variant), bytes);
  }

  private long key(String variant) {
    Digest digest = new Digest().add(OwnSources.translatorKey()).add(variant);
    for (String path : paths) {
      digest.add(path).add(library.codeKey(path));
    }
    return digest.value();
  }
}
