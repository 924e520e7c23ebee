package dev.gmpgo.api;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertNull;
import static org.junit.jupiter.api.Assertions.assertThrows;

import dev.gmpgo.api.GoResult.Kind;
import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.ObjectInputStream;
import java.io.ObjectOutputStream;
import java.io.OutputStream;
import java.io.StringReader;
import java.io.StringWriter;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.Map;
import java.util.function.IntBinaryOperator;
import javax.script.Invocable;
import javax.script.ScriptEngine;
import javax.script.ScriptEngineManager;
import javax.script.ScriptException;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.api.io.TempDir;

/** {@link GoRepl}, and the script engine on top of it. */
@Timeout(120)
final class EvalTest {
  private final GoOptions quiet = GoOptions.defaults().withStderr(OutputStream.nullOutputStream());

  @Test
  void entriesShareAScopeAndOutliveEachOthersFaults() throws GoCompileException {
    try (GoRepl go = GoRepl.open(quiet.withVariable("prices", Map.of("tea", 3)))) {
      assertEquals(List.of(), go.eval("n := prices[`tea`].(int)").values());
      assertThrows(GoCompileException.class, () -> go.eval("n := 4; nothing"));
      assertEquals(Kind.PANICKED, go.eval("n / (n - 3)").kind());
      assertEquals(Kind.DEADLOCKED, go.eval("<-make(chan int)").kind());
      assertEquals(Kind.FATAL, go.eval("func deep() { deep() }; deep()").kind());
      assertEquals(List.of("a", "b", true), go.eval("n; strings.Cut(`a=b`, `=`)").values());
      go.eval("func times(k int) int { return n * k }");
      go.set("n", 21);
      assertEquals(42L, go.call("times", 2).value());
      assertThrows(IllegalArgumentException.class, () -> go.call("times", "two"));
      assertThrows(IllegalArgumentException.class, () -> go.set("n; os.Exit(1); m", 0));
      assertEquals(7, go.eval("os.Exit(7)").exitStatus());
      assertEquals(Kind.EXITED, go.eval("n").kind());
    }
  }

  @Test
  void diagnosticsSurviveSerialisation() throws Exception {
    GoCompileException failure =
        assertThrows(GoCompileException.class, () -> GoProgram.compile("x.go", "package x\nx"));
    ByteArrayOutputStream bytes = new ByteArrayOutputStream();
    new ObjectOutputStream(bytes).writeObject(failure);
    Object copy = new ObjectInputStream(new ByteArrayInputStream(bytes.toByteArray())).readObject();
    assertEquals(failure.diagnostics(), ((GoCompileException) copy).diagnostics());
  }

  @Test
  void embeddingNeedsAccessToFilesAndIsRefusedInAnEntry(@TempDir Path folder) throws Exception {
    String source =
        "package p\nimport _ `embed`\n//go:embed key\nvar key string\nfunc Key() string { return key }";
    Files.writeString(folder.resolve("key"), "secret");
    Path file = Files.writeString(folder.resolve("p.go"), source);
    assertEquals(
        List.of(
            new GoDiagnostic(
                file.toString(), 3, 1, "go:embed needs the host to grant access to files")),
        assertThrows(GoCompileException.class, () -> GoProgram.compile(file)).diagnostics());
    GoProgram granted = GoProgram.compile(file, quiet.withAccess(GoOptions.Access.FILES));
    try (GoSession session = granted.open(quiet);
        GoRepl go = GoRepl.open(quiet)) {
      assertEquals("secret", session.call("Key").value());
      assertThrows(GoCompileException.class, () -> go.eval(source));
      assertThrows(GoCompileException.class, () -> go.eval("//go:embed key\nvar key string"));
    }
  }

  @Test
  void theTimeLimitEndsTheMachine() throws GoCompileException {
    try (GoRepl go = GoRepl.open(quiet.withTimeLimit(Duration.ofMillis(200)))) {
      assertEquals(Kind.LIMIT_PASSED, go.eval("for {}").kind());
      assertFalse(go.isOpen());
    }
  }

  @Test
  void theScriptEngineUsesItsContext() throws Exception {
    ScriptEngine go = new ScriptEngineManager().getEngineByExtension("go");
    StringWriter out = new StringWriter();
    go.getContext().setWriter(out);
    go.getContext().setReader(new StringReader("wörld😀\n"));
    go.put("greeting", "hé");
    go.put("foreign", new Object());
    go.eval(
        "var name string; fmt.Scan(&name); for _, b := range []byte(greeting + name) {"
            + " os.Stdout.Write([]byte{b}) }");
    go.eval(go.getFactory().getOutputStatement("\"\\\n"));
    assertEquals("héwörld😀\"\\\n", out.toString());
    assertEquals(
        2, assertThrows(ScriptException.class, () -> go.eval("1\nforeign")).getLineNumber());
    ((AutoCloseable) go).close();
  }

  @Test
  void theScriptEngineIsInvocable() throws Exception {
    ScriptEngine engine = new GoScriptEngineFactory(quiet).getScriptEngine();
    Invocable go = (Invocable) engine;
    assertNull(go.getInterface(IntBinaryOperator.class));
    engine.eval("func applyAsInt(a, b int) int { return a - b }");
    assertEquals(5, go.getInterface(IntBinaryOperator.class).applyAsInt(7, 2));
    assertThrows(NoSuchMethodException.class, () -> go.invokeFunction("nothing"));
    Object builder = engine.eval("new(strings.Builder)");
    go.invokeMethod(builder, "WriteString", "abc");
    assertEquals(3L, go.invokeMethod(builder, "Len"));
    assertThrows(NoSuchMethodException.class, () -> go.invokeMethod(builder, "Nothing"));
    ((AutoCloseable) engine).close();
  }
}
