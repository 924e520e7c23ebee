package dev.gmpgo.inspect.explore;

/** A report for a person. */
public final class TextReport {
  private static final int MOST_SWITCHES_TOLD = 20;
  private static final String INDENT = "  ";

  private TextReport() {}

  /** {@code program} is the words that name it on a command line. */
  public static String ofSearch(Report report, String program) {
    StringBuilder text = new StringBuilder();
    for (Report.Entry entry : report.entries()) {
      describe(entry, text);
      text.append(INDENT + "Seen in " + count(entry.times(), "schedule"));
      text.append(", first in number " + entry.firstSchedule() + ". ");
      text.append(
          entry.replays()
              ? "To see it again:\n"
              : "It did not come back, so it depends on something outside. To try:\n");
      text.append(INDENT + INDENT + "gmpgo explore --replay " + entry.token() + " " + program);
      text.append("\n\n");
    }
    int found = report.entries().size();
    text.append(found == 0 ? "nothing" : count(found, "finding"));
    text.append(" in ").append(count(report.schedules(), "schedule"));
    if (report.cutOff() > 0) {
      text.append(" (" + report.cutOff() + " cut off after " + report.mostSteps() + " steps)");
    }
    return text.append(found == Explorer.MOST_FINDINGS ? "; stopped at that many\n" : "\n")
        .toString();
  }

  public static String ofReplay(Report report) {
    StringBuilder text = new StringBuilder();
    for (Report.Entry entry : report.entries()) {
      describe(entry, text);
    }
    return text.length() > 0
        ? text.substring(0, text.length() - 1)
        : "nothing in this schedule: are the arguments, environment and files as they were?\n";
  }

  private static void describe(Report.Entry entry, StringBuilder text) {
    Finding finding = entry.finding();
    boolean namesTest = !entry.test().isEmpty() && finding.kind() != Finding.Kind.TEST;
    text.append(finding.kind().word()).append(namesTest ? " in " + entry.test() : "");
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
