package dev.gmpgo.cli;

import static dev.gmpgo.cli.ExploreCommandTest.values;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import dev.gmpgo.cli.CommandLineTest.Result;
import dev.gmpgo.engine.load.GoInstallation;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.LinkOption;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.EnabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** An explored run's own world, beneath Go's library and against the real kernel. */
@EnabledOnOs(OS.LINUX)
final class ExploreWorldTest {
  private static final String DIFFERENTIAL = "src/test/go/world/differential";
  private static final String SEED = System.getProperty("world.seed", "1");
  private static final int ROUNDS = Integer.getInteger("world.rounds", 30);

  private final Map<String, String> environment = new HashMap<>();

  @TempDir Path folder;

  @BeforeEach
  void needGo() {
    GoInstallation go = GoInstallation.find(System.getenv(), null);
    boolean found = go != null && go.isWanted();
    assertTrue(found || !Boolean.getBoolean("gmpgo.requireGo"), "it needs Go 1.26");
    assumeTrue(found, "it needs Go 1.26, on PATH or in GOROOT");
    environment.put("GOROOT", go.root().getPath());
    environment.put("XDG_CACHE_HOME", Path.of("../target/cache").toAbsolutePath().toString());
  }

  @Test
  void randomCallsGiveWhatLinuxGivesAndChangeNoFile() throws IOException {
    Result real = gmpgo("run", "--library=go", DIFFERENTIAL, SEED, "" + ROUNDS, furnished("real"));
    assertEquals(0, real.status(), real.err());
    assertTrue(real.out().lines().count() > 150L * ROUNDS);
    String modelled = furnished("modelled");
    List<String> before = state(modelled);
    Result same = compare(modelled, real.out());
    assertEquals(0, same.status(), same.toString());
    assertEquals(before, state(modelled));

    Result other = compare(modelled, real.out().replaceFirst("pipe <nil>", "pipe dream"));
    assertTrue(other.out().contains("pipe dream"), other.toString());
  }

  @ParameterizedTest
  @CsvSource({
    "panic_one_read_per_message, panic",
    "panic_reads_half_written_file, panic",
    "deadlock_full_pipe, deadlock",
    "leak_reader_never_told_to_stop, leak",
    "nothing_file_lock,",
    "nothing_server_without_clients,"
  })
  void itServesGosLibraryToo(String name, String kind) {
    String program = "src/test/go/explored/" + name + ".go";
    Result found = gmpgo("explore", "--library=go", "--json", "--schedules=50", program);
    assertEquals(kind == null ? 0 : 3, found.status(), found.toString());
    for (String token : values("schedule", found)) {
      assertEquals(
          List.of(kind), values("kind", gmpgo("explore", "--json", "--replay", token, program)));
    }
  }

  @Test
  void aBodyThatIsNeverClosedIsALeakAtItsRequest() {
    Result found = gmpgo("explore", "--json", "--schedules=4", "src/test/go/world/bodies");
    assertEquals(List.of("a response's body is never closed"), values("summary", found));
    assertTrue(
        values("explanation", found).get(0).contains("forgotten, _ := http.Get"), found.toString());
  }

  /** The first schedule takes the usual outcome of each call. */
  private Result compare(String tree, String transcript) throws IOException {
    Path expected = Files.writeString(folder.resolve("expected"), transcript);
    return gmpgo(
        "explore",
        "--library=go",
        "--schedules=1",
        "--steps=10000000",
        "--time=5m",
        DIFFERENTIAL,
        "--",
        SEED,
        "" + ROUNDS,
        tree,
        expected.toString());
  }

  /** A folder for each round, with files and links for it to begin from. */
  private String furnished(String name) throws IOException {
    for (int i = 0; i < ROUNDS; i++) {
      Path round = folder.resolve(name + "/" + i);
      Files.createDirectories(round.resolve("dir/dir"));
      Files.createDirectory(round.resolve("keep"));
      Files.writeString(round.resolve("dir/file"), "inner");
      Path file = Files.writeString(round.resolve("file"), "real text\n".repeat(600));
      Files.createLink(round.resolve("twin"), file);
      Files.createSymbolicLink(round.resolve("link"), Path.of("dir"));
      Files.createSymbolicLink(round.resolve("lost"), Path.of("a"));
    }
    return folder.resolve(name).toString();
  }

  private static List<String> state(String tree) throws IOException {
    List<String> state = new ArrayList<>();
    try (Stream<Path> files = Files.walk(Path.of(tree))) {
      for (Path file : files.sorted().toList()) {
        state.add(
            file
                + " "
                + Files.readAttributes(file, "unix:size,mode,ctime", LinkOption.NOFOLLOW_LINKS));
      }
    }
    return state;
  }

  private Result gmpgo(String... args) {
    ByteArrayOutputStream out = new ByteArrayOutputStream();
    ByteArrayOutputStream err = new ByteArrayOutputStream();
    Console console = new Console(InputStream.nullInputStream(), out, err, environment, false);
    return new Result(Main.run(List.of(args), console), out.toString(UTF_8), err.toString(UTF_8));
  }
}
