package dev.gmpgo.vm.machine;

import dev.gmpgo.runtime.chan.Select;
import dev.gmpgo.runtime.event.Stop;
import dev.gmpgo.runtime.sched.M;
import dev.gmpgo.runtime.sched.MContext;
import dev.gmpgo.vm.frame.Frame;
import dev.gmpgo.vm.frame.Trail;
import dev.gmpgo.vm.link.Function;
import dev.gmpgo.vm.link.Image;
import dev.gmpgo.vm.memory.Loan;
import dev.gmpgo.vm.value.Faults;
import dev.gmpgo.vm.value.Str;
import java.util.Arrays;
import org.jspecify.annotations.Nullable;

/** What the code that one M runs needs at hand. Natives and translated code are given it. */
public final class Context extends MContext {
  /**
   * A request to preempt is put off until the slice has run this many polls. Class loading and a
   * cold JVM are our costs, and should not change the order in which a program's goroutines run.
   */
  private static final int MIN_SLICE_POLLS = 20_000;

  /** That is only while code is cold: for this long after any was linked or translated. */
  private static final long COLD_NANOS = 250_000_000;

  /** Nor once the M has made this many switches, when Go's own order would have begun to vary. */
  private static final int MOST_COLD_SWITCHES = 30_000;

  /** Results below this number have fields of their own. */
  public static final int RESULT_FIELDS = 4;

  public final Machine machine;

  final GoroutineRunner runner;

  /** The running goroutine. Only meaningful to code that it runs. */
  @SuppressWarnings("NullAway.Init")
  public Goroutine g;

  /** Whether the code that has just returned did so without finishing. Its callers must too. */
  public boolean stopped;

  /** What to tell the M once all have returned; null to go on in the interpreter. */
  public @Nullable Stop stop;

  /** The Java stack that one nest of translated calls may use, by the translator's estimates. */
  public int stackBudget = ThreadStacks.FIRST_BUDGET;

  /** The machine's globals as this M last saw them. */
  @Nullable Object[] globals = {};

  /** Where a goroutine's start is passed to translated code, there being no frame yet. */
  public final long[] startWords = new long[1];

  public final @Nullable Object[] startRefs = new Object[1];

  /** The ends of the chain that translated frames have spilled into so far. */
  public @Nullable Frame innermostSpill;

  public @Nullable Frame outermostSpill;

  /** Serves every select statement that this M runs. */
  public final Select selects;

  /** The select statement whose cases are being added. */
  public @Nullable Select select;

  /** The views that the running native has copies of. */
  public @Nullable Loan loan;

  /** Null unless the machine has observers. */
  public final @Nullable Trail trail;

  final @Nullable Stepper stepper;

  private final boolean counted;

  /** The image's latest work at this M's last preemption. It excuses no second delay. */
  private long excusedWorkNanos;

  // The results of a call but for the first.
  public long word1;
  public long word2;
  public long word3;
  public @Nullable Object ref1;
  public @Nullable Object ref2;
  public @Nullable Object ref3;

  // The fields but for the first of a small struct that translated code returns, by their kinds.
  public long w1;
  public long w2;
  public long w3;
  public long w4;
  public long w5;
  public double f1;
  public double f2;
  public double f3;
  public double f4;
  public double f5;
  public @Nullable Object r1;
  public @Nullable Object r2;
  public @Nullable Object r3;
  public @Nullable Object r4;
  public @Nullable Object r5;

  // Likewise the start and the length of a window.
  public int i1;
  public int i2;

  /** Never read. Translated code stores here what HotSpot must compute ahead of a jump. */
  public long pinned;

  private @Nullable Object latestService;
  private long[] moreWords = {};
  private @Nullable Object[] moreRefs = {};

  Context(M m, Machine machine) {
    super(m);
    this.machine = machine;
    runner = machine.runner;
    stepper = machine.stepper;
    selects = new Select(m);
    trail = machine.observers.isEmpty() ? null : new Trail();
    counted = machine.image().mode == Image.Mode.COUNTED;
  }

  /** Tells of a nest of translated calls that has become these frames, and will go on at once. */
  public void noteSpilled(Frame innermost, Frame outermost) {
    if (innermost.depth - outermost.depth >= ThreadStacks.DEEP_CALLS) {
      stackBudget = machine.threadStacks.afterDeepNest(m.id, innermost.function, outermost.depth);
    }
  }

  /** Gives result number {@code i}, counting from 0 for the one that is returned. */
  public void setWord(int i, long value) {
    switch (i) {
      case 1 -> word1 = value;
      case 2 -> word2 = value;
      case 3 -> word3 = value;
      default -> {
        makeRoom(i);
        moreWords[i - RESULT_FIELDS] = value;
      }
    }
  }

  public void setWord(int i, boolean value) {
    setWord(i, value ? 1 : 0);
  }

  public void setFloat(int i, double value) {
    setWord(i, Double.doubleToRawLongBits(value));
  }

  public void setRef(int i, @Nullable Object value) {
    switch (i) {
      case 1 -> ref1 = value;
      case 2 -> ref2 = value;
      case 3 -> ref3 = value;
      default -> {
        makeRoom(i);
        moreRefs[i - RESULT_FIELDS] = value;
      }
    }
  }

  public long word(int i) {
    return i == 1 ? word1 : i == 2 ? word2 : i == 3 ? word3 : moreWords[i - RESULT_FIELDS];
  }

  public @Nullable Object ref(int i) {
    return i == 1 ? ref1 : i == 2 ? ref2 : i == 3 ? ref3 : moreRefs[i - RESULT_FIELDS];
  }

  /** Lets go of what earlier calls have returned. */
  public void forgetResults() {
    ref1 = ref2 = ref3 = null;
    r1 = r2 = r3 = r4 = r5 = null;
    Arrays.fill(moreRefs, null);
  }

  /** Takes the answer of an operation that may park, unless it has stopped in some other way. */
  public void parkIf(boolean mustPark) {
    if (mustPark && !stopped) {
      stop(Stop.PARKED);
    }
  }

  /** Ends the machine. For a native that parks, which returns the result. */
  public boolean exit(int status) {
    machine.exit(status);
    return stop(Stop.FINISHED);
  }

  /** Ends the running goroutine, and as a rule the machine: see {@link Deaths}. */
  public void die(Ending.Kind kind, Str message) {
    machine.deaths.died(g, kind, message);
    stop(Stop.FINISHED);
  }

  /** {@code runtime.Gosched}. For a native that parks, which returns the result. */
  public boolean yieldProcessor() {
    return stop(Stop.YIELDED);
  }

  /** Has the goroutine return to its M. Always true. */
  public boolean stop(Stop why) {
    stop = why;
    stopped = true;
    return true;
  }

  /** The cell or the aggregate that is a package-level variable. */
  public Object global(Image.Global variable) {
    @Nullable Object[] known = globals;
    int index = variable.index();
    Object value = index < known.length ? known[index] : null;
    return value != null ? value : machine.global(variable, this);
  }

  /** {@link Machine#service}, for one that is wanted so often that the lookup would count. */
  public <T> T service(Class<T> type, java.util.function.Function<Machine, T> factory) {
    if (!type.isInstance(latestService)) {
      latestService = machine.service(type, factory);
    }
    return type.cast(latestService);
  }

  /** For translated code: counts a poll, unless it is one that the interpreter must make. */
  public boolean countPollUnlessDue() {
    if (preempt || pollBudget <= 1) {
      return true;
    }
    pollBudget--;
    return false;
  }

  /** For translated code: a new frame, to be the caller of those that have spilled so far. */
  public Frame spill(Function function) {
    Frame frame = new Frame(function);
    if (outermostSpill == null) {
      innermostSpill = frame;
    } else {
      outermostSpill.caller = frame;
    }
    outermostSpill = frame;
    stopped = true;
    return frame;
  }

  /** For what has been caught from translated code, or in it. */
  public void raiseOnceSpilled(RuntimeException fault) {
    g.fault = fault instanceof PanicToCome ? null : asGoFault(fault);
    stopped = true;
  }

  /** Translated code leaves its checks for nil to the JVM. */
  public static RuntimeException asGoFault(RuntimeException caught) {
    return caught instanceof NullPointerException ? Faults.nilDereference() : caught;
  }

  /** Whether the goroutine has stopped to return to its M, and not just to the interpreter. */
  public boolean isSwitching() {
    return stop != null;
  }

  /** The poll instruction. Returns whether the goroutine has stopped. */
  public boolean poll() {
    if (counted) {
      boolean spent = --pollBudget <= 0;
      return preempt ? stop(Stop.PREEMPTED) : spent && stop(Stop.PAUSED);
    }
    if (slicePolls < MIN_SLICE_POLLS) {
      slicePolls++;
    }
    return preempt && mustObey() && stop(Stop.PREEMPTED);
  }

  private boolean mustObey() {
    long workNanos = machine.image().loader.lastWorkNanos();
    boolean cold = workNanos != excusedWorkNanos && System.nanoTime() - workNanos < COLD_NANOS;
    boolean young = slicePolls < MIN_SLICE_POLLS && m.switches() < MOST_COLD_SWITCHES;
    if (cold && young && !machine.runtime().hasEnded()) {
      return false;
    }
    excusedWorkNanos = workNanos;
    return true;
  }

  private void makeRoom(int i) {
    if (i - RESULT_FIELDS >= moreWords.length) {
      moreWords = Arrays.copyOf(moreWords, 2 * i);
      moreRefs = Arrays.copyOf(moreRefs, 2 * i);
    }
  }
}
