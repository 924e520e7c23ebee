package dev.gmpgo.engine.load;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.gmpgo.engine.cache.Cache;
import dev.gmpgo.engine.cache.Digest;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * Remembers the name and the imports of packages by their text, so that one whose code is in the
 * cache need never be parsed. An entry is the name and then the paths, a line each.
 */
final class Outlines {
  private final Cache cache;

  Outlines(Cache cache) {
    this.cache = cache;
  }

  /** The package, unparsed, if one with this text has been loaded before. */
  @Nullable SourcePackage find(PackageSources sources) {
    byte[] bytes = cache.read(key(sources));
    if (bytes == null) {
      return null;
    }
    List<String> lines = List.of(new String(bytes, UTF_8).split("\n", -1));
    return new SourcePackage(sources, lines.get(0), lines.subList(1, lines.size()));
  }

  void keep(PackageSources sources, SourcePackage loaded) {
    StringBuilder text = new StringBuilder(loaded.name());
    for (String path : loaded.importsInOrder()) {
      text.append('\n').append(path);
    }
    cache.write(key(sources), text.toString().getBytes(UTF_8));
  }

  private static long key(PackageSources sources) {
    Digest digest = new Digest().add("outline").add(sources.hasAssembly() ? 1 : 0);
    return SourcePackage.addText(sources.files(), digest).value();
  }
}
