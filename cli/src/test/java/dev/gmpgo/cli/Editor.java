package dev.gmpgo.cli;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertThrows;

import com.google.gson.Gson;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.io.UncheckedIOException;
import java.nio.channels.Channels;
import java.nio.channels.Pipe;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.concurrent.BlockingQueue;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.LinkedBlockingQueue;
import java.util.concurrent.TimeUnit;
import java.util.logging.Level;
import java.util.logging.Logger;
import org.eclipse.lsp4j.debug.Breakpoint;
import org.eclipse.lsp4j.debug.ConfigurationDoneArguments;
import org.eclipse.lsp4j.debug.ContinueArguments;
import org.eclipse.lsp4j.debug.EvaluateArguments;
import org.eclipse.lsp4j.debug.EvaluateResponse;
import org.eclipse.lsp4j.debug.InitializeRequestArguments;
import org.eclipse.lsp4j.debug.NextArguments;
import org.eclipse.lsp4j.debug.OutputEventArguments;
import org.eclipse.lsp4j.debug.PauseArguments;
import org.eclipse.lsp4j.debug.ReverseContinueArguments;
import org.eclipse.lsp4j.debug.ScopesArguments;
import org.eclipse.lsp4j.debug.SetBreakpointsArguments;
import org.eclipse.lsp4j.debug.Source;
import org.eclipse.lsp4j.debug.SourceBreakpoint;
import org.eclipse.lsp4j.debug.StackFrame;
import org.eclipse.lsp4j.debug.StackTraceArguments;
import org.eclipse.lsp4j.debug.StepBackArguments;
import org.eclipse.lsp4j.debug.StepInArguments;
import org.eclipse.lsp4j.debug.StepOutArguments;
import org.eclipse.lsp4j.debug.StoppedEventArguments;
import org.eclipse.lsp4j.debug.TerminatedEventArguments;
import org.eclipse.lsp4j.debug.Variable;
import org.eclipse.lsp4j.debug.VariablesArguments;
import org.eclipse.lsp4j.debug.launch.DSPLauncher;
import org.eclipse.lsp4j.debug.services.IDebugProtocolClient;
import org.eclipse.lsp4j.debug.services.IDebugProtocolServer;

/**
 * An editor's end of the protocol: LSP4J's own client, with a queue of the events that it hears.
 */
final class Editor implements IDebugProtocolClient, AutoCloseable {
  private static final long PATIENCE_SECONDS = 120;

  /** It would print a stack each time that a test closes a stream. */
  private static final Logger LSP4J = Logger.getLogger("org.eclipse.lsp4j");

  static {
    LSP4J.setLevel(Level.OFF);
  }

  final IDebugProtocolServer adapter;
  final OutputStream toAdapter;

  @SuppressWarnings("JdkObsolete") // The client's thread writes it.
  final StringBuffer output = new StringBuffer();

  /** Of the latest stop. */
  int thread = 1;

  List<StackFrame> frames = List.of();

  private final BlockingQueue<Object> events = new LinkedBlockingQueue<>();
  private final ExecutorService threads = Executors.newCachedThreadPool();

  Editor(InputStream fromAdapter, OutputStream toAdapter) throws Exception {
    this.toAdapter = toAdapter;
    var launcher = DSPLauncher.createClientLauncher(this, fromAdapter, toAdapter, threads, null);
    var unused = launcher.startListening();
    adapter = launcher.getRemoteProxy();
    InitializeRequestArguments hello = new InitializeRequestArguments();
    hello.setAdapterID("go");
    hello.setPathFormat("path");
    hello.setLinesStartAt1(true);
    hello.setColumnsStartAt1(true);
    hello.setSupportsVariableType(true);
    await(adapter.initialize(hello));
  }

  /** Starts {@code gmpgo dap} on a thread. {@code status} is completed when the command ends. */
  static Editor ofGmpgo(CompletableFuture<Integer> status) throws Exception {
    return ofGmpgo(status, Map.of());
  }

  static Editor ofGmpgo(CompletableFuture<Integer> status, Map<String, String> environment)
      throws Exception {
    Pipe requests = Pipe.open();
    Pipe responses = Pipe.open();
    OutputStream out = Channels.newOutputStream(responses.sink());
    Console console =
        new Console(
            Channels.newInputStream(requests.source()), out, System.err, environment, false);
    new Thread(() -> status.complete(Main.run(List.of("dap"), console))).start();
    return new Editor(
        Channels.newInputStream(responses.source()), Channels.newOutputStream(requests.sink()));
  }

  static <T> T await(CompletableFuture<? extends T> response) throws Exception {
    return response.get(PATIENCE_SECONDS, TimeUnit.SECONDS);
  }

  /** The message of the error response that is expected. */
  static String refusal(CompletableFuture<?> response) {
    return assertThrows(ExecutionException.class, () -> await(response)).getCause().getMessage();
  }

  void launch(Map<String, Object> arguments) throws Exception {
    await(adapter.launch(arguments));
    assertEquals("initialized", events.poll(PATIENCE_SECONDS, TimeUnit.SECONDS));
  }

  List<Breakpoint> setBreakpoints(Path file, List<SourceBreakpoint> wanted) throws Exception {
    SetBreakpointsArguments args = new SetBreakpointsArguments();
    args.setSource(new Source());
    args.getSource().setPath(file.toString());
    args.setBreakpoints(wanted.toArray(new SourceBreakpoint[0]));
    return List.of(await(adapter.setBreakpoints(args)).getBreakpoints());
  }

  static SourceBreakpoint at(int line) {
    SourceBreakpoint breakpoint = new SourceBreakpoint();
    breakpoint.setLine(line);
    return breakpoint;
  }

  /** Sends a request that moves the program, and does not wait for it to stop. */
  void send(String request) throws Exception {
    Gson json = new Gson();
    String args = "{threadId: " + thread + "}";
    Editor.<Object>await(
        switch (request) {
          case "start" -> adapter.configurationDone(new ConfigurationDoneArguments());
          case "continue" -> adapter.continue_(json.fromJson(args, ContinueArguments.class));
          case "next" -> adapter.next(json.fromJson(args, NextArguments.class));
          case "stepIn" -> adapter.stepIn(json.fromJson(args, StepInArguments.class));
          case "stepOut" -> adapter.stepOut(json.fromJson(args, StepOutArguments.class));
          case "stepBack" -> adapter.stepBack(json.fromJson(args, StepBackArguments.class));
          case "reverseContinue" ->
              adapter.reverseContinue(json.fromJson(args, ReverseContinueArguments.class));
          case "pause" -> adapter.pause(json.fromJson(args, PauseArguments.class));
          default -> throw new AssertionError(request);
        });
  }

  /** Returns the reason and the place of the stop that follows, or "terminated". */
  String move(String request) throws Exception {
    send(request);
    Object event = events.poll(PATIENCE_SECONDS, TimeUnit.SECONDS);
    if (!(event instanceof StoppedEventArguments stop)) {
      return String.valueOf(event);
    }
    thread = stop.getThreadId();
    StackTraceArguments args = new StackTraceArguments();
    args.setThreadId(thread);
    frames = List.of(await(adapter.stackTrace(args)).getStackFrames());
    return stop.getReason() + " " + place(frames.get(0));
  }

  /**
   * A patch release of Go moves its functions, so a line in one counts from its declaration. The
   * lines of the runtime are gmpgo's own.
   */
  static String place(StackFrame frame) {
    String path = String.valueOf(frame.getSource().getPath());
    if (frame.getName().startsWith("runtime.")) {
      return frame.getName();
    } else if (!isInGosLibrary(Path.of(path))) {
      return frame.getName() + ":" + frame.getLine();
    }
    List<String> lines = linesOf(Path.of(path));
    int declared = frame.getLine();
    while (!lines.get(declared - 1).startsWith("func ")) {
      declared--;
    }
    return frame.getName() + " " + frame.getSource().getName() + "+" + (frame.getLine() - declared);
  }

  private static boolean isInGosLibrary(Path file) {
    return file.getParent() != null
        && (Files.isDirectory(file.getParent().resolveSibling("unsafe"))
            || isInGosLibrary(file.getParent()));
  }

  private static List<String> linesOf(Path file) {
    try {
      return Files.readAllLines(file);
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }

  int scope(int index) throws Exception {
    ScopesArguments args = new ScopesArguments();
    args.setFrameId(frames.get(0).getId());
    return await(adapter.scopes(args)).getScopes()[index].getVariablesReference();
  }

  List<Variable> variables(int reference) throws Exception {
    VariablesArguments args = new VariablesArguments();
    args.setVariablesReference(reference);
    return List.of(await(adapter.variables(args)).getVariables());
  }

  EvaluateResponse evaluate(String expression) throws Exception {
    EvaluateArguments args = new EvaluateArguments();
    args.setExpression(expression);
    args.setFrameId(frames.get(0).getId());
    args.setContext("watch");
    return await(adapter.evaluate(args));
  }

  @Override
  public void initialized() {
    events.add("initialized");
  }

  @Override
  public void stopped(StoppedEventArguments stop) {
    events.add(stop);
  }

  @Override
  public void terminated(TerminatedEventArguments end) {
    events.add("terminated");
  }

  @Override
  public void output(OutputEventArguments text) {
    output.append(text.getOutput());
  }

  @Override
  public void close() throws IOException {
    toAdapter.close();
    threads.shutdownNow();
  }
}
