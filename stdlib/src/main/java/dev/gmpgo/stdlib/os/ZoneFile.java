package dev.gmpgo.stdlib.os;

import static java.nio.charset.StandardCharsets.US_ASCII;

import java.nio.ByteBuffer;
import java.time.Instant;
import java.time.ZoneId;
import java.time.ZoneOffset;
import java.time.zone.ZoneOffsetTransition;
import java.time.zone.ZoneOffsetTransitionRule;
import java.time.zone.ZoneRules;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import java.util.stream.Collectors;

/** Writes one of the JDK's time zones in the format TZif, version 2, for Go's package time. */
final class ZoneFile {
  /** Changes are listed up to here. Rules give those that follow. */
  private static final Instant LISTED_UNTIL = Instant.parse("2038-01-01T00:00:00Z");

  private static final Instant LONG_AGO = Instant.parse("1000-01-01T00:00:00Z");
  private static final int DAY_SECONDS = 86_400;

  private record Kind(int offsetSeconds, boolean savesDaylight, String name) {
    static Kind at(ZoneId zone, Instant instant) {
      ZoneRules rules = zone.getRules();
      return new Kind(
          rules.getOffset(instant).getTotalSeconds(),
          rules.isDaylightSavings(instant),
          ZoneAbbreviations.of(zone, instant));
    }

    /** As the variable TZ spells it, with the offset's sign turned round. */
    String spelt() {
      return "<" + name + ">" + clock(-offsetSeconds);
    }
  }

  private ZoneFile() {}

  static byte[] of(ZoneId zone) {
    ZoneRules rules = zone.getRules();
    List<ZoneOffsetTransition> fixed = rules.getTransitions();
    Instant last = fixed.isEmpty() ? LONG_AGO : fixed.get(fixed.size() - 1).getInstant();
    List<Instant> changes = new ArrayList<>();
    Set<Kind> met = new LinkedHashSet<>(List.of(Kind.at(zone, LONG_AGO)));
    for (ZoneOffsetTransition next = rules.nextTransition(LONG_AGO);
        next != null
            && (next.getInstant().isBefore(LISTED_UNTIL) || !next.getInstant().isAfter(last));
        next = rules.nextTransition(next.getInstant())) {
      changes.add(next.getInstant());
      met.add(Kind.at(zone, next.getInstant()));
    }
    List<Kind> kinds = List.copyOf(met);
    String names = kinds.stream().map(kind -> kind.name + "\0").collect(Collectors.joining());
    String footer = "\n" + future(zone) + "\n";
    ByteBuffer file =
        ByteBuffer.allocate(
            2 * 44 + 9 * changes.size() + 6 * kinds.size() + names.length() + footer.length());
    // The part for readers of version 1 is left empty.
    file.put("TZif2".getBytes(US_ASCII)).position(44).put("TZif2".getBytes(US_ASCII));
    file.position(44 + 32).putInt(changes.size()).putInt(kinds.size()).putInt(names.length());
    changes.forEach(change -> file.putLong(change.getEpochSecond()));
    changes.forEach(change -> file.put((byte) kinds.indexOf(Kind.at(zone, change))));
    for (Kind kind : kinds) {
      file.putInt(kind.offsetSeconds).put((byte) (kind.savesDaylight ? 1 : 0));
      file.put((byte) names.indexOf(kind.name + "\0"));
    }
    return file.put((names + footer).getBytes(US_ASCII)).array();
  }

  /** Empty for a zone that no longer changes. */
  private static String future(ZoneId zone) {
    List<ZoneOffsetTransitionRule> yearly = new ArrayList<>(zone.getRules().getTransitionRules());
    if (yearly.size() != 2) {
      return "";
    }
    yearly.sort(Comparator.comparing(ZoneOffsetTransitionRule::getOffsetAfter)); // Summer first.
    Kind summer = Kind.at(zone, yearly.get(0).createTransition(2100).getInstant());
    Kind winter = Kind.at(zone, yearly.get(1).createTransition(2100).getInstant());
    return winter.spelt() + summer.spelt() + "," + when(yearly.get(0)) + "," + when(yearly.get(1));
  }

  /** TZ can only count weeks from the first of a month, but its times may run into later days. */
  private static String when(ZoneOffsetTransitionRule rule) {
    int first = rule.getDayOfMonthIndicator();
    int daysLate = first < 0 ? 0 : (first - 1) % 7;
    ZoneOffset reckonedIn =
        switch (rule.getTimeDefinition()) {
          case UTC -> ZoneOffset.UTC;
          case STANDARD -> rule.getStandardOffset();
          case WALL -> rule.getOffsetBefore();
        };
    int seconds =
        rule.getLocalTime().toSecondOfDay()
            + (daysLate + (rule.isMidnightEndOfDay() ? 1 : 0)) * DAY_SECONDS
            + rule.getOffsetBefore().getTotalSeconds()
            - reckonedIn.getTotalSeconds();
    int week = first < 0 ? 5 : (first - 1) / 7 + 1;
    int day = rule.getDayOfWeek().minus(daysLate).getValue() % 7;
    return "M" + rule.getMonth().getValue() + "." + week + "." + day + "/" + clock(seconds);
  }

  private static String clock(int seconds) {
    int size = Math.abs(seconds);
    return (seconds < 0 ? "-" : "") + size / 3600 + ":" + size / 60 % 60 + ":" + size % 60;
  }
}
