package dev.gmpgo.cli;

import static dev.gmpgo.cli.CommandLineTest.gmpgo;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.util.List;
import org.junit.jupiter.api.Test;

/** {@code explore --exhaustive} claims no more than it has covered. */
final class ExploreExhaustiveTest {
  @Test
  void theEnvironmentAndTheClockAreShared() {
    String out = explore("Environment|Clock");
    for (String test : List.of("TestEnvironment", "TestClock")) {
      assertTrue(out.contains("test: " + test + " fails") && out.contains(test + ": all "), out);
    }
  }

  @Test
  void whatItCannotCoverIsGivenNoBound() {
    String out = explore("Census|Crowd");
    assertTrue(out.contains("TestCensus: ") && out.contains("TestCrowd: 100 schedules\n"), out);
    assertFalse(out.contains("all"), out);
  }

  private static String explore(String tests) {
    return gmpgo(
            "explore",
            "--exhaustive",
            "--library=builtin",
            "--schedules=100",
            "--time=10m",
            "-run=" + tests,
            "src/test/go/exhausted")
        .out();
  }
}
