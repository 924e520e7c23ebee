package dev.gmpgo.engine.testing;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.gmpgo.engine.load.Build;
import dev.gmpgo.engine.testing.Blocks.Block;
import dev.gmpgo.grammar.tree.GoFile;
import dev.gmpgo.grammar.tree.SourceFile;
import java.io.File;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;

/** A file whose coverage is measured: its lines in a profile, and its text with counters put in. */
final class CountedFile {
  /** What the file imports package testmain as. */
  private static final String ALIAS = "gmpgo_coverage_";

  private record Insertion(int pos, String text) {}

  private final GoFile file;
  private final List<Block> blocks;

  CountedFile(GoFile file) {
    this.file = file;
    SourceFile source = file.source();
    blocks = new ArrayList<>(Blocks.of(file));
    blocks.sort(
        Comparator.<Block>comparingInt(block -> source.line(block.start()))
            .thenComparingInt(block -> source.line(block.end()))
            .thenComparingInt(Block::start)
            .thenComparingInt(Block::end));
  }

  /** In a profile's order and form, but without the counts. */
  List<String> profileLines(String packagePath) {
    SourceFile source = file.source();
    String name =
        packagePath.equals(Build.NAMED_FILES)
            ? source.name()
            : packagePath + "/" + new File(source.name()).getName();
    return blocks.stream()
        .map(b -> name + ":" + place(b.start()) + "," + place(b.end()) + " " + b.statements())
        .toList();
  }

  private String place(int pos) {
    return file.source().line(pos) + "." + file.source().column(pos);
  }

  /** Each line keeps its number. The blocks have the counters from {@code first} on. */
  SourceFile withCounters(Coverage.Mode mode, int first) {
    List<Insertion> insertions = new ArrayList<>();
    SourceFile source = file.source();
    int endOfName = file.packageName().pos() + file.packageName().id().getBytes(UTF_8).length;
    insertions.add(new Insertion(endOfName, "; import " + ALIAS + " \"" + TestMain.SHARED + "\""));
    for (int i = 0; i < blocks.size(); i++) {
      Block block = blocks.get(i);
      String counter = " " + ALIAS + "." + counting(mode, first + i) + "; ";
      if (block.closeAt() == Blocks.NO_BRACES) {
        insertions.add(new Insertion(block.counterAt(), counter));
      } else {
        insertions.add(new Insertion(block.counterAt(), "{" + counter));
        insertions.add(new Insertion(block.closeAt(), "}"));
      }
    }
    insertions.sort(Comparator.comparingInt(Insertion::pos));
    StringBuilder text = new StringBuilder();
    int copied = 0;
    for (Insertion insertion : insertions) {
      text.append(source.text(copied, insertion.pos)).append(insertion.text);
      copied = insertion.pos;
    }
    return SourceFile.of(source.name(), text + source.text(copied, source.length()));
  }

  private static String counting(Coverage.Mode mode, int counter) {
    return switch (mode) {
      case SET -> "Counts[" + counter + "] = 1";
      case COUNT -> "Counts[" + counter + "]++";
      case ATOMIC -> "Count(" + counter + ")";
    };
  }
}
