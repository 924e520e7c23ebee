package dev.gmpgo.stdlib.os;

import java.time.Instant;
import java.time.ZoneId;
import java.time.zone.ZoneOffsetTransition;
import java.time.zone.ZoneRules;
import java.util.Locale;
import java.util.TimeZone;

/**
 * What the tz database calls a zone's time, as Go prints it. The JDK has a name for every zone,
 * where the database has letters for a few and writes the offset for the rest, as in "+0545".
 */
final class ZoneAbbreviations {
  /** The database's abbreviations of today, each with its offset in minutes. */
  private static final String IN_USE =
      " ACDT630 ACST570 ADT-180 AEDT660 AEST600 AKDT-480 AKST-540 AST-240 AWST480 BST60 CAT120"
          + " CDT-300 CDT-240 CEST120 CET60 CST-360 CST-300 CST480 ChST600 EAT180 EDT-240 EEST180"
          + " EET120 EST-300 GMT0 HDT-540 HKT480 HST-600 IDT180 IST330 IST120 IST60 JST540 KST540"
          + " MDT-360 MSD240 MSK180 MST-420 NDT-150 NST-210 NZDT780 NZST720 PDT-420 PKT300 PST-480"
          + " PST480 SAST120 SST-660 UTC0 WAT60 WEST60 WET0 WIB420 WIT540 WITA480 ";

  private ZoneAbbreviations() {}

  static String of(ZoneId zone, Instant instant) {
    ZoneRules rules = zone.getRules();
    int seconds = rules.getOffset(instant).getTotalSeconds();
    if (seconds == 0 && rules.isFixedOffset()) { // The usual case, without loading locale data.
      String id = zone.getId();
      return id.contains("GMT") || id.contains("Greenwich") ? "GMT" : "UTC";
    }
    ZoneOffsetTransition previous = rules.previousTransition(instant.plusSeconds(1));
    if (previous == null && !rules.isFixedOffset()) {
      return "LMT";
    }
    boolean summer = rules.isDaylightSavings(instant);
    String name = TimeZone.getTimeZone(zone).getDisplayName(summer, TimeZone.SHORT, Locale.US);
    boolean isTheDatabases =
        IN_USE.contains(" " + name + seconds / 60 + " ") && !(summer && name.equals("GMT"));
    return isTheDatabases ? name : numeric(seconds / 60);
  }

  private static String numeric(int minutes) {
    int size = Math.abs(minutes);
    String digits = Integer.toString(10_000 + size / 60 * 100 + size % 60);
    return (minutes < 0 ? "-" : "+") + digits.substring(1, size % 60 == 0 ? 3 : 5);
  }
}
