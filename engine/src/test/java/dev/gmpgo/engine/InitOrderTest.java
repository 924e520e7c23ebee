package dev.gmpgo.engine;

import static org.junit.jupiter.api.Assertions.assertEquals;

import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;

final class InitOrderTest {
  @Test
  void theFirstReadyPackageByPathGoesNext() {
    assertEquals(
        List.of("b", "y", "a", "z", "main"),
        InitOrder.of(
            Map.of(
                "main",
                List.of("z", "b", "a"),
                "a",
                List.of("y"),
                "b",
                List.of("done"),
                "y",
                List.of(),
                "z",
                List.of())));
  }
}
