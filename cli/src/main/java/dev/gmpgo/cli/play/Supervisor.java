package dev.gmpgo.cli.play;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.BufferedReader;
import java.io.IOException;
import java.nio.file.Path;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.TimeUnit;
import org.jspecify.annotations.Nullable;

/** Keeps a {@link Worker} ready, and replaces one that is stopped, overdue or out of memory. */
final class Supervisor implements AutoCloseable {
  private static final int HEAP_MEGABYTES = 512;

  /** A worker keeps to {@link Jobs#TIME} itself. This leaves room to compile Go's library, too. */
  private static final int OVERDUE_SECONDS = 90;

  /** What {@code -XX:+ExitOnOutOfMemoryError} exits with. */
  private static final int OUT_OF_MEMORY = 3;

  /** Held for the length of a job. */
  private final Object turn = new Object();

  private volatile Process worker;
  private volatile boolean closed;

  /** The reply to the job in progress. Whoever else completes it has the worker ended. */
  private volatile CompletableFuture<String> reply = CompletableFuture.completedFuture("");

  Supervisor() throws IOException {
    worker = start();
  }

  /** Stops any job in progress, does this one and returns its reply. */
  String perform(String job) throws IOException {
    stop();
    synchronized (turn) {
      if (!worker.isAlive()) {
        replace();
      }
      Process busy = worker;
      CompletableFuture<String> answer = new CompletableFuture<>();
      reply = answer;
      CompletableFuture<Void> watch =
          answer
              .completeOnTimeout(
                  Json.message("Stopped after " + OVERDUE_SECONDS + " seconds."),
                  OVERDUE_SECONDS,
                  TimeUnit.SECONDS)
              .thenAccept(why -> endUnless(why.isEmpty(), busy));
      String line = ask(busy, job);
      if (line != null && answer.complete("")) {
        watch.join();
        return line;
      }
      answer.complete(Json.message(lastWords(busy)));
      replace();
      return answer.join();
    }
  }

  void stop() {
    reply.complete(Json.message("Stopped."));
  }

  @Override
  public void close() {
    closed = true;
    worker.destroyForcibly();
  }

  private void replace() throws IOException {
    worker.destroyForcibly();
    if (closed) {
      throw new IOException("the playground has closed");
    }
    worker = start();
  }

  private static void endUnless(boolean hasAnswered, Process busy) {
    if (!hasAnswered) {
      // The handle leaves the streams alone, which another thread is using.
      busy.toHandle().destroyForcibly();
    }
  }

  /** Null if the worker has ended. The JVM's own last words are no JSON. */
  private static @Nullable String ask(Process busy, String job) {
    try {
      busy.getOutputStream().write((job + "\n").getBytes(UTF_8));
      busy.getOutputStream().flush();
      BufferedReader replies = busy.inputReader(UTF_8);
      String line = replies.readLine();
      while (line != null && !line.startsWith("{")) {
        line = replies.readLine();
      }
      return line;
    } catch (IOException ended) {
      return null;
    }
  }

  private static String lastWords(Process busy) {
    int status = busy.onExit().join().exitValue();
    return status == OUT_OF_MEMORY
        ? "Stopped at the limit of " + HEAP_MEGABYTES + " MB of memory."
        : "The process that runs programs has ended with status " + status + ".";
  }

  private static Process start() throws IOException {
    return new ProcessBuilder(
            Path.of(System.getProperty("java.home"), "bin", "java").toString(),
            "-Xmx" + HEAP_MEGABYTES + "m",
            "-XX:+ExitOnOutOfMemoryError",
            "-XX:+UseSerialGC",
            "-XX:-UsePerfData",
            // Runs are too short to repay the optimising compiler.
            "-XX:TieredStopAtLevel=1",
            "-Xlog:disable",
            "--enable-native-access=ALL-UNNAMED",
            "-cp",
            System.getProperty("java.class.path"),
            Worker.class.getName())
        .redirectError(ProcessBuilder.Redirect.INHERIT)
        .start();
  }
}
