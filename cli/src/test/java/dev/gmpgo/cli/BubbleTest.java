package dev.gmpgo.cli;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.io.ByteArrayOutputStream;
import java.io.InputStream;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** How a bubble of testing/synctest fails. What it does otherwise is in bubbles.txt. */
final class BubbleTest {
  private static final String CRASH = "src/test/go/tested/crash";

  @Test
  void aDeadlockShowsTheGoroutinesOfTheBubble() {
    assertPrints(" [sleep (durable), synctest bubble 1]:\n", "test", "-run=Leak", CRASH);
  }

  @ParameterizedTest
  @CsvSource({
    "send, send on synctest channel from outside bubble",
    "receive, receive on synctest channel from outside bubble",
    "close, close of synctest channel from outside bubble",
    "select, select on synctest channel from outside bubble",
    "stop, stop of synctest timer from outside bubble",
    "reset, reset of synctest timer from outside bubble",
    "done, sync: WaitGroup.Add called from inside and outside synctest bubble",
    "second, sync: WaitGroup.Add called from multiple synctest bubbles",
    "signal, semaphore wake of synctest goroutine from outside bubble",
  })
  void useFromOutsideIsFatal(String subtest, String error) {
    assertPrints("fatal error: " + error, "test", "-run=Outsider/" + subtest, CRASH);
  }

  @ParameterizedTest
  @CsvSource({"SleepOrdersNothing, true", "TimerOrdersOnlyItsSetter, true", "Ordered, false"})
  void theClockOrdersWhatGoSaysItDoes(String test, boolean races) {
    String output = gmpgo("test", "-race", "-v", "-run=" + test, "src/test/go/bubbles/race");
    assertEquals(races, output.contains("DATA RACE"), output);
    assertEquals(!races, output.contains("--- PASS"), output);
  }

  /** The token is one that version 0.1.0 made. */
  @Test
  void aStoredTokenStillReplays() {
    String token = "--replay=v1.qtKDeQCeoFTAmgwAWAC4SA";
    assertPrints("lost an update", "explore", token, "src/test/go/bubbles/token");
  }

  private static void assertPrints(String text, String... args) {
    String output = gmpgo(args);
    assertTrue(output.contains(text), output);
  }

  private static String gmpgo(String... args) {
    ByteArrayOutputStream output = new ByteArrayOutputStream();
    Map<String, String> environment = Map.of("GOMAXPROCS", "2");
    Main.run(
        List.of(args),
        new Console(InputStream.nullInputStream(), output, output, environment, false));
    return output.toString(UTF_8);
  }
}
