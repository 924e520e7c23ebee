package dev.gmpgo.engine.testing;

import dev.gmpgo.engine.load.CompileException;
import dev.gmpgo.engine.load.RewrittenFiles;
import dev.gmpgo.engine.load.SourcePackage;
import dev.gmpgo.engine.load.TestedPackage;
import dev.gmpgo.grammar.tree.GoFile;
import dev.gmpgo.grammar.tree.SourceFile;
import java.util.ArrayList;
import java.util.Collection;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;

/** The blocks of some packages, numbered in the order of a profile, with the code to count them. */
public final class Coverage {
  /** The values of -covermode. */
  public enum Mode {
    SET,
    COUNT,
    ATOMIC;

    public String word() {
      return name().toLowerCase(Locale.ROOT);
    }
  }

  public final Mode mode;

  /** What follows the percentage in the report. */
  final String scope;

  private final List<String> blocks = new ArrayList<>();

  /** By name, the files that have blocks. */
  private final Map<String, SourceFile> counting = new HashMap<>();

  /** Test files are never measured. A package that a test binary lacks counts as not run. */
  public Coverage(Mode mode, String scope, Collection<SourcePackage> packages) {
    this.mode = mode;
    this.scope = scope;
    for (SourcePackage measured : sorted(packages, Comparator.comparing(SourcePackage::path))) {
      for (GoFile file : sorted(measured.files(), Comparator.comparing(f -> f.source().name()))) {
        if (!TestedPackage.isTest(file)) {
          add(measured.path(), file);
        }
      }
    }
  }

  private static <T> List<T> sorted(Collection<T> items, Comparator<T> order) {
    return items.stream().sorted(order).toList();
  }

  private void add(String packagePath, GoFile file) {
    CountedFile counted = new CountedFile(file);
    List<String> lines = counted.profileLines(packagePath);
    if (!lines.isEmpty()) {
      counting.put(file.source().name(), counted.withCounters(mode, blocks.size()));
      blocks.addAll(lines);
    }
  }

  /** The lines of a profile, without their counts. */
  public List<String> blocks() {
    return List.copyOf(blocks);
  }

  /** The package with counters in those of its files that are measured. */
  SourcePackage instrument(SourcePackage source) throws CompileException {
    return RewrittenFiles.in(source, counting);
  }
}
