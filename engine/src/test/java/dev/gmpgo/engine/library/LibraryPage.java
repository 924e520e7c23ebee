package dev.gmpgo.engine.library;

import dev.gmpgo.compiler.check.ImportException;
import dev.gmpgo.compiler.types.GoPackage;
import dev.gmpgo.compiler.types.Members;
import dev.gmpgo.compiler.types.Symbol;
import java.util.List;
import java.util.Locale;
import java.util.stream.Collectors;

/** Compares the library's exported names with Go's, for the table in docs/library.md. */
final class LibraryPage {
  static final String TABLE_HEAD = "| Package | Names | Missing |\n|---|---|---|\n";

  /** A longer list, such as that of syscall's constants, is given as what is there instead. */
  private static final int MAX_LISTED = 150;

  private final Library library;
  private final Imports imports;

  LibraryPage(Library library) {
    this.library = library;
    this.imports = new Imports(library);
  }

  List<String> packages() {
    return library.goApi().packages().stream().filter(library::has).toList();
  }

  /** The share of Go's names that we have, from 0 to 1. */
  double share(String path) {
    return 1 - (double) missing(path).size() / Math.max(1, library.goApi().names(path).size());
  }

  String table() {
    return packages().stream().map(this::row).collect(Collectors.joining("\n", TABLE_HEAD, "\n"));
  }

  private String row(String path) {
    List<String> all = library.goApi().names(path);
    List<String> missing = missing(path);
    String listed =
        missing.size() <= MAX_LISTED
            ? abridged(missing)
            : "All but: "
                + abridged(
                    all.stream().filter(name -> has(path, name) && !name.contains(".")).toList());
    return String.format(
        Locale.ROOT,
        "| `%s` | %d of %d | %s |",
        path,
        all.size() - missing.size(),
        all.size(),
        listed);
  }

  /** Leaves out the members of a type that is listed itself. */
  private static String abridged(List<String> names) {
    return names.stream()
        .filter(
            name -> !name.contains(".") || !names.contains(name.substring(0, name.indexOf('.'))))
        .collect(Collectors.joining(", "));
  }

  List<String> missing(String path) {
    return library.goApi().names(path).stream().filter(name -> !has(path, name)).toList();
  }

  private boolean has(String path, String name) {
    String[] parts = name.split("\\.", 2);
    try {
      GoPackage pkg = imports.importPackage(path, new GoPackage("main", "main"));
      Symbol symbol = pkg.lookup(parts[0]);
      return symbol != null
          && (parts.length == 1 || Members.lookup(symbol.type(), parts[1], pkg) != null);
    } catch (ImportException e) {
      throw new AssertionError(e);
    }
  }
}
