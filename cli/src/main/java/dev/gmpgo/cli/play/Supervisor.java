package dev.gmpgo.cli.play;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.BufferedReader;
import java.io.IOException;
import java.nio.file.Path;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.TimeUnit;
import org.jspecify.annotations.Nullable;

/** Keeps a {@link Worker} ready, and replaces one that is overdue or out of memory. */
final class Supervisor implements AutoCloseable {
  private static final int HEAP_MEGABYTES = 512;

  /** A worker keeps to {@link Jobs#TIME} itself. This leaves room to compile Go's library, too. */
  private static final int OVERDUE_SECONDS = 90;

  /** For a worker that has been asked to stop, and may still be compiling. */
  private static final int GRACE_SECONDS = 3;

  /** What {@code -XX:+ExitOnOutOfMemoryError} exits with. */
  private static final int OUT_OF_MEMORY = 3;

  /** Held for the length of a job. */
  private final Object turn = new Object();

  /** Guarded by this, as is writing to the worker. */
  private long stops;

  private volatile Process worker;
  private volatile boolean closed;

  /** The reply to the job in progress. Whoever else completes it has the worker ended. */
  private volatile CompletableFuture<String> reply = CompletableFuture.completedFuture("");

  Supervisor() throws IOException {
    worker = start();
  }

  /** Stops any job in progress, does this one and returns its reply. */
  String perform(String job) throws IOException {
    long stopsBefore = stop();
    synchronized (turn) {
      if (!worker.isAlive()) {
        replace();
      }
      Process busy = worker;
      CompletableFuture<String> answer = new CompletableFuture<>();
      synchronized (this) {
        if (stops != stopsBefore) {
          return Json.message(Worker.STOPPED); // While it waited for its turn.
        }
        reply = answer;
        tell(busy, job);
      }
      CompletableFuture<Void> watch =
          answer
              .completeOnTimeout(
                  Json.message("Stopped after " + OVERDUE_SECONDS + " seconds."),
                  OVERDUE_SECONDS,
                  TimeUnit.SECONDS)
              .thenAccept(why -> endUnless(why.isEmpty(), busy));
      String line = hear(busy);
      if (line != null && answer.complete("")) {
        watch.join();
        return line;
      }
      answer.complete(Json.message(lastWords(busy)));
      replace();
      return answer.join();
    }
  }

  /**
   * Has the job in progress reply with what it has so far, or else ends its worker. Returns how
   * many stops there have been.
   */
  synchronized long stop() {
    if (!reply.isDone()) {
      var unused =
          reply.completeOnTimeout(Json.message(Worker.STOPPED), GRACE_SECONDS, TimeUnit.SECONDS);
      tell(worker, Worker.STOP);
    }
    return ++stops;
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

  private static void tell(Process busy, String line) {
    try {
      busy.getOutputStream().write((line + "\n").getBytes(UTF_8));
      busy.getOutputStream().flush();
    } catch (IOException ended) {
      // Whoever waits for its reply sees that.
    }
  }

  /** Null if the worker has ended. The JVM's own last words are no JSON. */
  private static @Nullable String hear(Process busy) {
    try {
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
        ? Jobs.atLimit(HEAP_MEGABYTES + " MB of memory")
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
