package dev.gmpgo.cli.play;

import dev.gmpgo.engine.Engine;
import dev.gmpgo.engine.Executable;
import dev.gmpgo.engine.ProgramSources;
import dev.gmpgo.engine.load.BuildSettings;
import dev.gmpgo.engine.load.CompileException;
import dev.gmpgo.grammar.tree.Diagnostic;
import dev.gmpgo.grammar.tree.SourceFile;
import dev.gmpgo.inspect.trace.Header;
import dev.gmpgo.inspect.trace.Whereabouts;
import dev.gmpgo.runtime.sched.Options;
import dev.gmpgo.vm.Quarantine;
import dev.gmpgo.vm.link.Tier;
import dev.gmpgo.vm.machine.Config;
import dev.gmpgo.vm.machine.Ending;
import dev.gmpgo.vm.machine.Machine;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.TimeUnit;

/** Compiles a job's program, and runs it sealed or has it explored. */
final class Jobs {
  /** For a run, and for a search. */
  static final Duration TIME = Duration.ofSeconds(10);

  private static final int MOST_PROCS = 64;

  /** As many digits as a browser's numbers hold exactly. */
  private static final long MOST_SEED = 999_999_999_999_999L;

  private final Engine engine;

  /** The environment is only for finding Go's library and the cache. No program sees it. */
  Jobs(Map<String, String> environment) {
    List<String> flags = List.of(BuildSettings.NO_EMBEDDING);
    engine =
        new Engine(new BuildSettings(null, environment, flags, OutputStream.nullOutputStream()));
  }

  Map<String, ?> perform(Form job) throws IOException {
    String name = job.text("name");
    Executable program;
    try {
      program = engine.compile(SourceFile.of(name, job.text("source"))).requireMain();
    } catch (CompileException e) {
      return errors(e);
    }
    return switch (job.text("action")) {
      case "run" -> run(program, name, job);
      case "explore" -> new Search(program, name).explore(job.number("seed", 0, MOST_SEED));
      case "replay" -> new Search(program, name).replay(job.text("token"));
      default -> throw new IllegalArgumentException("There is no such action.");
    };
  }

  private static Map<String, ?> errors(CompileException failure) {
    if (failure.problems().isEmpty()) {
      return Map.of("message", String.valueOf(failure.getMessage()));
    }
    return Map.of(
        "message",
        "It does not compile.",
        "errors",
        failure.problems().stream().map(problem -> error(problem.diagnostic())).toList());
  }

  private static Map<String, ?> error(Diagnostic error) {
    return Map.of("line", error.line(), "text", error.message());
  }

  private static Map<String, ?> run(Executable program, String name, Form job) throws IOException {
    boolean hasPs = !job.text("sched").equals("gm");
    long seed = job.number("seed", 0, MOST_SEED);
    Options options =
        new Options()
            .procs((int) job.number("procs", 1, MOST_PROCS))
            .model(hasPs ? Options.Model.GMP : Options.Model.GM)
            .seed(seed);
    Recording recording = new Recording(new Header(name, hasPs, seed), new ProgramSources(program));
    options.events(recording.recorder).syncEvents(recording.recorder.things());
    Config sealed =
        new Config(
            List.of(name),
            Map.of(),
            Path.of("/"),
            InputStream.nullInputStream(),
            recording.stream("stdout"),
            recording.stream("stderr"),
            Set.of());
    Machine machine = Whereabouts.machine(program.linked().programs(), sealed, options, Tier.AUTO);
    Quarantine.giveEmptyWorld(machine);
    machine.start(program.linked().initializers(), Executable.MAIN);
    CompletableFuture<String> limit = recording.limitPassed;
    var unused =
        limit
            .completeOnTimeout(
                TIME.toSeconds() + " seconds", TIME.toMillis(), TimeUnit.MILLISECONDS)
            .thenRun(() -> machine.exit(1));
    Ending ending = machine.await();
    boolean endedByItself = limit.complete("");
    if (ending.cause() != null) {
      throw new IllegalStateException(ending.cause());
    } else if (!endedByItself) {
      String message = "Stopped at the limit of " + limit.join() + ".";
      return recording.reply(message, null);
    }
    recording.recorder.ended(ending);
    String message =
        ending.kind() == Ending.Kind.EXIT
            ? "Exited with status " + ending.status() + "."
            : ending.message().lines().findFirst().orElse("");
    return recording.reply(message, ending.status());
  }
}
