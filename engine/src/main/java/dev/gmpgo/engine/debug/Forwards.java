package dev.gmpgo.engine.debug;

import static java.util.Objects.requireNonNull;

import dev.gmpgo.engine.debug.history.Attention;
import dev.gmpgo.engine.debug.history.Moment;
import dev.gmpgo.engine.debug.history.Point;
import dev.gmpgo.engine.debug.history.Timeline;
import dev.gmpgo.engine.debug.value.Call;
import java.util.Comparator;
import java.util.List;
import java.util.function.BooleanSupplier;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;

/** One move forwards, as the test that each point on the way is put to. */
final class Forwards implements Predicate<Point> {
  /**
   * A pause waits this many of the simulator's steps for the program's code, and then stops
   * anywhere.
   */
  private static final int PATIENCE_STEPS = 20;

  private final Timeline timeline;
  private final Navigator navigator;
  private final Triggers triggers;
  private final BooleanSupplier isPauseAsked;
  private final @Nullable Step step;
  private final Attention stepAttention;

  private Navigator.@Nullable Found writeAhead;
  private int stepsSincePause;
  private @Nullable Halt halt;

  Forwards(
      Timeline timeline,
      Navigator navigator,
      Triggers triggers,
      BooleanSupplier isPauseAsked,
      @Nullable Step step) {
    this.timeline = timeline;
    this.navigator = navigator;
    this.triggers = triggers;
    this.isPauseAsked = isPauseAsked;
    this.step = step;
    stepAttention = step == null ? Attention.NONE : step.attention().and(Attention.RETURNS);
  }

  /** Null if the run has ended. */
  @Nullable Halt go() {
    writeAhead = firstWriteAhead();
    navigator.run(null, triggers.attention().and(stepAttention), this);
    return halt;
  }

  @Override
  public boolean test(Point point) {
    if (point instanceof Point.Between between) {
      halt = between.isEnd() ? null : betweenSteps();
      return halt != null;
    }
    long goroutine = requireNonNull(point.g()).id();
    halt =
        writeAhead != null
                && point instanceof Point.Write write
                && write.moment().equals(writeAhead.moment())
            ? triggers.atWrite(writeAhead.watch(), write)
            : triggers.at(point, /* backwards= */ false);
    if (point instanceof Point.Statement statement) {
      if (halt != null && step != null && step.passes(statement)) {
        triggers.notePassed(halt);
        halt = null;
      }
      if (step != null && step.endsAt(statement)) {
        halt = Halt.of(Halt.Reason.STEP, goroutine, "");
      } else if (halt == null
          && stepsSincePause > 0
          && Call.isOfProgram(statement.frame().function)) {
        halt = Halt.of(Halt.Reason.PAUSE, goroutine, "");
      }
    } else if (point instanceof Point.Return && step != null && step.endsWith(goroutine)) {
      halt = Halt.of(Halt.Reason.STEP, goroutine, "");
    }
    return halt != null;
  }

  private @Nullable Halt betweenSteps() {
    if (isPauseAsked.getAsBoolean()) {
      if (stepsSincePause++ == 0) {
        timeline.attend(timeline.attention().and(Attention.STATEMENTS));
      }
      return stepsSincePause > PATIENCE_STEPS ? Halt.of(Halt.Reason.PAUSE, 0, "") : null;
    } else if (triggers.isAttentionStale()) {
      timeline.attend(triggers.attention().and(stepAttention));
    }
    return null;
  }

  /** A watch that was set further on has no locations yet, so that stretch is scouted first. */
  private Navigator.@Nullable Found firstWriteAhead() {
    List<Watch> ahead = navigator.watchesAhead();
    if (ahead.isEmpty()) {
      return null;
    }
    Moment start = navigator.now();
    WriteLog log = new WriteLog(/* keepsLast= */ false);
    navigator.run(
        ahead.stream().map(watch -> watch.anchor).max(Comparator.naturalOrder()).orElseThrow(),
        Attention.WRITES,
        point -> {
          if (point instanceof Point.Write write) {
            log.add(write);
          }
          return false;
        });
    Navigator.Found found = navigator.writeTo(ahead, log);
    navigator.seek(start);
    return found;
  }
}
