package dev.gmpgo.cli.play;

import dev.gmpgo.engine.Executable;
import dev.gmpgo.engine.Targets;
import dev.gmpgo.inspect.explore.Allowance;
import dev.gmpgo.inspect.explore.Audience;
import dev.gmpgo.inspect.explore.Effects;
import dev.gmpgo.inspect.explore.Explorer;
import dev.gmpgo.inspect.explore.Finding;
import dev.gmpgo.inspect.explore.Gap;
import dev.gmpgo.inspect.explore.Place;
import dev.gmpgo.inspect.explore.Reach;
import dev.gmpgo.inspect.explore.Report;
import dev.gmpgo.inspect.explore.Survey;
import dev.gmpgo.inspect.explore.Target;
import dev.gmpgo.inspect.explore.TextReport;
import dev.gmpgo.inspect.explore.Token;
import dev.gmpgo.inspect.trace.Header;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.concurrent.CompletableFuture;

/** All that the playground asks of the explorer: to search a sealed program, and to replay. */
final class Search implements Explorer.Progress {
  private static final int SCHEDULES = 200;
  private static final int STEPS = 100_000;

  /** What {@code gmpgo explore} exits with when it has found something. */
  private static final int FOUND = 3;

  private final String name;
  private final Target target;
  private final CompletableFuture<String> halt;

  Search(Executable program, String name, CompletableFuture<String> halt) {
    this.halt = halt;
    this.name = name;
    target = Targets.ofProgram(program, List.of(name), Map.of(), Path.of("/")).sealed();
  }

  Map<String, ?> explore(long seed) {
    Explorer.Effort effort =
        new Explorer.Effort(
            SCHEDULES,
            seed,
            STEPS,
            /* stepsMayGrow= */ false,
            Jobs.TIME,
            /* isExhaustive= */ false,
            /* showsTiming= */ false,
            Set.of());
    Report report;
    try (Explorer explorer = new Explorer(target, Effects.NONE, 1, effort, this)) {
      var unused = halt.thenRun(explorer::stop);
      report = explorer.explore(List.of(0), Allowance.of(Jobs.TIME));
    }
    StringBuilder message = new StringBuilder(halt.isDone() ? "Stopped, having found " : "Found ");
    message.append(TextReport.summary(new Survey(Map.of("", report), 0, false)));
    report.gaps().forEach(gap -> message.append("The program " + gap.reason() + ".\n"));
    return Map.of(
        "message",
        message.toString().strip(),
        "findings",
        report.entries().stream().map(Search::describe).toList());
  }

  private static Map<String, ?> describe(Report.Entry entry) {
    Finding finding = entry.finding();
    int line =
        finding.roots().stream()
            .filter(Place::inProgram)
            .mapToInt(Place::line)
            .findFirst()
            .orElse(0);
    String text = finding.kind().word() + ": " + finding.summary();
    return Map.of("text", text, "line", line, "token", entry.token().toString());
  }

  Map<String, ?> replay(String word) throws IOException {
    Token token;
    try {
      token = Token.parse(word).fittedTo(target);
    } catch (Token.RefusedException e) {
      return Map.of("message", String.valueOf(e.getMessage()));
    }
    Recording recording =
        new Recording(new Header(name, /* hasPs= */ false, token.seed()), target.sources(), halt);
    Audience audience =
        new Audience(
            recording.stream("stdout"), recording.stream("stderr"), recording.recorder, null);
    Report report = Explorer.replay(target, Effects.NONE, token, audience);
    List<Report.Entry> found = report.entries();
    if (found.isEmpty()) {
      return recording.reply("This schedule shows nothing.", 0);
    }
    // Only the last finding can be what has ended the run.
    String cause = found.get(found.size() - 1).finding().kind().word();
    recording.recorder.failed(cause, TextReport.ofReplay(report));
    return recording.reply("Replayed the " + cause + ".", FOUND);
  }

  // The report has all of these.

  @Override
  public void update(String test, int schedules) {}

  @Override
  public void found(Report.Entry entry) {}

  @Override
  public void assumed(Report.Entry entry) {}

  @Override
  public void missed(Gap gap) {}

  @Override
  public void reached(Reach reach) {}
}
