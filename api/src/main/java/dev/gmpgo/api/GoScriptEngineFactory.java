package dev.gmpgo.api;

import java.util.List;
import java.util.Objects;
import java.util.stream.Collectors;
import javax.script.ScriptEngine;
import javax.script.ScriptEngineFactory;
import org.jspecify.annotations.Nullable;

/**
 * Makes the {@code javax.script} engine named {@code go}, which evaluates as {@link GoRepl} does.
 * An engine is also {@link javax.script.Invocable} and {@link AutoCloseable}.
 */
public final class GoScriptEngineFactory implements ScriptEngineFactory {
  private final GoOptions options;

  /** The factory that {@code ScriptEngineManager} finds, with {@link GoOptions#defaults}. */
  public GoScriptEngineFactory() {
    this(GoOptions.defaults());
  }

  /** Engines get these options, but for the streams, which are each script context's. */
  public GoScriptEngineFactory(GoOptions options) {
    this.options = options;
  }

  @Override
  public ScriptEngine getScriptEngine() {
    return new GoScriptEngine(this, options);
  }

  @Override
  public String getEngineName() {
    return "gmpgo";
  }

  @Override
  public String getEngineVersion() {
    return Objects.requireNonNullElse(getClass().getPackage().getImplementationVersion(), "devel");
  }

  @Override
  public List<String> getExtensions() {
    return List.of("go");
  }

  @Override
  public List<String> getMimeTypes() {
    return List.of("text/x-go");
  }

  @Override
  public List<String> getNames() {
    return List.of("go", "golang", "gmpgo");
  }

  @Override
  public String getLanguageName() {
    return "Go";
  }

  @Override
  public String getLanguageVersion() {
    return "1.26";
  }

  @Override
  public @Nullable Object getParameter(String key) {
    return switch (key) {
      case ScriptEngine.ENGINE -> getEngineName();
      case ScriptEngine.ENGINE_VERSION -> getEngineVersion();
      case ScriptEngine.NAME -> getNames().get(0);
      case ScriptEngine.LANGUAGE -> getLanguageName();
      case ScriptEngine.LANGUAGE_VERSION -> getLanguageVersion();
      default -> null;
    };
  }

  @Override
  public String getMethodCallSyntax(String object, String method, String... arguments) {
    return object + "." + method + "(" + String.join(", ", arguments) + ")";
  }

  @Override
  public String getOutputStatement(String text) {
    String escaped =
        text.codePoints()
            .mapToObj(
                c ->
                    c >= ' ' && c <= '~' && c != '"' && c != '\\'
                        ? Character.toString(c)
                        : String.format("\\U%08x", c))
            .collect(Collectors.joining());
    return "fmt.Print(\"" + escaped + "\")";
  }

  @Override
  public String getProgram(String... statements) {
    return String.join("\n", statements);
  }
}
