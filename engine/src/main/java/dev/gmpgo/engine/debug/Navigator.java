package dev.gmpgo.engine.debug;

import dev.gmpgo.engine.debug.history.Attention;
import dev.gmpgo.engine.debug.history.Moment;
import dev.gmpgo.engine.debug.history.Point;
import dev.gmpgo.engine.debug.history.Timeline;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;

/** Takes a timeline to any moment, and keeps the locations of the watches right on the way. */
final class Navigator {
  final List<Watch> watches = new ArrayList<>();

  private final Timeline timeline;
  private final View view;

  Navigator(Timeline timeline, View view) {
    this.timeline = timeline;
    this.view = view;
  }

  Moment now() {
    return timeline.now().moment();
  }

  /** To a moment that some pass has reached. */
  void seek(Moment moment) {
    if (moment.isBefore(now())) {
      rewindBefore(moment);
    }
    if (now().isBefore(moment)) {
      run(moment, Attention.NONE, point -> false);
    }
    if (!now().equals(moment)) {
      throw new IllegalStateException(
          "the run took another course: " + now() + " is not " + moment);
    }
  }

  void rewindBefore(Moment moment) {
    timeline.rewindBefore(moment);
    for (Watch watch : watches) {
      if (!watch.anchor.isBefore(now())) {
        watch.spans = null;
      }
    }
    locateWatches();
  }

  /** As {@link Timeline#run}. Returns whether it was the predicate that stopped it. */
  boolean run(@Nullable Moment limit, Attention attention, Predicate<Point> stopsAt) {
    boolean[] accepted = {false};
    Attention asked = attention;
    do {
      Moment next = limit;
      for (Watch watch : watches) {
        next =
            watch.spans == null && (next == null || watch.anchor.isBefore(next))
                ? watch.anchor
                : next;
      }
      timeline.run(next, asked, point -> accepted[0] = stopsAt.test(point));
      asked = timeline.attention();
      locateWatches();
    } while (!accepted[0] && !timeline.isAtEnd() && (limit == null || now().isBefore(limit)));
    return accepted[0];
  }

  /** Those that are not located, since their anchors are still to come. */
  List<Watch> watchesAhead() {
    return watches.stream().filter(watch -> watch.spans == null).toList();
  }

  /**
   * Finds a write to those watches among the writes that were logged on the way here, by running on
   * to their anchors. It leaves the timeline there.
   */
  @Nullable Found writeTo(List<Watch> ahead, WriteLog log) {
    Found best = null;
    for (Watch watch : ahead) {
      if (watch.spans == null) {
        seek(watch.anchor);
      }
      Moment write = log.writeTo(watch);
      if (write != null && (best == null || log.preferred(best.moment, write).equals(write))) {
        best = new Found(write, watch);
      }
    }
    return best;
  }

  /** A write to a watch. */
  record Found(Moment moment, Watch watch) {}

  private void locateWatches() {
    for (Watch watch : watches) {
      if (watch.spans == null && watch.anchor.equals(now())) {
        watch.locate(view);
      }
    }
  }
}
