package dev.gmpgo.engine.library;

import static org.junit.jupiter.api.Assertions.assertEquals;

import dev.gmpgo.compiler.types.Symbol;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import org.junit.jupiter.api.Test;

/** Neither a stand-in nor an overlay may change the exported names of a package of Go's. */
final class GoNamesTest {
  @Test
  void areExactlyGos() {
    Library library = new Libraries(InstalledGo.settings(Libraries.Choice.GO)).go();
    LibraryPage names = new LibraryPage(library);
    Map<String, List<String>> missing = new TreeMap<>();
    Map<String, List<String>> added = new TreeMap<>();
    for (String path : library.goApi().packages()) {
      if (!path.equals("runtime/cgo") && !path.equals("unsafe")) {
        missing.put(path, names.missing(path));
        List<String> gos = library.goApi().names(path);
        added.put(
            path,
            library.declarations(path).names().stream()
                .filter(name -> Symbol.isExported(name) && !gos.contains(name))
                .toList());
      }
    }
    missing.values().removeIf(List::isEmpty);
    added.values().removeIf(List::isEmpty);
    assertEquals(Map.of(), missing);
    assertEquals(Map.of(), added);
  }
}
