package dev.gmpgo.engine.library;

import dev.gmpgo.engine.load.SourcePackage;
import dev.gmpgo.grammar.tree.Decl;
import dev.gmpgo.grammar.tree.GoFile;
import dev.gmpgo.grammar.tree.SourceFile;
import java.io.File;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.regex.Pattern;

/**
 * Files of ours that are laid over a package of Go's. Each of their declarations takes the place of
 * Go's of the same name. A line {@code //gmpgo:omit WORD...} takes more away, where a word is
 *
 * <ul>
 *   <li>{@code name.go}, a file, or {@code *}, every file;
 *   <li>{@code name.go:init}, the init functions of a file;
 *   <li>{@code Name}, {@code Type.Method} or {@code Type.*}, declarations.
 * </ul>
 */
final class Overlay {
  private static final String OMIT = "gmpgo:omit ";

  private final List<GoFile> files;
  private final Set<String> gone = new HashSet<>();

  Overlay(List<GoFile> files) {
    this.files = files;
    for (GoFile file : files) {
      for (GoFile.Directive directive : file.directives()) {
        if (directive.text().startsWith(OMIT)) {
          gone.addAll(List.of(directive.text().substring(OMIT.length()).strip().split(" +", -1)));
        }
      }
      for (Decl decl : file.decls()) {
        gone.addAll(DeclaredNames.of(decl));
      }
    }
    gone.removeAll(List.of("_", "init"));
  }

  /** Those of Go's files that are not omitted. */
  List<SourceFile> keptOf(List<SourceFile> sources) {
    return sources.stream()
        .filter(source -> !gone.contains("*") && !gone.contains(baseName(source)))
        .toList();
  }

  /** Go's files without what is replaced or omitted, and then ours. */
  List<GoFile> applyTo(List<GoFile> base) {
    List<GoFile> all = new ArrayList<>();
    for (GoFile file : base) {
      List<Decl> kept = file.decls().stream().filter(decl -> !isGone(decl, file)).toList();
      all.add(kept.size() == file.decls().size() ? file : withOnly(kept, file));
    }
    all.addAll(files);
    return all;
  }

  private boolean isGone(Decl decl, GoFile file) {
    for (String name : DeclaredNames.of(decl)) {
      String word = name.equals("init") ? baseName(file.source()) + ":init" : name;
      if (gone.contains(word) || gone.contains(name.substring(0, name.indexOf('.') + 1) + "*")) {
        return true;
      }
    }
    return false;
  }

  /** Also drops the imports that are left without a use, so that they need not be compiled. */
  private static GoFile withOnly(List<Decl> decls, GoFile file) {
    StringBuilder text = new StringBuilder();
    for (Decl.Extent extent : decls.stream().map(Decl::extent).distinct().toList()) {
      text.append(file.source().text(extent.start(), extent.end())).append('\n');
    }
    List<Decl.Import> imports = new ArrayList<>();
    for (Decl.Import decl : file.imports()) {
      String name =
          decl.name() != null
              ? decl.name().id()
              : Library.packageName(SourcePackage.importPath(decl));
      if (!Character.isLetter(name.charAt(0))
          || name.contains(".")
          || Pattern.compile("\\b" + name + "\\.").matcher(text).find()) {
        imports.add(decl);
      }
    }
    return new GoFile(
        file.source(), file.packageName(), imports, decls, file.directives(), file.faults());
  }

  private static String baseName(SourceFile source) {
    return new File(source.name()).getName();
  }
}
