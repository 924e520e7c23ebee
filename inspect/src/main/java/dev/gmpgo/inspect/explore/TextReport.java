package dev.gmpgo.inspect.explore;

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
   */
  public static String of(Report.Entry entry, String pkg, String rest) {
    StringBuilder text = new StringBuilder();
    describe(entry, pkg, text);
    text.append(INDENT + "Seen in " + count(entry.times(), "schedule"));
    text.append(", first in number " + entry.firstSchedule() + ". ");
    text.append(
        entry.replays()
            ? "To see it again:\n"
            : "It did not come back, so it depends on something outside. To try:\n");
    text.append(INDENT + INDENT + "gmpgo explore --replay " + entry.token() + " " + rest);
    return text.append("\n\n").toString();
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

  /** The last line of a search. */
  public static String summary(Survey survey) {
    int found = survey.findings();
    StringBuilder text = new StringBuilder(survey.interrupted() ? "interrupted: " : "");
    text.append(survey.gaps() > 0 ? survey.gaps() + " not explored; otherwise " : "");
    text.append(found == 0 ? "nothing" : count(found, "finding"));
    text.append(" in ").append(count(survey.sum(Report::schedules), "schedule"));
    if (survey.reports().size() > 1) {
      text.append(" of ").append(count(survey.reports().size(), "package"));
    }
    int cutOff = survey.sum(Report::cutOff);
    if (cutOff > 0) {
      int steps = survey.reports().values().stream().mapToInt(Report::mostSteps).max().orElse(0);
      text.append(" (" + cutOff + " cut off after " + steps + " steps)");
    }
    if (survey.untested() > 0) {
      text.append("; left out " + count(survey.untested(), "package") + " without tests");
    }
    if (survey.sum(report -> report.entries().size() / Explorer.MOST_FINDINGS) > 0) {
      text.append("; a package's search stops at " + Explorer.MOST_FINDINGS + " findings");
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
        : "nothing in this schedule: are the arguments, environment and files as they were?\n";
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
