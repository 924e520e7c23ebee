package dev.gmpgo.cli;

import dev.gmpgo.engine.Engine;
import dev.gmpgo.engine.library.Libraries;
import dev.gmpgo.engine.load.BuildSettings;
import dev.gmpgo.engine.load.CompileException;
import dev.gmpgo.inspect.explore.Audience;
import dev.gmpgo.inspect.explore.Effects;
import dev.gmpgo.inspect.explore.Explorer;
import dev.gmpgo.inspect.explore.JsonReport;
import dev.gmpgo.inspect.explore.Report;
import dev.gmpgo.inspect.explore.Survey;
import dev.gmpgo.inspect.explore.Target;
import dev.gmpgo.inspect.explore.TextReport;
import dev.gmpgo.inspect.explore.Token;
import dev.gmpgo.inspect.trace.Header;
import java.util.List;
import java.util.Map;

/** {@code gmpgo explore --replay}. */
record Replaying(Flags flags, Console console, Explorable subject, Effects effects) {
  /** Returns the exit status. */
  int replay(String word) throws CompileException {
    try {
      Token token = Token.parse(word);
      BuildSettings settings = BuildFlags.read(flags, console);
      if (flags.choice(Libraries.FLAG, Libraries.Choice.AUTO) == Libraries.Choice.AUTO) {
        Libraries.Choice made = token.needsGo() ? Libraries.Choice.GO : Libraries.Choice.BUILTIN;
        settings = settings.withFlag(Libraries.FLAG + "=" + made);
      }
      Target target = subject.compile(new Engine(settings), console.environment());
      target = new TestChoice(flags).applyTo(target);
      return replay(token.fittedTo(target), target);
    } catch (Token.RefusedException e) {
      console.error("gmpgo explore: " + e.getMessage() + "\n");
      return ExploreCommand.REFUSED;
    }
  }

  private int replay(Token token, Target target) {
    boolean json = flags.has("--json");
    Console shown =
        json ? console.withStreams(console.in(), console.err(), console.err()) : console;
    Tracing tracing = Tracing.of(flags, shown);
    if (tracing != null) {
      String program = subject.invocation().osArgs().get(0);
      shown =
          tracing.start(new Header(program, /* hasPs= */ false, token.seed()), target.sources());
    }
    Audience audience =
        new Audience(
            shown.out(),
            shown.err(),
            tracing == null ? null : tracing.recorder(),
            flags.has("--tell") ? shown::print : null);
    Report report = Explorer.replay(target, effects, token, audience);
    Survey survey = new Survey(Map.of(subject.name(), report), 0, /* interrupted= */ false);
    int status = ExploreCommand.status(survey);
    if (tracing != null) {
      List<Report.Entry> found = report.entries();
      if (status != 0) {
        // Only the last finding can be what has ended the run.
        String cause =
            found.isEmpty() ? "unexplored" : found.get(found.size() - 1).finding().kind().word();
        tracing.recorder().failed(cause, TextReport.ofReplay(report));
      }
      status = tracing.finish(status);
    }
    if (status == 0 && !token.isFor(target)) {
      console.error(
          "gmpgo explore: the token was made for other source, and shows nothing in this;"
              + " explore again to see whether the bug has gone\n");
      return ExploreCommand.REFUSED;
    }
    console.print(json ? JsonReport.of(survey) : TextReport.ofReplay(report));
    return status;
  }
}
