package dev.gmpgo.cli.play;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.gmpgo.engine.ErrorReport;
import java.io.BufferedReader;
import java.io.FileDescriptor;
import java.io.FileOutputStream;
import java.io.IOException;
import java.io.InputStreamReader;
import java.io.OutputStream;
import java.util.Map;

/** The process that does a playground's jobs, one for each line of its input. */
public final class Worker {
  private Worker() {}

  public static void main(String[] args) throws IOException {
    // A server that was killed could not end it, and it may be too busy to see its input close.
    ProcessHandle.current()
        .parent()
        .ifPresent(server -> server.onExit().thenRun(() -> Runtime.getRuntime().halt(0)).isDone());
    Jobs jobs = new Jobs(System.getenv());
    String unused = reply(jobs, Menu.warmUp());
    BufferedReader in = new BufferedReader(new InputStreamReader(System.in, UTF_8));
    OutputStream out = new FileOutputStream(FileDescriptor.out);
    for (String line = in.readLine(); line != null; line = in.readLine()) {
      out.write((reply(jobs, line) + "\n").getBytes(UTF_8));
    }
    System.exit(0);
  }

  private static String reply(Jobs jobs, String job) {
    try {
      return Json.of(jobs.perform(Form.parse(job)));
    } catch (IllegalArgumentException e) {
      return Json.message(String.valueOf(e.getMessage()));
    } catch (IOException | RuntimeException | StackOverflowError e) {
      return Json.message(ErrorReport.ofOwnFault(e, Map.of()));
    }
  }
}
