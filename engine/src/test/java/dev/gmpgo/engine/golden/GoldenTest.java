package dev.gmpgo.engine.golden;

import static org.junit.jupiter.api.DynamicTest.dynamicTest;

import dev.gmpgo.engine.Engine;
import dev.gmpgo.engine.load.BuildSettings;
import dev.gmpgo.vm.link.Tier;
import java.io.OutputStream;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.junit.jupiter.api.Assertions;
import org.junit.jupiter.api.DynamicTest;
import org.junit.jupiter.api.TestFactory;
import org.junit.jupiter.api.io.TempDir;

/** Runs every case under src/test/go, or under the path that -Dgolden gives, in both tiers. */
final class GoldenTest {
  private static final Path CASES = Path.of("src/test/go");

  @TempDir static Path caches;

  @TestFactory
  Stream<DynamicTest> interpreted() {
    return tests(new Engine(), Tier.INTERP);
  }

  /** Cases with the same imports run on the library's classes that those before have left. */
  @TestFactory
  Stream<DynamicTest> translated() {
    Map<String, String> environment = Map.of("XDG_CACHE_HOME", caches.toString());
    BuildSettings settings =
        new BuildSettings(null, environment, List.of(), OutputStream.nullOutputStream());
    return tests(new Engine(settings), Tier.JVM);
  }

  private Stream<DynamicTest> tests(Engine engine, Tier tier) {
    GoldenRunner runner = new GoldenRunner(engine, tier);
    return GoldenCase.under(CASES.resolve(System.getProperty("golden", "")).toAbsolutePath())
        .stream()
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
