package dev.gmpgo.engine.debug;

import static java.util.Objects.requireNonNull;

import dev.gmpgo.engine.Engine;
import dev.gmpgo.engine.Executable;
import dev.gmpgo.engine.TestProgram;
import dev.gmpgo.engine.debug.history.Moment;
import dev.gmpgo.engine.debug.history.Subject;
import dev.gmpgo.engine.debug.history.Timeline;
import dev.gmpgo.engine.debug.value.EvaluationException;
import dev.gmpgo.engine.debug.value.Expression;
import dev.gmpgo.engine.debug.value.PackageNames;
import dev.gmpgo.engine.debug.value.Value;
import dev.gmpgo.engine.library.Libraries;
import dev.gmpgo.engine.load.BuildSettings;
import dev.gmpgo.engine.load.CompileException;
import dev.gmpgo.grammar.tree.SourceFile;
import dev.gmpgo.runtime.sched.G;
import dev.gmpgo.runtime.sched.GStatus;
import dev.gmpgo.stdlib.os.Children;
import java.io.OutputStream;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/**
 * One program under the debugger. One thread at a time may move it or look at it. Any thread may
 * change its breakpoints or ask for a pause.
 */
public final class Debugger implements AutoCloseable {
  /**
   * Where the program's output goes, the lines of log points, and the debugger's own remarks. Any
   * thread may write.
   */
  public record Streams(
      OutputStream stdout, OutputStream stderr, Consumer<String> log, Consumer<String> remarks) {}

  final Timeline timeline;
  private final Catalogue catalogue;
  private final View view;
  private final Breakpoints breakpoints;
  private final Navigator navigator;
  private final Triggers triggers;
  private final @Nullable Replay replay;

  /** An editor may end its adapter by a signal. */
  private final Thread onSignal = new Thread(this::killChildren, "children");

  private volatile boolean pauseAsked;
  private long lastGoroutine = 1;
  private @Nullable Halt exit;

  /** The step during which another goroutine has met a breakpoint. To continue is to finish it. */
  private @Nullable Step unfinished;

  private Debugger(Executable program, Subject subject, Streams streams) {
    timeline = new Timeline(subject, streams.stdout, streams.stderr);
    catalogue = new Catalogue(program, timeline.machine().image());
    view = new View(timeline, new PackageNames(catalogue.units, catalogue.library));
    breakpoints = new Breakpoints(catalogue);
    navigator = new Navigator(timeline, view);
    triggers = new Triggers(breakpoints, navigator.watches, view, streams);
    replay = subject instanceof Replay sealed ? sealed : null;
    Runtime.getRuntime().addShutdownHook(onSignal);
  }

  /** Compiles the program, and holds it before its first instruction. */
  public static Debugger open(Debuggee debuggee, Streams streams)
      throws CompileException, DebugException {
    BuildSettings settings = debuggee.settings.with(debuggee.settings.own().forDebugger());
    if (!debuggee.replay.isEmpty()) {
      Replay replay = new Replay(debuggee, settings);
      return new Debugger(replay.program, replay, streams);
    }
    Engine engine =
        new Engine(withLibraryFor(debuggee, settings).withFlag("-race=" + debuggee.race));
    Executable program;
    List<String> osArgs = new ArrayList<>(List.of(debuggee.name));
    Path folder = Path.of("").toAbsolutePath();
    if (debuggee.tests) {
      TestProgram tests = engine.compileTests(debuggee.targets);
      program = tests.executable();
      osArgs = tests.osArgs(debuggee.arguments);
      folder = tests.tested().folder();
    } else {
      program = engine.compile(debuggee.targets).requireMain();
      osArgs.addAll(debuggee.arguments);
    }
    folder = debuggee.folder != null ? debuggee.folder : folder;
    return new Debugger(program, new SeededRun(program, debuggee, osArgs, folder), streams);
  }

  /**
   * Only Go's library can be stepped through. But a schedule depends on the library, so a seed gets
   * the one that it gets outside the debugger.
   */
  private static BuildSettings withLibraryFor(Debuggee debuggee, BuildSettings settings) {
    return debuggee.seed == null && new Libraries(settings).go() != null
        ? settings.withFlag(Libraries.FLAG + "=" + Libraries.Choice.GO)
        : settings;
  }

  public Breakpoints breakpoints() {
    return breakpoints;
  }

  /** A file as it was compiled; null if it is gmpgo's own. */
  public @Nullable SourceFile source(String file) {
    return catalogue.source(file);
  }

  /** Valid until the next move. */
  public View view() throws DebugException {
    if (exit != null) {
      throw new DebugException("the program has exited with status " + exit.status());
    }
    return view;
  }

  /** Whether it was opened by a token, so that {@link #goToFinding} is the first move. */
  public boolean isOfFinding() {
    return replay != null;
  }

  /** Runs a token's schedule to its failure, past any breakpoint. */
  public Halt goToFinding() throws DebugException {
    Halt halt = requireNonNull(replay).goToFinding(timeline, navigator, triggers);
    return shown(halt != null ? halt : atEnd());
  }

  /** Refuses a move that {@link #move} would, so that a front can say so before it begins. */
  public void check(Move move, long goroutine) throws DebugException {
    View now = view();
    if (move != Move.CONTINUE && move != Move.REWIND) {
      now.goroutine(goroutine);
    }
    pauseAsked = false;
  }

  /** A step is of the given goroutine. Call {@link #check} first. */
  public Halt move(Move move, long goroutine) throws DebugException {
    Step resumed = unfinished;
    unfinished = null;
    if (move.isBackwards()) {
      Backwards search = new Backwards(timeline, navigator, triggers, () -> pauseAsked);
      return shown(
          move == Move.REWIND ? search.rewind() : search.step(move, view.goroutine(goroutine)));
    } else if (timeline.isAtEnd()) {
      return finish();
    }
    Step step =
        move == Move.CONTINUE ? resumed : new Step(move, view.goroutine(goroutine), timeline);
    Halt halt = new Forwards(timeline, navigator, triggers, () -> pauseAsked, step).go();
    unfinished = step != null && halt != null && step.isInterruptedBy(halt) ? step : null;
    return shown(halt != null ? halt : atEnd());
  }

  /** Has the move that was last checked end soon. */
  public void pause() {
    pauseAsked = true;
  }

  /** Stops at each write to what the expression denotes in one call of a goroutine's stack. */
  public Watch watch(long goroutine, int depth, String text) throws DebugException {
    Watch watch = prepareWatch(goroutine, depth, text);
    addWatch(watch);
    return watch;
  }

  /** The first half of {@link #watch}. The second may come after other moves. */
  public Watch prepareWatch(long goroutine, int depth, String text) throws DebugException {
    try {
      Expression expression = Expression.parse(text);
      Value value = view().evaluator(goroutine, depth).evaluate(expression);
      if (!Watch.canWatch(value)) {
        throw new DebugException(text + " is not a variable, or a part of one");
      }
      return new Watch(breakpoints.nextId(), expression, navigator.now(), goroutine, depth, value);
    } catch (EvaluationException e) {
      throw new DebugException(String.valueOf(e.getMessage()));
    }
  }

  /** Returns whether it had to go back and come again, so that values read before are stale. */
  public boolean addWatch(Watch watch) throws DebugException {
    Moment now = view().moment();
    boolean hasPassedAnchor = watch.anchor.isBefore(now);
    if (hasPassedAnchor) {
      navigator.seek(watch.anchor);
    }
    watch.spans = null;
    if (watch.anchor.equals(navigator.now())) {
      watch.locate(view);
    }
    navigator.watches.add(watch);
    navigator.seek(now);
    return hasPassedAnchor;
  }

  public List<Watch> watches() {
    return List.copyOf(navigator.watches);
  }

  public void removeWatch(Watch watch) {
    navigator.watches.remove(watch);
  }

  /** Ends the program where it is, and its children. */
  @Override
  public void close() {
    killChildren();
    timeline.close();
    try {
      Runtime.getRuntime().removeShutdownHook(onSignal);
    } catch (IllegalStateException e) {
      // The process is ending.
    }
  }

  /** From any thread, even while the program is stuck in a call of the system. */
  public void killChildren() {
    Children.killAll(timeline.machine());
  }

  /**
   * A run that has ended is still there to look at if it has ended with goroutines that are stuck.
   */
  private Halt atEnd() {
    if (replay != null) {
      Halt stuck = replay.standstill(view);
      return stuck != null ? stuck : finish();
    }
    List<G> all = timeline.machine().runtime().goroutines();
    return all.stream().allMatch(g -> g.status() == GStatus.WAITING)
        ? Halt.failure(0, "fatal error: all goroutines are asleep - deadlock!", "")
        : finish();
  }

  private Halt finish() {
    exit = new Halt(Halt.Reason.EXITED, 0, "", "", List.of(), timeline.finish());
    return exit;
  }

  /** A halt that is of no goroutine shows the last that was shown, or else the oldest. */
  private Halt shown(Halt halt) {
    if (halt.reason() == Halt.Reason.EXITED) {
      return halt;
    } else if (halt.goroutine() != 0) {
      lastGoroutine = halt.goroutine();
      return halt;
    }
    List<Long> ids = timeline.machine().runtime().goroutines().stream().map(G::id).toList();
    lastGoroutine = ids.isEmpty() || ids.contains(lastGoroutine) ? lastGoroutine : ids.get(0);
    return new Halt(
        halt.reason(), lastGoroutine, halt.summary(), halt.details(), halt.breakpoints(), 0);
  }
}
