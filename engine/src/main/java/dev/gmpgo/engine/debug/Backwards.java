package dev.gmpgo.engine.debug;

import static java.util.Objects.requireNonNull;

import dev.gmpgo.engine.debug.history.Attention;
import dev.gmpgo.engine.debug.history.Moment;
import dev.gmpgo.engine.debug.history.Point;
import dev.gmpgo.engine.debug.history.Timeline;
import dev.gmpgo.engine.debug.value.Call;
import dev.gmpgo.vm.bytecode.DebugTable;
import dev.gmpgo.vm.frame.Frame;
import dev.gmpgo.vm.machine.Goroutine;
import java.util.List;
import java.util.function.BooleanSupplier;
import org.jspecify.annotations.Nullable;

/** The moves backwards. Each finds an earlier moment, if need be by going over the past again. */
final class Backwards {
  /** How many statements a search for the last line looks at first, and how fast that grows. */
  private static final int WINDOW = 32;

  private final Timeline timeline;
  private final Navigator navigator;
  private final Triggers triggers;
  private final BooleanSupplier isPauseAsked;

  // The latest stop that the search in progress has met.
  private @Nullable Moment latest;
  private @Nullable Halt halt;

  Backwards(
      Timeline timeline, Navigator navigator, Triggers triggers, BooleanSupplier isPauseAsked) {
    this.timeline = timeline;
    this.navigator = navigator;
    this.triggers = triggers;
    this.isPauseAsked = isPauseAsked;
  }

  /** A frame knows when its latest line began, so only a step into a call needs a search. */
  Halt step(Move move, Goroutine g) {
    long id = g.id();
    if (timeline.now() instanceof Point.Return end && end.g() == g) {
      navigator.seek(lastLineSince(1, id));
      return Halt.of(Halt.Reason.STEP, id, "");
    }
    Frame frame = Step.startOf(g, timeline);
    if (frame != null && move == Move.BACK_OUT) {
      frame = Call.withSiteFrom(frame.caller);
    }
    while (frame != null && lineBegan(frame) == 0) {
      frame = Call.withSiteFrom(frame.caller);
    }
    if (frame == null) {
      return Halt.of(
          Halt.Reason.STEP, id, "goroutine " + id + " has no earlier line to go back to");
    }
    long began = lineBegan(frame);
    navigator.seek(move == Move.BACK_IN ? lastLineSince(began, id) : Moment.ofStatement(began));
    return Halt.of(Halt.Reason.STEP, id, "");
  }

  /** Searches from each checkpoint to the one after it, the latest first. */
  Halt rewind() {
    Moment origin = navigator.now();
    for (Moment end = origin; Moment.START.isBefore(end); ) {
      if (isPauseAsked.getAsBoolean()) {
        navigator.seek(end);
        return Halt.of(Halt.Reason.PAUSE, 0, "");
      }
      navigator.rewindBefore(end);
      Moment start = navigator.now();
      Navigator.Found write = search(end, origin);
      if (write != null && (latest == null || latest.isBefore(write.moment()))) {
        navigator.seek(write.moment());
        return triggers.atWrite(write.watch(), (Point.Write) timeline.now());
      } else if (latest != null) {
        navigator.seek(latest);
        return requireNonNull(halt);
      }
      end = start;
    }
    navigator.seek(Moment.START);
    return Halt.of(Halt.Reason.ENTRY, 0, "this is the start of the run");
  }

  /** Runs to {@code end}. Returns the last write to a watch that had no locations at the time. */
  private Navigator.@Nullable Found search(Moment end, Moment origin) {
    List<Watch> ahead = navigator.watchesAhead();
    WriteLog log = new WriteLog(/* keepsLast= */ true);
    navigator.run(
        end,
        triggers.attention(),
        point -> {
          if (point.moment().isBefore(origin)) {
            Halt here = triggers.at(point, /* backwards= */ true);
            if (here != null) {
              latest = point.moment();
              halt = here;
            } else if (point instanceof Point.Write write && !ahead.isEmpty()) {
              log.add(write);
            }
          }
          return false;
        });
    return navigator.writeTo(ahead, log);
  }

  private Moment lastLineSince(long known, long goroutine) {
    Moment origin = navigator.now();
    for (long window = WINDOW; latest == null; window *= WINDOW) {
      long first = Math.max(known, origin.statements() - window);
      navigator.seek(Moment.ofStatement(first));
      latest = first == known ? navigator.now() : null;
      navigator.run(
          origin,
          Attention.STATEMENTS,
          point -> {
            if (point instanceof Point.Statement statement
                && statement.g().id() == goroutine
                && statement.site().role() != DebugTable.Role.RETURNED
                && !Step.isWorkOfGmpgo(statement.frame())
                && point.moment().isBefore(origin)) {
              latest = point.moment();
            }
            return false;
          });
    }
    return latest;
  }

  /** A frame that is held at a line has yet to note it, and so still has the one before. */
  private static long lineBegan(Frame frame) {
    return frame.words[requireNonNull(frame.function.debugTable).lineSlot()];
  }
}
