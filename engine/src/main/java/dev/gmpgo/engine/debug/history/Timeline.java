package dev.gmpgo.engine.debug.history;

import static java.util.Objects.requireNonNull;

import dev.gmpgo.inspect.explore.Finding;
import dev.gmpgo.inspect.race.Race;
import dev.gmpgo.inspect.race.Span;
import dev.gmpgo.runtime.host.SimulatedHost;
import dev.gmpgo.runtime.sched.GoRuntime;
import dev.gmpgo.vm.bytecode.Code;
import dev.gmpgo.vm.bytecode.DebugTable;
import dev.gmpgo.vm.frame.Frame;
import dev.gmpgo.vm.link.Debugging;
import dev.gmpgo.vm.link.Function;
import dev.gmpgo.vm.link.Native;
import dev.gmpgo.vm.machine.Context;
import dev.gmpgo.vm.machine.Deaths;
import dev.gmpgo.vm.machine.Ending;
import dev.gmpgo.vm.machine.Goroutine;
import dev.gmpgo.vm.machine.Machine;
import dev.gmpgo.vm.machine.Observer;
import dev.gmpgo.vm.machine.Stepper;
import dev.gmpgo.vm.value.Slice;
import dev.gmpgo.vm.value.Str;
import java.io.OutputStream;
import java.util.ArrayList;
import java.util.List;
import java.util.NavigableSet;
import java.util.TreeSet;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;

/**
 * A run that is held at some point, and can go on from there or go back. Its public methods are for
 * one controller at a time, and those that say so for a predicate that it has passed in.
 */
public final class Timeline extends Stepper implements Observer, Debugging, AutoCloseable {
  /** The clock is read once in so many steps, since a step may take less time than that. */
  private static final int STEPS_PER_GLANCE = 32;

  /** A death needs no count, which only the interpreter could keep: nothing follows it. */
  private static final long LAST_EVENT = Long.MAX_VALUE;

  /** Leaves a step half done. The machine is then restored, or dropped. */
  private static final class Unwind extends Error {
    private static final long serialVersionUID = 1;

    Unwind() {
      super(null, null, false, false);
    }
  }

  private enum Order {
    RUN,
    UNWIND,
    LEAVE
  }

  private final Subject subject;

  /** Those with tables that have been linked. It guards their traps, and what decides those. */
  private final List<Function> functions = new ArrayList<>();

  private final Baton baton = new Baton();
  private final OutsideLog log = new OutsideLog(this);
  private final OutputOnce output = new OutputOnce();
  private final Checkpoints checkpoints = new Checkpoints();
  private final NavigableSet<Moment> collections = new TreeSet<>();
  private final OutputStream stdout;
  private final OutputStream stderr;

  private @Nullable Machine machine;
  private LockHolders holders = new LockHolders(this);
  private volatile @Nullable Thread simulator;
  private @Nullable Throwable crash;

  // Where the run is.
  private Point now = new Point.Between(Moment.START, false);
  private long step;
  private long event;
  private long statementsBeforeStep;
  private long mostStatementsInStep;
  private long ranNanos;
  private long lastGlanceNanos;

  // What it has been told.
  private Order order = Order.RUN;
  private Predicate<Point> stopsAt = point -> true;
  private @Nullable Moment limit;
  private Attention asked = Attention.NONE;

  private boolean trapsAll;
  private boolean interpretsAll;

  /** Holds a new machine at its start. */
  public Timeline(Subject subject, OutputStream stdout, OutputStream stderr) {
    this.subject = subject;
    this.stdout = output.to(stdout, this::isWriteUnrepeatable);
    this.stderr = output.to(stderr, this::isWriteUnrepeatable);
    subject.image(new EventFilter()).debugging = this;
    begin();
  }

  public Machine machine() {
    return requireNonNull(machine);
  }

  public LockHolders holders() {
    return holders;
  }

  public Point now() {
    return now;
  }

  /** Whether the run is held where a statement of this goroutine's is about to begin. */
  public boolean isAtStatementOf(Goroutine g) {
    return now instanceof Point.Statement statement && statement.g() == g;
  }

  public boolean isAtEnd() {
    return now instanceof Point.Between between && between.isEnd();
  }

  /** For tests, which are too short for many checkpoints to fall due. */
  public void takeCheckpointsEagerly() {
    checkpoints.isEager = true;
  }

  /** While set, the program's output is not shown, and is still to come. For a sealed subject. */
  public void mute(boolean muted) {
    output.muted = muted;
  }

  /**
   * Runs on to the first point that {@code stopsAt} accepts, to {@code limit}, or to the end. The
   * predicate is called on the machine's thread, and sees the point at the limit too.
   *
   * @param limit a later moment that some pass has already reached, or null
   */
  public Point run(@Nullable Moment limit, Attention attention, Predicate<Point> stopsAt) {
    if (!isAtEnd()) {
      this.limit = limit;
      this.stopsAt = stopsAt;
      attend(attention);
      give(Order.RUN);
    }
    if (crash != null) {
      throw new IllegalStateException("the debugged machine crashed: " + crash, crash);
    }
    return now;
  }

  public Attention attention() {
    return asked;
  }

  /** Changes the attention. A predicate may call it. */
  public void attend(Attention attention) {
    asked = attention;
    arm(/* force= */ true);
  }

  /** Goes back to some moment before {@code moment}, or else to the start. */
  public void rewindBefore(Moment moment) {
    if (subject.isSealed()) {
      close();
      begin();
      return;
    }
    give(Order.UNWIND);
    log.polls.reset();
    Checkpoints.Position position = checkpoints.restore(machine(), moment);
    log.position = position.calls();
    log.polls.position = position.polls();
    output.position = position.outputBytes();
    ranNanos = position.nanos();
    moveTo(position.moment());
  }

  /** At the end: lets the machine make its reports, and returns its exit status. */
  public int finish() {
    give(Order.LEAVE);
    return subject.finish();
  }

  /** Ends the machine where it is, with no report. What it has open is closed. */
  @Override
  public void close() {
    if (simulator != null) {
      boolean wasMuted = output.muted;
      output.muted = true;
      machine().exit(0);
      give(Order.LEAVE);
      machine().await();
      log.polls.closeUnlessUsedBy(machine().runtime());
      output.muted = wasMuted;
    }
  }

  private void begin() {
    holders = new LockHolders(this);
    Machine made = subject.prepare(new Subject.Hooks(this, holders, this::raced, stdout, stderr));
    machine = made;
    made.stepper = this;
    Fatalities fatalities = new Fatalities();
    fatalities.next = made.handleDeaths(fatalities);
    requireNonNull(made.runtime().simulator()).supervise(this::supervise);
    output.position = 0;
    moveTo(Moment.START);
    subject.start();
    baton.awaitMachine();
    if (!subject.isSealed()) {
      takeCheckpoint();
    }
  }

  private void moveTo(Moment between) {
    statements = between.statements();
    statementsBeforeStep = statements;
    step = between.step();
    log.polls.awaitStep(step);
    now = new Point.Between(between, false);
  }

  private void takeCheckpoint() {
    Moment moment = new Moment(statements, step, 0);
    checkpoints.take(
        List.of(machine(), log.polls.places()),
        new Checkpoints.Position(
            moment, log.position, log.polls.position, output.position, ranNanos));
  }

  private void give(Order given) {
    if (simulator != null) {
      order = given;
      baton.runMachine();
    }
  }

  /** Sets what must be interpreted. Near the limit that is more, so as not to run past it. */
  private void arm(boolean force) {
    Moment goal = limit;
    interpretsAll = asked.writes() || (goal != null && goal.step() == step);
    boolean all =
        asked.everyStatement()
            || (goal != null
                && goal.step() == 0
                && goal.statements() - statements <= mostStatementsInStep);
    if (force || all != trapsAll) {
      synchronized (functions) {
        trapsAll = all;
        for (Function function : functions) {
          function.traps = all ? Attention.statementsOf(function) : asked.traps().get(function);
        }
      }
    }
  }

  /** No attention names it yet. */
  @Override
  public void linked(Function function) {
    synchronized (functions) {
      functions.add(function);
      function.traps = trapsAll ? Attention.statementsOf(function) : null;
    }
  }

  /**
   * The log keeps a real call from being repeated, and a child's output has a thread of its own.
   */
  private boolean isWriteUnrepeatable() {
    return !subject.isSealed() && (log.isInRealCall() || Thread.currentThread() != simulator);
  }

  // The rest runs on the simulator's thread.

  private void supervise() {
    simulator = Thread.currentThread();
    try {
      do {
        try {
          hold();
          advanceForEver();
        } catch (Unwind e) {
          // The controller has the next word.
        }
      } while (order != Order.LEAVE);
    } catch (RuntimeException | Error e) {
      crash = e;
      machine().exit(2);
    } finally {
      simulator = null;
      baton.leave();
    }
  }

  private void advanceForEver() {
    GoRuntime runtime = machine().runtime();
    SimulatedHost host = requireNonNull(runtime.simulator());
    while (true) {
      event = 0;
      if (!runtime.hasEnded() && host.advance()) {
        log.polls.noteBegun(step++);
        log.polls.awaitStep(step);
        noteStatementsInStep();
        statementsBeforeStep = statements;
        if (step % STEPS_PER_GLANCE == 0 && !runtime.hasEnded()) {
          considerCheckpoint();
        }
      }
      arm(/* force= */ false);
      offer(new Point.Between(new Moment(statements, step, 0), runtime.hasEnded()));
    }
  }

  private void noteStatementsInStep() {
    mostStatementsInStep = Math.max(mostStatementsInStep, statements - statementsBeforeStep);
  }

  private void considerCheckpoint() {
    ranNanos += System.nanoTime() - lastGlanceNanos;
    if (!subject.isSealed() && checkpoints.isDue(ranNanos, /* isGoingBack= */ limit != null)) {
      takeCheckpoint();
    }
    lastGlanceNanos = System.nanoTime();
  }

  private void offer(Point point) {
    now = point;
    if (point.g() != null) {
      log.polls.noteBegun(step);
    }
    if (stopsAt.test(point) || isAtEnd() || (limit != null && !point.moment().isBefore(limit))) {
      noteStatementsInStep();
      hold();
    }
  }

  private void hold() {
    baton.hold();
    lastGlanceNanos = System.nanoTime();
    if (order != Order.RUN) {
      throw new Unwind();
    }
  }

  private Moment nextEvent() {
    return new Moment(statements, step, ++event);
  }

  @Override
  public boolean interpretsAll() {
    return interpretsAll;
  }

  @Override
  public Native intercept(Code code, Native stub) {
    return subject.isSealed() ? stub : log.intercept(code, stub);
  }

  @Override
  protected void reached(Goroutine g, Frame frame) {
    event = 0;
    DebugTable.Site site = requireNonNull(frame.function.debugTable).siteBefore(frame.pc);
    offer(new Point.Statement(Moment.ofStatement(statements), g, frame, requireNonNull(site)));
  }

  @Override
  protected void returned(Goroutine g) {
    event = 0;
    if (asked.returns() || (limit != null && limit.statements() == statements)) {
      offer(new Point.Return(Moment.ofStatement(statements), g));
    }
  }

  @Override
  public void before(Context context, Frame frame, int pc) {
    if (pc == 0 && EventFilter.isFailOfTest(frame.function)) {
      // A failure is passed up to each parent test. In other runs this is not always interpreted.
      if (subject.isSealed() && !EventFilter.isFailOfTest(requireNonNull(frame.caller).function)) {
        offer(new Point.Incident(nextEvent(), context.g, Finding.Kind.TEST, "the test fails", ""));
      }
    } else if (interpretsAll) {
      offer(new Point.Write(nextEvent(), context.g, frame, pc, Span.writtenBy(frame, pc)));
    } else {
      event++;
    }
  }

  @Override
  public void filled(Context context, Slice slice, long count) {
    if (count > 0) {
      writtenByNative(context.g, slice.array, slice.offset, (int) count);
    }
  }

  void writtenByNative(Goroutine g, Object owner, int first, int count) {
    if (interpretsAll) {
      List<Span> spans = Span.of(owner, first, count);
      offer(new Point.Write(nextEvent(), g, requireNonNull(g.top), -1, spans));
    } else {
      event++;
    }
  }

  private void raced(Race race) {
    String summary = race.variable() == null ? "data race" : "data race on " + race.variable();
    String details = race.report(machine().addresses().of(race.object()));
    offer(new Point.Incident(nextEvent(), race.goroutine(), Finding.Kind.RACE, summary, details));
  }

  @Override
  public void collecting() {
    checkpoints.dropAll();
    collections.add(new Moment(statements, step, 1));
  }

  @Override
  public boolean hasCollectedSince(long statement) {
    Moment latest = collections.floor(now.moment());
    return latest != null && latest.statements() >= statement;
  }

  @Override
  public void stored(long address, byte[] bytes) {
    log.stored(address, bytes);
  }

  /** Holds the machine at a panic or a fatal error, before that ends it. */
  private final class Fatalities implements Deaths {
    @Nullable Deaths next;

    @Override
    public void died(Goroutine g, Ending.Kind kind, Str message) {
      Moment moment = new Moment(statements, step, LAST_EVENT);
      offer(new Point.Incident(moment, g, Finding.Kind.PANIC, message.toString(), ""));
      requireNonNull(next).died(g, kind, message);
    }
  }
}
