package dev.gmpgo.engine;

import dev.gmpgo.grammar.tree.GoFile;
import dev.gmpgo.grammar.tree.SourceFile;
import dev.gmpgo.inspect.trace.Sources;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** The files of an executable outside the library, named from the folder of its root package. */
public final class ProgramSources implements Sources {
  private final Map<String, SourceFile> files = new HashMap<>();
  private final Path folder;

  public ProgramSources(Executable program) {
    for (Executable.Part part : program.parts()) {
      for (GoFile file : part.source().files()) {
        files.put(file.source().name(), file.source());
      }
    }
    folder = absolute(program.root().source().files().get(0).source().name()).resolveSibling("");
  }

  @Override
  public @Nullable String shortName(String file) {
    return files.containsKey(file) ? folder.relativize(absolute(file)).toString() : null;
  }

  @Override
  public String line(String file, int line) {
    SourceFile source = files.get(file);
    return source == null || line < 1 ? "" : source.lineText(line);
  }

  private static Path absolute(String file) {
    return Path.of(file).toAbsolutePath().normalize();
  }
}
