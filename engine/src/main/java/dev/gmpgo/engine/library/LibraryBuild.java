package dev.gmpgo.engine.library;

import dev.gmpgo.compiler.check.CheckOptions;
import dev.gmpgo.engine.load.CompileException;
import dev.gmpgo.engine.load.PackageParser;
import dev.gmpgo.engine.load.SourcePackage;
import dev.gmpgo.grammar.tree.SourceFile;
import dev.gmpgo.vm.Pregenerated;
import dev.gmpgo.vm.bytecode.Archive;
import dev.gmpgo.vm.bytecode.Unit;
import java.io.File;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.ConcurrentSkipListMap;
import java.util.stream.Stream;

/**
 * Compiles the library during the build: {@code LibraryBuild SOURCES CLASSES}.
 *
 * <p>A package is compiled as a program is, against the declarations of its imports, so packages
 * are independent of each other's bytecode. The overlays, in the folder beside SOURCES, need Go's
 * source to compile, and so are only packed.
 */
public final class LibraryBuild {
  private final Path sources;
  private final Path classes;
  private final Map<String, Declarations> declarations = new ConcurrentHashMap<>();
  private final SortedMap<String, String> failures = new ConcurrentSkipListMap<>();

  private LibraryBuild(Path sources, Path classes) {
    this.sources = sources;
    this.classes = classes;
  }

  /** Builds every package that it can, and then fails if there was one that it could not. */
  public static void main(String[] args) throws IOException, CompileException {
    LibraryBuild build = new LibraryBuild(Path.of(args[0]), Path.of(args[1]));
    SortedMap<String, List<Path>> packages = build.filesByPackage();
    OwnSourcesWriter.resources(build.sources, build.sources.resolveSibling("overlay"))
        .forEach((name, bytes) -> build.write(Resources.FOLDER + name, bytes));
    List<SourcePackage> parsed =
        packages.entrySet().parallelStream()
            .flatMap(entry -> build.parse(entry.getKey(), entry.getValue()).stream())
            .toList();
    Library library = new Library(new BuiltinPackages(build.declarations), null, null);
    List<Unit> units =
        parsed.parallelStream().flatMap(pkg -> build.compile(pkg, library).stream()).toList();
    if (build.failures.isEmpty()) {
      build.generateClasses(units);
    }
    if (!build.failures.isEmpty()) {
      throw new CompileException("\n" + String.join("\n", build.failures.values()));
    }
  }

  private void generateClasses(List<Unit> units) {
    Pregenerated.classFiles(units, problem -> failures.put(problem, problem))
        .forEach((name, bytes) -> write(name.replace('.', '/') + ".class", bytes));
  }

  private SortedMap<String, List<Path>> filesByPackage() throws IOException {
    SortedMap<String, List<Path>> packages = new TreeMap<>();
    try (Stream<Path> all = Files.walk(sources)) {
      for (Path file : all.filter(file -> file.toString().endsWith(".go")).sorted().toList()) {
        String name = nameOf(file);
        String path = name.substring(0, name.lastIndexOf('/'));
        packages.computeIfAbsent(path, unused -> new ArrayList<>()).add(file);
      }
    }
    return packages;
  }

  /** As tracebacks show it: {@code fmt/print.go}. */
  private String nameOf(Path file) {
    return sources.relativize(file).toString().replace(File.separatorChar, '/');
  }

  private Optional<SourcePackage> parse(String path, List<Path> files) {
    try {
      List<SourceFile> texts = new ArrayList<>();
      for (Path file : files) {
        texts.add(SourceFile.of(nameOf(file), Files.readAllBytes(file)));
      }
      SourcePackage pkg = PackageParser.parse(path, texts, SourcePackage.LATEST_GO);
      byte[] bytes = DeclarationsWriter.write(pkg);
      write(Resources.FOLDER + path + BuiltinPackages.DECLARATIONS, bytes);
      declarations.put(path, new Declarations(bytes));
      return Optional.of(pkg);
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    } catch (CompileException e) {
      return fail(path, e);
    }
  }

  private Optional<Unit> compile(SourcePackage pkg, Library library) {
    try {
      Unit unit = new Imports(library).compile(pkg, CheckOptions.LIBRARY);
      if (!pkg.path().equals(UnicodeTables.PACKAGE) && UnicodeTables.areNamedIn(unit)) {
        failures.put(pkg.path(), pkg.path() + " must not use the variables of package unicode");
      }
      write(Resources.FOLDER + pkg.path() + BuiltinPackages.CODE, Archive.write(List.of(unit)));
      return Optional.of(unit);
    } catch (CompileException | RuntimeException | AssertionError e) {
      return fail(pkg.path(), e);
    }
  }

  private <T> Optional<T> fail(String path, Throwable cause) {
    StringBuilder report = new StringBuilder("# ").append(path);
    if (cause instanceof CompileException rejected) {
      rejected.problems().forEach(problem -> report.append('\n').append(problem.diagnostic()));
    } else {
      report.append("\nthe compiler failed: ").append(cause);
      Stream.of(cause.getStackTrace()).limit(8).forEach(at -> report.append("\n\tat ").append(at));
    }
    failures.put(path, report.toString());
    return Optional.empty();
  }

  private void write(String name, byte[] bytes) {
    try {
      Path file = classes.resolve(name);
      Files.createDirectories(file.getParent());
      Files.write(file, bytes);
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }
}
