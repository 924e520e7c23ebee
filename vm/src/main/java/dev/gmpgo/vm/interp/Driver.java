package dev.gmpgo.vm.interp;

import static java.util.Objects.requireNonNull;

import dev.gmpgo.runtime.event.Stop;
import dev.gmpgo.runtime.sched.RuntimeFault;
import dev.gmpgo.vm.bytecode.Effects;
import dev.gmpgo.vm.bytecode.Extent;
import dev.gmpgo.vm.bytecode.Kind;
import dev.gmpgo.vm.bytecode.Op;
import dev.gmpgo.vm.frame.Frame;
import dev.gmpgo.vm.frame.Trail;
import dev.gmpgo.vm.link.Closure;
import dev.gmpgo.vm.link.Entry;
import dev.gmpgo.vm.link.Function;
import dev.gmpgo.vm.link.Native;
import dev.gmpgo.vm.link.Resumption;
import dev.gmpgo.vm.machine.Addresses;
import dev.gmpgo.vm.machine.Context;
import dev.gmpgo.vm.machine.Goroutine;
import dev.gmpgo.vm.machine.GoroutineRunner;
import dev.gmpgo.vm.machine.Observer;
import dev.gmpgo.vm.machine.PanicToCome;
import dev.gmpgo.vm.ops.Panics;
import dev.gmpgo.vm.value.Slice;
import dev.gmpgo.vm.value.Str;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Moves a running goroutine from frame to frame: its start, calls, returns, faults and stops. */
public final class Driver implements GoroutineRunner {
  public Driver() {}

  @Override
  public Stop run(Context context, Goroutine g) {
    context.g = g;
    Trail trail = context.trail;
    while (true) {
      if (trail != null) {
        g.trail = trail;
      }
      RuntimeException fault = g.fault;
      if (fault != null) {
        g.fault = null;
        raise(context, fault);
      }
      try {
        runUntilStopped(context, g);
      } catch (RuntimeFault
          | PanicToCome
          | ClassCastException
          | ArrayStoreException
          | IndexOutOfBoundsException e) {
        context.raiseOnceSpilled(e);
      }
      if (trail != null) {
        trail.clear();
        g.trail = null;
      }
      adoptSpills(context);
      Stop stop = context.stop;
      context.stop = null;
      context.stopped = false;
      if (stop != null) {
        if (stop == Stop.PARKED && g.top != null) {
          g.top.trim();
        }
        return stop;
      }
    }
  }

  private static void runUntilStopped(Context context, Goroutine g) {
    if (g.start != null) {
      start(context, g, g.start);
    }
    while (!context.stopped) {
      Frame top = g.top;
      if (top == null) {
        for (int i = 0; context.trail != null && i < context.machine.observers.size(); i++) {
          context.machine.observers.get(i).ended(context);
        }
        if (context.machine.stepper != null) {
          context.machine.stepper.finish(g);
        }
        context.stop(Stop.FINISHED);
      } else {
        runFrame(context, top);
      }
    }
  }

  /**
   * Translated code stops before an instruction that it leaves to us. The two usual ones are done
   * here, so that a hot goroutine switches without the interpreter, which is slow to compile. What
   * they do is in {@link #leave} and {@link Context#poll}, which the interpreter calls too.
   */
  private static void runFrame(Context context, Frame frame) {
    Resumption resumption =
        frame.pc == 0 ? null : frame.function.warmth.resumption(frame.pc, context);
    if (resumption == null) {
      Interpreter.execute(context, frame);
      return;
    }
    resumption.resume(context);
    if (context.stopped || frame.pc == resumption.cutPc) {
      return;
    }
    switch (frame.function.instructions()[frame.pc]) {
      case Op.RETURN -> leave(context.g, frame, frame.sp);
      case Op.POLL -> {
        frame.pc++;
        context.poll();
      }
      default -> Interpreter.execute(context, frame);
    }
  }

  private static void start(Context context, Goroutine g, Closure start) {
    g.start = null;
    Entry entry = start.function.warmth.entry(context);
    if (entry != null) {
      context.startRefs[0] = start;
      entry.invoke(context, context.startWords, context.startRefs, 0);
      context.startRefs[0] = null;
      return;
    }
    Frame frame = new Frame(start.function);
    frame.refs[0] = start;
    g.push(frame, frame);
  }

  /**
   * Calls with the arguments that end at {@code sp}. Returns true if the call is over and its
   * results are on the stack; otherwise the caller must return, for another frame is on top.
   */
  static boolean call(Context context, Frame caller, int sp, Function callee) {
    int at = sp - callee.paramCount;
    caller.sp = at;
    Native stub = callee.stub;
    Entry entry = stub == null ? callee.warmth.entry(context) : stub.blocks ? null : stub;
    if (entry == null) {
      context.g.top = caller.open(callee);
      checkDepth(context, caller);
      return false;
    }
    entry.invoke(context, caller.words, caller.refs, at);
    if (context.stopped || context.g.top != caller) {
      return false;
    }
    if (stub != null && stub.fills) {
      reportFilled(context, stub, caller, at);
    }
    takeResults(context, caller, at, callee);
    return true;
  }

  /** Shows the observers the instruction just begun. Returns whether one has put it off. */
  static boolean observe(Context context, Frame frame) {
    List<Observer> observers = context.machine.observers;
    int pc = frame.pc - 1;
    for (int i = 0; i < observers.size(); i++) {
      Stop stop =
          frame.function.isObserved(pc, i) ? observers.get(i).hold(context, frame, pc) : null;
      if (stop != null) {
        frame.pc = pc;
        return context.stop(stop);
      }
    }
    for (int i = 0; i < observers.size(); i++) {
      if (frame.function.isObserved(pc, i)) {
        observers.get(i).before(context, frame, pc);
      }
    }
    return false;
  }

  /** Tells the observers how much a native has filled, of the arguments from {@code at}. */
  private static void reportFilled(Context context, Native stub, Frame frame, int at) {
    for (Observer observer : context.machine.observers) {
      for (Effects.Touch touch : stub.effects.touches()) {
        if (touch.extent() == Extent.FILLED
            && frame.refs[at + touch.operand()] instanceof Slice slice) {
          observer.filled(context, slice, frame.words[at]);
        }
      }
    }
  }

  /** Returns the results that end at {@code sp}. */
  static void leave(Goroutine g, Frame frame, int sp) {
    Frame caller = frame.caller;
    g.top = caller;
    if (caller != null) {
      for (int i = frame.function.localCount; i < sp; i++) {
        caller.words[caller.sp] = frame.words[i];
        caller.refs[caller.sp++] = frame.refs[i];
      }
    }
  }

  /** Runs the native whose frame is on top. Its arguments survive, since it may be made again. */
  @Override
  public void makeBlockingCall(Context context, Goroutine g) {
    Frame frame = requireNonNull(g.top);
    Function callee = frame.function;
    int at = callee.paramCount;
    System.arraycopy(frame.words, 0, frame.words, at, at);
    System.arraycopy(frame.refs, 0, frame.refs, at, at);
    context.g = g;
    try {
      Native stub = requireNonNull(callee.stub);
      stub.invoke(context, frame.words, frame.refs, at);
      if (stub.fills) {
        reportFilled(context, stub, frame, at);
      }
      takeResults(context, frame, at, callee);
    } catch (RuntimeFault
        | ClassCastException
        | ArrayStoreException
        | IndexOutOfBoundsException e) {
      g.fault = e;
    }
  }

  private static void takeResults(Context context, Frame frame, int at, Function callee) {
    String results = callee.results;
    for (int i = 1; i < results.length(); i++) {
      if (results.charAt(i) == Kind.REF.letter) {
        frame.refs[at + i] = context.ref(i);
      } else {
        frame.words[at + i] = context.word(i);
      }
    }
    frame.sp = at + results.length();
  }

  private static void adoptSpills(Context context) {
    @Nullable Frame innermost = context.innermostSpill;
    if (innermost != null) {
      Frame outermost = requireNonNull(context.outermostSpill);
      context.g.push(innermost, outermost);
      context.innermostSpill = null;
      context.outermostSpill = null;
      if (context.stop == null) {
        context.noteSpilled(innermost, outermost);
        checkDepth(context, innermost);
      }
    }
  }

  private static void checkDepth(Context context, Frame frame) {
    if (frame.depth >= context.machine.maxDepth) {
      long limit = context.machine.maxStackBytes();
      Panics.fatal(
          context,
          "runtime: goroutine stack exceeds " + limit + "-byte limit\nfatal error: stack overflow");
    }
  }

  /** What is no panic is a fault of gmpgo's, unless package unsafe has made something odd. */
  private static void raise(Context context, RuntimeException thrown) {
    if (thrown instanceof RuntimeFault fault) {
      Panics.raise(context, fault);
      return;
    }
    Str site = Addresses.memory(context.machine).latestOddConversion();
    if (site == null || !isMisreading(thrown)) {
      throw thrown;
    }
    Panics.fatal(
        context,
        "fatal error: unsafe: gmpgo cannot make this use of a pointer or a slice that was converted"
            + " to another type, or that reaches past its variable; the latest such conversion was "
            + site);
  }

  /** Whether an object of the wrong class, or an array of the wrong layout, could explain it. */
  private static boolean isMisreading(RuntimeException thrown) {
    return thrown instanceof ClassCastException
        || thrown instanceof ArrayStoreException
        || thrown instanceof IndexOutOfBoundsException;
  }
}
