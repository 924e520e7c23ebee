package dev.gmpgo.engine.golden;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertNotEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import dev.gmpgo.engine.Engine;
import dev.gmpgo.engine.Executable;
import dev.gmpgo.engine.load.CompileException;
import dev.gmpgo.inspect.trace.Consistency;
import dev.gmpgo.inspect.trace.Header;
import dev.gmpgo.inspect.trace.JsonLinesWriter;
import dev.gmpgo.inspect.trace.Recorder;
import dev.gmpgo.inspect.trace.Sources;
import dev.gmpgo.runtime.sched.Options;
import dev.gmpgo.runtime.sched.Options.Model;
import dev.gmpgo.vm.link.Tier;
import dev.gmpgo.vm.machine.Config;
import dev.gmpgo.vm.machine.Ending;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.file.Path;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Consumer;
import java.util.stream.Stream;
import java.util.zip.CRC32;
import java.util.zip.CheckedOutputStream;
import org.junit.jupiter.api.Named;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

/** The concurrent golden cases under each scheduler and host, with every trace checked. */
final class SchedulerModesTest {
  private static final Path CASES = Path.of("src/test/go").toAbsolutePath();
  private static final Engine ENGINE = new Engine();

  /** It needs two real threads inside one write to a map. */
  private static final String NEEDS_PARALLELISM = "fatal_concurrent_map_writes.go";

  static Stream<Named<GoldenCase>> concurrency() {
    return cases("concurrency");
  }

  static Stream<Named<GoldenCase>> simulable() {
    return concurrency().filter(golden -> !golden.getName().equals(NEEDS_PARALLELISM));
  }

  static Stream<Named<GoldenCase>> all() {
    return Stream.concat(cases("sched"), concurrency());
  }

  private static Stream<Named<GoldenCase>> cases(String path) {
    return GoldenCase.under(CASES.resolve(path)).stream()
        .map(golden -> Named.of(golden.path.getFileName().toString(), golden));
  }

  @ParameterizedTest
  @MethodSource("all")
  void onRealThreads(GoldenCase golden) throws IOException, InterruptedException {
    trace(golden, Tier.AUTO, Model.GMP, options -> {});
  }

  @ParameterizedTest
  @MethodSource("concurrency")
  void withoutPs(GoldenCase golden) throws IOException, InterruptedException {
    trace(golden, Tier.AUTO, Model.GM, options -> {});
  }

  @ParameterizedTest
  @MethodSource("simulable")
  void aSeedGivesOneTraceInBothTiers(GoldenCase golden) throws IOException, InterruptedException {
    assertEquals(
        trace(golden, Tier.INTERP, Model.GMP, options -> options.seed(1)),
        trace(golden, Tier.JVM, Model.GMP, options -> options.seed(1)));
  }

  @Test
  void anotherSeedGivesAnotherTrace() throws IOException, InterruptedException {
    GoldenCase golden = GoldenCase.under(CASES.resolve("concurrency/worker_pool.go")).get(0);
    assertNotEquals(
        trace(golden, Tier.AUTO, Model.GMP, options -> options.seed(1)),
        trace(golden, Tier.AUTO, Model.GMP, options -> options.seed(2)));
  }

  @Test
  void seedsVaryTheOrderInWhichAFewGoroutinesPrint() throws CompileException {
    Executable tenAdds = ENGINE.compile(List.of(Path.of("../examples/ten_adds.go")));
    Set<String> orders = new HashSet<>();
    for (int seed = 1; seed <= 5; seed++) {
      ByteArrayOutputStream out = new ByteArrayOutputStream();
      Ending ending =
          tenAdds.start(Config.sealed(out), new Options().seed(seed), Tier.AUTO).await();
      assertEquals(0, ending.status());
      orders.add(out.toString(UTF_8));
    }
    assertTrue(orders.size() > 2, orders.toString());
  }

  /**
   * Runs a case, which must pass and leave a consistent trace, and returns that trace's checksum.
   */
  private static long trace(GoldenCase golden, Tier tier, Model model, Consumer<Options> host)
      throws IOException, InterruptedException {
    CRC32 checksum = new CRC32();
    Consistency checker = new Consistency();
    OutputStream stored = new CheckedOutputStream(OutputStream.nullOutputStream(), checksum);
    Recorder recorder =
        new Recorder(
            new Header("program", model == Model.GMP, null),
            new OneFile(golden.path.getFileName().toString()),
            List.of(checker, new JsonLinesWriter(stored)));
    Consumer<Options> scheduling = host.andThen(options -> options.model(model).events(recorder));
    Optional<String> fault =
        new GoldenRunner(ENGINE, tier, Map.of(), scheduling, false).fault(golden);
    recorder.close(0);
    assertEquals(Optional.empty(), fault);
    assertTrue(checker.events() > 0);
    return checksum.getValue();
  }

  private record OneFile(String name) implements Sources {
    @Override
    public String shortName(String file) {
      return Path.of(file).isAbsolute() && file.endsWith(name) ? name : null;
    }

    @Override
    public String line(String file, int line) {
      return "";
    }
  }
}
