package dev.gmpgo.engine.golden;

import static org.junit.jupiter.api.DynamicTest.dynamicTest;

import dev.gmpgo.engine.Engine;
import dev.gmpgo.vm.link.Tier;
import java.nio.file.Path;
import java.util.stream.Stream;
import org.junit.jupiter.api.Assertions;
import org.junit.jupiter.api.DynamicTest;
import org.junit.jupiter.api.TestFactory;

/** Runs every case under src/test/go, or under the path that -Dgolden gives, in both tiers. */
final class GoldenTest {
  private static final Path CASES = Path.of("src/test/go");

  private final Engine engine = new Engine();

  @TestFactory
  Stream<DynamicTest> interpreted() {
    return tests(Tier.INTERP);
  }

  @TestFactory
  Stream<DynamicTest> translated() {
    return tests(Tier.JVM);
  }

  private Stream<DynamicTest> tests(Tier tier) {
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
