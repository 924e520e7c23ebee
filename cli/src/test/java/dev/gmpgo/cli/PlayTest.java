package dev.gmpgo.cli;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertTrue;

import dev.gmpgo.cli.Browser.Stroke;
import dev.gmpgo.cli.play.Playground;
import java.io.IOException;
import java.net.Socket;
import java.net.URI;
import java.net.URLEncoder;
import java.nio.file.DirectoryStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.PosixFilePermissions;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.concurrent.FutureTask;
import java.util.concurrent.TimeUnit;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.TestInstance;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** One playground on loopback, asked as its page asks and as others might. */
@TestInstance(TestInstance.Lifecycle.PER_CLASS)
@SuppressWarnings("NullAway.Init")
final class PlayTest {
  private Path folder;
  private Path file;
  private Playground playground;
  private URI address;

  @BeforeAll
  void start(@TempDir Path temporary) throws IOException {
    folder = temporary;
    file = folder.resolve("mine.go");
    playground = new Playground(file, 0, Map.of("XDG_STATE_HOME", folder.toString()));
    address = URI.create(playground.address());
  }

  @AfterAll
  void end() {
    playground.close();
  }

  @ParameterizedTest
  @CsvSource({
    "200, GET, ROOT, HOST,",
    "200, GET, ROOTgo.js, localhost:PORT,",
    "200, POST, ROOTstop, HOST, http://HOST",
    "403, GET, /, HOST,",
    "403, GET, /programs, HOST,",
    "403, GET, /viewer, HOST,",
    "403, POST, ROOTkeep, HOST, http://other.test",
    "403, GET, /00000000000000000000000000000000/, HOST,",
    "403, GET, ROOT, other.test:PORT,",
    "403, GET, ROOTprograms, HOST, http://other.test",
    "403, POST, ROOTstop, HOST,",
    "403, POST, ROOTstop, HOST, null",
    "403, POST, ROOTstop, HOST, http://127.0.0.1:1",
    "403, POST, ROOTstop, other.test:PORT, http://other.test:PORT",
    "404, GET, ROOTPlayground.class, HOST,",
    "404, GET, ROOT../page.html, HOST,",
    "400, POST, ROOTsave, HOST, http://HOST",
  })
  void onlyItsOwnPageIsAnswered(int status, String method, String path, String host, String origin)
      throws IOException {
    String head = "%s %s HTTP/1.1\r\nHost: %s\r\n".formatted(method, path, host);
    String reply = send(head + (origin == null ? "" : "Origin: " + origin + "\r\n"), "");
    assertEquals("127.0.0.1", address.getHost());
    assertTrue(reply.startsWith("HTTP/1.1 " + status), reply);
  }

  @ParameterizedTest
  @ValueSource(strings = {"run", "explore"})
  void aProgramReachesNothing(String action) throws IOException {
    Path mine = Files.writeString(folder.resolve("private"), "text");
    String source =
        """
        import ("os"; "os/exec"; "net")
        func main() {
        	_, read := os.ReadFile("%s")
        	_, socket := net.Listen("tcp", "127.0.0.1:0")
        	child := exec.Command("/bin/sh", "-c", ":").Start()
        	write := os.WriteFile("%<s", nil, 0o600)
        	if read != nil && socket != nil && child != nil && write != nil && len(os.Environ()) == 0 {
        		panic("sealed")
        	}
        }
        """
            .formatted(mine);
    assertHas(job(action, source), "panic: sealed");
    assertEquals("text", Files.readString(mine));
  }

  @Test
  void aFileLockInMemoryHoldsAThreadAsARealOneDoes() throws IOException {
    String source = Files.readString(Path.of("../examples/tour/handoff.go"));
    String rest = source.substring(source.indexOf("import ("));
    assertHas(job("run", rest), "2 threads before the calls\\n5 threads during them\\n");
    assertHas(job("explore", rest), "nothing in");
  }

  @Test
  void aProgramsFilesAreItsOwn() throws IOException {
    String source =
        """
        import ("fmt"; "os")
        func main() {
        	root, _ := os.ReadDir("/")
        	before, _ := os.ReadDir("/tmp")
        	os.WriteFile("/tmp/note", []byte("kept"), 0o600)
        	text, _ := os.ReadFile("/tmp/note")
        	fmt.Println(root, before, string(text))
        }
        """;
    assertHas(job("run", source), "[d tmp/] [] kept");
    assertHas(job("run", source), "[d tmp/] [] kept");
  }

  @Test
  void aProgramEmbedsNoFile() throws IOException {
    String source = "import _ \"embed\"\n//go:embed pom.xml\nvar s string\nfunc main() {}";
    assertFalse(job("run", source).contains("\"data\""));
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      value = {
        "func main() { for { println(\"yes\") } } | limit of 1 MB of output",
        "func main() { var all [][]byte; for { all = append(all, make([]byte, 1<<26)) } }"
            + " | limit of 512 MB of memory",
        "func main() { for {} } | limit of 10 seconds",
        "func main() { x := 1 } | declared and not used: x",
      })
  void theServerOutlivesAnyProgram(String source, String message) throws IOException {
    assertHas(job("run", source), message);
    assertHas(job("run", "func main() {}"), "Exited with status 0.");
  }

  @Test
  void aProgramPastItsLimitIsNeitherRunNorSaved() throws IOException {
    String source = "//" + "x".repeat(500_000);
    assertHas(job("run", source), "over the limit of 500 kB");
    assertHas(post("save", "base=&source=" + source), "over the limit of 500 kB");
  }

  @Test
  void aRunCanBeStopped() throws Exception {
    FutureTask<String> run = new FutureTask<>(() -> job("run", "func main() { for {} }"));
    new Thread(run).start();
    while (!run.isDone()) {
      post("stop", "");
      Thread.sleep(50);
    }
    assertHas(run.get(), "\"Stopped.\"");
    assertHas(job("run", "func main() {}"), "Exited with status 0.");
  }

  @Test
  void aSaveKeepsLineEndsAndLosesNoOtherEdit() throws IOException {
    Files.writeString(file, "\uFEFFa\r\n");
    assertHas(post("save", "source=b%0A&base=a%0A"), "Saved mine.go.");
    assertEquals("\uFEFFb\r\n", Files.readString(file));
    assertHas(post("save", "source=c%0A&base=a%0A"), "has been changed by something else");
    assertEquals("\uFEFFb\r\n", Files.readString(file));
  }

  @Test
  void editsOutlastTheServerAndTwoPagesLoseNone() throws IOException {
    assertHas(post("keep", "key=main.go&text=first&base=b&version="), "\"message\":\"\"");
    try (Playground second = new Playground(null, 0, Map.of("XDG_STATE_HOME", folder.toString()))) {
      address = URI.create(second.address());
      assertHas(post("draft", "key=main.go"), "\"text\":\"first\"");
      assertHas(post("keep", "key=main.go&text=second&base=b&version="), "Another page had edited");
      assertHas(post("keep", "key=..%2Fx.go&text=a&base=b&version="), "no such program");
    } finally {
      address = URI.create(playground.address());
    }
    List<String> kept = new ArrayList<>();
    try (DirectoryStream<Path> drafts =
        Files.newDirectoryStream(folder.resolve("gmpgo/drafts-v1"), "main-*.go")) {
      for (Path draft : drafts) {
        kept.add(Files.readString(draft));
        assertEquals(
            "rw-------", PosixFilePermissions.toString(Files.getPosixFilePermissions(draft)));
      }
    }
    assertEquals(Set.of("first", "second"), Set.copyOf(kept));
  }

  @Test
  void anEditGoesThroughToAReplayedFinding() throws Exception {
    String original = "package main\n\nfunc main() {\n\tprintln(\"<img src=x>\")\n}\n";
    Files.writeString(file, original);
    try (Browser browser = new Browser()) {
      browser.open(playground.address());
      assertEquals(
          "<img src=x> 0|undefined: oops",
          browser.evaluate(
              """
              await until(() => !$('#download').hidden);
              shown('#last').click();
              const output = shown('#output').textContent.trim();
              $('.CodeMirror').CodeMirror.replaceRange('\\toops()\\n', {line: 4, ch: 0});
              $('#run').click();
              const problem = await until(() => $('.problem'));
              $('.CodeMirror').CodeMirror.replaceRange(
                'var n int; go func() { n++ }(); n++', {line: 4, ch: 1}, {line: 4, ch: 7});
              await until(() => dispatchEvent(new Event('beforeunload', {cancelable: true})));
              return `${output} ${shown('body').querySelectorAll('img').length + document.images.length}|${problem.textContent}`;
              """));
      browser.open(playground.address());
      assertEquals(
          "These are your unsaved edits|A data race",
          browser.evaluate(
              """
              await until(() => !$('#download').hidden);
              $('#explore').click();
              (await until(() => $('#items button'))).click();
              await until(() => $('.remark'));
              return `${$('#warning').textContent.split('.')[0]}|${shown('#sentence').textContent.split(':')[0]}`;
              """));
      assertEquals(original, Files.readString(file));
      browser.evaluate(
          """
          $('#save').click();
          await until(() => /Saved/.test($('#message').textContent));
          await until(() => dispatchEvent(new Event('beforeunload', {cancelable: true})));
          """);
      assertHas(Files.readString(file), "go func() { n++ }()");
    }
  }

  @Test
  void theKeyboardAloneLeadsToADeadlockThatFitsAnyScreen() throws Exception {
    try (Browser browser = new Browser()) {
      browser.resize(1400, 860);
      browser.open(playground.address());
      browser.evaluate(
          """
          await until(() => $('#message').textContent);
          Object.assign($('#program'), {value: 'transfer.go'}).onchange();
          await until(() => /115 85/.test($('#output').textContent));
          """);
      browser.press(Stroke.CTRL_SHIFT_ENTER);
      browser.evaluate("await until(() => $('#items button')); $('#seed').focus();");
      for (Stroke key : List.of(Stroke.TAB, Stroke.TAB, Stroke.TAB, Stroke.ENTER)) {
        browser.press(key);
      }
      String cards =
          """
          const frame = shown('#things').getBoundingClientRect();
          const isWhole = card => card.getBoundingClientRect().bottom <= frame.bottom + 1;
          return [...shown('#things').children].filter(isWhole).map(card => card.dataset.thing).join();
          """;
      assertEquals(
          "wg,from.mu,from.mu #2",
          browser.evaluate("await until(() => document.activeElement === $('#frame'));" + cards));
      browser.press(Stroke.LEFT);
      browser.press(Stroke.ESCAPE);
      assertEquals(
          "G3 waits to lock from.mu, here called to.mu (transfer.go:16).|true|transfer.go",
          browser.evaluate(
              "return [shown('#sentence').textContent, $('.CodeMirror').CodeMirror.hasFocus(),"
                  + " document.title.split(' ')[0]].join('|')"));
      browser.resize(390, 844);
      assertEquals(
          "true true 44",
          browser.evaluate(
              """
              await until(() => shown('#listing').offsetHeight);
              const fits = root => root.scrollWidth <= root.clientWidth;
              return `${fits($('html'))} ${fits(shown('html'))} ${shown('#forward').offsetHeight}`;
              """));
      assertEquals("wg,from.mu,from.mu #2", browser.evaluate(cards));
    }
  }

  private String job(String action, String source) throws IOException {
    String settings = "&name=x.go&procs=2&sched=gmp&seed=1&source=";
    return post(
        "job", "action=" + action + settings + URLEncoder.encode("package main\n" + source, UTF_8));
  }

  private String post(String path, String body) throws IOException {
    return send("POST ROOT" + path + " HTTP/1.1\r\nHost: HOST\r\nOrigin: http://HOST\r\n", body);
  }

  /** By hand, since the JDK's client will not set {@code Host}. */
  private String send(String head, String body) throws IOException {
    String filled =
        head.replace("ROOT", address.getPath())
            .replace("HOST", address.getAuthority())
            .replace("PORT", String.valueOf(address.getPort()));
    String rest = "Connection: close\r\nContent-Length: " + body.length() + "\r\n\r\n";
    try (Socket socket = new Socket(address.getHost(), address.getPort())) {
      socket.setSoTimeout((int) TimeUnit.MINUTES.toMillis(2));
      socket.getOutputStream().write((filled + rest + body).getBytes(UTF_8));
      return new String(socket.getInputStream().readAllBytes(), UTF_8);
    }
  }

  private static void assertHas(String reply, String part) {
    assertTrue(reply.contains(part), () -> "no \"" + part + "\" in:\n" + reply);
  }
}
