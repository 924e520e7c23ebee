package dev.gmpgo.cli;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertTrue;

import com.google.gson.Gson;
import com.google.gson.JsonObject;
import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.concurrent.CompletableFuture;
import org.eclipse.lsp4j.debug.DataBreakpoint;
import org.eclipse.lsp4j.debug.DataBreakpointInfoArguments;
import org.eclipse.lsp4j.debug.ExceptionInfoArguments;
import org.eclipse.lsp4j.debug.NextArguments;
import org.eclipse.lsp4j.debug.RestartFrameArguments;
import org.eclipse.lsp4j.debug.ScopesArguments;
import org.eclipse.lsp4j.debug.SetDataBreakpointsArguments;
import org.eclipse.lsp4j.debug.SourceBreakpoint;
import org.eclipse.lsp4j.debug.VariablesArguments;
import org.eclipse.lsp4j.debug.VariablesArgumentsFilter;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** What the adapter does that Delve's does not, and how it stands up to a client's mistakes. */
final class DapCommandTest {
  private static final String COUNTER =
      """
      package main

      import "fmt"

      type account struct{ balance int }

      func main() {
      \ta := &account{}
      \tdone := make(chan bool)
      \tgo func() {
      \t\ta.balance = 5
      \t\tdone <- true
      \t}()
      \t<-done
      \tfmt.Println("héllo")
      \tmany := make([]int, 1000)
      \tmany[700] = 7
      \tpanic(a.balance + many[0])
      }
      """;

  @TempDir Path folder;

  private final CompletableFuture<Integer> status = new CompletableFuture<>();
  private Editor editor;

  @BeforeEach
  void connect() throws Exception {
    editor = Editor.ofGmpgo(status);
  }

  /** Whatever state it was left in. */
  @AfterEach
  void theAdapterEndsWhenTheClientGoesAway() throws Exception {
    editor.close();
    assertEquals(0, Editor.await(status));
  }

  @Test
  void whoLastWroteThisIsOneCommand() throws Exception {
    launch(COUNTER);
    editor.setBreakpoints(main(), List.of(Editor.at(18)));
    assertEquals("breakpoint main.main:18", editor.move("start"));
    DataBreakpointInfoArguments what = new DataBreakpointInfoArguments();
    what.setVariablesReference(editor.evaluate("*a").getVariablesReference());
    what.setName("balance");
    SetDataBreakpointsArguments watches = new SetDataBreakpointsArguments();
    watches.setBreakpoints(new DataBreakpoint[] {new DataBreakpoint()});
    watches.getBreakpoints()[0].setDataId(
        Editor.await(editor.adapter.dataBreakpointInfo(what)).getDataId());
    assertTrue(
        Editor.await(editor.adapter.setDataBreakpoints(watches)).getBreakpoints()[0].isVerified());

    assertEquals("data breakpoint main.main.func1:11", editor.move("reverseContinue"));
    assertEquals("0", editor.evaluate("a.balance").getResult());
    assertEquals(
        List.of("[Go 1] main.main (chan receive)", "* [Go 2] main.main.func1 (running)"),
        Arrays.stream(Editor.await(editor.adapter.threads()).getThreads())
            .map(t -> t.getName())
            .toList());
    assertTrue(editor.move("reverseContinue").startsWith("entry "));
    assertEquals("data breakpoint main.main.func1:11", editor.move("continue"));
    assertEquals("breakpoint main.main:18", editor.move("continue"));
    assertEquals("step main.main:17", editor.move("stepBack"));
    assertEquals("0", editor.evaluate("many[700]").getResult());
    assertEquals(
        1, editor.output.toString().split("héllo", -1).length - 1, editor.output.toString());
  }

  @Test
  void itStopsAtAPanicAndPagesWhatIsLarge() throws Exception {
    launch(COUNTER);
    SourceBreakpoint logPoint = Editor.at(15);
    logPoint.setLogMessage("balance {a.balance * 2}");
    editor.setBreakpoints(main(), List.of(logPoint));
    assertTrue(editor.move("start").startsWith("exception "));
    assertEquals(
        "panic: 5",
        Editor.await(editor.adapter.exceptionInfo(new ExceptionInfoArguments())).getDescription());
    assertEquals("step main.main:18", editor.move("stepBack"));
    VariablesArguments page = new VariablesArguments();
    page.setVariablesReference(editor.evaluate("many").getVariablesReference());
    page.setFilter(VariablesArgumentsFilter.INDEXED);
    page.setStart(699);
    page.setCount(2);
    assertEquals(
        List.of("[699]=0", "[700]=7"),
        Arrays.stream(Editor.await(editor.adapter.variables(page)).getVariables())
            .map(v -> v.getName() + "=" + v.getValue())
            .toList());
    assertEquals("P0", editor.variables(editor.scope(2)).get(0).getName());
    editor.move("continue");
    assertEquals("terminated", editor.move("continue"));
    assertTrue(
        editor.output.toString().startsWith("> [Go 1]: balance 10\nhéllo\n"),
        editor.output.toString());
  }

  @Test
  void aLoopWithNoStatementCanBePausedAndLeftRunning() throws Exception {
    launch("package main\n\nfunc main() {\n\tfor {\n\t}\n}\n");
    editor.send("start");
    assertEquals(
        "the program is running: pause it first",
        Editor.refusal(editor.adapter.scopes(new ScopesArguments())));
    assertEquals("pause main.main:4", editor.move("pause"));
    editor.send("continue");
  }

  @Test
  void mistakesAreAnsweredAndItGoesOn() throws Exception {
    assertEquals(
        "no program has been launched", Editor.refusal(editor.adapter.next(new NextArguments())));
    assertEquals(
        "seed must be a whole number from 0 to 9007199254740992",
        Editor.refusal(editor.adapter.launch(Map.of("program", "x.go", "seed", "one"))));
    assertEquals(
        "gmpgo does not support this request",
        Editor.refusal(editor.adapter.restartFrame(new RestartFrameArguments())));
    Files.writeString(main(), "package main\n\nfunc main() { x := 1 }\n");
    String diagnostics =
        Editor.refusal(editor.adapter.launch(Map.of("program", main().toString())));
    assertTrue(diagnostics.contains("main.go:3:15: declared and not used: x"), diagnostics);
    launch(COUNTER);
    assertFalse(editor.setBreakpoints(main(), List.of(Editor.at(2))).get(0).isVerified());
    editor.move("start");
    assertEquals(
        "unknown frame id 0", Editor.refusal(editor.adapter.scopes(new ScopesArguments())));
    NextArguments stranger = new NextArguments();
    stranger.setThreadId(99);
    assertEquals(
        "there is no goroutine 99 at this moment", Editor.refusal(editor.adapter.next(stranger)));
  }

  /** No client library would send these. */
  @Test
  void aMalformedRequestGetsAnErrorResponse() {
    StringBuilder requests = new StringBuilder();
    for (String body :
        List.of(
            "not json",
            "{\"seq\":1,\"type\":\"request\",\"command\":\"nonsense\"}",
            "{\"seq\":2,\"type\":\"request\",\"command\":\"next\",\"arguments\":{\"threadId\":\"x\"}}",
            "{\"seq\":3,\"type\":\"request\",\"command\":\"launch\"}",
            "{\"seq\":4,\"type\":\"request\",\"command\":\"threads\"}")) {
      requests.append("Content-Length: ").append(body.length()).append("\r\n\r\n").append(body);
    }
    requests.insert(0, "Content-Length: many\r\n\r\n{}");
    ByteArrayOutputStream out = new ByteArrayOutputStream();
    InputStream in = new ByteArrayInputStream(requests.toString().getBytes(UTF_8));
    assertEquals(0, Main.run(List.of("dap"), new Console(in, out, out, Map.of(), false)));
    List<String> answers = new ArrayList<>();
    for (String body : out.toString(UTF_8).split("Content-Length: \\d+\r\n\r\n", -1)) {
      JsonObject response = new Gson().fromJson(body, JsonObject.class);
      if (response != null && response.has("request_seq")) {
        answers.add(
            response.get("request_seq")
                + " "
                + response.get("command")
                + " "
                + response.get("success"));
      }
    }
    assertEquals(
        List.of(
            "0 \"\" false",
            "0 \"\" false",
            "0 \"\" false",
            "1 \"nonsense\" false",
            "2 \"next\" false",
            "3 \"launch\" false",
            "4 \"threads\" true"),
        answers,
        out.toString(UTF_8));
  }

  private Path main() {
    return folder.resolve("main.go");
  }

  private void launch(String source) throws Exception {
    editor.launch(Map.of("program", Files.writeString(main(), source).toString()));
  }
}
