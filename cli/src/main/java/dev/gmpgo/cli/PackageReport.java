package dev.gmpgo.cli;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.ByteArrayOutputStream;
import java.io.OutputStream;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * What the user sees of one package: its binary's output, and then a line that sums it up. Text
 * waits for the package's turn, so that packages which run side by side are shown in order. Events
 * name their package, and so need not wait.
 */
final class PackageReport extends OutputStream {
  /** How the binary's output is shown. */
  enum Style {
    IF_FAILED,
    AS_IT_COMES,
    AS_EVENTS
  }

  private static final String NO_TESTS = "testing: warning: no tests to run";
  private static final String COVERAGE = "coverage: ";

  /** No line that the summary depends on is longer. */
  private static final int MOST_LINE_BYTES = 1 << 16;

  private final Console console;
  private final String path;
  private final Style style;
  private final @Nullable TestEvents events;
  private final ByteArrayOutputStream held = new ByteArrayOutputStream();
  private final ByteArrayOutputStream line = new ByteArrayOutputStream();
  private final List<Runnable> waiting = new ArrayList<>();
  private boolean hasTurn;
  private boolean isEmpty = true;
  private boolean ranNoTests;
  private String coverage = "";

  /** Thrown by {@link #end}, since the binary must not be blamed for it. */
  private Console.@Nullable LostOutputException lost;

  PackageReport(Console console, String path, Style style) {
    this.console = console;
    this.path = path;
    this.style = style;
    this.events = style == Style.AS_EVENTS ? new TestEvents(path, this::printEvent) : null;
  }

  private void printEvent(String event) {
    synchronized (console.out()) {
      console.print(event);
    }
  }

  /** Says that every earlier package has been shown. */
  synchronized void takeTurn() {
    hasTurn = true;
    waiting.forEach(Runnable::run);
    waiting.clear();
  }

  private void inTurn(Runnable printing) {
    if (hasTurn) {
      printing.run();
    } else {
      waiting.add(printing);
    }
  }

  /** {@code build} is Go's name for what did not compile, and {@code stage} is build or setup. */
  synchronized void buildFailed(String build, String stage, String errors, Runnable showErrors) {
    String heading = "# " + (stage.equals("setup") ? path : build) + "\n";
    String summary = "FAIL\t" + path + " [" + stage + " failed]\n";
    if (events != null) {
      events.buildFailed(build, heading + errors);
      events.start();
      events.end(summary, "fail", build);
    } else {
      inTurn(() -> console.error(heading));
      inTurn(showErrors);
      inTurn(() -> console.print(summary));
    }
  }

  synchronized void start() {
    if (events != null) {
      events.start();
    }
  }

  @Override
  public void write(int b) {
    write(new byte[] {(byte) b}, 0, 1);
  }

  /** Takes the binary's standard output and standard error, as one stream. */
  @Override
  public synchronized void write(byte[] bytes, int offset, int length) {
    for (int i = offset; i < offset + length; i++) {
      isEmpty = false;
      if (bytes[i] == '\n') {
        note(line.toString(UTF_8));
        line.reset();
      } else if (line.size() < MOST_LINE_BYTES) {
        line.write(bytes[i]);
      }
    }
    try {
      if (events != null) {
        events.write(bytes, offset, length);
      } else {
        held.write(bytes, offset, length);
        if (style == Style.AS_IT_COMES) {
          release();
        }
      }
    } catch (Console.LostOutputException e) {
      lost = e;
    }
  }

  private void note(String text) {
    ranNoTests |= text.equals(NO_TESTS);
    if (text.startsWith(COVERAGE)) {
      coverage = "\t" + text;
    }
  }

  private void release() {
    byte[] bytes = held.toByteArray();
    held.reset();
    inTurn(() -> console.print(bytes));
  }

  /** Whether the binary has printed nothing. */
  synchronized boolean isEmpty() {
    return isEmpty;
  }

  /** What the binary's output adds to the line of a package that has passed. */
  synchronized String remarks() {
    return coverage + (ranNoTests ? " [no tests to run]" : "");
  }

  /** Adds a line to the binary's output. */
  synchronized void say(String text) {
    byte[] bytes = ((line.size() > 0 ? "\n" : "") + text).getBytes(UTF_8);
    write(bytes, 0, bytes.length);
  }

  /** {@code verdict} is pass, fail or skip. */
  synchronized void end(String summary, String verdict) {
    say("");
    if (lost != null) {
      throw lost;
    } else if (events != null) {
      events.end(summary, verdict, "");
      return;
    } else if (verdict.equals("fail")) {
      release();
    }
    held.reset();
    inTurn(() -> console.print(summary));
  }
}
