package dev.gmpgo.stdlib.os;

import dev.gmpgo.vm.machine.Context;
import dev.gmpgo.vm.natives.Untouched;
import dev.gmpgo.vm.value.Str;
import java.time.Instant;
import java.time.ZoneId;
import java.time.zone.ZoneOffsetTransition;
import java.time.zone.ZoneRules;
import org.jspecify.annotations.Nullable;

/** The zones of package time, from the JDK's copy of the tz database. A handle is a ZoneId. */
@Untouched
public final class ZoneNatives {
  /** About a million years. Beyond it java.time overflows, and nothing changes any more. */
  private static final long FARTHEST_SECONDS = 1L << 45;

  private ZoneNatives() {}

  public static @Nullable Object findZone(@Nullable Str name) {
    String id = Str.text(name);
    if (id.isEmpty()) {
      return ZoneId.systemDefault();
    }
    return switch (id) {
      // The database has these three, but java.time leaves them out.
      case "EST" -> ZoneId.of("America/Panama");
      case "MST" -> ZoneId.of("America/Phoenix");
      case "HST" -> ZoneId.of("Pacific/Honolulu");
      default -> ZoneId.getAvailableZoneIds().contains(id) ? ZoneId.of(id) : null;
    };
  }

  public static long zoneOffset(Object zone, long unix) {
    return rules(zone).getOffset(instant(unix)).getTotalSeconds();
  }

  public static Str zoneAbbreviation(Object zone, long unix) {
    return Str.of(ZoneAbbreviations.of((ZoneId) zone, instant(unix)));
  }

  public static boolean zoneSavesDaylight(Object zone, long unix) {
    return rules(zone).isDaylightSavings(instant(unix));
  }

  public static long zoneChanges(Context context, Object zone, long unix) {
    ZoneOffsetTransition previous = rules(zone).previousTransition(instant(unix).plusSeconds(1));
    ZoneOffsetTransition next = rules(zone).nextTransition(instant(unix));
    context.setWord(1, next == null ? Long.MAX_VALUE : next.toEpochSecond());
    return previous == null ? Long.MIN_VALUE : previous.toEpochSecond();
  }

  private static ZoneRules rules(Object zone) {
    return ((ZoneId) zone).getRules();
  }

  private static Instant instant(long unix) {
    return Instant.ofEpochSecond(Math.max(-FARTHEST_SECONDS, Math.min(unix, FARTHEST_SECONDS)));
  }
}
