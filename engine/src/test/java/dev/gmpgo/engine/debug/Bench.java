package dev.gmpgo.engine.debug;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.gmpgo.engine.debug.value.Call;
import dev.gmpgo.engine.debug.value.Row;
import dev.gmpgo.engine.load.BuildSettings;
import java.io.ByteArrayOutputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.function.Consumer;

/** A program under the debugger, in a folder of its own, with its output kept. */
final class Bench implements AutoCloseable {
  final ByteArrayOutputStream output = new ByteArrayOutputStream();
  final Debugger debugger;
  final Path file;

  /** Of the latest halt. */
  long goroutine = 1;

  Bench(Path folder, String source, Consumer<Debuggee> settings) throws Exception {
    this(folder, source, BuildSettings.NONE, settings);
  }

  Bench(Path folder, String source, BuildSettings build, Consumer<Debuggee> settings)
      throws Exception {
    file = Files.writeString(Files.createDirectories(folder).resolve("main.go"), source);
    Debuggee debuggee = new Debuggee(List.of(file), build);
    debuggee.folder = folder;
    settings.accept(debuggee);
    Consumer<String> say = line -> output.writeBytes(line.getBytes(UTF_8));
    debugger = Debugger.open(debuggee, new Debugger.Streams(output, output, say, say));
    List<String> lines = source.lines().toList();
    for (int i = 0; i < lines.size(); i++) {
      if (lines.get(i).endsWith("// break")) {
        debugger.breakpoints().addAtLine(file, i + 1, Breakpoint.Terms.NONE);
      }
    }
  }

  Halt move(Move move) throws DebugException {
    debugger.check(move, goroutine);
    Halt halt = debugger.move(move, goroutine);
    goroutine = halt.goroutine();
    return halt;
  }

  /** Moves, and returns the text of the line that is reached, without any comment. */
  String lineAfter(Move move) throws DebugException {
    Halt halt = move(move);
    return halt.reason() == Halt.Reason.EXITED || halt.reason() == Halt.Reason.ENTRY
        ? halt.reason().name()
        : debugger.source(call().file()).lineText(call().line()).replaceFirst("//.*", "").strip();
  }

  int depth() throws DebugException {
    return debugger.view().focus(goroutine);
  }

  Call call() throws DebugException {
    return debugger.view().stack(goroutine).get(depth());
  }

  Row row(String expression) throws Exception {
    return debugger.view().evaluate(call(), expression);
  }

  String print(String expression) throws Exception {
    return row(expression).text();
  }

  Watch watch(String expression) throws DebugException {
    return debugger.watch(goroutine, depth(), expression);
  }

  @Override
  public void close() {
    debugger.close();
  }
}
