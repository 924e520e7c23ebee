package dev.gmpgo.engine.debug;

import dev.gmpgo.engine.Executable;
import dev.gmpgo.engine.debug.value.Call;
import dev.gmpgo.engine.library.CompiledPackage;
import dev.gmpgo.engine.load.CompileException;
import dev.gmpgo.engine.load.GoInstallation;
import dev.gmpgo.engine.load.SourceFiles;
import dev.gmpgo.grammar.tree.SourceFile;
import dev.gmpgo.vm.bytecode.Archive;
import dev.gmpgo.vm.bytecode.DebugUnit;
import dev.gmpgo.vm.link.Function;
import dev.gmpgo.vm.link.Image;
import java.io.File;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;

/**
 * Finds the functions in which a run can stop, and their source. Those of the library are many, and
 * are read only when they are asked for. Thread-safe.
 */
final class Catalogue {
  /** The program's own. */
  final List<Function> functions;

  final List<DebugUnit> units = new ArrayList<>();

  /** The library's packages by their paths; none if it is the built-in one. */
  final Map<String, Archive> library;

  private final Image image;

  /** Null unless the library has stops. */
  private final @Nullable Path libraryFolder;

  private final Map<String, SourceFile> sources = new HashMap<>();
  private final Map<String, Path> realPaths = new HashMap<>();

  /** They include the instances of the library's generic code that the program has. */
  private final Set<String> symbols = new LinkedHashSet<>();

  private boolean hasReadLibrary;

  Catalogue(Executable program, Image image) {
    this.image = image;
    library = program.library().debuggable();
    GoInstallation go = program.library().go();
    libraryFolder = go == null ? null : real(go.root().toPath().resolve("src"));
    for (CompiledPackage part : program.parts()) {
      DebugUnit unit = (DebugUnit) part.code();
      units.add(unit);
      part.source().texts().forEach(text -> sources.put(text.name(), text));
      symbols.addAll(unit.debuggedFunctions());
    }
    functions = symbols.stream().map(image::function).filter(Call::isOfProgram).toList();
  }

  /** Null if it is a file of gmpgo's own, or has gone. */
  synchronized @Nullable SourceFile source(String file) {
    if (!sources.containsKey(file) && isOfLibrary(Path.of(file))) {
      try {
        sources.put(file, SourceFiles.read(new File(file)));
      } catch (CompileException gone) {
        return null;
      }
    }
    return sources.get(file);
  }

  /** The file of the library whose path ends so, from its package's on; null if there is none. */
  @Nullable Path libraryFile(String end) {
    Path file = libraryFolder == null ? null : libraryFolder.resolve(end);
    return file != null && file.toFile().isFile() ? file : null;
  }

  synchronized List<Function> inFile(Path file) {
    Path wanted = real(file);
    List<Function> candidates = functions;
    if (libraryFolder != null && isOfLibrary(wanted)) {
      Path folder = libraryFolder.relativize(wanted).getParent();
      String prefix = String.valueOf(folder).replace(File.separatorChar, '/') + ".";
      candidates = ofLibrary(symbol -> symbol.startsWith(prefix));
    }
    return candidates.stream()
        .filter(
            function ->
                realPaths
                    .computeIfAbsent(Call.fileOf(function), name -> real(Path.of(name)))
                    .equals(wanted))
        .toList();
  }

  /** The library's functions, of those whose symbols pass a test. */
  synchronized List<Function> ofLibrary(Predicate<String> isWanted) {
    if (!hasReadLibrary) {
      hasReadLibrary = true;
      library.values().forEach(archive -> symbols.addAll(archive.debuggedFunctions()));
    }
    return symbols.stream()
        .filter(isWanted)
        .map(image::function)
        .filter(function -> function.debugTable != null && !Call.isOfProgram(function))
        .toList();
  }

  private boolean isOfLibrary(Path file) {
    return libraryFolder != null && file.isAbsolute() && real(file).startsWith(libraryFolder);
  }

  private static Path real(Path file) {
    try {
      return file.toRealPath();
    } catch (IOException gone) {
      return file.toAbsolutePath().normalize();
    }
  }
}
