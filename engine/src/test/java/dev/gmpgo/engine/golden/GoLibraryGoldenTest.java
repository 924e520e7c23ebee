package dev.gmpgo.engine.golden;

import static org.junit.jupiter.api.DynamicTest.dynamicTest;

import dev.gmpgo.engine.Engine;
import dev.gmpgo.engine.library.InstalledGo;
import dev.gmpgo.engine.library.Libraries;
import dev.gmpgo.vm.link.Tier;
import java.nio.file.Path;
import java.util.stream.Stream;
import org.junit.jupiter.api.Assertions;
import org.junit.jupiter.api.DynamicTest;
import org.junit.jupiter.api.TestFactory;

/**
 * Runs golden cases on Go's own library: those of {@link GoldenTest}, and those under
 * src/test/go-library, which need it.
 */
final class GoLibraryGoldenTest {
  @TestFactory
  Stream<DynamicTest> thoseOfBothLibraries() {
    return tests(Path.of("src/test/go").resolve(System.getProperty("golden", "")));
  }

  @TestFactory
  Stream<DynamicTest> thoseThatNeedIt() {
    return tests(Path.of("src/test/go-library"));
  }

  private static Stream<DynamicTest> tests(Path folder) {
    Engine engine = new Engine(InstalledGo.settings(Libraries.Choice.GO));
    GoldenRunner runner = new GoldenRunner(engine, Tier.AUTO);
    return GoldenCase.under(folder.toAbsolutePath()).stream()
        .map(
            golden ->
                dynamicTest(
                    golden.path.getFileName().toString(),
                    golden.path.toUri(),
                    () ->
                        runner
                            .fault(golden)
                            .ifPresent(fault -> Assertions.fail(golden.path + ": " + fault))));
  }
}
