package dev.gmpgo.api.fuzz;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static org.junit.jupiter.api.Assertions.assertDoesNotThrow;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.nio.file.Path;
import java.util.List;
import java.util.Random;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** Gives each target its seeds with a few random slips, the same ones in every run. */
@Timeout(value = 120, threadMode = Timeout.ThreadMode.SEPARATE_THREAD)
final class ParsersTest {
  private static final List<String> EDGES =
      List.of("\0", "\377", "\n", "\r", "\"", "\\", "-", "0", "2147483648", "9223372036854775807");

  private final Random random = new Random(1);

  @ParameterizedTest
  @CsvSource({
    "source, 500",
    "edits, 500",
    "module, 1000",
    "trace, 500",
    "token, 1000",
    "format, 1000",
    "json, 1000",
    "request, 1000",
    "response, 1000"
  })
  void anyInputGivesAResultOrADiagnostic(String name, int count, @TempDir Path scratch)
      throws Exception {
    try (Target target = Target.named(name, scratch)) {
      List<String> seeds = target.seeds().stream().map(b -> new String(b, ISO_8859_1)).toList();
      int accepted = 0;
      for (int i = 0; i < count; i++) {
        String input = mutate(pick(seeds), pick(seeds));
        if (assertDoesNotThrow(() -> target.accepts(input.getBytes(ISO_8859_1)), input)) {
          accepted++;
        }
      }
      assertTrue(accepted > 0 && accepted < count, accepted + " of " + count + " were accepted");
    }
  }

  private String mutate(String seed, String donor) {
    StringBuilder text = new StringBuilder(seed);
    do {
      int at = random.nextInt(text.length() + 1);
      int from = random.nextInt(donor.length() + 1);
      String inserted =
          switch (random.nextInt(4)) {
            case 0 -> "";
            case 1 -> Character.toString(random.nextInt(256));
            case 2 -> pick(EDGES);
            default -> donor.substring(from, Math.min(donor.length(), from + random.nextInt(20)));
          };
      text.replace(at, at + random.nextInt(3), inserted);
    } while (random.nextBoolean());
    return text.toString();
  }

  private String pick(List<String> choices) {
    return choices.get(random.nextInt(choices.size()));
  }
}
