package dev.gmpgo.cli;

import dev.gmpgo.engine.Engine;
import dev.gmpgo.engine.Executable;
import dev.gmpgo.engine.Targets;
import dev.gmpgo.engine.load.CompileException;
import dev.gmpgo.inspect.explore.Audience;
import dev.gmpgo.inspect.explore.Explorer;
import dev.gmpgo.inspect.explore.JsonReport;
import dev.gmpgo.inspect.explore.Report;
import dev.gmpgo.inspect.explore.Target;
import dev.gmpgo.inspect.explore.TextReport;
import dev.gmpgo.inspect.explore.Token;
import dev.gmpgo.inspect.trace.Header;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.StringJoiner;
import java.util.regex.Pattern;
import java.util.regex.PatternSyntaxException;

/** One search or replay of the program that a command line names. */
final class Exploration {
  private static final int REFUSED = 1;
  private static final int FOUND = 3;
  private static final String CLEAR_LINE = "\r\033[K";

  private final Flags flags;
  private final Console console;
  private final Invocation invocation;

  Exploration(Flags flags, Console console) {
    this.flags = flags;
    this.console = console;
    this.invocation = Invocation.of(flags.words());
  }

  int search(Explorer.Effort effort, int jobs) throws CompileException {
    Target target = compile();
    List<Integer> cases = chosenCases(target);
    Report report;
    try (Explorer explorer = new Explorer(target, jobs)) {
      report = explorer.explore(cases, effort, new ProgressLine(effort.schedules()));
    } finally {
      console.error(console.errIsTerminal() ? CLEAR_LINE : "");
    }
    console.print(
        flags.has("--json") ? JsonReport.of(report) : TextReport.ofSearch(report, words()));
    return status(report);
  }

  int replay(String word) throws CompileException {
    try {
      Token token = Token.parse(word);
      Target target = compile();
      token.requireFor(target);
      return replay(token, target);
    } catch (Token.RefusedException e) {
      console.error("gmpgo explore: " + e.getMessage() + "\n");
      return REFUSED;
    }
  }

  private int replay(Token token, Target target) {
    boolean json = flags.has("--json");
    Console shown =
        json ? console.withStreams(console.in(), console.err(), console.err()) : console;
    Tracing tracing = Tracing.of(flags, shown);
    if (tracing != null) {
      Header header = new Header(invocation.osArgs().get(0), /* hasPs= */ false, token.seed());
      shown = tracing.start(header, target.sources());
    }
    Report report;
    try (Explorer explorer = new Explorer(target, 1)) {
      Audience audience =
          new Audience(shown.out(), shown.err(), tracing == null ? null : tracing.recorder());
      report = explorer.replay(token, audience);
    }
    int status = tracing == null ? status(report) : tracing.finish(status(report));
    console.print(json ? JsonReport.of(report) : TextReport.ofReplay(report));
    return status;
  }

  private static int status(Report report) {
    return report.entries().isEmpty() ? 0 : FOUND;
  }

  private Target compile() throws CompileException {
    List<Path> paths = invocation.targets();
    if (!hasTests(paths)) {
      Executable program = new Engine().compile(paths).requireMain();
      return Targets.ofProgram(
          program, invocation.osArgs(), console.environment(), Console.workingDirectory());
    }
    return Targets.ofTests(
        new Engine().compileTests(paths), invocation.arguments(), console.environment());
  }

  private static boolean hasTests(List<Path> paths) {
    for (Path path : paths) {
      String[] listed = path.toFile().list();
      for (String name : listed != null ? listed : new String[] {path.toString()}) {
        if (name.endsWith("_test.go")) {
          return true;
        }
      }
    }
    return false;
  }

  private List<Integer> chosenCases(Target target) {
    List<Integer> cases = new ArrayList<>();
    try {
      Pattern wanted = flags.has("--run") ? Pattern.compile(flags.value("--run")) : null;
      for (int i = 0; i < target.cases().size(); i++) {
        if (wanted == null || wanted.matcher(target.cases().get(i).test()).find()) {
          cases.add(i);
        }
      }
    } catch (PatternSyntaxException e) {
      throw flags.misuse("--run needs a regular expression: " + e.getDescription());
    }
    if (cases.isEmpty()) {
      throw flags.misuse(flags.has("--run") ? "no test matches --run" : "the package has no tests");
    }
    return cases;
  }

  /** The program and its arguments, as a shell would need them. */
  private String words() {
    StringJoiner line = new StringJoiner(" ");
    for (String word : flags.words()) {
      boolean plain = !word.isEmpty();
      for (int i = 0; i < word.length(); i++) {
        char c = word.charAt(i);
        plain &= Character.isLetterOrDigit(c) || "_-+=.,/:@".indexOf(c) >= 0;
      }
      line.add(plain ? word : "'" + word.replace("'", "'\\''") + "'");
    }
    return line.toString();
  }

  private final class ProgressLine implements Explorer.Progress {
    private final int wanted;

    ProgressLine(int wanted) {
      this.wanted = wanted;
    }

    @Override
    public void update(String test, int schedules, int findings) {
      if (console.errIsTerminal()) {
        String counts = schedules + " of " + wanted + " schedules, " + findings + " found";
        console.error(CLEAR_LINE + (test.isEmpty() ? "" : test + ": ") + counts);
      }
    }
  }
}
