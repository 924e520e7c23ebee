package dev.gmpgo.inspect.explore;

import java.util.List;
import org.jspecify.annotations.Nullable;

/** A report for a person. */
public final class TextReport {
  private static final int MOST_SWITCHES_TOLD = 20;
  private static final String INDENT = "  ";

  private TextReport() {}

  /**
   * A finding of a search.
   *
   * @param pkg empty unless several packages are being explored
   * @param rest what must follow the token on a command line
   * @param debugRest likewise for the debugger; null if that cannot make the same run
   * @param showsIds whether to give its lines for a file of known findings
   */
  public static String of(
      Report.Entry entry, String pkg, String rest, @Nullable String debugRest, boolean showsIds) {
    StringBuilder text = new StringBuilder();
    describe(entry, pkg, text);
    if (showsIds) {
      text.append(INDENT + "To list it as known:\n");
      entry.finding().ids().forEach(id -> text.append(INDENT + INDENT + id + "\n"));
      text.append('\n');
    }
    text.append(INDENT + "Seen in " + count(entry.times(), "schedule"));
    text.append(", first in number " + entry.firstSchedule() + ". ");
    text.append(
        switch (entry.check()) {
          case CAME_BACK -> "To see it again:\n";
          case STAYED_AWAY -> "It did not come back, so it depends on something outside. To try:\n";
          case NOT_TRIED -> "There was no time to explain it. To have that done:\n";
        });
    text.append(INDENT + INDENT + "gmpgo explore --replay " + entry.token() + " " + rest);
    if (debugRest != null) {
      text.append("\n" + INDENT + INDENT + "gmpgo debug --replay " + entry.token());
      text.append(" --at " + entry.finding().kind().word() + " " + debugRest);
    }
    return text.append("\n\n").toString();
  }

  /** A line for a test that had something to explore; the summary counts the others. */
  public static String of(Reach reach, String pkg) {
    boolean isTold =
        switch (reach.end()) {
          case NO_CHOICE, NOT_EXPLORED -> false;
          default -> !reach.test().isEmpty() && reach.schedules() > 0;
        };
    return isTold ? name(reach.test(), pkg) + ": " + extent(reach) + "\n" : "";
  }

  private static String extent(Reach reach) {
    String bound =
        reach.bound() < 0
            ? ""
            : "; not all, but all with up to "
                + reach.bound()
                + " forced "
                + (reach.bound() == 1 ? "switch" : "switches");
    return (reach.end() == Reach.End.ALL ? "all " : "")
        + count(reach.schedules(), "schedule")
        + (reach.end().remark.isEmpty() ? "" : "; " + reach.end().remark)
        + (reach.isCoarse() ? "; only coarse runs got to its end" : "")
        + bound;
  }

  public static String of(Gap gap, String pkg) {
    String name = name(gap.test(), pkg);
    StringBuilder text = new StringBuilder("not explored: ");
    text.append(name.isEmpty() ? "the program" : name).append(" " + gap.reason() + "\n");
    if (gap.place() != null) {
      text.append(INDENT + "at " + gap.place().quote() + "\n");
    }
    String advice = gap.cause().advice;
    return text.append(advice.isEmpty() ? "\n" : INDENT + advice + "\n\n").toString();
  }

  /** The last lines of a search. */
  public static String summary(Survey survey) {
    int found = survey.findings();
    StringBuilder text = new StringBuilder();
    int assumptions = survey.sum(report -> report.assumptions().size());
    if (assumptions > 0) {
      text.append(count(assumptions, "assumption") + " about timing left out: ");
      text.append("each fails only if a timer fires while others can run (--timing shows them)\n");
    }
    text.append(survey.interrupted() ? "interrupted: " : "");
    text.append(survey.gaps() > 0 ? survey.gaps() + " not explored; otherwise " : "");
    text.append(found == 0 ? "nothing" : count(found, "finding"));
    List<Reach> reaches = survey.reaches();
    boolean isProgram =
        reaches.size() == 1 && reaches.get(0).test().isEmpty() && survey.gaps() == 0;
    text.append(" in ");
    text.append(
        isProgram ? extent(reaches.get(0)) : count(survey.sum(Report::schedules), "schedule"));
    if (survey.reports().size() > 1) {
      text.append(" of ").append(count(survey.reports().size(), "package"));
    }
    int cutOff = survey.sum(Report::cutOff);
    if (cutOff > 0) {
      text.append(" (" + cutOff + " cut off)");
    }
    long settled = reaches.stream().filter(reach -> reach.end() == Reach.End.NO_CHOICE).count();
    if (settled > 0 && !isProgram) {
      text.append("; " + count((int) settled, "test") + " had no choice to make");
    }
    if (survey.sum(Report::known) > 0) {
      text.append("; left out " + count(survey.sum(Report::known), "known finding"));
    }
    if (survey.untested() > 0) {
      text.append("; left out " + count(survey.untested(), "package") + " without tests");
    }
    return text.append('\n').toString();
  }

  public static String ofReplay(Report report) {
    StringBuilder text = new StringBuilder();
    for (Report.Entry entry : report.entries()) {
      describe(entry, "", text);
    }
    for (Gap gap : report.gaps()) {
      text.append(of(gap, ""));
    }
    return text.length() > 0
        ? text.substring(0, text.length() - 1)
        : "nothing in this schedule: are the arguments, environment, files and library as they were?\n";
  }

  private static String name(String test, String pkg) {
    return test.isEmpty() || pkg.isEmpty() ? test + pkg : test + " of " + pkg;
  }

  private static void describe(Report.Entry entry, String pkg, StringBuilder text) {
    Finding finding = entry.finding();
    String name = name(finding.kind() == Finding.Kind.TEST ? "" : entry.test(), pkg);
    text.append(finding.kind().word()).append(name.isEmpty() ? "" : " in " + name);
    text.append(": ").append(finding.summary()).append("\n\n");
    if (!finding.explanation().isEmpty()) {
      indent(finding.explanation(), INDENT, INDENT, text);
      text.append('\n');
    }
    if (entry.isPlain() || entry.check() == Report.Check.NOT_TRIED) {
      Place place = finding.place();
      text.append(
          entry.isPlain()
              ? INDENT + "It is plainly failing: it failed under every schedule.\n\n"
              : place == null ? "" : INDENT + "at " + place.quote() + "\n\n");
      return;
    }
    int switches = entry.story().size();
    text.append(INDENT + "It takes ");
    text.append(switches == 0 ? "no" : switches).append(" forced switch");
    text.append(switches == 0 ? ".\n" : switches == 1 ? ":\n" : "es:\n");
    for (int i = 0; i < Math.min(switches, MOST_SWITCHES_TOLD); i++) {
      String number = INDENT + INDENT + (i + 1) + ". ";
      indent(entry.story().get(i), number, " ".repeat(number.length()), text);
    }
    text.append(switches > MOST_SWITCHES_TOLD ? INDENT + INDENT + "...\n\n" : "\n");
  }

  private static void indent(String lines, String first, String later, StringBuilder text) {
    String prefix = first;
    for (String line : lines.stripTrailing().split("\n", -1)) {
      text.append(line.isEmpty() ? "" : prefix).append(line).append('\n');
      prefix = later;
    }
  }

  private static String count(int count, String noun) {
    return count + " " + noun + (count == 1 ? "" : "s");
  }
}
