package dev.gmpgo.api;

import static org.junit.jupiter.api.Assertions.assertArrayEquals;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertInstanceOf;
import static org.junit.jupiter.api.Assertions.assertNull;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.io.OutputStream;
import java.lang.reflect.UndeclaredThrowableException;
import java.math.BigInteger;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import javax.script.Bindings;
import javax.script.Invocable;
import javax.script.ScriptEngine;
import javax.script.ScriptException;
import javax.script.SimpleBindings;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;

/** The script engine does what the Javadoc of javax.script says. */
@Timeout(120)
final class ScriptContractTest {
  interface Results {
    float ratio();

    Integer count();

    char letter();

    byte tooLarge();

    List<Integer> list();

    int[] array();

    int parse(String text) throws ScriptException;

    void fail() throws ScriptException;
  }

  interface Sized {
    int Len();
  }

  private final ScriptEngine engine =
      new GoScriptEngineFactory(
              GoOptions.defaults()
                  .withStderr(OutputStream.nullOutputStream())
                  .withVariable("base", 1))
          .getScriptEngine();
  private final Invocable invocable = (Invocable) engine;

  @AfterEach
  void close() throws Exception {
    ((AutoCloseable) engine).close();
  }

  @Test
  void aCallSeesOnlyItsOwnBindings() throws ScriptException {
    engine.eval("func peek() string { return secret }", bindings("secret", "a"));
    assertUndefined("secret", new SimpleBindings());
    assertGone("peek()", new SimpleBindings());
    assertEquals(5L, engine.eval("secret", bindings("secret", 5)));
    assertGone("peek()", bindings("secret", 5));
    assertEquals("b", engine.eval("peek()", bindings("secret", "b")));
    assertEquals(7L, engine.eval("n++; n", bindings("n", 6)));
    assertEquals(7L, engine.eval("n++; n", bindings("n", 6)));
  }

  @Test
  void hotCodeFailsTooWithoutItsBinding() throws ScriptException {
    engine.eval(
        "var sum = func() (n int) { for range 200000 { n += len(secret) }; return }",
        bindings("secret", "a"));
    assertEquals(400_000L, engine.eval("sum()", bindings("secret", "ab")));
    assertGone("sum()", new SimpleBindings());
    assertEquals(600_000L, engine.eval("sum()", bindings("secret", "abc")));
  }

  @Test
  void whatABindingHidComesBack() throws ScriptException {
    assertEquals(2L, engine.eval("time", bindings("time", 2)));
    assertEquals("1s", engine.eval("time.Second.String()"));
    assertEquals(2L, engine.eval("base", bindings("base", 2)));
    assertEquals(1L, engine.eval("base"));
  }

  @Test
  void aBindingThatIsRemovedOrHasNoFormInGoIsUndefined() throws ScriptException {
    Bindings bindings = bindings("x", 1);
    for (Object foreign : List.of(new Object(), List.of(new Object()), Map.of(List.of(), 1))) {
      bindings.put("x", 1);
      assertEquals(1L, engine.eval("x", bindings));
      bindings.put("x", foreign);
      assertUndefined("x", bindings);
    }
    bindings.put("x", BigInteger.TWO.pow(63));
    assertEquals(BigInteger.TWO.pow(63), engine.eval("x", bindings));
    bindings.remove("x");
    assertUndefined("x", bindings);
  }

  @Test
  void aBindingIsCopiedWhenItChangesOrIsPutAgain() throws ScriptException {
    List<Integer> inner = new ArrayList<>();
    engine.put("lists", List.of(inner));
    assertEquals(List.of(List.of()), engine.eval("lists"));
    inner.add(1);
    assertEquals(List.of(List.of(1L)), engine.eval("lists"));
    engine.put("n", 6);
    engine.eval("n++");
    assertEquals(7L, engine.eval("n"));
    engine.put("n", 6);
    assertEquals(6L, engine.eval("n"));
  }

  @Test
  void anInterfaceGetsTheTypesThatItDeclares() throws ScriptException {
    engine.eval(
        """
        func ratio() float32 { return 0.1 }
        func count() int { return 3 }
        func letter() rune { return 'é' }
        func tooLarge() int { return 300 }
        func list() []int { return []int{1, 2} }
        func array() []int { return list() }
        func parse(s string) (int, error) { return strconv.Atoi(s) }
        func fail() error { return io.EOF }
        func compare(a, b string) int { return len(a) - len(b) }
        """);
    Results results = invocable.getInterface(Results.class);
    assertEquals(0.1f, results.ratio());
    assertEquals(3, results.count());
    assertEquals('é', results.letter());
    assertEquals(List.of(1, 2), results.list());
    assertArrayEquals(new int[] {1, 2}, results.array());
    assertEquals(12, results.parse("12"));
    assertThrows(ScriptException.class, () -> results.parse("x"));
    assertEquals("EOF", assertThrows(ScriptException.class, results::fail).getMessage());
    assertInstanceOf(
        ScriptException.class,
        assertThrows(UndeclaredThrowableException.class, results::tooLarge).getCause());
    assertInstanceOf(Comparator.class, invocable.getInterface(Comparator.class));
  }

  @Test
  void anInterfaceThatCannotBeImplementedIsNull() throws ScriptException {
    engine.eval("run := 5");
    assertNull(invocable.getInterface(Runnable.class));
    engine.eval("func run(needed int) {}");
    assertNull(invocable.getInterface(Runnable.class));
    Object reader = engine.eval("strings.NewReader(`abc`)");
    assertNull(invocable.getInterface(reader, Runnable.class));
    assertEquals(3, invocable.getInterface(reader, Sized.class).Len());
  }

  @Test
  void invocableThrowsWhatItSays() throws ScriptException {
    engine.eval("n := 1; func half(n int) int { return 2 / n }");
    engine.eval("func loop() any { s := []any{nil}; s[0] = s; return s }");
    Object reader = engine.eval("strings.NewReader(`abc`)");
    assertThrows(NoSuchMethodException.class, () -> invocable.invokeFunction("n"));
    assertThrows(NoSuchMethodException.class, () -> invocable.invokeFunction("half"));
    assertThrows(NoSuchMethodException.class, () -> invocable.invokeFunction("half", "one"));
    assertThrows(NoSuchMethodException.class, () -> invocable.invokeFunction("half", this));
    assertThrows(NoSuchMethodException.class, () -> invocable.invokeMethod(reader, "Len", 1));
    assertThrows(ScriptException.class, () -> invocable.invokeFunction("half", 0));
    assertThrows(ScriptException.class, () -> invocable.invokeFunction("loop"));
    assertThrows(NullPointerException.class, () -> invocable.invokeFunction(null));
    assertThrows(NullPointerException.class, () -> invocable.invokeMethod(reader, null));
    assertThrows(IllegalArgumentException.class, () -> invocable.invokeMethod(null, "Len"));
    assertThrows(IllegalArgumentException.class, () -> invocable.getInterface(null));
    assertThrows(IllegalArgumentException.class, () -> invocable.getInterface(Number.class));
    assertThrows(IllegalArgumentException.class, () -> invocable.getInterface("", Sized.class));
  }

  @Test
  void aRepeatedEntryIsCompiledOnceAndFollowsRedefinitions() throws ScriptException {
    String where = "func() string { _, file, _, _ := runtime.Caller(0); return file }()";
    assertEquals(engine.eval(where, bindings("n", 1)), engine.eval(where, bindings("n", 2)));
    engine.eval("const k = 1");
    assertEquals(1L, engine.eval("k"));
    engine.eval("const k = 2");
    assertEquals(2L, engine.eval("k"));
  }

  private void assertUndefined(String name, Bindings bindings) {
    String message =
        assertThrows(ScriptException.class, () -> engine.eval(name, bindings)).getMessage();
    assertTrue(message.startsWith("undefined: " + name), message);
  }

  private void assertGone(String script, Bindings bindings) {
    String message =
        assertThrows(ScriptException.class, () -> engine.eval(script, bindings)).getMessage();
    assertTrue(message.contains("secret is no longer defined as string"), message);
  }

  private static Bindings bindings(String name, Object value) {
    return new SimpleBindings(new HashMap<>(Map.of(name, value)));
  }
}
