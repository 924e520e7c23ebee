package dev.gmpgo.engine.repl;

import dev.gmpgo.runtime.sched.G;
import dev.gmpgo.vm.frame.Frame;
import dev.gmpgo.vm.machine.Ending;
import dev.gmpgo.vm.machine.Goroutine;
import dev.gmpgo.vm.machine.Machine;
import dev.gmpgo.vm.machine.Tracebacks;
import dev.gmpgo.vm.value.Str;
import java.util.ArrayList;
import java.util.List;

/** Describes the goroutines of a machine that is running. */
public final class Goroutines {
  private static final int MAX_LISTED = 100;

  private final Machine machine;

  Goroutines(Machine machine) {
    this.machine = machine;
  }

  /** A line for each: its number, its state or wait reason, and its place in the user's code. */
  public List<String> list() {
    List<String> lines = new ArrayList<>();
    Pause.during(
        machine,
        () -> {
          List<G> all = machine.runtime().goroutines();
          all.stream().limit(MAX_LISTED).forEach(g -> lines.add(line((Goroutine) g)));
          if (all.size() > MAX_LISTED) {
            lines.add("... and " + (all.size() - MAX_LISTED) + " more");
          }
        });
    return lines;
  }

  /** A goroutine's traceback; empty if none has that number. */
  public String stack(long id) {
    StringBuilder text = new StringBuilder();
    Pause.during(
        machine,
        () ->
            machine.runtime().goroutines().stream()
                .filter(g -> g.id() == id)
                .forEach(g -> text.append(traceback((Goroutine) g))));
    return text.toString();
  }

  /** Reports a panic. That of an entry which was in no function needs no traceback. */
  void mourn(Goroutine g, Ending.Kind kind, Str message) {
    boolean plain = g instanceof Evaluation && Tracebacks.visibleFrames(g).size() == 1;
    machine.printError(message + "\n" + (plain ? "" : "\n" + traceback(g)));
    if (g instanceof Evaluation entry) {
      entry.end(Evaluation.State.PANICKED, message.toString());
    }
    g.top = null;
  }

  private String line(Goroutine g) {
    List<Frame> frames = Tracebacks.visibleFrames(g);
    String state = "goroutine " + g.id() + " [" + machine.runtime().describe(g) + "]";
    return frames.stream()
        .filter(frame -> frame.function.name().startsWith("main."))
        .findFirst()
        .or(() -> frames.stream().findFirst())
        .map(
            frame ->
                state
                    + " "
                    + friendly(frame.function.name())
                    + " at "
                    + frame.function.code.header.file()
                    + ":"
                    + frame.line())
        .orElse(state);
  }

  private String traceback(Goroutine g) {
    return friendly(Tracebacks.of(machine, g));
  }

  /** An entry's statements are compiled as an init function, which the user never wrote. */
  private static String friendly(String text) {
    return text.replaceAll("main\\.init(\\.\\d+|\\.vars\\d+)?", "entry");
  }
}
