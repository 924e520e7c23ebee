package dev.gmpgo.cli;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.junit.jupiter.api.Assertions.assertEquals;

import java.net.InetAddress;
import java.net.Socket;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ExecutionException;
import org.eclipse.lsp4j.debug.Breakpoint;
import org.eclipse.lsp4j.debug.EvaluateResponse;
import org.eclipse.lsp4j.debug.FunctionBreakpoint;
import org.eclipse.lsp4j.debug.SetFunctionBreakpointsArguments;
import org.eclipse.lsp4j.debug.SourceBreakpoint;
import org.eclipse.lsp4j.debug.StackFrame;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/**
 * Each session is a script of requests, after "&gt; ", with what Delve 1.26 answered. With {@code
 * -Dgmpgo.delve=PATH} they are sent to that dlv instead, and its answers are written over the old.
 */
final class DelveSessionsTest {
  private static final Path PROGRAMS = Path.of("src/test/go").toAbsolutePath();

  @TempDir Path scratch;

  private final Map<String, List<SourceBreakpoint>> breakpoints = new HashMap<>();

  /** The folder of the session. */
  private Path program = PROGRAMS;

  @ParameterizedTest
  @ValueSource(strings = {"debugged/main.session", "debugged/test.session", "stepped/main.session"})
  void gmpgoAnswersAsDelveDid(String name) throws Exception {
    compare(name, Map.of());
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "library/main.session",
        "library/test.session",
        "debugged/main.session",
        "stepped/main.session"
      })
  void andSoItDoesOnGosOwnLibrary(String name) throws Exception {
    String cache = Path.of("../target/cache").toAbsolutePath().normalize().toString();
    compare(
        name, Map.of("GOROOT", InstalledGo.require().root().getPath(), "XDG_CACHE_HOME", cache));
  }

  private void compare(String name, Map<String, String> environment) throws Exception {
    Path session = PROGRAMS.resolve(name);
    program = session.getParent();
    String delve = System.getProperty("gmpgo.delve");
    if (delve != null) {
      Files.writeString(session, answersOfDelve(delve, session));
      breakpoints.clear();
    }
    try (Editor editor = Editor.ofGmpgo(new CompletableFuture<>(), environment)) {
      String answers = answers(editor, session);
      Path copy = Files.writeString(Path.of("target", name.replace('/', '-')), answers);
      assertEquals(Files.readString(session), answers, "compare it with " + copy);
    }
  }

  private String answersOfDelve(String delve, Path session) throws Exception {
    Process process =
        new ProcessBuilder(delve, "dap", "--listen=127.0.0.1:0")
            .directory(program.toFile())
            .start();
    try {
      String address = process.inputReader(UTF_8).readLine();
      int port = Integer.parseInt(address.substring(address.lastIndexOf(':') + 1));
      Socket socket = new Socket(InetAddress.getLoopbackAddress(), port);
      try (Editor editor = new Editor(socket.getInputStream(), socket.getOutputStream())) {
        return answers(editor, session);
      }
    } finally {
      process.descendants().forEach(ProcessHandle::destroyForcibly);
      process.destroyForcibly();
    }
  }

  private String answers(Editor editor, Path session) throws Exception {
    StringBuilder transcript = new StringBuilder();
    for (String line : Files.readAllLines(session)) {
      if (line.startsWith("> ")) {
        String[] words = line.substring(2).split(" ", 2);
        transcript.append(line).append('\n');
        transcript.append(answer(editor, words[0], words.length > 1 ? words[1] : "")).append('\n');
      }
    }
    return transcript.toString();
  }

  private String answer(Editor editor, String request, String operand) throws Exception {
    switch (request) {
      case "launch" -> {
        editor.launch(
            Map.of(
                "mode",
                operand,
                "program",
                program.toString(),
                "output",
                scratch.resolve("binary").toString()));
        return "launched";
      }
      case "break" -> {
        return setBreakpoint(editor, operand.split(" ", 4));
      }
      case "func" -> {
        SetFunctionBreakpointsArguments args = new SetFunctionBreakpointsArguments();
        args.setBreakpoints(new FunctionBreakpoint[] {new FunctionBreakpoint()});
        args.getBreakpoints()[0].setName(operand);
        Breakpoint set =
            Editor.await(editor.adapter.setFunctionBreakpoints(args)).getBreakpoints()[0];
        boolean isOwn = set.getSource().getPath().startsWith(program.toString());
        return isOwn ? "line " + set.getLine() : "in " + set.getSource().getName();
      }
      case "untilMain" -> {
        List<String> stops = new ArrayList<>();
        do {
          stops.add(editor.move(operand).replace("step main.", ""));
        } while (!editor.frames.get(0).getName().equals("main.main"));
        return stops.toString();
      }
      case "stack" -> {
        return editor.frames.stream()
            .filter(frame -> isShown(frame))
            .map(Editor::place)
            .toList()
            .toString();
      }
      case "locals" -> {
        // Those of one line come in no particular order from Go's compiler.
        return editor.variables(editor.scope(0)).stream()
            .map(v -> v.getName() + "=" + v.getValue())
            .sorted()
            .toList()
            .toString();
      }
      case "parts" -> {
        return editor.variables(editor.evaluate(operand).getVariablesReference()).stream()
            .map(v -> v.getName() + "=" + v.getValue() + " (" + v.getType() + ")")
            .toList()
            .toString();
      }
      case "print" -> {
        try {
          EvaluateResponse value = editor.evaluate(operand);
          return value.getResult() + " (" + value.getType() + ")";
        } catch (ExecutionException refused) {
          return "refused";
        }
      }
      default -> {
        return editor.move(request);
      }
    }
  }

  /** The built-in library has other frames than Go's, and so has the runtime. */
  private boolean isShown(StackFrame frame) {
    String path = frame.getSource() == null ? "" : String.valueOf(frame.getSource().getPath());
    return path.startsWith(program.toString())
        || (program.endsWith("library")
            && Path.of(path).isAbsolute()
            && !frame.getName().startsWith("runtime."));
  }

  /** FILE LINE, and then perhaps "if CONDITION" or "hits COUNT". */
  private String setBreakpoint(Editor editor, String[] words) throws Exception {
    SourceBreakpoint wanted = Editor.at(Integer.parseInt(words[1]));
    if (words.length > 2 && words[2].equals("if")) {
      wanted.setCondition(words[3]);
    } else if (words.length > 2) {
      wanted.setHitCondition(words[3]);
    }
    List<SourceBreakpoint> all = breakpoints.computeIfAbsent(words[0], file -> new ArrayList<>());
    all.add(wanted);
    return editor.setBreakpoints(program.resolve(words[0]), all).get(all.size() - 1).isVerified()
        ? "set"
        : "refused";
  }
}
