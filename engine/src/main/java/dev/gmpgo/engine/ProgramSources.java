package dev.gmpgo.engine;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.gmpgo.engine.host.HostSystem;
import dev.gmpgo.engine.library.CompiledPackage;
import dev.gmpgo.grammar.tree.SourceFile;
import dev.gmpgo.inspect.trace.Sources;
import java.io.File;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.zip.CRC32;
import org.jspecify.annotations.Nullable;

/** The files of an executable outside the library, named from the folder of its root package. */
public final class ProgramSources implements Sources {
  private final Map<String, SourceFile> files = new LinkedHashMap<>();
  private final Path folder;

  /** Files in the module cache go by import path, which unlike their place is the same for all. */
  private final Map<String, String> downloaded = new HashMap<>();

  private final Set<String> dependencies = new HashSet<>();

  public ProgramSources(Executable program) {
    this(
        program.parts(),
        absolute(program.root().source().files().get(0).source().name()).resolveSibling(""));
  }

  ProgramSources(List<CompiledPackage> parts, Path folder) {
    this.folder = folder.toAbsolutePath().normalize();
    Path module = moduleAround(this.folder);
    for (CompiledPackage part : parts) {
      for (SourceFile text : part.source().texts()) {
        Path file = absolute(text.name());
        if (module != null
            && !this.folder.equals(file.getParent())
            && (!file.startsWith(module) || file.startsWith(module.resolve("vendor")))) {
          dependencies.add(text.name());
        }
        files.put(text.name(), text);
        if (text.name().contains("@v") && !absolute(text.name()).startsWith(this.folder)) {
          downloaded.put(text.name(), part.source().path() + "/" + new File(text.name()).getName());
        }
      }
    }
  }

  /** A check of the files' text, which is the same wherever they lie and however lines end. */
  int digest() {
    CRC32 crc = new CRC32();
    for (SourceFile file : files.values()) {
      String text = new String(file.bytes(), UTF_8);
      crc.update(text.replace("\r", "").replace("\ufeff", "").stripTrailing().getBytes(UTF_8));
    }
    return (int) crc.getValue();
  }

  @Override
  public @Nullable String shortName(String file) {
    if (downloaded.containsKey(file)) {
      return downloaded.get(file);
    }
    if (!files.containsKey(file)) {
      return null;
    }
    boolean isOnSameDrive = Objects.equals(folder.getRoot(), absolute(file).getRoot());
    return isOnSameDrive ? HostSystem.slashed(folder.relativize(absolute(file))) : file;
  }

  @Override
  public boolean isDependency(String file) {
    return dependencies.contains(file) || downloaded.containsKey(file);
  }

  @Override
  public String text(String file) {
    SourceFile source = files.get(file);
    return source == null ? "" : source.text(0, source.length());
  }

  @Override
  public String line(String file, int line) {
    SourceFile source = files.get(file);
    return source == null || line < 1 ? "" : source.lineText(line);
  }

  private static @Nullable Path moduleAround(Path folder) {
    Path at = folder;
    while (at != null && !at.resolve("go.mod").toFile().isFile()) {
      at = at.getParent();
    }
    return at;
  }

  private static Path absolute(String file) {
    return Path.of(file).toAbsolutePath().normalize();
  }
}
