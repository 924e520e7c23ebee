package dev.gmpgo.stdlib.os;

import dev.gmpgo.vm.machine.Config.Resource;
import dev.gmpgo.vm.machine.Context;
import dev.gmpgo.vm.natives.Untouched;
import dev.gmpgo.vm.value.Slice;
import dev.gmpgo.vm.value.Str;
import java.io.File;
import java.io.FileInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.time.Instant;
import java.time.ZoneId;
import java.time.zone.ZoneOffsetTransition;
import java.time.zone.ZoneRules;
import java.util.zip.ZipEntry;
import java.util.zip.ZipFile;
import org.jspecify.annotations.Nullable;

/**
 * The two sources of package time's zones: files of the tz database, and the JDK's copy of it, for
 * which a handle is a ZoneId.
 */
@Untouched
public final class ZoneNatives {
  /** About a million years. Beyond it java.time overflows, and nothing changes any more. */
  private static final long FARTHEST_SECONDS = 1L << 45;

  /** Go's limit on a file. */
  private static final int MOST_BYTES = 10 << 20;

  private ZoneNatives() {}

  /**
   * Not through the C library, which would cost a program that prints the time the start of JNA.
   */
  public static @Nullable Str readZoneFile(
      Context context, @Nullable Str source, @Nullable Str name) {
    context.setWord(1, Errno.ENOENT);
    if (!context.machine.config().reaches(Resource.FILES)) {
      return null;
    }
    String place = Str.text(source);
    File file = place.isEmpty() ? new File(Str.text(name)) : new File(place, Str.text(name));
    try {
      Str contents = null;
      if (place.endsWith(".zip")) {
        try (ZipFile zip = new ZipFile(place)) {
          ZipEntry entry = zip.getEntry(Str.text(name));
          contents = entry == null ? null : read(zip.getInputStream(entry));
        }
      } else if (file.isFile()) {
        contents = read(new FileInputStream(file));
      }
      context.setWord(1, contents != null ? 0 : file.isDirectory() ? Errno.EISDIR : Errno.ENOENT);
      return contents;
    } catch (IOException e) {
      return null;
    }
  }

  private static Str read(InputStream stream) throws IOException {
    try (stream) {
      return new Str(stream.readNBytes(MOST_BYTES));
    }
  }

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

  /** The JDK's copy of a zone, as a file of the tz database. */
  public static @Nullable Slice zoneFile(@Nullable Str name) {
    return findZone(name) instanceof ZoneId zone ? Slice.of(ZoneFile.of(zone)) : null;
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
