package dev.gmpgo.cli.dap;

import dev.gmpgo.engine.ErrorReport;
import dev.gmpgo.engine.debug.DebugException;
import dev.gmpgo.engine.debug.Debugger;
import dev.gmpgo.engine.debug.Halt;
import dev.gmpgo.engine.debug.View;
import java.util.List;
import java.util.Map;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.TimeUnit;
import org.eclipse.lsp4j.debug.ExitedEventArguments;
import org.eclipse.lsp4j.debug.OutputEventArgumentsCategory;
import org.eclipse.lsp4j.debug.StoppedEventArguments;
import org.eclipse.lsp4j.debug.StoppedEventArgumentsReason;
import org.eclipse.lsp4j.debug.TerminatedEventArguments;
import org.eclipse.lsp4j.debug.services.IDebugProtocolClient;
import org.jspecify.annotations.Nullable;

/** One launched program: whether it is moving, and the events that say when it has stopped. */
final class Session {
  /** Something that takes the program to its next stop. */
  interface Journey {
    Halt make() throws DebugException;
  }

  /** How long the end waits for a move to stop. A program may be stuck in a call of the system. */
  private static final long PATIENCE_SECONDS = 2;

  final Debugger debugger;
  final BreakpointRequests breakpoints;

  private final IDebugProtocolClient client;
  private final OutputEvents console;
  private final Client traits;
  private final ExecutorService mover =
      Executors.newSingleThreadExecutor(
          task -> {
            Thread thread = new Thread(task, "debugger");
            thread.setDaemon(true);
            return thread;
          });

  // Guarded by this.
  private Halt halt = new Halt(Halt.Reason.ENTRY, 1, "", "", List.of(), 0);
  private @Nullable Inspection stop;
  private int nextBase = 1;
  private boolean isMoving;
  private boolean isClosing;

  Session(Debugger debugger, IDebugProtocolClient client, Client traits) {
    this.debugger = debugger;
    this.client = client;
    this.traits = traits;
    console = new OutputEvents(client, OutputEventArgumentsCategory.CONSOLE);
    breakpoints = new BreakpointRequests(debugger, traits.firstLine());
  }

  synchronized Halt halt() {
    return halt;
  }

  synchronized boolean canBeLookedAt() {
    return !isMoving && halt.reason() != Halt.Reason.EXITED;
  }

  /** Refuses while the program moves. */
  synchronized Inspection stop() throws DebugException {
    if (isMoving) {
      throw new DebugException("the program is running: pause it first");
    }
    View view = debugger.view();
    if (stop == null) {
      stop = new Inspection(view, halt.goroutine(), traits, nextBase);
    }
    return stop;
  }

  /** Once the machine may have other objects than those that the client has numbers for. */
  synchronized void forgetValues() {
    nextBase = stop == null ? nextBase : stop.nextBase();
    stop = null;
  }

  synchronized void begin(Journey journey) {
    forgetValues();
    isMoving = true;
    mover.execute(() -> arrive(travel(journey)));
  }

  /** Ends the program and its children. */
  void close() {
    synchronized (this) {
      isClosing = true;
    }
    debugger.pause();
    mover.execute(debugger::close);
    mover.shutdown();
    try {
      if (!mover.awaitTermination(PATIENCE_SECONDS, TimeUnit.SECONDS)) {
        debugger.killChildren();
      }
    } catch (InterruptedException e) {
      Thread.currentThread().interrupt();
    }
  }

  private Halt travel(Journey journey) {
    try {
      return journey.make();
    } catch (DebugException e) {
      console.send(e.getMessage() + "\n");
    } catch (RuntimeException | Error e) {
      console.send(ErrorReport.ofOwnFault(e, Map.of("GMPGO_DEBUG", "1")));
    }
    return new Halt(Halt.Reason.EXITED, 0, "", "", List.of(), 2);
  }

  private void arrive(Halt reached) {
    synchronized (this) {
      halt = reached;
      isMoving = false;
      if (isClosing) {
        return;
      }
    }
    if (reached.reason() == Halt.Reason.EXITED) {
      ExitedEventArguments exited = new ExitedEventArguments();
      exited.setExitCode(reached.status());
      client.exited(exited);
      client.terminated(new TerminatedEventArguments());
      return;
    }
    console.send(reached.summary().isEmpty() ? "" : reached.summary() + "\n" + reached.details());
    StoppedEventArguments event = new StoppedEventArguments();
    event.setReason(word(reached.reason()));
    event.setThreadId((int) reached.goroutine());
    event.setAllThreadsStopped(true);
    if (!reached.summary().isEmpty()) {
      // As in Delve, a failure is described by its kind, such as "panic".
      String end = reached.reason() == Halt.Reason.FAILURE ? "[:\n]" : "\n";
      event.setDescription(reached.summary().split(end, 2)[0]);
      event.setText(reached.summary());
    }
    if (!reached.breakpoints().isEmpty()) {
      event.setHitBreakpointIds(reached.breakpoints().toArray(new Integer[0]));
    }
    client.stopped(event);
  }

  private static String word(Halt.Reason reason) {
    return switch (reason) {
      case ENTRY -> StoppedEventArgumentsReason.ENTRY;
      case STEP -> StoppedEventArgumentsReason.STEP;
      case PAUSE -> StoppedEventArgumentsReason.PAUSE;
      case BREAKPOINT -> StoppedEventArgumentsReason.BREAKPOINT;
      case FUNCTION_BREAKPOINT -> StoppedEventArgumentsReason.FUNCTION_BREAKPOINT;
      case WATCH -> StoppedEventArgumentsReason.DATA_BREAKPOINT;
      case FAILURE, EXITED -> StoppedEventArgumentsReason.EXCEPTION;
    };
  }
}
