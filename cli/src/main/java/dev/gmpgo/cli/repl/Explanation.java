package dev.gmpgo.cli.repl;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.gmpgo.inspect.trace.Header;
import dev.gmpgo.inspect.trace.Kind;
import dev.gmpgo.inspect.trace.Narrator;
import dev.gmpgo.inspect.trace.Recorder;
import dev.gmpgo.inspect.trace.Sentences;
import dev.gmpgo.inspect.trace.Sources;
import dev.gmpgo.runtime.event.EventsSocket;
import dev.gmpgo.runtime.sched.G;
import dev.gmpgo.vm.machine.Machine;
import java.io.IOException;
import java.io.OutputStream;
import java.io.OutputStreamWriter;
import java.util.List;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import org.jspecify.annotations.Nullable;

/** What {@code :explain} does: narrates one machine's scheduler while the next entry runs. */
final class Explanation implements Sources {
  final EventsSocket<G> socket = new EventsSocket<>();

  private final Set<String> entries = ConcurrentHashMap.newKeySet();
  private boolean isWanted;
  private @Nullable Recorder recorder;

  void want() {
    isWanted = true;
  }

  /** Comes before each entry. */
  void begin(String entry, Machine machine, OutputStream err) {
    entries.add(entry);
    if (isWanted) {
      Narrator narrator =
          new Narrator(
              new OutputStreamWriter(err, UTF_8),
              e -> e.kind != Kind.EXIT && !Sentences.isDetail(e));
      recorder = new Recorder(new Header(entry, /* hasPs= */ true, null), this, List.of(narrator));
      // The entry's output does not pass through the recorder, and must fall in its place.
      recorder.deliverAtOnce();
      socket.plug(machine.runtime(), recorder);
    }
  }

  /** Comes after each. One that has not compiled leaves the wish for the next. */
  void end(boolean hasRun) throws IOException {
    Recorder finished = recorder;
    if (finished != null) {
      isWanted = !hasRun;
      recorder = null;
      socket.unplug();
      finished.close(null);
    }
  }

  @Override
  public @Nullable String shortName(String file) {
    return entries.contains(file) ? file : null;
  }

  /** A narration quotes no line. */
  @Override
  public String line(String file, int line) {
    return "";
  }
}
