package dev.gmpgo.vm.ops;

import static java.util.Objects.requireNonNull;

import dev.gmpgo.runtime.event.Stop;
import dev.gmpgo.runtime.sched.RuntimeFault;
import dev.gmpgo.vm.bytecode.Code;
import dev.gmpgo.vm.frame.Deferred;
import dev.gmpgo.vm.frame.Frame;
import dev.gmpgo.vm.frame.Unwinding;
import dev.gmpgo.vm.link.Closure;
import dev.gmpgo.vm.link.RuntimeSymbols;
import dev.gmpgo.vm.machine.Context;
import dev.gmpgo.vm.machine.Ending;
import dev.gmpgo.vm.machine.Goroutine;
import dev.gmpgo.vm.value.Iface;
import dev.gmpgo.vm.value.Str;
import org.jspecify.annotations.Nullable;

/**
 * The steps of panicking that touch frames. The loop that calls them is {@code runtime.gopanic}, in
 * Go, which runs on top of the panicking frames: they are dropped only by a recovery.
 */
public final class Panics {
  private Panics() {}

  /** Has the running goroutine call the function of package runtime that handles {@code fault}. */
  public static void raise(Context context, RuntimeFault fault) {
    switch (fault.kind()) {
      case PLAIN_ERROR -> call(context, RuntimeSymbols.PLAIN_ERROR, Str.of(fault.text()));
      case STRING_PANIC -> call(context, RuntimeSymbols.STRING_PANIC, Str.of(fault.text()));
      case FATAL -> fatal(context, "fatal error: " + fault.text());
    }
  }

  public static void panic(Context context, @Nullable Object value) {
    call(context, RuntimeSymbols.GOPANIC, value);
  }

  public static void fatal(Context context, String message) {
    context.die(Ending.Kind.FATAL, Str.of(message));
  }

  /** Records that the top frame begins a panic, or with null a Goexit. */
  public static void begin(Goroutine g, @Nullable Iface value) {
    g.unwinding = new Unwinding(value, requireNonNull(g.top), g.unwinding);
  }

  public static @Nullable Unwinding latest(Goroutine g) {
    return g.unwinding;
  }

  /** Whether any frame has a deferred call left. If so, {@link #takeDeferred} gives it. */
  public static boolean findDeferred(Goroutine g) {
    Unwinding unwinding = requireNonNull(g.unwinding);
    Frame frame = unwinding.reached;
    while (frame != null && !Deferred.isAnyLeft(frame)) {
      frame = frame.caller;
    }
    unwinding.reached = frame;
    return frame != null;
  }

  public static @Nullable Closure takeDeferred(Goroutine g) {
    return Deferred.take(requireNonNull(requireNonNull(g.unwinding).reached));
  }

  /** If the call just made has recovered, goes on in the function that deferred it. */
  public static void resumeIfRecovered(Goroutine g) {
    Unwinding unwinding = requireNonNull(g.unwinding);
    if (!unwinding.recovered) {
      return;
    }
    Frame frame = requireNonNull(unwinding.reached);
    for (;
        unwinding != null && unwinding.runner.depth > frame.depth;
        unwinding = unwinding.earlier) {
      if (unwinding.value == null) {
        // A recovery cannot cancel a Goexit, which goes on as if its deferred call had returned.
        g.unwinding = unwinding;
        g.top = unwinding.runner;
        return;
      }
    }
    g.unwinding = unwinding;
    frame.pc = frame.function.code.recoverPc;
    frame.sp = frame.function.localCount;
    g.top = frame;
  }

  /** Ends the goroutine, after its Goexit has made the deferred calls. */
  public static boolean endGoroutine(Context context) {
    context.g.top = null;
    context.g.unwinding = null;
    return context.stop(Stop.FINISHED);
  }

  /** Ends the machine, after a panic has made the deferred calls. */
  public static boolean abort(Context context, Str message) {
    context.die(Ending.Kind.PANIC, message);
    return true;
  }

  /** Whether a {@code recover} might do anything, and so needs the frames. */
  public static boolean isUnwinding(Context context) {
    return context.g.unwinding != null;
  }

  /** The built-in recover, which works only in a function that the panic itself has called. */
  public static @Nullable Iface recover(Goroutine g, Frame frame) {
    Unwinding unwinding = g.unwinding;
    if (unwinding == null || unwinding.value == null || unwinding.recovered) {
      return null;
    }
    Frame asker = pastWrappers(frame);
    if (asker == null || pastMadeFuncs(asker.caller) != unwinding.runner) {
      return null;
    }
    unwinding.recovered = true;
    return unwinding.recoversAsNil ? null : unwinding.value;
  }

  /** Also passes the frames of package reflect between a func that it has made and its work. */
  private static @Nullable Frame pastMadeFuncs(@Nullable Frame start) {
    Frame found = pastWrappers(start);
    for (Frame frame = found; frame != null; frame = frame.caller) {
      Code.Header header = frame.function.code.header;
      if (header.symbol().startsWith(RuntimeSymbols.MADE_FUNC)) {
        found = pastWrappers(frame);
      } else if (!header.wrapper()
          && (!header.name().startsWith("reflect.")
              || header.name().startsWith("reflect.Value.Call"))) {
        break;
      }
    }
    return found;
  }

  private static @Nullable Frame pastWrappers(@Nullable Frame start) {
    Frame frame = start;
    while (frame != null && frame.function.code.header.wrapper()) {
      frame = frame.caller;
    }
    return frame;
  }

  /** The call never returns, so the state of the caller's operands does not matter. */
  private static void call(Context context, String symbol, @Nullable Object argument) {
    Frame frame = new Frame(context.machine.image().function(symbol));
    frame.refs[0] = argument;
    context.g.push(frame, frame);
  }
}
