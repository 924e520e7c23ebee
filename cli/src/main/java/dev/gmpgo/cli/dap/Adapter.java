package dev.gmpgo.cli.dap;

import static java.util.Objects.requireNonNull;

import dev.gmpgo.engine.ErrorReport;
import dev.gmpgo.engine.debug.DebugException;
import dev.gmpgo.engine.debug.Debugger;
import dev.gmpgo.engine.debug.Halt;
import dev.gmpgo.engine.debug.Move;
import dev.gmpgo.engine.load.BuildSettings;
import dev.gmpgo.engine.load.CompileException;
import java.io.InputStream;
import java.io.OutputStream;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.CountDownLatch;
import org.eclipse.lsp4j.debug.Capabilities;
import org.eclipse.lsp4j.debug.ConfigurationDoneArguments;
import org.eclipse.lsp4j.debug.ContinueArguments;
import org.eclipse.lsp4j.debug.ContinueResponse;
import org.eclipse.lsp4j.debug.DataBreakpointInfoArguments;
import org.eclipse.lsp4j.debug.DataBreakpointInfoResponse;
import org.eclipse.lsp4j.debug.DisconnectArguments;
import org.eclipse.lsp4j.debug.EvaluateArguments;
import org.eclipse.lsp4j.debug.EvaluateResponse;
import org.eclipse.lsp4j.debug.ExceptionBreakMode;
import org.eclipse.lsp4j.debug.ExceptionInfoArguments;
import org.eclipse.lsp4j.debug.ExceptionInfoResponse;
import org.eclipse.lsp4j.debug.InitializeRequestArguments;
import org.eclipse.lsp4j.debug.NextArguments;
import org.eclipse.lsp4j.debug.OutputEventArgumentsCategory;
import org.eclipse.lsp4j.debug.PauseArguments;
import org.eclipse.lsp4j.debug.ReverseContinueArguments;
import org.eclipse.lsp4j.debug.ScopesArguments;
import org.eclipse.lsp4j.debug.ScopesResponse;
import org.eclipse.lsp4j.debug.SetBreakpointsArguments;
import org.eclipse.lsp4j.debug.SetBreakpointsResponse;
import org.eclipse.lsp4j.debug.SetDataBreakpointsArguments;
import org.eclipse.lsp4j.debug.SetDataBreakpointsResponse;
import org.eclipse.lsp4j.debug.SetExceptionBreakpointsArguments;
import org.eclipse.lsp4j.debug.SetExceptionBreakpointsResponse;
import org.eclipse.lsp4j.debug.SetFunctionBreakpointsArguments;
import org.eclipse.lsp4j.debug.SetFunctionBreakpointsResponse;
import org.eclipse.lsp4j.debug.StackTraceArguments;
import org.eclipse.lsp4j.debug.StackTraceResponse;
import org.eclipse.lsp4j.debug.StepBackArguments;
import org.eclipse.lsp4j.debug.StepInArguments;
import org.eclipse.lsp4j.debug.StepOutArguments;
import org.eclipse.lsp4j.debug.TerminateArguments;
import org.eclipse.lsp4j.debug.TerminatedEventArguments;
import org.eclipse.lsp4j.debug.ThreadsResponse;
import org.eclipse.lsp4j.debug.VariablesArguments;
import org.eclipse.lsp4j.debug.VariablesResponse;
import org.eclipse.lsp4j.debug.services.IDebugProtocolClient;
import org.eclipse.lsp4j.debug.services.IDebugProtocolServer;
import org.jspecify.annotations.Nullable;

/** The protocol's requests, each handed to whoever answers it. */
public final class Adapter implements IDebugProtocolServer {
  private interface Answer<T> {
    @Nullable T get() throws DebugException;
  }

  private interface Action {
    void run() throws DebugException;
  }

  private final BuildSettings settings;
  private final CountDownLatch gone = new CountDownLatch(1);

  /** What must follow the response to the request that is being answered. */
  private final List<Runnable> afterResponse = new ArrayList<>();

  private @Nullable IDebugProtocolClient client;
  private volatile @Nullable Session session;
  private Client traits = new Client(1, false);
  private boolean stopsOnEntry;
  private boolean ignoresBreakpoints;
  private boolean isConfigured;

  private Adapter(BuildSettings settings) {
    this.settings = settings;
  }

  /** Serves one client until it disconnects or goes away, and then ends its program. */
  public static void serve(InputStream in, OutputStream out, BuildSettings settings)
      throws InterruptedException {
    Adapter adapter = new Adapter(settings);
    Connection connection =
        new Connection(in, out, adapter, adapter::responded, adapter.gone::countDown);
    adapter.client = connection.client();
    connection.listen();
    try {
      adapter.gone.await();
    } finally {
      adapter.endSession();
    }
  }

  @Override
  public CompletableFuture<Capabilities> initialize(InitializeRequestArguments args) {
    traits =
        new Client(
            Boolean.FALSE.equals(args.getLinesStartAt1()) ? 0 : 1,
            Boolean.TRUE.equals(args.getSupportsVariablePaging()));
    Capabilities can = new Capabilities();
    can.setSupportsConfigurationDoneRequest(true);
    can.setSupportsConditionalBreakpoints(true);
    can.setSupportsHitConditionalBreakpoints(true);
    can.setSupportsFunctionBreakpoints(true);
    can.setSupportsLogPoints(true);
    can.setSupportsDataBreakpoints(true);
    can.setSupportsStepBack(true);
    can.setSupportsEvaluateForHovers(true);
    can.setSupportsClipboardContext(true);
    can.setSupportsExceptionInfoRequest(true);
    can.setSupportsDelayedStackTraceLoading(true);
    can.setSupportsTerminateRequest(true);
    return CompletableFuture.completedFuture(can);
  }

  /** As with Delve, breakpoints are asked for once the program has been compiled. */
  @Override
  public CompletableFuture<Void> launch(Map<String, Object> args) {
    return perform(
        () -> {
          if (session != null) {
            throw new DebugException("a program has been launched already");
          }
          IDebugProtocolClient to = requireNonNull(client);
          LaunchArguments given = new LaunchArguments(args);
          stopsOnEntry = given.flag("stopOnEntry");
          ignoresBreakpoints = given.flag("noDebug");
          OutputEvents stderr = new OutputEvents(to, OutputEventArgumentsCategory.STDERR);
          OutputEvents stdout = new OutputEvents(to, OutputEventArgumentsCategory.STDOUT);
          OutputEvents console = new OutputEvents(to, OutputEventArgumentsCategory.CONSOLE);
          try {
            Debugger.Streams streams =
                new Debugger.Streams(stdout, stderr, stdout::send, console::send);
            session = new Session(Debugger.open(given.debuggee(settings), streams), to, traits);
          } catch (CompileException e) {
            String errors = new ErrorReport(Path.of("").toAbsolutePath()).plain(e);
            stderr.send(errors);
            throw new DebugException("Failed to launch: " + errors.strip());
          }
          afterResponse.add(to::initialized);
        });
  }

  @Override
  public CompletableFuture<Void> attach(Map<String, Object> args) {
    return perform(
        () -> {
          throw new DebugException("gmpgo cannot attach to a process: use launch");
        });
  }

  @Override
  public CompletableFuture<Void> configurationDone(ConfigurationDoneArguments args) {
    return perform(
        () -> {
          Session launched = session();
          Debugger debugger = launched.debugger;
          if (isConfigured) {
            throw new DebugException("the program has been started already");
          }
          isConfigured = true;
          Session.Journey first =
              ignoresBreakpoints
                  ? () -> runToExit(debugger)
                  : debugger.isOfFinding()
                      ? debugger::goToFinding
                      : stopsOnEntry ? launched::halt : () -> debugger.move(Move.CONTINUE, 0);
          afterResponse.add(() -> launched.begin(first));
        });
  }

  @Override
  public CompletableFuture<SetBreakpointsResponse> setBreakpoints(SetBreakpointsArguments args) {
    return answer(() -> session().breakpoints.setLines(args));
  }

  @Override
  public CompletableFuture<SetFunctionBreakpointsResponse> setFunctionBreakpoints(
      SetFunctionBreakpointsArguments args) {
    return answer(() -> session().breakpoints.setFunctions(args));
  }

  /** There is nothing to choose: every failure stops the program. */
  @Override
  public CompletableFuture<SetExceptionBreakpointsResponse> setExceptionBreakpoints(
      SetExceptionBreakpointsArguments args) {
    return answer(SetExceptionBreakpointsResponse::new);
  }

  @Override
  public CompletableFuture<DataBreakpointInfoResponse> dataBreakpointInfo(
      DataBreakpointInfoArguments args) {
    return answer(() -> session().breakpoints.offerWatch(args, session().stop()));
  }

  @Override
  public CompletableFuture<SetDataBreakpointsResponse> setDataBreakpoints(
      SetDataBreakpointsArguments args) {
    return answer(
        () -> {
          session().stop();
          return session().breakpoints.setWatches(args, session()::forgetValues);
        });
  }

  @Override
  public CompletableFuture<ContinueResponse> continue_(ContinueArguments args) {
    return move(Move.CONTINUE, args.getThreadId())
        .thenApply(
            done -> {
              ContinueResponse response = new ContinueResponse();
              response.setAllThreadsContinued(true);
              return response;
            });
  }

  @Override
  public CompletableFuture<Void> next(NextArguments args) {
    return move(Move.NEXT, args.getThreadId());
  }

  @Override
  public CompletableFuture<Void> stepIn(StepInArguments args) {
    return move(Move.STEP_IN, args.getThreadId());
  }

  @Override
  public CompletableFuture<Void> stepOut(StepOutArguments args) {
    return move(Move.STEP_OUT, args.getThreadId());
  }

  @Override
  public CompletableFuture<Void> stepBack(StepBackArguments args) {
    return move(Move.BACK, args.getThreadId());
  }

  @Override
  public CompletableFuture<Void> reverseContinue(ReverseContinueArguments args) {
    return move(Move.REWIND, args.getThreadId());
  }

  @Override
  public CompletableFuture<Void> pause(PauseArguments args) {
    return perform(() -> session().debugger.pause());
  }

  /** A client needs some thread to name when it asks for a pause. */
  @Override
  public CompletableFuture<ThreadsResponse> threads() {
    return answer(
        () -> {
          Session launched = session;
          ThreadsResponse response = new ThreadsResponse();
          response.setThreads(
              launched != null && launched.canBeLookedAt()
                  ? launched.stop().threads()
                  : new org.eclipse.lsp4j.debug.Thread[] {Inspection.thread(1, "Current")});
          return response;
        });
  }

  @Override
  public CompletableFuture<StackTraceResponse> stackTrace(StackTraceArguments args) {
    return answer(() -> session().stop().stackTrace(args));
  }

  @Override
  public CompletableFuture<ScopesResponse> scopes(ScopesArguments args) {
    return answer(() -> session().stop().scopes(args));
  }

  @Override
  public CompletableFuture<VariablesResponse> variables(VariablesArguments args) {
    return answer(() -> session().stop().variables(args));
  }

  @Override
  public CompletableFuture<EvaluateResponse> evaluate(EvaluateArguments args) {
    return answer(() -> session().stop().evaluate(args));
  }

  @Override
  public CompletableFuture<ExceptionInfoResponse> exceptionInfo(ExceptionInfoArguments args) {
    return answer(
        () -> {
          Halt halt = session().halt();
          if (halt.reason() != Halt.Reason.FAILURE || !session().canBeLookedAt()) {
            throw new DebugException("the program has not stopped at a failure");
          }
          ExceptionInfoResponse response = new ExceptionInfoResponse();
          response.setExceptionId(halt.summary().split(":", 2)[0]);
          response.setDescription((halt.summary() + "\n" + halt.details()).strip());
          response.setBreakMode(ExceptionBreakMode.UNHANDLED);
          return response;
        });
  }

  @Override
  public CompletableFuture<Void> terminate(TerminateArguments args) {
    return perform(
        () -> {
          endSession();
          afterResponse.add(
              () -> requireNonNull(client).terminated(new TerminatedEventArguments()));
        });
  }

  @Override
  public CompletableFuture<Void> disconnect(DisconnectArguments args) {
    return perform(
        () -> {
          endSession();
          afterResponse.add(gone::countDown);
        });
  }

  private CompletableFuture<Void> move(Move move, int goroutine) {
    return perform(
        () -> {
          Session launched = session();
          launched.stop();
          launched.debugger.check(move, goroutine);
          isConfigured = true;
          afterResponse.add(() -> launched.begin(() -> launched.debugger.move(move, goroutine)));
        });
  }

  private static Halt runToExit(Debugger debugger) throws DebugException {
    while (true) {
      Halt halt = debugger.move(Move.CONTINUE, 0);
      if (halt.reason() == Halt.Reason.EXITED || halt.reason() == Halt.Reason.PAUSE) {
        return halt;
      }
    }
  }

  private void responded() {
    List<Runnable> due = List.copyOf(afterResponse);
    afterResponse.clear();
    due.forEach(Runnable::run);
  }

  private synchronized void endSession() {
    Session launched = session;
    session = null;
    isConfigured = false;
    if (launched != null) {
      launched.close();
    }
  }

  private Session session() throws DebugException {
    Session launched = session;
    if (launched == null) {
      throw new DebugException("no program has been launched");
    }
    return launched;
  }

  private static CompletableFuture<Void> perform(Action action) {
    return answer(
        () -> {
          action.run();
          return null;
        });
  }

  private static <T> CompletableFuture<T> answer(Answer<T> answer) {
    try {
      return CompletableFuture.completedFuture(answer.get());
    } catch (DebugException e) {
      return CompletableFuture.failedFuture(e);
    }
  }
}
