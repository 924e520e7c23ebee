package dev.gmpgo.engine.golden;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.gmpgo.engine.Engine;
import dev.gmpgo.engine.ErrorReport;
import dev.gmpgo.engine.Executable;
import dev.gmpgo.engine.golden.GoldenCase.Outcome;
import dev.gmpgo.engine.load.CompileException;
import dev.gmpgo.runtime.sched.Options;
import dev.gmpgo.vm.link.Tier;
import dev.gmpgo.vm.machine.Config;
import dev.gmpgo.vm.machine.Ending;
import dev.gmpgo.vm.machine.Machine;
import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.FutureTask;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.TimeoutException;
import java.util.concurrent.atomic.AtomicReference;
import java.util.function.Consumer;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/**
 * Runs golden cases in this JVM, each on a machine of its own in a scratch folder.
 *
 * @param environment for every case, below what a case sets itself
 * @param scheduling has the last word on the scheduler's options
 * @param checkOnly whether to stop once a case is known to compile
 */
record GoldenRunner(
    Engine engine,
    Tier tier,
    Map<String, String> environment,
    Consumer<Options> scheduling,
    boolean checkOnly) {

  private static final int FRAMES_SHOWN = 6;

  /** A time-out is to catch a hang, and here a case may be interpreted on a busy machine. */
  private static final int PATIENCE = 4;

  GoldenRunner(Engine engine, Tier tier) {
    this(engine, tier, Map.of(), options -> {}, false);
  }

  /** How the case differs from what Go does with it; empty if it does not. */
  Optional<String> fault(GoldenCase golden) throws IOException, InterruptedException {
    Path scratch = Files.createTempDirectory("gmpgo").toRealPath();
    AtomicReference<Machine> running = new AtomicReference<>();
    FutureTask<Optional<String>> task = new FutureTask<>(() -> run(golden, scratch, running));
    Thread thread = new Thread(task, golden.path.toString());
    thread.setDaemon(true);
    thread.start();
    try {
      return task.get(PATIENCE * golden.timeout().toMillis(), TimeUnit.MILLISECONDS);
    } catch (TimeoutException e) {
      Optional.ofNullable(running.get()).ifPresent(machine -> machine.exit(1));
      return Optional.of(running.get() == null ? "timed out in the compiler" : "timed out");
    } catch (ExecutionException e) {
      return Optional.of(describe(e.getCause()));
    } finally {
      try (Stream<Path> left = Files.walk(scratch)) {
        left.sorted(Comparator.reverseOrder()).map(Path::toFile).forEach(File::delete);
      }
    }
  }

  private Optional<String> run(GoldenCase golden, Path scratch, AtomicReference<Machine> running)
      throws IOException {
    List<Path> target = List.of(copy(golden.path, scratch));
    Executable program;
    try {
      if (checkOnly) {
        engine.check(target);
        return golden.faultOfCompiling();
      }
      program = engine.compile(target).requireMain();
    } catch (CompileException e) {
      return golden.fault(new Outcome(1, new byte[0], new ErrorReport(scratch).plain(e)));
    }
    Map<String, String> variables = new HashMap<>(System.getenv());
    variables.putAll(environment);
    variables.putAll(golden.environment());
    List<String> args = new ArrayList<>(List.of("program"));
    args.addAll(golden.arguments());
    ByteArrayOutputStream out = new ByteArrayOutputStream();
    ByteArrayOutputStream err = new ByteArrayOutputStream();
    Config config =
        new Config(
            args,
            variables,
            scratch,
            new ByteArrayInputStream(golden.input()),
            out,
            err,
            Config.ALL_BUT_SIGNALS);
    Options options = Executable.optionsFrom(variables);
    scheduling.accept(options);
    running.set(program.start(config, options, tier));
    Ending ending = running.get().await();
    running.get().image().keepClasses();
    return ending.cause() != null
        ? Optional.of(describe(ending.cause()))
        : golden.fault(new Outcome(ending.status(), out.toByteArray(), err.toString(UTF_8)));
  }

  /** Returns the copy: a file in the folder, or the folder itself for a module. */
  private static Path copy(Path source, Path folder) throws IOException {
    if (!Files.isDirectory(source)) {
      return Files.write(folder.resolve(source.getFileName()), Files.readAllBytes(source));
    }
    try (Stream<Path> files = Files.walk(source)) {
      for (Path file : files.filter(Files::isRegularFile).toList()) {
        Path copy = folder.resolve(source.relativize(file));
        Files.createDirectories(copy.getParent());
        Files.write(copy, Files.readAllBytes(file));
      }
    }
    return folder;
  }

  private static String describe(Throwable fault) {
    String frames =
        Stream.of(fault.getStackTrace())
            .limit(FRAMES_SHOWN)
            .map(frame -> "\n\tat " + frame)
            .collect(Collectors.joining());
    return "Java exception: "
        + fault
        + frames
        + (fault.getCause() == null ? "" : "\n" + describe(fault.getCause()));
  }
}
