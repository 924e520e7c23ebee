package dev.gmpgo.cli;

import static dev.gmpgo.cli.CommandLineTest.gmpgo;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import java.io.File;
import java.io.IOException;
import java.net.URLDecoder;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.concurrent.TimeUnit;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** The trace viewer, in headless Chromium. Each test runs a script in the page, which calls say. */
final class ViewerTest {
  private static final String HARNESS =
      """
      <script>
      const said = [];
      const say = what => said.push(what);
      const text = selector => [...document.querySelectorAll(selector)].map(e => e.textContent).join(' ');
      const press = key => document.body.dispatchEvent(new KeyboardEvent('keydown', {key, bubbles: true}));
      const report = () => document.body.dataset.said = encodeURIComponent(said.join('\\n'));
      addEventListener('error', event => { say(event.message); report(); });
      addEventListener('traceready', () => { SCRIPT; report(); });
      </script>
      """;

  @TempDir Path folder;

  @BeforeEach
  void needChromium() {
    boolean found =
        Stream.of(System.getenv("PATH").split(File.pathSeparator, -1))
            .anyMatch(directory -> Files.isExecutable(Path.of(directory, "chromium")));
    if (!found) {
      System.err.println("Skipped a test of the trace viewer: there is no chromium on PATH.");
    }
    assumeTrue(found);
  }

  @Test
  void itStepsThroughAStealAndFollowsAGoroutine() throws Exception {
    Path trace =
        Files.copy(Path.of("src/test/resources/traces/version1.jsonl"), folder.resolve("t.jsonl"));
    assertEquals(0, gmpgo("trace", "view", trace.toString()).status());
    String script =
        """
        const show = () => say(text('#sentence') + ' ' + text('.p h3, .p .chip'));
        press('ArrowLeft'); show();
        press('ArrowRight'); show();
        press('ArrowRight'); show(); say(text('#source'));
        document.querySelector('[data-name=G2]').click();
        say(text('#story-title') + ': ' + text('#story .note'));
        document.querySelector('[data-name=M2]').click();
        say(text('#story-note'));
        press('End'); say(text('#sentence') + ' ' + text('#output').trim());
        """;
    assertEquals(
        List.of(
            "M2 spins, looking for work. P0 M0 G5 G2 G3 G4 P1 M2",
            "P1 has nothing to run, so it steals 2 of P0's 3 goroutines. P0 M0 G5 G4 P1 M2 G2",
            "M2 runs G3 on P1, having stolen it. P0 M0 G5 G4 P1 M2 G3 G2",
            "go work(sums)",
            "The life of G2: 6 7 11 21 34 45",
            "M0 makes the thread M2: a goroutine was created while P1 was idle.",
            "The program exits with status 0. <\"é\"> 1799940000"),
        browse(Files.readString(folder.resolve("t.html")), "#step=21", script));
  }

  @Test
  void theProgramsTextStaysText() throws Exception {
    String markup = "</script><img src=x><!--";
    String page = record("func main() { println(\"" + markup + "\"); select {} }", "--sched=gm");
    String script =
        """
        press('End'); say(text('#output').split('\\n')[0]);
        while (!text('#source').includes('select {}')) press('ArrowLeft');
        say(text('#source').includes('<img')); say(document.images.length);
        """;
    assertEquals(List.of(markup, "true", "0"), browse(page, "", script));
  }

  @Test
  void manyGoroutinesAreCountedAndAPageCutShortOpens() throws Exception {
    String page =
        record("func main() { c := make(chan int); for range 20000 { go func() { <-c }() }; <-c }");
    String script = "press('End'); say(text('#about')); say(text('.groups .note'))";
    String whole = browse(page, "", script).get(1);
    assertTrue(whole.endsWith("chan receive on chan 1 … 19,997 more"), whole);
    String cut = browse(page.substring(0, page.length() * 3 / 4), "", script).get(0);
    assertTrue(cut.endsWith("cut short"), cut);
  }

  private String record(String source, String... flags) throws IOException {
    Path program = Files.writeString(folder.resolve("x.go"), "package main\n" + source);
    Path page = folder.resolve("x.html");
    Stream<String> rest = Stream.of("--seed", "1", "--trace", page.toString(), program.toString());
    gmpgo(
        Stream.of(Stream.of("run"), Stream.of(flags), rest).flatMap(s -> s).toArray(String[]::new));
    return Files.readString(page);
  }

  private List<String> browse(String page, String address, String script) throws Exception {
    String harnessed = page.replace("<header>", HARNESS.replace("SCRIPT", script) + "<header>");
    Path file = Files.writeString(folder.resolve("harnessed.html"), harnessed);
    Path dump = folder.resolve("dump");
    Process chromium =
        new ProcessBuilder(
                "chromium",
                "--headless",
                "--no-sandbox",
                "--disable-gpu",
                "--disable-background-networking",
                "--user-data-dir=" + Files.createTempDirectory(folder, "profile"),
                "--virtual-time-budget=10000",
                "--dump-dom",
                file.toUri() + address)
            .redirectOutput(dump.toFile())
            .redirectError(ProcessBuilder.Redirect.DISCARD)
            .start();
    try {
      assertTrue(chromium.waitFor(2, TimeUnit.MINUTES));
    } finally {
      chromium.destroy();
    }
    Matcher said = Pattern.compile("<body data-said=\"([^\"]*)\"").matcher(Files.readString(dump));
    assertTrue(said.find(), "the page never became ready");
    return URLDecoder.decode(said.group(1), StandardCharsets.UTF_8).lines().toList();
  }
}
