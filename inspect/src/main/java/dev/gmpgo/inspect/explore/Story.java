package dev.gmpgo.inspect.explore;

import dev.gmpgo.inspect.trace.Recorder;
import dev.gmpgo.inspect.trace.Sources;
import java.util.List;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/**
 * Tells what is forced in a run that explains itself, and to a listener each of the user's steps.
 */
final class Story {
  private final List<String> switches;
  private final Sources sources;
  private final @Nullable Recorder recorder;
  private final @Nullable Consumer<String> listener;
  private String lastStep = "";

  Story(List<String> switches, Sources sources, Audience audience) {
    this.switches = switches;
    this.sources = sources;
    recorder = audience.recorder();
    listener = audience.listener();
  }

  void switched(Strand natural, Strand chosen) {
    if (recorder != null) {
      recorder.forced(natural.goroutine(), chosen.isClock() ? null : chosen.goroutine());
    }
    String instead =
        chosen.isClock()
            ? "let the clock run on to the next timer\n"
            : "run " + Waits.name(chosen.goroutine()) + " from" + where(chosen);
    switches.add(hold(natural) + instead);
  }

  void benched(Strand strand) {
    switches.add(hold(strand) + "for as long as others can run\n");
  }

  void picked(Strand strand) {
    switches.add(
        "give " + Waits.name(strand.goroutine()) + " an unusual outcome at" + where(strand));
  }

  /** The library's many steps on behalf of one line are told as one. */
  void passes(Strand strand) {
    Place place = listener == null ? null : Place.of(strand.goroutine(), sources);
    if (listener != null && place != null && place.isOwn()) {
      String step = Waits.name(strand.goroutine()) + " at " + place.quote() + "\n";
      if (!step.equals(lastStep)) {
        listener.accept(step);
      }
      lastStep = step;
    }
  }

  private String hold(Strand strand) {
    return "hold " + Waits.name(strand.goroutine()) + " before" + where(strand);
  }

  private String where(Strand strand) {
    Place place = Place.of(strand.goroutine(), sources);
    return place == null ? " its start\n" : " " + place.quote() + "\n";
  }
}
