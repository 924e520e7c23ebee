package dev.gmpgo.vm;

import dev.gmpgo.runtime.M;
import dev.gmpgo.runtime.MContext;
import dev.gmpgo.runtime.Select;
import dev.gmpgo.runtime.Stop;
import java.util.Arrays;
import org.jspecify.annotations.Nullable;

/** What the code that one M runs needs at hand. Natives and translated code are given it. */
public final class Context extends MContext {
  /**
   * A request to preempt is put off until the slice has run this many polls. Class loading and a
   * cold JVM are our costs, and should not change the order in which a program's goroutines run.
   */
  private static final int MIN_SLICE_POLLS = 20_000;

  /** But not for longer than this, in case each poll follows a slow native. */
  private static final long MAX_DELAY_NANOS = 250_000_000;

  /** Results below this number have fields of their own. */
  private static final int RESULT_FIELDS = 4;

  public final Machine machine;

  /** The running goroutine. Only meaningful to code that it runs. */
  @SuppressWarnings("NullAway.Init")
  public Goroutine g;

  /** Whether the code that has just returned did so without finishing. Its callers must too. */
  public boolean stopped;

  /** What to tell the M once all have returned; null to go on in the interpreter. */
  @Nullable Stop stop;

  /** The machine's globals as this M last saw them. */
  @Nullable Object[] globals = {};

  /** Where a goroutine's start is passed to translated code, there being no frame yet. */
  final long[] startWords = new long[1];

  final @Nullable Object[] startRefs = new Object[1];

  /** The ends of the chain that translated frames have spilled into so far. */
  @Nullable Frame innermostSpill;

  @Nullable Frame outermostSpill;

  /** The select statement whose cases are being added. */
  @Nullable Select select;

  private final boolean counted;
  private int pollsAtLastRefusal = Integer.MAX_VALUE;
  private long firstRefusalNanos;

  // The results of a call but for the first.
  private long word1;
  private long word2;
  private long word3;
  private @Nullable Object ref1;
  private @Nullable Object ref2;
  private @Nullable Object ref3;
  private long[] moreWords = {};
  private @Nullable Object[] moreRefs = {};

  Context(M m, Machine machine) {
    super(m);
    this.machine = machine;
    counted = machine.image().mode == Image.Mode.COUNTED;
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

  /** The poll instruction. Returns whether the goroutine has stopped. */
  boolean poll() {
    if (counted) {
      return pollCounted();
    }
    if (slicePolls < MIN_SLICE_POLLS) {
      slicePolls++;
    }
    return preempt && considerPreemption();
  }

  public boolean pollCounted() {
    if (--pollBudget <= 0) {
      return stop(preempt ? Stop.PREEMPTED : Stop.PAUSED);
    }
    return preempt && stop(Stop.PREEMPTED);
  }

  /** For a poll that has seen {@link #preempt}. Returns whether the goroutine has stopped. */
  public boolean considerPreemption() {
    if (++slicePolls >= MIN_SLICE_POLLS || machine.runtime().hasEnded()) {
      pollsAtLastRefusal = Integer.MAX_VALUE;
      return stop(Stop.PREEMPTED);
    }
    // Refusals in one slice come at consecutive polls.
    boolean first = slicePolls - pollsAtLastRefusal > 2 || slicePolls <= pollsAtLastRefusal;
    pollsAtLastRefusal = slicePolls;
    if (first) {
      firstRefusalNanos = System.nanoTime();
      return false;
    }
    return slicePolls % 16 < 2
        && System.nanoTime() - firstRefusalNanos > MAX_DELAY_NANOS
        && stop(Stop.PREEMPTED);
  }

  private void makeRoom(int i) {
    if (i - RESULT_FIELDS >= moreWords.length) {
      moreWords = Arrays.copyOf(moreWords, 2 * i);
      moreRefs = Arrays.copyOf(moreRefs, 2 * i);
    }
  }
}
