package dev.gmpgo.api;

import static java.util.Objects.requireNonNull;

import java.io.IOException;
import java.io.Reader;
import java.io.StringWriter;
import java.lang.ref.Cleaner;
import java.lang.reflect.InvocationHandler;
import java.lang.reflect.Modifier;
import java.lang.reflect.Proxy;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.concurrent.atomic.AtomicReference;
import java.util.stream.Stream;
import javax.script.AbstractScriptEngine;
import javax.script.Bindings;
import javax.script.Invocable;
import javax.script.ScriptContext;
import javax.script.ScriptEngineFactory;
import javax.script.ScriptException;
import javax.script.SimpleBindings;
import org.jspecify.annotations.Nullable;

/** {@code javax.script} over one {@link GoRepl}, which starts at the first use. */
final class GoScriptEngine extends AbstractScriptEngine implements Invocable, AutoCloseable {
  private final ScriptEngineFactory factory;
  private final GoOptions options;

  /**
   * The context whose streams Go code has, in a box so that the machine does not hold the engine.
   */
  private final AtomicReference<ScriptContext> current = new AtomicReference<>(context);

  /** Each binding's value when it was last copied into Go. */
  private final Map<String, @Nullable Object> copied = new HashMap<>();

  private volatile @Nullable GoRepl repl;

  GoScriptEngine(ScriptEngineFactory factory, GoOptions options) {
    this.factory = factory;
    this.options = options;
  }

  @Override
  public @Nullable Object eval(String script, ScriptContext scriptContext) throws ScriptException {
    try {
      return valueOf(prepared(scriptContext).eval(script));
    } catch (GoCompileException e) {
      GoDiagnostic first = e.diagnostics().get(0);
      Object file = scriptContext.getAttribute(FILENAME);
      ScriptException failure =
          new ScriptException(
              first.message(),
              file != null ? file.toString() : first.file(),
              first.line(),
              first.column());
      failure.initCause(e);
      throw failure;
    } catch (IllegalArgumentException e) {
      throw new ScriptException(e);
    }
  }

  @Override
  public @Nullable Object eval(Reader script, ScriptContext scriptContext) throws ScriptException {
    StringWriter text = new StringWriter();
    try {
      script.transferTo(text);
    } catch (IOException e) {
      throw new ScriptException(e);
    }
    return eval(text.toString(), scriptContext);
  }

  @Override
  public @Nullable Object invokeFunction(String name, @Nullable Object... arguments)
      throws ScriptException, NoSuchMethodException {
    GoRepl go = prepared(context);
    if (!go.isDeclared(name)) {
      throw new NoSuchMethodException(name);
    }
    return valueOf(go.call(name, arguments));
  }

  /** {@code receiver} is a {@link GoHandle}. */
  @Override
  public @Nullable Object invokeMethod(Object receiver, String name, @Nullable Object... arguments)
      throws ScriptException, NoSuchMethodException {
    if (!(receiver instanceof GoHandle handle)) {
      throw new IllegalArgumentException("not a value of this engine's: " + receiver);
    }
    GoRepl go = prepared(context);
    if (!Boolean.TRUE.equals(valueOf(go.bindMethod(handle, name)))) {
      throw new NoSuchMethodException(name);
    }
    return valueOf(go.call(GoRepl.BOUND_METHOD, arguments));
  }

  @Override
  public <T> @Nullable T getInterface(Class<T> type) {
    GoRepl go = prepared(context);
    boolean complete =
        Stream.of(type.getMethods())
            .allMatch(
                method ->
                    !Modifier.isAbstract(method.getModifiers()) || go.isDeclared(method.getName()));
    return complete ? proxy(type, this::invokeFunction) : null;
  }

  @Override
  public <T> T getInterface(Object receiver, Class<T> type) {
    return proxy(type, (name, arguments) -> invokeMethod(receiver, name, arguments));
  }

  private interface Target {
    @Nullable Object invoke(String name, @Nullable Object[] arguments)
        throws ScriptException, NoSuchMethodException;
  }

  private <T> T proxy(Class<T> type, Target target) {
    return type.cast(
        Proxy.newProxyInstance(
            type.getClassLoader(),
            new Class<?>[] {type},
            (self, method, arguments) -> {
              if (method.getDeclaringClass() == Object.class) {
                return method.getName().equals("equals")
                    ? self == arguments[0]
                    : method.invoke(target);
              } else if (method.isDefault()) {
                return InvocationHandler.invokeDefault(self, method, arguments);
              }
              Object result =
                  target.invoke(method.getName(), arguments == null ? new Object[0] : arguments);
              return method.getReturnType() == int.class && result instanceof Long number
                  ? (Object) Math.toIntExact(number)
                  : result;
            }));
  }

  /** Go gets a variable for each binding that has changed and has a form in Go. */
  private synchronized GoRepl prepared(ScriptContext scriptContext) {
    current.set(scriptContext);
    GoRepl go = repl;
    if (go == null || !go.isOpen()) {
      AtomicReference<ScriptContext> box = current;
      go =
          GoRepl.open(
              options
                  .withStdin(ScriptStreams.from(() -> requireNonNull(box.get()).getReader()))
                  .withStdout(ScriptStreams.to(() -> requireNonNull(box.get()).getWriter()))
                  .withStderr(ScriptStreams.to(() -> requireNonNull(box.get()).getErrorWriter())));
      // Few users of javax.script expect to close an engine.
      Cleaner.create().register(this, go::close);
      copied.clear();
      repl = go;
    }
    Map<String, @Nullable Object> bindings = new HashMap<>();
    for (int scope : List.of(ScriptContext.GLOBAL_SCOPE, ScriptContext.ENGINE_SCOPE)) {
      Bindings some = scriptContext.getBindings(scope);
      bindings.putAll(some != null ? some : Map.of());
    }
    for (Map.Entry<String, @Nullable Object> binding : bindings.entrySet()) {
      copy(go, binding.getKey(), binding.getValue());
    }
    return go;
  }

  private void copy(GoRepl go, String name, @Nullable Object value) {
    if (GoRepl.isIdentifier(name) && !(copied.containsKey(name) && copied.get(name) == value)) {
      copied.put(name, value);
      try {
        go.set(name, value);
      } catch (IllegalArgumentException forAnotherLanguage) {
        // Bindings are shared between engines. A script that uses this one finds it undefined.
      }
    }
  }

  private static @Nullable Object valueOf(GoResult result) throws ScriptException {
    if (result.kind() != GoResult.Kind.RETURNED) {
      throw new ScriptException(result.message());
    }
    return result.values().size() > 1 ? result.values() : result.value();
  }

  @Override
  public Bindings createBindings() {
    return new SimpleBindings();
  }

  @Override
  public ScriptEngineFactory getFactory() {
    return factory;
  }

  @Override
  public void close() {
    GoRepl go = repl;
    if (go != null) {
      go.close();
    }
  }
}
