package dev.gmpgo.cli;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.junit.jupiter.api.Assertions.assertNotNull;
import static org.junit.jupiter.api.Assertions.assertTrue;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import com.fasterxml.jackson.core.io.JsonStringEncoder;
import java.io.File;
import java.io.IOException;
import java.net.URI;
import java.net.URLDecoder;
import java.net.http.HttpClient;
import java.net.http.WebSocket;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.BlockingQueue;
import java.util.concurrent.CompletionStage;
import java.util.concurrent.LinkedBlockingQueue;
import java.util.concurrent.TimeUnit;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** One tab of headless Chromium, driven through its DevTools protocol on loopback. */
final class Browser implements AutoCloseable {
  enum Stroke {
    TAB("Tab", 9, ""),
    ENTER("Enter", 13, ",'text':'\\r'"),
    CTRL_SHIFT_ENTER("Enter", 13, ",'modifiers':10"),
    ESCAPE("Escape", 27, ""),
    LEFT("ArrowLeft", 37, "");

    final String name;
    final int code;
    final String more;

    Stroke(String name, int code, String more) {
      this.name = name;
      this.code = code;
      this.more = more;
    }
  }

  private static final int PATIENCE_SECONDS = 120;

  /** For scripts: {@code shown} looks into the page's frame. */
  private static final String HELPERS =
      """
      const $ = selector => document.querySelector(selector);
      const shown = selector => $('iframe')?.contentDocument?.querySelector(selector);
      const until = async test => {
        for (const end = Date.now() + 90000; Date.now() < end; await new Promise(go => setTimeout(go, 20))) {
          if (test()) return test();
        }
        throw new Error(`never ${test}: ${document.body.innerText}`);
      };
      """;

  private final BlockingQueue<String> messages = new LinkedBlockingQueue<>();
  private final Process chromium;
  private final WebSocket socket;
  private String session = "";
  private int calls;

  Browser() throws Exception {
    require();
    Path profile = newProfile();
    chromium = start(profile, "--remote-debugging-port=0").start();
    try {
      socket = connect(profile.resolve("DevToolsActivePort"));
      String target = field(call("Target.createTarget", "'url':'about:blank'"), "targetId");
      String attach = "'flatten':true,'targetId':'" + target + "'";
      session =
          ",\"sessionId\":\"" + field(call("Target.attachToTarget", attach), "sessionId") + '"';
      call("Page.enable", "");
    } catch (Exception | AssertionError e) {
      chromium.destroy();
      throw e;
    }
  }

  /** Skips the test if there is no Chromium. */
  static void require() {
    boolean found =
        Stream.of(System.getenv("PATH").split(File.pathSeparator, -1))
            .anyMatch(directory -> Files.isExecutable(Path.of(directory, "chromium")));
    if (!found) {
      System.err.println("Skipped a test in the browser: there is no chromium on PATH.");
    }
    assumeTrue(found);
  }

  /** Chromium's children may write here after it has ended, so it is no test's to delete. */
  static Path newProfile() throws IOException {
    return Files.createTempDirectory(Path.of("target").toAbsolutePath(), "chromium");
  }

  static ProcessBuilder start(Path profile, String... more) {
    List<String> command =
        new ArrayList<>(
            List.of(
                "chromium",
                "--headless",
                "--disable-gpu",
                "--disable-quic",
                "--no-first-run",
                "--disable-background-networking",
                "--disable-component-update",
                "--disable-sync",
                "--window-size=1366,900",
                "--user-data-dir=" + profile));
    if (System.getProperty("user.name").equals("root")) {
      command.add("--no-sandbox"); // It will not start as root with one.
    }
    command.addAll(List.of(more));
    return new ProcessBuilder(command).redirectError(ProcessBuilder.Redirect.DISCARD);
  }

  void open(String address) throws InterruptedException {
    send("Page.navigate", "\"url\":\"" + address + '"');
    await("\"Page.loadEventFired\"");
  }

  void resize(int width, int height) throws InterruptedException {
    String size = "'width':%d,'height':%d,'deviceScaleFactor':1,'mobile':false";
    call("Emulation.setDeviceMetricsOverride", size.formatted(width, height));
  }

  /** As a keyboard would, so that the browser's own handling of it is tested too. */
  void press(Stroke key) throws InterruptedException {
    String event = "'key':'%s','windowsVirtualKeyCode':%d".formatted(key.name, key.code);
    call("Input.dispatchKeyEvent", event + ",'type':'keyDown'" + key.more);
    call("Input.dispatchKeyEvent", event + ",'type':'keyUp'");
  }

  /** Runs the body of an async function, and returns its result as text. */
  String evaluate(String body) throws InterruptedException {
    String script = "(async () => {" + HELPERS + body + "})().then(encodeURIComponent)";
    String quoted = String.valueOf(JsonStringEncoder.getInstance().quoteAsString(script));
    String reply =
        await(send("Runtime.evaluate", "\"awaitPromise\":true,\"expression\":\"" + quoted + '"'));
    assertTrue(!reply.contains("exceptionDetails"), reply);
    return URLDecoder.decode(field(reply, "value"), UTF_8);
  }

  @Override
  public void close() {
    socket.abort();
    chromium.destroy();
  }

  private WebSocket connect(Path portFile) throws Exception {
    long deadline = System.nanoTime() + TimeUnit.SECONDS.toNanos(PATIENCE_SECONDS);
    while (!Files.exists(portFile) || Files.readAllLines(portFile).size() < 2) {
      assertTrue(chromium.isAlive() && System.nanoTime() < deadline, "Chromium did not start");
      Thread.sleep(20);
    }
    URI address = URI.create("ws://127.0.0.1:" + String.join("", Files.readAllLines(portFile)));
    WebSocket.Listener listener =
        new WebSocket.Listener() {
          private final StringBuilder message = new StringBuilder();

          @Override
          public @Nullable CompletionStage<?> onText(
              WebSocket from, CharSequence part, boolean last) {
            message.append(part);
            if (last) {
              messages.add(message.toString());
              message.setLength(0);
            }
            from.request(1);
            return null;
          }
        };
    return HttpClient.newHttpClient().newWebSocketBuilder().buildAsync(address, listener).get();
  }

  /** The parameters are JSON with single quotes. */
  private String call(String method, String parameters) throws InterruptedException {
    return await(send(method, parameters.replace('\'', '"')));
  }

  /** Returns how its reply begins. */
  private String send(String method, String parameters) {
    String start = "{\"id\":" + ++calls + ",";
    String rest = "\"method\":\"" + method + "\",\"params\":{" + parameters + "}" + session + "}";
    socket.sendText(start + rest, true).join();
    return start;
  }

  private String await(String part) throws InterruptedException {
    while (true) {
      String message = messages.poll(PATIENCE_SECONDS, TimeUnit.SECONDS);
      assertNotNull(message, "Chromium never said " + part);
      if (message.contains(part)) {
        return message;
      }
    }
  }

  private static String field(String json, String name) {
    Matcher value = Pattern.compile('"' + name + "\":\"([^\"]*)\"").matcher(json);
    assertTrue(value.find(), json);
    return value.group(1);
  }
}
