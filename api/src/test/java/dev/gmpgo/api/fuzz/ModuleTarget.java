package dev.gmpgo.api.fuzz;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.junit.jupiter.api.Assertions.assertFalse;

import dev.gmpgo.engine.ErrorReport;
import dev.gmpgo.engine.library.Library;
import dev.gmpgo.engine.load.Build;
import dev.gmpgo.engine.load.BuildSettings;
import dev.gmpgo.engine.load.CompileException;
import dev.gmpgo.engine.load.PackageLoader;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;

/** A go.mod file, whose module is then loaded. */
final class ModuleTarget implements Target {
  private final Library library = new Library();
  private final Path folder;

  ModuleTarget(Path scratch) throws IOException {
    folder = Files.createDirectories(scratch.resolve("module/near")).getParent();
    Files.writeString(folder.resolve("main.go"), "package main\nimport _ \"far/away\"\n");
    Files.writeString(folder.resolve("near/go.mod"), "module far/away\n");
    Files.writeString(folder.resolve("near/away.go"), "package away\n");
  }

  @Override
  public List<byte[]> seeds() throws IOException {
    List<byte[]> seeds = new ArrayList<>(Target.files("engine/src/test/go", "go.mod"));
    for (String replace : List.of("far/away => ./near", "(\n\t\"far/away\" v1.0.0 => ./near\n)")) {
      String text = "module m // ours\ngo 1.26.0\nrequire far/away v1.0.0\nreplace " + replace;
      seeds.add(text.getBytes(UTF_8));
    }
    return seeds;
  }

  @Override
  public boolean accepts(byte[] input) throws IOException {
    Files.write(folder.resolve("go.mod"), input);
    try {
      PackageLoader.load(Build.of(List.of(folder), BuildSettings.NONE), library);
      return true;
    } catch (CompileException e) {
      assertFalse(new ErrorReport(folder).annotated(e, true).isBlank());
      return false;
    }
  }
}
