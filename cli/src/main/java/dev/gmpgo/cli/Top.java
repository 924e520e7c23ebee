package dev.gmpgo.cli;

import dev.gmpgo.inspect.Panel;
import dev.gmpgo.runtime.sched.GoRuntime;
import java.util.List;
import java.util.concurrent.Executors;
import java.util.concurrent.ScheduledExecutorService;
import java.util.concurrent.TimeUnit;
import org.jspecify.annotations.Nullable;

/** Keeps the scheduler's {@link Panel} at the top of the terminal, while output scrolls below. */
final class Top implements AutoCloseable {
  private static final int MAX_PS = 8;

  /** With a rule under the panel. */
  private static final int HEIGHT = Panel.FIXED_LINES + MAX_PS + 1;

  private static final int RULE_WIDTH = 78;
  private static final long PERIOD_MILLIS = 200;

  private static final String CSI = "\033[";
  private static final String SAVE_CURSOR = "\033" + "7";
  private static final String RESTORE_CURSOR = "\033" + "8";

  private final Console console;
  private final ScheduledExecutorService clock = Executors.newSingleThreadScheduledExecutor();
  private @Nullable GoRuntime runtime;
  private boolean closed;

  /** Clears the screen and sets its top lines apart. */
  Top(Console console) {
    this.console = console;
    Runtime.getRuntime().addShutdownHook(new Thread(this::close));
    console.error(CSI + "2J" + CSI + (HEIGHT + 1) + "r" + CSI + (HEIGHT + 1) + "H");
  }

  synchronized void follow(GoRuntime runtime) {
    this.runtime = runtime;
    var unused = clock.scheduleAtFixedRate(this::draw, 0, PERIOD_MILLIS, TimeUnit.MILLISECONDS);
  }

  private synchronized void draw() {
    if (closed || runtime == null) {
      return;
    }
    List<String> lines = Panel.lines(runtime.snapshot(), MAX_PS);
    StringBuilder screen = new StringBuilder(SAVE_CURSOR + CSI + "?7l"); // No wrapping.
    for (int row = 0; row < HEIGHT; row++) {
      screen.append(CSI).append(row + 1).append('H').append(CSI).append('K');
      screen.append(row < lines.size() ? lines.get(row) : "");
    }
    console.error(screen + "-".repeat(RULE_WIDTH) + CSI + "?7h" + RESTORE_CURSOR);
  }

  /** Shows how the run ended, and gives the whole screen back. */
  @Override
  public synchronized void close() {
    if (!closed) {
      draw();
      closed = true;
      clock.shutdown();
      console.error(SAVE_CURSOR + CSI + "r" + RESTORE_CURSOR);
    }
  }
}
