package dev.gmpgo.engine.library;

import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.SortedSet;
import java.util.TreeSet;

/** The exported names of Go's own library, by which a gap in ours is told from a typing mistake. */
public final class GoApi {
  /** Each package's line of go-api.txt, which tools/goapi.go writes. */
  private final Map<String, String> lines = new HashMap<>();

  GoApi(String listing) {
    for (String line : listing.lines().toList()) {
      lines.put(line.split(" ", 2)[0], line);
    }
  }

  public SortedSet<String> packages() {
    return new TreeSet<>(lines.keySet());
  }

  /** A package's names, with methods and fields as {@code Type.Member}; empty for no package. */
  public List<String> names(String path) {
    List<String> words = Arrays.asList(lines.getOrDefault(path, path).split(" ", -1));
    return words.subList(1, words.size());
  }
}
