package dev.gmpgo.api;

import dev.gmpgo.api.GoResult.Kind;
import dev.gmpgo.engine.library.Library;
import dev.gmpgo.engine.load.BuildSettings;
import dev.gmpgo.engine.load.CompileException;
import dev.gmpgo.engine.repl.Echo;
import dev.gmpgo.engine.repl.Evaluation;
import dev.gmpgo.engine.repl.Repl;
import dev.gmpgo.grammar.tree.SourceFile;
import dev.gmpgo.vm.value.Slice;
import java.util.Arrays;
import java.util.Collections;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * Evaluates Go as {@code gmpgo repl} does: expressions, statements and declarations, with no need
 * of imports, on one machine whose goroutines keep running. Thread-safe: entries take turns. Close
 * it to end its threads.
 *
 * <p>A panic or fatal error ends only its goroutine, and an entry that can never wake is abandoned.
 * {@code os.Exit}, a passed limit or an interrupt ends the machine, and every entry from then on
 * gives that result.
 */
public final class GoRepl implements AutoCloseable {
  private static final long POLL_MILLIS = 15;

  private final Guest guest;
  private final Repl repl;
  private int entryCount;

  private GoRepl(GoOptions options) {
    BuildSettings settings = options.buildSettings();
    Library library;
    try {
      library = Repl.libraryFor(settings);
      Repl.prepare(library);
    } catch (CompileException e) {
      throw new IllegalArgumentException("cannot use Go's library: " + e.getMessage(), e);
    }
    guest = new Guest(Repl.newImage(), options);
    repl = new Repl(guest.machine, library, settings);
  }

  /**
   * Starts a machine, in which the options' variables are declared as by {@link #set}.
   *
   * @throws IllegalArgumentException if one of them cannot be
   */
  public static GoRepl open(GoOptions options) {
    GoRepl opened = new GoRepl(options);
    Evaluation start = opened.repl.start();
    opened.guest.watch();
    try {
      opened.await(start);
      options.variables.forEach(opened::set);
    } catch (IllegalArgumentException e) {
      opened.close();
      throw e;
    }
    return opened;
  }

  /**
   * Runs an entry. Its values are those of the last expression that stands alone in it. A whole
   * file is run from its {@code main}, if it has one.
   *
   * @throws GoCompileException if it does not compile, and then nothing has changed
   * @throws IllegalArgumentException if its value contains itself, and so cannot be copied
   */
  public synchronized GoResult eval(String entry) throws GoCompileException {
    GoResult result = run(entry, "", List.of());
    boolean isProgram =
        result.kind() == Kind.RETURNED && Repl.isWholeFile(entry) && repl.justDeclaredMain();
    return isProgram ? run("main()", "", List.of()) : result;
  }

  /**
   * Declares a variable. Its type is bool, int, float64, string, []byte, []any, map[string]any,
   * map[any]any, error or func(...any) any, according to the value; otherwise it is any.
   *
   * @throws IllegalArgumentException if the name is not one, or Go has no form of the value
   */
  public synchronized void set(String name, @Nullable Object value) {
    String type = PlainValues.naturalType(value);
    String operator = type.equals(repl.typeOfVariable(name)) ? " = " : " := ";
    String entry = identifier(name) + operator + "_host.Argument[" + type + "]()";
    try {
      GoResult result = run(entry, name, Collections.singletonList(value));
      if (result.kind() == Kind.PANICKED) {
        throw new IllegalArgumentException(result.message());
      }
    } catch (GoCompileException e) {
      throw new IllegalArgumentException("cannot declare " + name, e);
    }
  }

  /**
   * Calls a function that an entry has declared, as {@link GoSession#call} does.
   *
   * @throws IllegalArgumentException if there is no such function, or the arguments do not fit it
   */
  public synchronized GoResult call(String function, @Nullable Object... arguments) {
    try {
      return run("_host.Apply(" + identifier(function) + ")", function, Arrays.asList(arguments));
    } catch (GoCompileException e) {
      throw new IllegalArgumentException(
          "there is no function " + function + ", or it is generic", e);
    }
  }

  /** Undeclares a variable. Code that uses it fails, until it is set again with the same type. */
  synchronized void unset(String name) {
    if (repl.typeOfVariable(name) != null) {
      GoResult unused = runOwn("_host.Clear(&" + name + ")", name, List.of());
      repl.forget(name);
    }
  }

  /** Whether {@link #set} would keep the variable, as against declaring another. */
  synchronized boolean hasTypeOf(String name, @Nullable Object value) {
    return PlainValues.naturalType(value).equals(repl.typeOfVariable(name));
  }

  /** As {@link #call}. The first argument is the receiver. */
  synchronized GoResult callMethod(String method, List<@Nullable Object> arguments) {
    return runOwn("_host.ApplyMethod()", method, arguments);
  }

  /** Whether the arguments fit a function, or a method of the first of them. Nothing is called. */
  synchronized boolean accepts(String name, boolean isMethod, List<@Nullable Object> arguments) {
    return ask("Accepts", name, isMethod, isMethod ? 1 : 0, arguments);
  }

  /** Whether there is a function, or a method of the receiver, that takes so many arguments. */
  synchronized boolean takes(@Nullable GoHandle receiver, String name, int count) {
    return ask("Takes", name, receiver != null, count, Collections.singletonList(receiver));
  }

  boolean owns(GoHandle handle) {
    return handle.home == guest.values;
  }

  private boolean ask(
      String question, String name, boolean isMethod, int number, List<@Nullable Object> values) {
    if (!isMethod && !isDeclared(name)) {
      return false;
    }
    String function = isMethod ? "_host.Method()" : name;
    try {
      GoResult answer =
          run("_host." + question + "(" + function + ", " + number + ")", name, values);
      return answer.kind() == Kind.RETURNED && Boolean.TRUE.equals(answer.value());
    } catch (GoCompileException | IllegalArgumentException noValue) {
      return false;
    }
  }

  private GoResult runOwn(String entry, String name, List<@Nullable Object> values) {
    try {
      return run(entry, name, values);
    } catch (GoCompileException e) {
      throw new IllegalStateException(e);
    }
  }

  /** Whether an entry or {@link #set} has declared the name. */
  public synchronized boolean isDeclared(String name) {
    return repl.isDeclared(name);
  }

  /** Whether the machine is still running. */
  public boolean isOpen() {
    return guest.isRunning();
  }

  /** Ends the machine and waits until its Go code has stopped. An entry under way is cancelled. */
  @Override
  public void close() {
    guest.close();
  }

  /** A name goes into an entry's text, so it must be nothing more. */
  static boolean isIdentifier(String name) {
    return name.matches("[\\p{L}_][\\p{L}\\p{Nd}_]*");
  }

  private static String identifier(String name) {
    if (!isIdentifier(name)) {
      throw new IllegalArgumentException("not a Go name: " + name);
    }
    return name;
  }

  private GoResult run(String entry, String name, List<@Nullable Object> values)
      throws GoCompileException {
    Slice plain = guest.values.toGo(values);
    if (!isOpen()) {
      return guest.ended.join();
    }
    try {
      return await(
          repl.evaluate(SourceFile.of("entry" + ++entryCount, entry), Echo.KEEP, name, plain));
    } catch (CompileException e) {
      throw GoCompileException.of(e);
    }
  }

  private GoResult await(Evaluation evaluation) {
    return guest.await(
        limitNanos -> {
          long start = System.nanoTime();
          Evaluation.State state;
          do {
            state = evaluation.await(POLL_MILLIS);
          } while (state == Evaluation.State.RUNNING && System.nanoTime() - start < limitNanos);
          return switch (state) {
            case RUNNING -> null;
            case DONE ->
                Request.resultOf(
                    evaluation.answerOutcome(), guest.values.toJava(evaluation.answer()));
            case PANICKED ->
                GoResult.failed(
                    evaluation.message().startsWith("panic") ? Kind.PANICKED : Kind.FATAL,
                    evaluation.message());
            case ABANDONED ->
                GoResult.failed(Kind.DEADLOCKED, "blocked for ever: " + evaluation.message());
            case STOPPED, MACHINE_ENDED -> guest.ended.join();
          };
        });
  }
}
