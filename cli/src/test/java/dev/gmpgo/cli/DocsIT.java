package dev.gmpgo.cli;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.TestInstance;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

/** Runs the pages' repeatable commands as they are written, and compares what the pages show. */
@TestInstance(TestInstance.Lifecycle.PER_CLASS)
final class DocsIT {
  /** A shell block that uses a seed, and the block of output that may follow it at once. */
  private static final Pattern SEEDED =
      Pattern.compile("(?s)```sh\n([^`]*--seed[^`]*)```\n(?:```\n(.*?)```)?");

  private static final Pattern TRANSCRIPT = Pattern.compile("(?s)```\n\\$ ([^\n]*)\n(.*?)```");

  private Shell shell;

  @BeforeAll
  void layOutACheckout(@TempDir Path folder) throws Exception {
    shell = new Shell(folder);
    Files.copy(Path.of(System.getProperty("gmpgo.package")), folder.resolve("package.tar.gz"));
    Files.createSymbolicLink(folder.resolve("link"), Path.of("../bench").toRealPath());
    String script =
        """
        tar xzf package.tar.gz && mv gmpgo-*/examples . && ln -s gmpgo-*/bin/gmpgo .
        cp -RL link bench && rm link
        """;
    assertEquals("", shell.run(script));
  }

  static List<String[]> examples() throws IOException {
    List<String[]> examples = new ArrayList<>();
    for (Path page : DocsTest.pages().toList()) {
      for (Pattern kind : List.of(SEEDED, TRANSCRIPT)) {
        for (MatchResult found : kind.matcher(Files.readString(page)).results().toList()) {
          examples.add(new String[] {found.group(1), found.group(2)});
        }
      }
    }
    return examples;
  }

  @ParameterizedTest(name = "{0}")
  @MethodSource("examples")
  void doesWhatThePageSays(String commands, String shown) throws Exception {
    if (shown != null) {
      assertEquals(shown, shell.run(commands));
    } else {
      String output = shell.run("set -e\n" + commands + "echo all passed");
      assertTrue(output.endsWith("\nall passed\n"), output);
    }
  }
}
