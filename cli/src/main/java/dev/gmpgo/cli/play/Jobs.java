package dev.gmpgo.cli.play;

import dev.gmpgo.engine.Engine;
import dev.gmpgo.engine.Executable;
import dev.gmpgo.engine.ProgramSources;
import dev.gmpgo.engine.load.BuildSettings;
import dev.gmpgo.engine.load.CompileException;
import dev.gmpgo.engine.load.OwnSettings;
import dev.gmpgo.grammar.tree.Diagnostic;
import dev.gmpgo.grammar.tree.SourceFile;
import dev.gmpgo.inspect.trace.Header;
import dev.gmpgo.inspect.trace.Whereabouts;
import dev.gmpgo.runtime.sched.Options;
import dev.gmpgo.vm.Quarantine;
import dev.gmpgo.vm.link.Image;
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
import org.jspecify.annotations.Nullable;

/** Compiles a job's program, and runs it sealed or has it explored. */
final class Jobs {
  /** For a run, and for a search. */
  static final Duration TIME = Duration.ofSeconds(10);

  private static final int MOST_PROCS = 64;

  /** As many digits as a browser's numbers hold exactly. */
  private static final long MOST_SEED = 999_999_999_999_999L;

  private record Compiled(String name, String source, Executable program, Image image) {}

  private final Engine engine;

  /** Another seed or number of Ps, or a search, needs no compiling. */
  private @Nullable Compiled last;

  /** The environment is only for finding Go's library and the cache. No program sees it. */
  Jobs(Map<String, String> environment) {
    OwnSettings own = OwnSettings.USUAL.withoutEmbedding();
    engine =
        new Engine(
            new BuildSettings(null, environment, List.of(), OutputStream.nullOutputStream(), own));
  }

  static String atLimit(String limit) {
    return "Stopped at the limit of " + limit + ".";
  }

  /** Whoever completes {@code halt}, with a message for the user, ends the job early. */
  Map<String, ?> perform(Form job, CompletableFuture<String> halt) throws IOException {
    String name = job.text("name");
    Compiled compiled;
    try {
      compiled = compile(name, job.source());
    } catch (CompileException e) {
      return errors(e);
    }
    Executable program = compiled.program;
    return switch (job.text("action")) {
      case "run" -> run(compiled, job, halt);
      case "explore" -> new Search(program, name, halt).explore(job.number("seed", 0, MOST_SEED));
      case "replay" -> new Search(program, name, halt).replay(job.text("token"));
      default -> throw new IllegalArgumentException("There is no such action.");
    };
  }

  private Compiled compile(String name, String source) throws CompileException {
    Compiled compiled = last;
    if (compiled == null || !compiled.name.equals(name) || !compiled.source.equals(source)) {
      Executable program = engine.compile(SourceFile.of(name, source)).requireMain();
      Image image = Whereabouts.image(program.linked().programs(), Image.Mode.COUNTED, Tier.AUTO);
      compiled = new Compiled(name, source, program, image);
      last = compiled;
    }
    return compiled;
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

  private static Map<String, ?> run(Compiled compiled, Form job, CompletableFuture<String> halt)
      throws IOException {
    Executable program = compiled.program;
    String name = compiled.name;
    boolean hasPs = !job.text("sched").equals("gm");
    long seed = job.number("seed", 0, MOST_SEED);
    Options options =
        new Options()
            .procs((int) job.number("procs", 1, MOST_PROCS))
            .model(hasPs ? Options.Model.GMP : Options.Model.GM)
            .seed(seed);
    Recording recording =
        new Recording(new Header(name, hasPs, seed), new ProgramSources(program), halt);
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
    Machine machine = Whereabouts.machine(compiled.image, sealed, options);
    Quarantine.giveEmptyWorld(machine);
    machine.start(program.linked().initializers(), Executable.MAIN);
    var unused =
        halt.completeOnTimeout(
                atLimit(TIME.toSeconds() + " seconds"), TIME.toMillis(), TimeUnit.MILLISECONDS)
            .thenRun(() -> machine.exit(1));
    Ending ending = machine.await();
    boolean endedByItself = halt.complete("");
    if (ending.cause() != null) {
      throw new IllegalStateException(ending.cause());
    } else if (!endedByItself) {
      return recording.reply(halt.join(), null);
    }
    recording.recorder.ended(ending);
    String message =
        ending.kind() == Ending.Kind.EXIT
            ? "Exited with status " + ending.status() + "."
            : ending.message().lines().findFirst().orElse("");
    return recording.reply(message, ending.status());
  }
}
