package dev.gmpgo.inspect.trace;

import java.util.HashMap;
import java.util.Map;

/**
 * Replays a trace and throws at the first event that cannot be true: a G or a P on two Ms, a G
 * taken from where it was not put, a start with no reason, a thread with no cause.
 */
public final class Consistency implements Sink {
  private enum State {
    NEW,
    /** Runnable, and on its way to a queue. */
    LOOSE,
    QUEUED,
    RUNNING,
    CALLING,
    WAITING
  }

  private static final class Goroutine {
    State state = State.NEW;

    /** Its M while it runs or calls, and its queue's P while it is queued. */
    long at = Event.NONE;

    /** Its queue, or what made it loose. */
    String place = "";
  }

  private static final class Machine {
    long g = Event.NONE;
    long p = Event.NONE;
  }

  private static final String GLOBAL = "global";

  private final Map<Long, Goroutine> gs = new HashMap<>();
  private final Map<Long, Machine> ms = new HashMap<>();
  private final Map<Long, Long> holders = new HashMap<>();

  /** By P: the steal or batch whose Gs it is taking in. */
  private final Map<Long, Haul> hauls = new HashMap<>();

  private boolean hasPs;
  private long nanos;
  private long procs;
  private long running;
  private long events;

  private static final class Haul {
    final String place;
    final long p;
    long left;

    Haul(String place, long p, long left) {
      this.place = place;
      this.p = p;
      this.left = left;
    }
  }

  public long events() {
    return events;
  }

  @Override
  public void begin(Header header) {
    hasPs = header.hasPs();
  }

  @Override
  public void accept(Event e) throws BadTraceException {
    require(e.nanos >= nanos, e, "time goes backwards");
    nanos = e.nanos;
    events++;
    switch (e.kind) {
      case PROCS -> procs = e.number(Field.COUNT);
      case CREATE -> require(gs.put(e.g(), new Goroutine()) == null, e, "the G exists already");
      case QUEUE -> queue(e);
      case RUN -> run(e);
      case END -> {
        stop(e, State.LOOSE);
        gs.remove(e.g());
      }
      case PREEMPT, YIELD -> stop(e, State.LOOSE);
      case BLOCK -> block(e);
      case WAKE -> {
        Goroutine g = in(State.WAITING, e);
        g.state = State.LOOSE;
        g.place = e.text(Field.WAKER);
      }
      case CALL -> {
        stop(e, State.CALLING);
        machine(e).g = e.g();
      }
      case RETURN -> leaveCall(e);
      case BATCH -> haul(e, GLOBAL, Event.NONE);
      case STEAL -> haul(e, e.text(Field.FROM), e.number(Field.VICTIM));
      case ACQUIRE, RELEASE, RETAKE -> moveP(e);
      case THREAD -> {
        require(!e.text(Field.CAUSE).isEmpty(), e, "the thread has no cause");
        require(ms.put(e.m(), new Machine()) == null, e, "the M exists already");
      }
      case UNPARK -> require(!e.text(Field.CAUSE).isEmpty(), e, "the wake has no cause");
      case PARK, THREAD_END ->
          require(machine(e).g == Event.NONE && machine(e).p == Event.NONE, e, "the M is in use");
      default -> {}
    }
  }

  private void queue(Event e) throws BadTraceException {
    Goroutine g = goroutine(e);
    boolean fits =
        switch (e.text(Field.WHY)) {
          case "created" -> g.state == State.NEW;
          case "readied", "yielded", "passed_mutex", "preempted", "call_returned" ->
              g.state == State.LOOSE;
          case "displaced" -> isIn(g, "runnext", e.p());
          case "overflow" ->
              g.state == State.LOOSE || (g.state == State.QUEUED && g.at == machine(e).p);
          case "batch", "stolen" -> takeFromHaul(g, e.p());
          case "resize" -> g.state == State.QUEUED;
          default -> false;
        };
    require(fits, e, "the G is not where it is taken from");
    g.state = State.QUEUED;
    g.place = e.text(Field.TO).startsWith(GLOBAL) ? GLOBAL : e.text(Field.TO);
    g.at = e.p();
  }

  private void run(Event e) throws BadTraceException {
    Goroutine g = goroutine(e);
    Machine m = machine(e);
    String from = e.text(Field.FROM);
    boolean fits =
        switch (from) {
          case "main" -> g.state == State.NEW;
          case "runnext", "local" -> isIn(g, from, e.p());
          case "fairness" -> isIn(g, GLOBAL, Event.NONE);
          case GLOBAL -> hasPs ? takeFromHaul(g, e.p()) : isIn(g, GLOBAL, Event.NONE);
          case "steal" -> takeFromHaul(g, e.p());
          case "poller", "call" -> g.state == State.LOOSE && g.place.equals(from);
          case "coroutine" -> g.state == State.LOOSE;
          default -> false;
        };
    require(fits, e, "the G is not where it is taken from");
    require(m.g == Event.NONE, e, "the M is running another G");
    require(m.p == e.p() && hasPs == (m.p != Event.NONE), e, "the M does not hold the P");
    require(++running <= procs || hasPs, e, "more Gs run than GOMAXPROCS allows");
    g.state = State.RUNNING;
    g.at = e.m();
    m.g = e.g();
  }

  private void stop(Event e, State next) throws BadTraceException {
    Goroutine g = in(State.RUNNING, e);
    require(g.at == e.m(), e, "the G runs on another M");
    g.state = next;
    g.place = "";
    machine(e).g = Event.NONE;
    running--;
  }

  private void block(Event e) throws BadTraceException {
    if (goroutine(e).state == State.NEW && e.text(Field.REASON).equals("coroutine")) {
      goroutine(e).state = State.WAITING;
    } else {
      stop(e, State.WAITING);
    }
  }

  /** The M may learn that it has lost its P before the M that took it has said so. */
  private void leaveCall(Event e) throws BadTraceException {
    Goroutine g = in(State.CALLING, e);
    Machine m = machine(e);
    require(g.at == e.m(), e, "the G calls on another M");
    g.state = State.LOOSE;
    g.place = "call";
    m.g = Event.NONE;
    if (!e.flag(Field.KEPT)) {
      m.p = Event.NONE;
    }
  }

  private void haul(Event e, String place, long p) throws BadTraceException {
    require(machine(e).p == e.p(), e, "the M does not hold the P");
    Haul last = hauls.put(e.p(), new Haul(place, p, e.number(Field.COUNT)));
    require(last == null || last.left == 0, e, "Gs of the P's last steal or batch are missing");
  }

  private boolean takeFromHaul(Goroutine g, long p) {
    Haul haul = hauls.get(p);
    return haul != null && haul.left-- > 0 && isIn(g, haul.place, haul.p);
  }

  private void moveP(Event e) throws BadTraceException {
    Machine m = machine(e);
    if (e.kind == Kind.ACQUIRE) {
      require(m.p == Event.NONE, e, "the M holds another P");
      require(holders.put(e.p(), e.m()) == null, e, "another M holds the P");
      m.p = e.p();
    } else {
      require(holders.remove(e.p(), e.m()), e, "the M does not hold the P");
      m.p = m.p == e.p() ? Event.NONE : m.p;
    }
  }

  private static boolean isIn(Goroutine g, String place, long p) {
    return g.state == State.QUEUED && g.place.equals(place) && g.at == p;
  }

  private Goroutine in(State state, Event e) throws BadTraceException {
    Goroutine g = goroutine(e);
    if (g.state != state) {
      throw contradiction(e, "the G is " + g.state + ", not " + state);
    }
    return g;
  }

  private Goroutine goroutine(Event e) throws BadTraceException {
    Goroutine g = gs.get(e.g());
    if (g == null) {
      throw contradiction(e, "there is no such G");
    }
    return g;
  }

  private Machine machine(Event e) throws BadTraceException {
    Machine m = ms.get(e.m());
    if (m == null) {
      throw contradiction(e, "there is no such M");
    }
    return m;
  }

  private static void require(boolean holds, Event e, String problem) throws BadTraceException {
    if (!holds) {
      throw contradiction(e, problem);
    }
  }

  private static BadTraceException contradiction(Event e, String problem) {
    return new BadTraceException(problem + ": " + e);
  }
}
