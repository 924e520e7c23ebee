package dev.gmpgo.vm.machine;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.gmpgo.runtime.sched.GoRuntime;
import dev.gmpgo.runtime.sched.Options;
import dev.gmpgo.vm.bytecode.Datum;
import dev.gmpgo.vm.link.Closure;
import dev.gmpgo.vm.link.Image;
import dev.gmpgo.vm.value.Cell;
import dev.gmpgo.vm.value.Faults;
import dev.gmpgo.vm.value.Values;
import java.io.IOException;
import java.lang.invoke.VarHandle;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import org.jspecify.annotations.Nullable;

/** One run of an image: its globals, scheduler and streams. Nothing in it outlives the run. */
public final class Machine implements Image.Globals {
  /** Go's default on 64-bit systems. */
  private static final long DEFAULT_MAX_STACK_BYTES = 1_000_000_000;

  /** What a call is taken to need of Go's stack, to turn its limit into a number of frames. */
  static final int STACK_BYTES_PER_FRAME = 128;

  /** A generous size for a heap frame, so that endless recursion ends before the heap does. */
  private static final int HEAP_BYTES_PER_FRAME = 600;

  private record Withdrawn(Object variable, String reason) {}

  final GoroutineRunner runner;
  final Reports reports = new Reports(this);
  final ThreadStacks threadStacks = new ThreadStacks(this);
  public final List<Observer> observers;

  /** The same, for each access of translated code. */
  private final Observer[] observersByIndex;

  /**
   * Whether translated code tells the observers what it touches. It is never cleared, and is plain:
   * a goroutine is sure to see it if it set it, or was started afterwards.
   */
  public boolean firesProbes;

  /** A debugger's, set before the start. */
  public @Nullable Stepper stepper;

  /** The most frames that a goroutine may have. */
  public int maxDepth;

  private final Image image;
  private final Config config;
  private final GoRuntime runtime;
  private final Addresses addresses = new Addresses();
  private final Map<Class<?>, Object> services = new ConcurrentHashMap<>();
  private final List<AutoCloseable> toClose = new ArrayList<>();
  private @Nullable Object[] globals = new Object[64];

  /** By the index of a global. */
  private final Map<Integer, Withdrawn> withdrawn = new HashMap<>();

  private long maxStackBytes;

  /** Only a machine that may take the signals has the JVM, and so the heap, to itself. */
  private volatile @Nullable MemoryWatch memoryWatch;

  Deaths deaths = reports;

  // A host's limits, set before the start.
  private long stackCeilingBytes = Long.MAX_VALUE;
  private int maxGoroutines;
  private @Nullable Runnable tooManyGoroutines;

  /** {@code Vm} makes machines. */
  public Machine(
      Image image,
      Config config,
      Options options,
      List<Observer> observers,
      GoroutineRunner runner) {
    if (options.isSimulated() && image.mode != Image.Mode.COUNTED) {
      throw new IllegalArgumentException("a simulated host needs an image that counts polls");
    }
    if (observers.size() != image.observerCount()) {
      throw new IllegalArgumentException("each filter of the image needs one observer");
    }
    if (image.soleRun != null) {
      throw new IllegalArgumentException("the image belongs to another machine");
    }
    this.image = image;
    this.config = config;
    this.observers = List.copyOf(observers);
    observersByIndex = observers.toArray(new Observer[0]);
    this.runner = runner;
    setMaxStack(DEFAULT_MAX_STACK_BYTES);
    runtime = new GoRuntime(options.threadStackBytes(threadStacks), reports);
  }

  public Image image() {
    return image;
  }

  Observer observer(int index) {
    return observersByIndex[index];
  }

  public Config config() {
    return config;
  }

  public GoRuntime runtime() {
    return runtime;
  }

  public Addresses addresses() {
    return addresses;
  }

  /** The contexts of the Ms that are alive. */
  public List<Context> contexts() {
    return reports.contexts();
  }

  /** Starts a program, given the symbols of its packages' initializers, in order, and of main. */
  public void start(List<String> initializers, String main) {
    if (config.reaches(Config.Resource.SIGNALS)) {
      MemoryWatch watch = new MemoryWatch(this, MemoryWatch.goroutineLimit());
      memoryWatch = watch;
      watch.start();
    }
    runtime.start(newGoroutine(Startup.of(image, initializers, main)));
  }

  /** Waits for the end, prints what Go would on standard error, and closes the services. */
  public Ending await() {
    Ending ending = reports.ending(runtime.await());
    MemoryWatch watch = memoryWatch;
    if (watch != null) {
      watch.interrupt();
    }
    List<AutoCloseable> open;
    synchronized (services) {
      open = List.copyOf(toClose);
    }
    for (AutoCloseable service : open) {
      try {
        service.close();
      } catch (Exception e) {
        ending = new Ending(Ending.Kind.CRASH, Reports.FATAL_STATUS, "", null, e);
      }
    }
    return ending;
  }

  /** Ends the run, unless it has ended. From any thread. */
  public void exit(int status) {
    runtime.exit(status);
  }

  /** A goroutine that has no go statement, not yet spawned. */
  public Goroutine newGoroutine(Closure start) {
    countGoroutine();
    return new Goroutine(start, null, 0);
  }

  /**
   * Before the start: has a panic or a fatal error do something other than end the machine. Returns
   * what it did until now.
   */
  public Deaths handleDeaths(Deaths handler) {
    Deaths before = deaths;
    deaths = handler;
    return before;
  }

  /** Sets the limit on a stack, which the program can then only lower. */
  public void limitStack(long bytes) {
    stackCeilingBytes = bytes;
    setMaxStack(bytes);
  }

  /** Has {@code action} run whenever a goroutine is made while {@code count} are alive. */
  public void limitGoroutines(int count, Runnable action) {
    maxGoroutines = count;
    tooManyGoroutines = action;
  }

  public void countGoroutine() {
    if (tooManyGoroutines != null && runtime.goroutineCount() >= maxGoroutines) {
      tooManyGoroutines.run();
    }
  }

  /** This machine's one {@code type}, made at first use and closed at the end if it can be. */
  public <T> T service(Class<T> type, java.util.function.Function<Machine, T> factory) {
    Object known = services.get(type);
    if (known == null) {
      synchronized (services) {
        known = services.get(type);
        if (known == null) {
          known = factory.apply(this);
          services.put(type, known);
          if (known instanceof AutoCloseable closeable) {
            toClose.add(closeable);
          }
        }
      }
    }
    return type.cast(known);
  }

  /** The services that have been made so far, by their types. */
  public Map<Class<?>, Object> services() {
    return Map.copyOf(services);
  }

  /** {@code debug.SetMaxStack}: sets the limit, and returns the old one. */
  public synchronized long setMaxStack(long bytes) {
    long old = maxStackBytes;
    maxStackBytes = Math.min(bytes, stackCeilingBytes);
    long heapFrames = Runtime.getRuntime().maxMemory() / HEAP_BYTES_PER_FRAME;
    maxDepth = (int) Math.min(Math.min(maxStackBytes / STACK_BYTES_PER_FRAME, heapFrames), 1 << 30);
    for (Context context : contexts()) {
      context.stackBudget = ThreadStacks.FIRST_BUDGET;
    }
    return old;
  }

  /** The limit before the program has changed it. */
  long firstMaxStackBytes() {
    return Math.min(DEFAULT_MAX_STACK_BYTES, stackCeilingBytes);
  }

  public synchronized long maxStackBytes() {
    return maxStackBytes;
  }

  /** Writes to standard error as Go's runtime does, without regard to failure. */
  public void printError(byte[] bytes, int offset, int length) {
    try {
      config.stderr().write(bytes, offset, length);
      config.stderr().flush();
    } catch (IOException e) {
      // There is nowhere left to say so.
    }
  }

  public void printError(String text) {
    byte[] bytes = text.getBytes(UTF_8);
    printError(bytes, 0, bytes.length);
  }

  @Override
  public synchronized Object global(Image.Global variable) {
    if (variable.index() >= globals.length) {
      globals = Arrays.copyOf(globals, 2 * variable.index());
    }
    Object value = globals[variable.index()];
    if (value == null) {
      Withdrawn gone = withdrawn.get(variable.index());
      if (gone != null) {
        throw Faults.fatal(gone.reason);
      }
      Datum datum = variable.datum();
      value =
          datum == null
              ? Values.allocate(variable.type())
              : new DatumBuilder(this).variable(datum, variable.type());
      VarHandle.releaseFence(); // Contexts read the array without the lock.
      globals[variable.index()] = value;
    }
    return value;
  }

  /**
   * Makes each use of a variable a fatal error, until it is {@link #restore restored}. Not for an
   * image that has its globals as constants.
   */
  public synchronized void withdraw(Image.Global variable, String reason) {
    withdrawn.put(variable.index(), new Withdrawn(global(variable), reason));
    globals[variable.index()] = null;
    for (Context context : contexts()) {
      context.globals = globals;
    }
  }

  /** Does nothing to a variable that is not withdrawn. */
  public synchronized void restore(Image.Global variable) {
    Withdrawn gone = withdrawn.remove(variable.index());
    if (gone != null) {
      globals[variable.index()] = gone.variable;
    }
  }

  /** The package-level variables that have been used so far. */
  public synchronized @Nullable Object[] globals() {
    return globals.clone();
  }

  /** Only once the run has ended. */
  synchronized void dropGlobals() {
    for (Object variable : globals) {
      if (image.soleRun != null && variable instanceof Cell cell) {
        cell.setRef(null); // Translated code holds it too.
      }
    }
    Arrays.fill(globals, null);
  }

  synchronized Object global(Image.Global variable, Context reader) {
    Object value = global(variable);
    reader.globals = globals;
    return value;
  }
}
