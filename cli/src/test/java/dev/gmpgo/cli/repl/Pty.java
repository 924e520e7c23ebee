package dev.gmpgo.cli.repl;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.io.IOException;
import java.io.InputStreamReader;
import java.io.Reader;
import java.nio.file.Path;
import java.util.Map;
import java.util.concurrent.TimeUnit;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** The REPL in a JVM of its own, on a real pseudo-terminal that util-linux's script(1) makes. */
final class Pty implements AutoCloseable {
  static final String REPL =
      "\"$JAVA\" -XX:TieredStopAtLevel=1 --enable-native-access=ALL-UNNAMED dev.gmpgo.cli.Main";

  private static final long PATIENCE_SECONDS = 60;
  private static final Pattern ESCAPE = Pattern.compile("\u001b(\\[[0-9;?]*[A-Za-z]|[=>])|\r");

  private final Process process;
  private final StringBuilder received = new StringBuilder();
  private int seen;

  Pty(Path state) throws IOException {
    this(state, "exec " + REPL);
  }

  /** Runs a shell script that has {@link #REPL} in it. */
  Pty(Path state, String script) throws IOException {
    String command = "stty rows 40 cols 120; " + script;
    // A build that a shell has put in the background would pass on an ignored SIGINT.
    ProcessBuilder builder =
        new ProcessBuilder("env", "--default-signal=INT", "script", "-qfec", command, "/dev/null");
    builder.environment().remove("NO_COLOR");
    builder
        .environment()
        .putAll(
            Map.of(
                "JAVA",
                System.getProperty("java.home") + "/bin/java",
                "CLASSPATH",
                System.getProperty("java.class.path"),
                "XDG_STATE_HOME",
                state.toString(),
                "SHELL",
                "/bin/sh",
                "TERM",
                "xterm",
                "LC_ALL",
                "C.UTF-8"));
    process = builder.redirectErrorStream(true).start();
    Thread listener = new Thread(this::listen);
    listener.setDaemon(true);
    listener.start();
  }

  private void listen() {
    try (Reader screen = new InputStreamReader(process.getInputStream(), UTF_8)) {
      for (int c = screen.read(); c >= 0; c = screen.read()) {
        synchronized (this) {
          received.append((char) c);
          notifyAll();
        }
      }
    } catch (IOException ended) {
      // A test that is still waiting fails with what had arrived.
    }
  }

  Pty type(String keys) throws IOException {
    process.getOutputStream().write(keys.getBytes(UTF_8));
    process.getOutputStream().flush();
    return this;
  }

  /** Waits for new text to match, escape sequences aside. */
  synchronized Pty expect(String regex) throws InterruptedException {
    long deadline = System.nanoTime() + TimeUnit.SECONDS.toNanos(PATIENCE_SECONDS);
    while (true) {
      String text = ESCAPE.matcher(received).replaceAll("");
      Matcher found = Pattern.compile(regex).matcher(text);
      if (found.find(Math.min(seen, text.length()))) {
        seen = found.end();
        return this;
      }
      assertTrue(System.nanoTime() < deadline, () -> "no /" + regex + "/ in:\n" + text);
      wait(1000);
    }
  }

  synchronized String raw() {
    return received.toString();
  }

  int exitStatus() throws InterruptedException {
    assertTrue(process.waitFor(PATIENCE_SECONDS, TimeUnit.SECONDS));
    return process.exitValue();
  }

  @Override
  public void close() {
    process.descendants().forEach(ProcessHandle::destroyForcibly);
    process.destroyForcibly();
  }
}
