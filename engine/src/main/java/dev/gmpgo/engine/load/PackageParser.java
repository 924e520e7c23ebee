package dev.gmpgo.engine.load;

import dev.gmpgo.grammar.Syntax;
import dev.gmpgo.grammar.SyntaxException;
import dev.gmpgo.grammar.tree.Diagnostic;
import dev.gmpgo.grammar.tree.GoFile;
import dev.gmpgo.grammar.tree.SourceFile;
import java.io.File;
import java.util.ArrayList;
import java.util.List;

/** Makes a package of source files, without looking at what they import. */
public final class PackageParser {
  private PackageParser() {}

  /** Parses the files of one package, reporting the syntax errors of all. */
  public static SourcePackage parse(String path, List<SourceFile> sources, int goVersion)
      throws CompileException {
    return gather(path, parseFiles(sources), goVersion);
  }

  static List<GoFile> parseFiles(List<SourceFile> sources) throws CompileException {
    List<GoFile> files = new ArrayList<>();
    List<Diagnostic> errors = new ArrayList<>();
    for (SourceFile source : sources) {
      try {
        files.add(Syntax.parseFile(source));
      } catch (SyntaxException e) {
        errors.addAll(e.diagnostics());
      }
    }
    if (!errors.isEmpty()) {
      throw CompileException.of(errors);
    }
    return files;
  }

  /** Refuses files that disagree on the package's name. */
  static SourcePackage gather(String path, List<GoFile> files, int goVersion)
      throws CompileException {
    SourcePackage parsed = new SourcePackage(path, files, goVersion);
    for (GoFile file : files) {
      if (!file.packageName().id().equals(parsed.name())) {
        String message = "found packages " + describe(files.get(0)) + " and " + describe(file);
        throw CompileException.at(file.source(), file.packageName().pos(), message);
      }
    }
    return parsed;
  }

  private static String describe(GoFile file) {
    return file.packageName().id() + " (" + new File(file.source().name()).getName() + ")";
  }
}
