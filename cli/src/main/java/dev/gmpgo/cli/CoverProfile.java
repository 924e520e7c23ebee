package dev.gmpgo.cli;

import static java.nio.file.StandardOpenOption.APPEND;

import dev.gmpgo.engine.load.CompileException;
import dev.gmpgo.engine.testing.Coverage;
import java.io.FileOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** The file of -coverprofile, to which each package adds its blocks. */
final class CoverProfile {
  private final @Nullable Path file;

  /** Begins the file at once, so that a bad name is refused before any test runs. */
  CoverProfile(TestLine line, Coverage.@Nullable Mode mode) throws CompileException {
    if (mode == null || !line.has(TestFlag.COVERPROFILE)) {
      file = null;
      return;
    }
    file = Path.of(line.value(TestFlag.OUTPUTDIR)).resolve(line.value(TestFlag.COVERPROFILE));
    try (OutputStream out = new FileOutputStream(file.toFile())) {
      out.write(("mode: " + mode.word() + "\n").getBytes(StandardCharsets.UTF_8));
    } catch (IOException e) {
      throw new CompileException("cannot write the coverage profile: " + e.getMessage());
    }
  }

  boolean isWanted() {
    return file != null;
  }

  synchronized void add(List<String> blocks) throws IOException {
    if (file != null) {
      Files.write(file, blocks, APPEND);
    }
  }
}
