package dev.gmpgo.engine.load;

import dev.gmpgo.compiler.check.CheckOptions;
import dev.gmpgo.engine.cache.Digest;
import dev.gmpgo.grammar.tree.Decl;
import dev.gmpgo.grammar.tree.GoFile;
import dev.gmpgo.grammar.tree.Literals;
import dev.gmpgo.grammar.tree.SourceFile;
import java.util.ArrayList;
import java.util.Collections;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Objects;
import java.util.Set;
import java.util.SortedSet;
import java.util.TreeSet;
import org.jspecify.annotations.Nullable;

/** The files of one package. If its name and imports are known, they are parsed only on demand. */
public final class SourcePackage {
  /** N of the newest Go 1.N, which is the language of code outside any module. */
  public static final int LATEST_GO = CheckOptions.LATEST_VERSION;

  private final String path;
  private final int goVersion;
  private final String symbolPath;
  private final String name;
  private final List<SourceFile> texts = new ArrayList<>();
  private final Set<String> imports = new LinkedHashSet<>();
  private boolean embedsFiles;
  private @Nullable List<GoFile> files;

  public SourcePackage(String path, List<GoFile> files, int goVersion, String symbolPath) {
    this.path = path;
    this.files = List.copyOf(files);
    this.goVersion = goVersion;
    this.symbolPath = symbolPath;
    this.name = files.get(0).packageName().id();
    for (GoFile file : files) {
      texts.add(file.source());
      for (Decl.Import declaration : file.imports()) {
        imports.add(importPath(declaration));
      }
      for (GoFile.Directive directive : file.directives()) {
        embedsFiles |= directive.text().startsWith(EmbedDirectives.DIRECTIVE);
      }
    }
    imports.remove("unsafe");
  }

  public SourcePackage(String path, List<GoFile> files, int goVersion) {
    this(path, files, goVersion, files.get(0).packageName().id().equals("main") ? "main" : path);
  }

  /** An imported package that embeds no files. */
  SourcePackage(PackageSources sources, String name, List<String> imports) {
    this.path = sources.path();
    this.goVersion = sources.goVersion();
    this.symbolPath = path;
    this.name = name;
    this.texts.addAll(sources.files());
    this.imports.addAll(imports);
  }

  /** This package as its tests import it, which they may even if it is a program. */
  SourcePackage importable() {
    return new SourcePackage(path, files(), goVersion, path);
  }

  public String path() {
    return path;
  }

  /** N of its module's {@code go 1.N} line. */
  public int goVersion() {
    return goVersion;
  }

  /** What its symbols begin with: its path, or main for a program. */
  public String symbolPath() {
    return symbolPath;
  }

  public String name() {
    return name;
  }

  public List<SourceFile> texts() {
    return Collections.unmodifiableList(texts);
  }

  /** What its files import, but for unsafe, which only the compiler knows. */
  public SortedSet<String> imports() {
    return new TreeSet<>(imports);
  }

  /** The same as they are written, which decides the order in which packages are loaded. */
  List<String> importsInOrder() {
    return List.copyOf(imports);
  }

  synchronized boolean isParsed() {
    return files != null;
  }

  public boolean embedsFiles() {
    return embedsFiles;
  }

  /** Returns this, once its files are parsed. */
  public synchronized SourcePackage parsed() throws CompileException {
    if (files == null) {
      files = PackageParser.parseFiles(texts);
    }
    return this;
  }

  public synchronized List<GoFile> files() {
    try {
      return Objects.requireNonNull(parsed().files);
    } catch (CompileException e) {
      throw new IllegalStateException("text that was parsed before is refused now", e);
    }
  }

  /** Its {@link #digest}, and what it embeds too. */
  public Digest wholeDigest() {
    Digest digest = digest();
    for (GoFile file : embedsFiles ? files() : List.<GoFile>of()) {
      EmbedDirectives.addEmbedded(file, digest);
    }
    return digest;
  }

  /** Sums up all of it that the compiler reads, but for what it embeds. */
  public Digest digest() {
    return addText(texts, new Digest().add(path).add(symbolPath).add(goVersion));
  }

  static Digest addText(List<SourceFile> texts, Digest digest) {
    for (SourceFile text : texts) {
      digest.add(text.name()).add(text.bytes());
    }
    return digest;
  }

  public static String importPath(Decl.Import declaration) {
    return Literals.string(declaration.path().text());
  }
}
