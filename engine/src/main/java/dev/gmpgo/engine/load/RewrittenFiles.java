package dev.gmpgo.engine.load;

import dev.gmpgo.grammar.tree.GoFile;
import dev.gmpgo.grammar.tree.SourceFile;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;

/** Gives some files of a loaded package other text. What they newly import is not loaded. */
public final class RewrittenFiles {
  private RewrittenFiles() {}

  /** The keys of {@code texts} are the names of files, which need not be the package's. */
  public static SourcePackage in(SourcePackage source, Map<String, SourceFile> texts)
      throws CompileException {
    if (source.texts().stream().noneMatch(text -> texts.containsKey(text.name()))) {
      return source;
    }
    List<GoFile> files = new ArrayList<>();
    for (GoFile file : source.files()) {
      SourceFile text = texts.get(file.source().name());
      files.add(
          text == null
              ? file
              : EmbedDirectives.expand(PackageParser.parseFiles(List.of(text)).get(0)));
    }
    return RuntimeLinks.importedBy(
        new SourcePackage(source.path(), files, source.goVersion(), source.symbolPath()));
  }
}
