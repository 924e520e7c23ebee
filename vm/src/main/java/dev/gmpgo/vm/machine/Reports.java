package dev.gmpgo.vm.machine;

import dev.gmpgo.runtime.sched.Embedder;
import dev.gmpgo.runtime.sched.G;
import dev.gmpgo.runtime.sched.M;
import dev.gmpgo.runtime.sched.MContext;
import dev.gmpgo.vm.value.Str;
import java.util.List;
import java.util.Map;
import java.util.WeakHashMap;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/** Says, in Go's words, why a machine has died. Each report is made once no goroutine runs. */
final class Reports implements Embedder, Deaths {
  static final int FATAL_STATUS = 2;

  private final Machine machine;

  /** Weak, since an M ends with a goroutine that is locked to it. */
  private final Map<Context, Boolean> contexts = new WeakHashMap<>();

  private final OutOfMemory outOfMemory = new OutOfMemory();
  private final DropFrames dropFrames = new DropFrames();
  private @Nullable Ending ending;

  Reports(Machine machine) {
    this.machine = machine;
  }

  Ending ending(int status) {
    return ending != null ? ending : new Ending(Ending.Kind.EXIT, status, "", null, null);
  }

  List<Context> contexts() {
    synchronized (contexts) {
      return List.copyOf(contexts.keySet());
    }
  }

  @Override
  public void died(Goroutine g, Ending.Kind kind, Str message) {
    machine.runtime().exit(FATAL_STATUS, new Death(kind, message, g));
  }

  @Override
  public MContext newContext(M m) {
    Context context = new Context(m, machine);
    synchronized (contexts) {
      contexts.put(context, true);
    }
    return context;
  }

  @Override
  public long nanosSinceCodeLoaded() {
    // Loading takes no virtual time.
    return machine.runtime().isSimulated()
        ? Long.MAX_VALUE
        : System.nanoTime() - machine.image().loader.lastWorkNanos();
  }

  @Override
  public void deadlocked() {
    String cause =
        machine.runtime().goroutines().isEmpty()
            ? "no goroutines (main called runtime.Goexit) - deadlock!"
            : "all goroutines are asleep - deadlock!";
    new Death(Ending.Kind.DEADLOCK, Str.of("fatal error: " + cause), null).run();
  }

  @Override
  public void threadsExhausted(int limit) {
    String text =
        "runtime: program exceeds " + limit + "-thread limit\nfatal error: thread exhaustion";
    new Death(Ending.Kind.FATAL, Str.of(text), null).run();
  }

  /**
   * What the system lacks or has run out of is a fatal error. Anything else is a fault of gmpgo's.
   */
  @Override
  public void crashed(Throwable cause) {
    if (cause instanceof OutOfMemoryError) {
      releaseMemory(); // First, since even a string constant takes some at its first use.
      if (String.valueOf(cause.getMessage()).contains("native thread")) {
        fatal("runtime: failed to create new OS thread\nfatal error: newosproc");
      } else {
        outOfMemory.print();
      }
    } else if (cause instanceof StackOverflowError) {
      fatal("runtime: value nested too deeply\nfatal error: stack overflow");
    } else if (cause instanceof UnsatisfiedLinkError) {
      fatal("fatal error: " + cause.getMessage());
    } else {
      ending = new Ending(Ending.Kind.CRASH, FATAL_STATUS, "", null, cause);
    }
  }

  /** Ends the machine, from any thread, and needs no memory. {@code reason} is a line, or empty. */
  void runOutOfMemory(String reason) {
    outOfMemory.reason = reason;
    machine.runtime().exit(FATAL_STATUS, outOfMemory);
  }

  private final class OutOfMemory implements Runnable {
    volatile String reason = "";

    @Override
    public void run() {
      releaseMemory();
      print();
    }

    void print() {
      fatal(reason.concat("fatal error: runtime: out of memory"));
    }
  }

  private void fatal(String text) {
    ending = new Ending(Ending.Kind.FATAL, FATAL_STATUS, text, null, null);
    machine.printError(text + "\n");
  }

  /** A host may keep the machine, and a trace has yet to be finished. */
  @Override
  public void releaseMemory() {
    machine.runtime().forEachGoroutine(dropFrames);
    machine.dropGlobals();
    for (Context context : contexts()) {
      context.globals = new Object[0];
    }
  }

  /** Made beforehand, since loading its class takes more memory than may be left. */
  private static final class DropFrames implements Consumer<G> {
    @Override
    public void accept(G g) {
      ((Goroutine) g).top = null;
    }
  }

  @Override
  public void printError(String text) {
    machine.printError(text);
  }

  private final class Death implements Runnable {
    private final Ending.Kind kind;
    private final Str message;
    private final @Nullable Goroutine culprit;

    Death(Ending.Kind kind, Str message, @Nullable Goroutine culprit) {
      this.kind = kind;
      this.message = message;
      this.culprit = culprit;
    }

    @Override
    public void run() {
      ending = new Ending(kind, FATAL_STATUS, message.toString(), culprit, null);
      machine.printError(message.bytes, message.offset, message.length);
      machine.printError("\n");
      TracebackLevel level = TracebackLevel.of(machine);
      if (level == TracebackLevel.NONE) {
        return;
      }
      if (culprit != null) {
        print(culprit);
      }
      boolean showsAll = kind != Ending.Kind.PANIC || level == TracebackLevel.ALL;
      for (G g : machine.runtime().goroutines()) {
        if (g != culprit && (showsAll || explainsPanic((Goroutine) g))) {
          print((Goroutine) g);
        }
      }
    }

    private boolean explainsPanic(Goroutine g) {
      return culprit != null && g.group != null && g.group.explainsPanicOf(culprit);
    }

    private void print(Goroutine g) {
      machine.printError("\n" + Tracebacks.of(machine, g));
    }
  }
}
