package dev.gmpgo.engine.golden;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertNotNull;
import static org.junit.jupiter.api.Assertions.assertNull;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.DynamicTest.dynamicTest;

import com.google.common.jimfs.Configuration;
import com.google.common.jimfs.Jimfs;
import dev.gmpgo.engine.Engine;
import dev.gmpgo.engine.Executable;
import dev.gmpgo.engine.golden.GoldenCase.Outcome;
import dev.gmpgo.engine.library.InstalledGo;
import dev.gmpgo.engine.library.Libraries;
import dev.gmpgo.stdlib.portable.JdkDisk;
import dev.gmpgo.stdlib.world.Disk;
import dev.gmpgo.stdlib.world.Failure;
import dev.gmpgo.vm.link.Tier;
import dev.gmpgo.vm.machine.Config;
import dev.gmpgo.vm.machine.Ending;
import java.io.ByteArrayOutputStream;
import java.io.InputStream;
import java.nio.file.FileSystem;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.DynamicTest;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.TestFactory;

/**
 * Runs the golden cases of files, processes and sockets over the JDK alone: on this host's file
 * system, and on simulated ones of Windows and macOS.
 */
final class PortableGoldenTest {
  private static final String PORTABLE = "gmpgo.portable";
  private static final String EVERYDAY = "go/system/everyday_files.go";

  /** The rest of the folder is about HTTP and names, whatever carries them. */
  private static final List<String> CASES =
      List.of(
          "go/system",
          "go/network/addresses.go",
          "go/network/http_cancel_shutdown.go",
          "go/network/net_tcp_echo.go",
          "go/network/sockets.go",
          "go/network/tcp_close_read_keeps_buffered.go",
          "go/network/tcp_close_read_still_delivers.go",
          "go/network/udp_without_a_peer.go");

  @BeforeAll
  static void chooseTheJdk() {
    System.setProperty(PORTABLE, "true");
  }

  @AfterAll
  static void chooseFreely() {
    System.clearProperty(PORTABLE);
  }

  @TestFactory
  Stream<DynamicTest> builtInLibrary() {
    return tests(new Engine(), CASES);
  }

  @TestFactory
  Stream<DynamicTest> gosLibrary() {
    List<String> cases = new ArrayList<>(CASES);
    cases.addAll(
        List.of(
            "go-library/child_has_the_mask.go",
            "go-library/host_files.go",
            "go-library/host_sockets.go",
            "go-library/root_withstands_a_swap.go"));
    return tests(new Engine(InstalledGo.settings(Libraries.Choice.GO)), cases);
  }

  /** The explorer's world would have the two spellings as two files. */
  @Test
  void aSearchRefusesTwoSpellingsOfOneFile() throws Exception {
    try (FileSystem system = Jimfs.newFileSystem(Configuration.windows())) {
      Files.createFile(system.getPath("data"));
      Disk disk = new JdkDisk(system);
      assertNotNull(disk.status("/C:/work/Data"));
      assertNotNull(disk.status("/C:/work/Data"));
      Failure refusal = assertThrows(Failure.class, () -> disk.status("/C:/work/data"));
      assertEquals("use C:\\work\\data under two spellings", refusal.deed);
    }
  }

  private static Stream<DynamicTest> tests(Engine engine, List<String> cases) {
    GoldenRunner runner = new GoldenRunner(engine, Tier.AUTO);
    Configuration windows = Configuration.windows().toBuilder().setAttributeViews("dos").build();
    Configuration mac = Configuration.osX().toBuilder().setAttributeViews("unix").build();
    Stream<DynamicTest> simulated =
        Stream.of(
            dynamicTest("files on macOS", () -> simulate(engine, mac, EVERYDAY)),
            dynamicTest(
                "no files of zones",
                () -> simulate(engine, mac, "go/system/zones_near_and_far.go")),
            dynamicTest("files on Windows", () -> simulate(engine, windows, EVERYDAY)),
            dynamicTest(
                "hard links on Windows",
                () -> simulate(engine, windows, "go/system/hard_links_are_one_file.go")),
            dynamicTest(
                "names on Windows", () -> simulate(engine, windows, "go-windows/names.go")));
    Stream<DynamicTest> here =
        cases.stream()
            .flatMap(name -> GoldenCase.under(pathOf(name)).stream())
            .filter(golden -> !golden.needsLinux())
            .map(
                golden ->
                    dynamicTest(
                        golden.path.getFileName().toString(),
                        () -> assertEquals(Optional.empty(), runner.fault(golden))));
    return Stream.concat(simulated, here);
  }

  private static Path pathOf(String name) {
    return Path.of("src/test", name).toAbsolutePath();
  }

  private static void simulate(Engine engine, Configuration host, String name) throws Exception {
    GoldenCase golden = new GoldenCase(pathOf(name));
    Executable program = engine.compile(List.of(golden.path)).requireMain();
    ByteArrayOutputStream out = new ByteArrayOutputStream();
    ByteArrayOutputStream err = new ByteArrayOutputStream();
    try (FileSystem system = Jimfs.newFileSystem(host)) {
      Config config =
          new Config(
              List.of("program"),
              Map.of(),
              system.getPath(""),
              InputStream.nullInputStream(),
              out,
              err,
              Config.ALL_BUT_SIGNALS);
      Ending ending = program.start(config, Executable.optionsFrom(Map.of()), Tier.AUTO).await();
      assertNull(ending.cause());
      Outcome outcome = new Outcome(ending.status(), out.toByteArray(), err.toString(UTF_8));
      assertEquals(Optional.empty(), golden.fault(outcome));
    }
  }
}
