package dev.gmpgo.engine;

import static org.junit.jupiter.api.DynamicTest.dynamicTest;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.DynamicTest;
import org.junit.jupiter.api.TestFactory;
import org.junit.jupiter.api.io.TempDir;

/** Plays each {@link ModuleScript} in src/test/resources/modules. */
final class ModulesTest {
  @TestFactory
  List<DynamicTest> scripts(@TempDir Path scratch) throws IOException {
    try (Stream<Path> files = Files.list(Path.of("src/test/resources/modules"))) {
      return files
          .sorted()
          .map(
              file -> {
                String name = String.valueOf(file.getFileName());
                return dynamicTest(name, () -> new ModuleScript(scratch.resolve(name)).play(file));
              })
          .toList();
    }
  }
}
