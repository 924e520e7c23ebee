package dev.gmpgo.engine.debug.value;

import dev.gmpgo.vm.type.Type;
import java.time.Instant;
import java.time.format.DateTimeFormatter;
import org.jspecify.annotations.Nullable;

/** Reads a {@code time.Time} of either library. */
final class Instants {
  private static final long SECONDS_FROM_YEAR_1_TO_1970 = 62_135_596_800L;
  private static final long SECONDS_FROM_1885_TO_1970 = 2_682_288_000L;
  private static final long NANOS_PER_SECOND = 1_000_000_000;

  /** In Go's clock readings, the seconds lie between the top bit and these of the nanosecond. */
  private static final int NANOSECOND_BITS = 30;

  private Instants() {}

  static boolean isTime(Type type) {
    return type.pkgPath().equals("time") && type.name().equals("Time");
  }

  /** To the second, in UTC, with the monotonic clock if it has that; null if too far off. */
  static @Nullable String of(Value time) {
    long wall = time.field(0).word();
    long ext = time.field(1).word();
    long reading = wall & Long.MAX_VALUE;
    long seconds =
        wall >= 0
            ? ext - SECONDS_FROM_YEAR_1_TO_1970
            : isOfGo(time.type())
                ? (reading >>> NANOSECOND_BITS) - SECONDS_FROM_1885_TO_1970
                : reading / NANOS_PER_SECOND;
    if (seconds < Instant.MIN.getEpochSecond() || seconds > Instant.MAX.getEpochSecond()) {
      return null;
    }
    String text = DateTimeFormatter.ISO_INSTANT.format(Instant.ofEpochSecond(seconds));
    return wall >= 0 ? text : text + (ext < 0 ? ", " : ", +") + ext;
  }

  /** The built-in library counts a reading in nanoseconds, and its Location has rules. */
  private static boolean isOfGo(Type time) {
    return time.fields().get(2).type().elem().fields().stream()
        .noneMatch(field -> field.name().equals("rules"));
  }
}
