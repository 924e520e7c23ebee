package dev.gmpgo.api;

import static java.util.Objects.requireNonNull;

import java.io.IOException;
import java.io.Reader;
import java.io.StringWriter;
import java.lang.ref.Cleaner;
import java.lang.reflect.InvocationHandler;
import java.lang.reflect.Method;
import java.lang.reflect.Modifier;
import java.lang.reflect.Proxy;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.List;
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

  private @Nullable ScriptBindings variables;
  private volatile @Nullable GoRepl repl;

  GoScriptEngine(ScriptEngineFactory factory, GoOptions options) {
    this.factory = factory;
    this.options = options;
  }

  @Override
  public synchronized @Nullable Object eval(String script, ScriptContext scriptContext)
      throws ScriptException {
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
  public synchronized void put(String name, @Nullable Object value) {
    super.put(name, value);
    if (variables != null) {
      variables.touch(name);
    }
  }

  @Override
  public @Nullable Object invokeFunction(String name, @Nullable Object @Nullable ... arguments)
      throws ScriptException, NoSuchMethodException {
    return valueOf(invoke(null, name, arguments));
  }

  /** {@code receiver} is a {@link GoHandle}. */
  @Override
  public @Nullable Object invokeMethod(
      @Nullable Object receiver, String name, @Nullable Object @Nullable ... arguments)
      throws ScriptException, NoSuchMethodException {
    requireNonNull(name);
    return valueOf(invoke(handleOf(receiver), name, arguments));
  }

  @Override
  public <T> @Nullable T getInterface(@Nullable Class<T> type) {
    return implement(null, type);
  }

  @Override
  public <T> @Nullable T getInterface(@Nullable Object receiver, @Nullable Class<T> type) {
    return implement(handleOf(receiver), type);
  }

  private GoHandle handleOf(@Nullable Object receiver) {
    GoRepl go = repl;
    if (receiver instanceof GoHandle handle && go != null && go.owns(handle)) {
      return handle;
    }
    throw new IllegalArgumentException("not a value of this engine's: " + receiver);
  }

  /** Calls a function, or a method if there is a receiver. */
  private synchronized GoResult invoke(
      @Nullable GoHandle receiver, String name, @Nullable Object @Nullable [] arguments)
      throws ScriptException, NoSuchMethodException {
    requireNonNull(name);
    GoRepl go = prepared(context);
    List<@Nullable Object> values = new ArrayList<>();
    if (receiver != null) {
      values.add(receiver);
    } else if (!go.isDeclared(name)) {
      throw new NoSuchMethodException(name);
    }
    if (arguments != null) {
      Collections.addAll(values, arguments);
    }
    try {
      return receiver == null ? go.call(name, values.toArray()) : go.callMethod(name, values);
    } catch (IllegalArgumentException e) {
      if (go.accepts(name, receiver != null, values)) {
        throw new ScriptException(e);
      }
      throw new NoSuchMethodException(e.getMessage());
    }
  }

  private synchronized <T> @Nullable T implement(
      @Nullable GoHandle receiver, @Nullable Class<T> type) {
    if (type == null || !type.isInterface()) {
      throw new IllegalArgumentException("not an interface: " + type);
    }
    GoRepl go = prepared(context);
    for (Method method : type.getMethods()) {
      if (Modifier.isAbstract(method.getModifiers())
          && !isOfEveryObject(method)
          && !go.takes(receiver, method.getName(), method.getParameterCount())) {
        return null;
      }
    }
    InvocationHandler handler =
        (self, method, arguments) -> {
          if (method.getDeclaringClass() == Object.class) {
            return switch (method.getName()) {
              case "equals" -> self == arguments[0];
              case "hashCode" -> System.identityHashCode(self);
              default -> type.getName() + " in Go";
            };
          } else if (method.isDefault()) {
            return InvocationHandler.invokeDefault(self, method, arguments);
          }
          List<@Nullable Object> results = valuesOf(invoke(receiver, method.getName(), arguments));
          return JavaResults.of(results, method.getReturnType(), method.getGenericReturnType());
        };
    return type.cast(Proxy.newProxyInstance(type.getClassLoader(), new Class<?>[] {type}, handler));
  }

  /** An interface may declare one again, as Comparator does with equals. */
  private static boolean isOfEveryObject(Method method) {
    return Stream.of(Object.class.getMethods())
        .anyMatch(
            own ->
                own.getName().equals(method.getName())
                    && Arrays.equals(own.getParameterTypes(), method.getParameterTypes()));
  }

  /** The REPL, with the context's streams and bindings. */
  private GoRepl prepared(ScriptContext scriptContext) {
    current.set(requireNonNull(scriptContext));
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
      variables = new ScriptBindings(go, options.variables);
      repl = go;
    }
    requireNonNull(variables).update(scriptContext);
    return go;
  }

  private static @Nullable Object valueOf(GoResult result) throws ScriptException {
    return valuesOf(result).size() > 1 ? result.values() : result.value();
  }

  private static List<@Nullable Object> valuesOf(GoResult result) throws ScriptException {
    if (result.kind() != GoResult.Kind.RETURNED) {
      throw new ScriptException(result.message());
    }
    return result.values();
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
