package dev.gmpgo.api;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.junit.jupiter.api.Assertions.assertEquals;

import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.api.io.TempDir;

/** The example in docs/embedding.md compiles, prints what the page says, and lets its JVM end. */
final class GuideTest {
  @Test
  @Timeout(180)
  void theExampleRuns(@TempDir Path folder) throws Exception {
    String page = Files.readString(Path.of("../docs/embedding.md"));
    Path source = Files.writeString(folder.resolve("Example.java"), block(page, "java"));
    String java = Path.of(System.getProperty("java.home"), "bin", "java").toString();
    Process example =
        new ProcessBuilder(java, "-cp", System.getProperty("java.class.path"), source.toString())
            .redirectError(ProcessBuilder.Redirect.INHERIT)
            .start();
    assertEquals(block(page, "text"), new String(example.getInputStream().readAllBytes(), UTF_8));
    assertEquals(0, example.waitFor());
  }

  private static String block(String page, String language) {
    int start = page.indexOf('\n', page.indexOf("```" + language)) + 1;
    return page.substring(start, page.indexOf("```", start));
  }
}
