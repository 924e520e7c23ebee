package dev.gmpgo.cli;

import static dev.gmpgo.cli.CommandLineTest.gmpgo;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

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
      const click = selector => document.querySelector(selector).click();
      const type = (selector, value) =>
        Object.assign(document.querySelector(selector), {value}).dispatchEvent(new Event('change'));
      const report = () => document.body.dataset.said = encodeURIComponent(said.join('\\n'));
      addEventListener('error', event => { say(event.message); report(); });
      addEventListener('unhandledrejection', event => { say(event.reason.stack); report(); });
      addEventListener('traceready', () => { SCRIPT; report(); });
      </script>
      """;

  @TempDir Path folder;

  @BeforeEach
  void needChromium() {
    Browser.require();
  }

  @Test
  void itStepsThroughAStealAndFollowsAGoroutine() throws Exception {
    Path trace =
        Files.copy(Path.of("src/test/resources/traces/version1.jsonl"), folder.resolve("t.jsonl"));
    assertEquals(0, gmpgo("trace", "view", trace.toString()).status());
    String script =
        """
        const show = () => say(text('#sentence') + ' ' + text('.card .chip:not(.ghost)'));
        press('ArrowLeft'); show();
        press('ArrowRight'); show(); say(text('.card .ghost') + ' became ' + text('.card .now'));
        say(document.querySelectorAll('#arrows .moves').length + ' arrow');
        press('ArrowRight'); show(); say(text('#source'));
        click('[data-name=G2]');
        say(text('#story-title') + ': ' + text('#story .note'));
        press('n'); say(text('#sentence'));
        type('#follow', 'g3'); say(text('#story-note'));
        click('[data-name=M2]'); say(text('#story-note'));
        press('End'); say(text('#sentence') + ' ' + text('#output').trim());
        """;
    assertEquals(
        List.of(
            "M2 spins, looking for work. P0 G2 G3 G4 M0 G5 P1 M2",
            "P1 has nothing to run, so it steals 2 of P0's 3 goroutines. P0 G4 M0 G5 P1 G2 M2 G3",
            "G2 G3 became G2 G3",
            "1 arrow",
            "M2 runs G3 on P1, having stolen it from P0. P0 G4 M0 G5 P1 G2 M2 G3",
            "go work(sums)",
            "The life of G2: 6 7 11 21 34 45",
            "M2 runs G2 on P1, from the front of the ring.",
            "main.work: 77.17µs runnable, 147.7µs running.",
            "M0 makes the thread M2: a goroutine was created while P1 was idle.",
            "The program exits with status 0. <\"é\"> 1799940000"),
        browse(Files.readString(folder.resolve("t.html")), "#step=21", script));
  }

  @Test
  void itWelcomesThenJumpsAndTeachesEveryStep() throws Exception {
    String page = record(Path.of("../examples/tour/handoff.go"));
    String script =
        """
        say(text('#guide:not([hidden]) h2'));
        click('#next-handoff'); say(text('#guide:not([hidden]) h2') + text('#sentence'));
        press('n'); say(text('#sentence'));
        press('N'); press('ArrowLeft'); say(text('#sentence') + ' ' + text('#picture .ghost') + ' ' + text('#source'));
        const walk = key => Array.from({length: text('#steps')}, () => {
          const seen = text('#lesson') && text('#picture');
          press(key);
          return seen;
        });
        press('Home');
        const forward = walk('ArrowRight');
        say(forward.filter(seen => !seen).length + ' without a lesson');
        say(walk('ArrowLeft').reverse().filter((seen, i) => seen !== forward[i]).length + ' differ backward');
        """;
    assertEquals(
        List.of(
            "How Go runs many goroutines on few threads",
            "P0 is handed to M2.",
            "P0 is handed to M3.",
            "Sysmon takes P0 from M0, which is in a blocking call. M0"
                + " err = syscall.Flock(int(file.Fd()), syscall.LOCK_EX)",
            "0 without a lesson",
            "0 differ backward"),
        browse(page, "", script));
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
    String script =
        "press('End'); say(text('#about')); say(text('.group .note'));"
            + " say(document.querySelectorAll('#picture .chip').length)";
    List<String> whole = browse(page, "", script);
    assertTrue(whole.get(1).endsWith("chan receive on c (20,001)"), whole.get(1));
    assertTrue(Integer.parseInt(whole.get(2)) < 100, whole.get(2));
    String cut = browse(page.substring(0, page.length() * 3 / 4), "", script).get(0);
    assertTrue(cut.endsWith("cut short"), cut);
  }

  @Test
  void aReplayTellsItsForcedSwitchAndItsFinding() throws Exception {
    Path page = folder.resolve("x.html");
    String transfer = "../examples/bugs/transfer.go";
    gmpgo("explore", "--replay=v1.9KDqGwCU5j7AmgwABADW_Q", "--trace=" + page, transfer);
    String script =
        """
        press('End'); say(text('#sentence')); say(text('#lesson').split(',')[0]);
        say(text('#failure').includes('goroutine 3 holds the lock'));
        type('#stride', 'all');
        for (let left = text('#steps'); left > 0; left--, press('ArrowLeft')) {
          if (/forced|own accord/.test(text('#lesson'))) say(text('#sentence'));
        }
        """;
    assertEquals(
        List.of(
            "The run ends in a deadlock.",
            "Every goroutine is waiting",
            "true",
            "The explorer holds G2 back, and chooses G3."),
        browse(Files.readString(page), "", script));
  }

  @Test
  void aReplayedDeadlockOpensOnWhoHoldsWhichLock() throws Exception {
    Path page = folder.resolve("x.html");
    String transfer = "../examples/bugs/transfer.go";
    gmpgo("explore", "--replay=v1.9KDqGwCU5j7AmgwABADW_Q", "--trace=" + page, transfer);
    String script =
        """
        for (const card of document.querySelectorAll('.thing')) say(card.innerText.replace(/\\s+/g, ' '));
        say(document.querySelector('#standstill svg').ariaLabel);
        say(document.querySelectorAll('#standstill .cycle').length + ' arrows go round');
        say(text('[data-line="20"] .marks > *'));
        click('[data-line="18"] button'); say(text('#sentence'));
        """;
    assertEquals(
        List.of(
            "wg WaitGroup count 2 waiting G1",
            "from.mu Mutex held by G2 since line 18 waiting G3 at line 20",
            "from.mu #2 Mutex held by G3 since line 18 waiting G2 at line 20",
            "G2 waits to lock from.mu #2. G3 waits to lock from.mu. G1 waits for wg."
                + " G3 holds from.mu #2. G2 holds from.mu.",
            "4 arrows go round",
            "G2 held back G2 G3",
            "G2 locks from.mu (transfer.go:18)."),
        browse(Files.readString(page), "", script));
  }

  @Test
  void aChannelShowsItsBufferAtEachStep() throws Exception {
    String page =
        record(
            """
            func main() {
            	jobs := make(chan string, 2)
            	go func() {
            		for _, job := range []string{"a", "b", "c", "<d>"} {
            			jobs <- job
            		}
            		close(jobs)
            	}()
            	for range jobs {
            	}
            }
            """,
            "--procs=1");
    String script =
        """
        for (let left = text('#steps'); left > 0; left--, press('ArrowRight')) {
          if (/jobs/.test(text('#sentence'))) {
            const row = name => text(`[data-thing=jobs] .${name} :is(.chip, .value)`);
            say(`${text('#sentence').split(' (')[0]} [${row('senders')}|${row('buffer')}|${row('waiters')}]`);
          }
        }
        """;
    assertEquals(
        """
        G1 waits to receive from jobs [||G1]
        G2 sends "a" on jobs, straight to G1 [||]
        G2 sends "b" on jobs [|"b"|]
        G2 sends "c" on jobs [|"b" "c"|]
        G2 waits to send "<d>" on jobs [G2 "<d>"|"b" "c"|]
        G1 receives "b" from jobs [G2 "<d>"|"c"|]
        G2 sends "<d>" on jobs [|"c" "<d>"|]
        G1 receives "c" from jobs [|"<d>"|]
        G1 receives "<d>" from jobs [||]
        G1 waits to receive from jobs [||G1]
        G2 closes jobs [||G1]
        """
            .lines()
            .toList(),
        browse(page, "", script));
  }

  @Test
  void theProgramsStepsGoWithoutTheSchedulersAndALockNamesItsEndedHolder() throws Exception {
    String page =
        record(
            """
            import "sync"
            func main() {
            	var mu sync.Mutex
            	done := make(chan bool, 1)
            	go func(out chan bool) { mu.Lock(); out <- true }(done)
            	println("G2 says", <-done)
            	mu.Lock()
            }
            """,
            "--procs=1");
    String script =
        """
        say(text('#standstill .label'));
        type('#stride', 'program'); press('Home');
        for (let left = 9; left > 0; left--) { press('ArrowRight'); say(text('#sentence')); }
        click('[data-line="7"] button'); click('[data-line="7"] button');
        say(text('#sentence .chip') + ' ' + text('[data-line="7"] .chip'));
        """;
    assertEquals(
        """
        waits to lock, line 8 G2 ended holding it
        The runtime creates G1 to run runtime.main.
        G1 creates G2 to run main.main.func1 (x.go:6).
        G1 waits to receive from done (x.go:7).
        G2 locks mu (x.go:6).
        G2 sends true on done, here called out, straight to G1 (x.go:6).
        G2 wakes G1.
        G2 ends.
        G1 prints “G2 says true” (x.go:7).
        G1 waits to lock mu (x.go:8).
        G1 G1
        """
            .lines()
            .toList(),
        browse(page, "", script));
  }

  @Test
  void aPanicOpensAtItsLine() throws Exception {
    String page =
        record("func set(m map[int]int) {\nm[1] = 2\n}\nfunc main() { go set(nil); select {} }");
    assertEquals(
        List.of("The run ends in a panic of G2, with status 2 (x.go:3).", "G2 panics G2"),
        browse(page, "", "say(text('#sentence')); say(text('[data-line=\"3\"] .marks > *'))"));
  }

  @Test
  void aRaceOpensOnBothAccesses() throws Exception {
    String page =
        record(
            """
            import "time"
            var n int
            func main() {
            	go func() { n = 1 }()
            	time.Sleep(time.Second)
            	println(n)
            }
            """,
            "--race");
    assertEquals(
        List.of(
            "A data race: G2 has written n (x.go:5), and G1 reads it (x.go:7).",
            "G2 writes, G1 reads"),
        browse(
            page,
            "",
            "say(text('#sentence')); say([5, 7].map(n => text(`[data-line='${n}'] .remark`)).join(', '))"));
  }

  @Test
  void pastItsLimitAPageHasTotalsAndSaysSo() throws Exception {
    String page =
        record(
            """
            import "time"
            func main() {
            	c := make(chan int, 1)
            	for i := range 300000 { c <- i * i * i; <-c }
            	for range 3000 { go func() { select {} }() }
            	time.Sleep(time.Minute)
            }
            """,
            "--trace-limit=1");
    String script =
        "press('End'); say(text('#picture h2')); say(text('#picture b').split(' ')[0]);"
            + " say(/only totals after/.test(text('#about')));"
            + " click('#picture button'); say(text('.thing .caption code'))";
    assertEquals(
        List.of("Detail is left out here", "3,001", "true", "c"), browse(page, "", script));
  }

  @Test
  void whatIsLeftOutIsSaidAndOutputIsText() throws Exception {
    String page =
        record(
            """
            import "os"
            func main() {
            	for range 200 { os.Stdout.WriteString("\\x1b[31m\\x1b[0m") }
            	for _, b := range []byte("é") { os.Stdout.Write([]byte{b}) }
            	for range 9 { go func() { <-make(chan int) }() }
            	select {}
            }
            """);
    String script =
        """
        press('End'); say(text('#output').split('fatal')[0].replace(/\\d+/, 'N'));
        const waits = () => document.querySelectorAll('#picture section:last-of-type .group').length;
        say(waits()); click('#more-waits'); say(waits());
        document.querySelector('#picture [data-name=G9]').focus(); press('Home'); say(document.activeElement.id);
        """;
    assertEquals(
        List.of(
            "… N earlier writes are left out; step back to see them.", "é", "6", "10", "picture"),
        browse(page, "", script));
  }

  private String record(String source, String... flags) throws IOException {
    return record(Files.writeString(folder.resolve("x.go"), "package main\n" + source), flags);
  }

  private String record(Path program, String... flags) throws IOException {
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
    String url = file.toUri() + address;
    Process chromium =
        Browser.start(Browser.newProfile(), "--virtual-time-budget=10000", "--dump-dom", url)
            .redirectOutput(dump.toFile())
            .start();
    try {
      assertTrue(chromium.waitFor(2, TimeUnit.MINUTES));
    } finally {
      chromium.destroy();
    }
    Matcher said =
        Pattern.compile("<body[^>]* data-said=\"([^\"]*)\"").matcher(Files.readString(dump));
    assertTrue(said.find(), "the page never became ready");
    return URLDecoder.decode(said.group(1), StandardCharsets.UTF_8).lines().toList();
  }
}
