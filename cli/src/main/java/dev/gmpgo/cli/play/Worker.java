package dev.gmpgo.cli.play;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.gmpgo.engine.ErrorReport;
import java.io.BufferedReader;
import java.io.FileDescriptor;
import java.io.FileOutputStream;
import java.io.IOException;
import java.io.InputStreamReader;
import java.io.PrintStream;
import java.util.Map;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.Executor;
import java.util.concurrent.Executors;

/** The process that does a playground's jobs, one for each line of its input. */
public final class Worker {
  /** A line that is no job, and has no reply: it ends the job before it, if that is under way. */
  static final String STOP = "stop";

  static final String STOPPED = "Stopped.";

  private Worker() {}

  public static void main(String[] args) throws IOException {
    // A server that was killed could not end it, and it may be too busy to see its input close.
    ProcessHandle.current()
        .parent()
        .ifPresent(server -> server.onExit().thenRun(() -> Runtime.getRuntime().halt(0)).isDone());
    Jobs jobs = new Jobs(System.getenv());
    Executor inTurn = Executors.newSingleThreadExecutor();
    String warmUp = Menu.warmUp();
    inTurn.execute(() -> reply(jobs, warmUp, new CompletableFuture<>()));
    BufferedReader in = new BufferedReader(new InputStreamReader(System.in, UTF_8));
    PrintStream out = new PrintStream(new FileOutputStream(FileDescriptor.out));
    CompletableFuture<String> latest = new CompletableFuture<>();
    for (String line = in.readLine(); line != null; line = in.readLine()) {
      if (line.equals(STOP)) {
        latest.complete(STOPPED);
      } else {
        String job = line;
        CompletableFuture<String> halt = new CompletableFuture<>();
        latest = halt;
        inTurn.execute(() -> out.writeBytes((reply(jobs, job, halt) + "\n").getBytes(UTF_8)));
      }
    }
    System.exit(0);
  }

  private static String reply(Jobs jobs, String job, CompletableFuture<String> halt) {
    try {
      return Json.of(jobs.perform(Form.parse(job), halt));
    } catch (IllegalArgumentException e) {
      return Json.message(String.valueOf(e.getMessage()));
    } catch (IOException | RuntimeException | Error e) {
      return Json.message(ErrorReport.ofOwnFault(e, Map.of()));
    }
  }
}
