package dev.gmpgo.cli.debug;

import dev.gmpgo.engine.debug.Breakpoint;
import dev.gmpgo.engine.debug.Debugger;
import dev.gmpgo.engine.debug.View;
import dev.gmpgo.engine.debug.Watch;
import dev.gmpgo.engine.debug.value.Call;
import dev.gmpgo.engine.debug.value.Row;
import dev.gmpgo.grammar.tree.SourceFile;
import java.nio.file.Path;
import java.util.List;

/** The text of what the commands show. */
final class Listings {
  private static final int LINES_AROUND = 3;

  /** Of a deep stack, so many calls from the top. */
  private static final int MOST_CALLS = 50;

  private final Debugger debugger;
  private final Path here = Path.of("").toAbsolutePath();

  Listings(Debugger debugger) {
    this.debugger = debugger;
  }

  String position(String file, int line) {
    Path path = Path.of(file);
    return (path.startsWith(here) ? "./" + here.relativize(path) : file) + ":" + line;
  }

  String place(Call call) {
    return call.name() + "() " + position(call.file(), call.line());
  }

  String source(Call call) {
    SourceFile file = debugger.source(call.file());
    if (file == null) {
      return "";
    }
    StringBuilder text = new StringBuilder();
    int last = Math.min(call.line() + LINES_AROUND, file.line(Math.max(0, file.length() - 1)));
    for (int line = Math.max(1, call.line() - LINES_AROUND); line <= last; line++) {
      String row =
          String.format("%2s%5d:\t%s", line == call.line() ? "=>" : "", line, file.lineText(line));
      text.append(row.stripTrailing()).append('\n');
    }
    return text.toString();
  }

  String stack(List<Call> calls, int chosen) {
    StringBuilder text = new StringBuilder();
    for (int i = 0; i < Math.min(calls.size(), chosen + MOST_CALLS); i++) {
      text.append(i == chosen ? "* " : "  ")
          .append(i)
          .append("  ")
          .append(place(calls.get(i)))
          .append('\n');
    }
    int left = calls.size() - chosen - MOST_CALLS;
    return text + (left > 0 ? "  and " + left + " more\n" : "");
  }

  String goroutines(List<View.Task> tasks, long chosen) {
    StringBuilder text = new StringBuilder();
    for (View.Task task : tasks) {
      text.append(task.id() == chosen ? "* " : "  ").append("Goroutine ").append(task.id());
      text.append(" [").append(task.state()).append("] ").append(place(task.call())).append('\n');
    }
    return text.toString();
  }

  String breakpoint(Breakpoint breakpoint) {
    Breakpoint.Terms terms = breakpoint.terms();
    return "Breakpoint "
        + breakpoint.id
        + " at "
        + place(breakpoint.place())
        + (terms.condition().isEmpty() ? "" : " if " + terms.condition())
        + (terms.hitCondition().isEmpty() ? "" : ", hits " + terms.hitCondition())
        + (terms.logMessage().isEmpty() ? "" : ", prints " + terms.logMessage())
        + "\n";
  }

  static String watch(Watch watch) {
    return "Watch " + watch.id + " on " + watch.text + "\n";
  }

  static String rows(List<Row> rows, String indent) {
    StringBuilder text = new StringBuilder();
    rows.forEach(
        row ->
            text.append(indent).append(row.name()).append(" = ").append(row.text()).append('\n'));
    return rows.isEmpty() ? "(none)\n" : text.toString();
  }

  /** With the parts that only the debugger knows, such as who waits on a channel. */
  static String value(Row row) {
    List<Row> parts = row.namedParts();
    boolean hasNotes = parts.stream().anyMatch(part -> part.type().isEmpty());
    return row.text() + "\n" + (hasNotes ? rows(parts, "  ") : "");
  }
}
