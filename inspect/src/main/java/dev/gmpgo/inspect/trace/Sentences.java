package dev.gmpgo.inspect.trace;

import java.math.BigDecimal;
import java.math.MathContext;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.StringJoiner;
import org.jspecify.annotations.Nullable;

/** Says what each event of one trace means, in a plain sentence. It must see them all, in order. */
public final class Sentences {
  private static final Set<String> DETAILS = Set.of("overflow", "batch", "stolen");
  private static final List<String> UNITS = List.of("ns", "µs", "ms", "s");

  private static final int QUOTED_CHARS = 40;

  private final Map<Long, String> places = new HashMap<>();

  /** By site, the program's line. */
  private final Map<Long, String> lines = new HashMap<>();

  /** By site and pattern, the operand that the line has. */
  private final Map<List<Object>, String> operands = new HashMap<>();

  /** By M, the P that it last stole from. */
  private final Map<Long, Long> victims = new HashMap<>();

  /** The last blocking call on each P; or under G-M, by each M. */
  private final Map<Long, Event> calls = new HashMap<>();

  /** Under G-M, the goroutines in the queue. */
  private final Set<Long> queued = new HashSet<>();

  /** What the program calls its channels, locks and WaitGroups. */
  private final Map<String, String> names = new HashMap<>();

  /** The Ms that have spun since they last ran a goroutine. */
  private final Set<Long> searching = new HashSet<>();

  private boolean hasPs;
  private boolean isReplay;
  private boolean isTruncated;

  /** Sees an event whose sentence is not wanted. */
  void remember(Event e) {
    switch (e.kind) {
      case SOURCE -> {
        places.put(e.number(Field.SITE), e.text(Field.FILE) + ":" + e.number(Field.LINE));
        lines.put(e.number(Field.SITE), e.text(Field.TEXT));
      }
      case THING -> {
        if (e.get(Field.NAME) != null) {
          names.put(e.text(Field.ON), e.text(Field.NAME));
        }
      }
      case STEAL -> victims.put(e.m(), e.number(Field.VICTIM));
      case ACQUIRE -> hasPs = true;
      case TRUNCATED -> isTruncated = true;
      case CALL -> calls.put(hasPs ? e.p() : e.m(), e);
      case QUEUE -> {
        if (!hasPs) {
          queued.add(e.g());
        }
      }
      case YIELD -> isReplay |= e.get(Field.WHY) != null;
      case SPIN -> searching.add(e.m());
      case RUN -> {
        if (!searching.isEmpty()) {
          searching.remove(e.m());
        }
        if (!hasPs) {
          queued.remove(e.g());
        }
      }
      default -> {}
    }
  }

  /** Null for an event that is bookkeeping. */
  public @Nullable String of(Event e) {
    remember(e);
    String g = "G" + e.g();
    String m = "M" + e.m();
    String p = "P" + e.p();
    return switch (e.kind) {
      case PROCS -> "GOMAXPROCS is " + e.number(Field.COUNT) + ".";
      case CREATE -> creator(e) + " creates " + g + " to run " + e.text(Field.FUNCTION) + at(e);
      case QUEUE -> queued(e, g, p);
      case RUN -> m + " runs " + g + (e.p() == Event.NONE ? "" : " on " + p) + origin(e) + ".";
      case END -> g + " ends.";
      case PREEMPT -> g + " is preempted" + at(e);
      case YIELD ->
          g
              + (e.get(Field.WHY) == null ? " yields" : " pauses where another could go first")
              + at(e);
      case FORCE ->
          "The explorer holds G"
              + e.number(Field.HELD)
              + " back, and "
              + (e.get(Field.CHOSEN) == null
                  ? "lets the clock run on."
                  : "chooses G" + e.number(Field.CHOSEN) + ".");
      case BLOCK -> g + " " + waits(e) + at(e);
      case WAKE -> waker(e) + " wakes " + g + ".";
      case OVERFLOW -> p + "'s ring is full, so " + gs(e) + " move to the global queue.";
      case BATCH -> p + " has nothing to run, so it takes " + share(e, "the global queue's") + ".";
      case STEAL -> p + " has nothing to run, so it steals " + loot(e) + ".";
      case SLICE_OVER ->
          searching.contains(e.m())
              ? null
              : // It has no goroutine to stop.
              "Sysmon sees that "
                  + m
                  + " has spent "
                  + duration(e.number(Field.NANOS))
                  + " on one time slice, and asks its goroutine to stop.";
      case CALL -> g + " takes " + m + " into the blocking call " + e.text(Field.FUNCTION) + at(e);
      case RETURN ->
          e.flag(Field.KEPT)
              ? null
              : g
                  + "'s call returns, but "
                  + m
                  + (hasPs ? " has lost its P." : " has lost its turn.");
      case RETAKE -> actor(e) + " takes " + p + " from " + m + ", which is in a blocking call.";
      case HANDOFF ->
          e.m() == Event.NONE ? p + " has no work, and goes idle." : p + " is handed to " + m + ".";
      case THREAD -> thread(e);
      case UNPARK -> unparked(e, m);
      case SPIN -> e.flag(Field.SPINNING) ? m + " spins, looking for work." : null;
      case PARK -> m + " " + rest(e) + ".";
      case THREAD_END -> m + " ends, because its goroutine ended while locked to it.";
      case STOP_WORLD -> m + " has stopped the world.";
      case START_WORLD -> m + " starts the world again.";
      case SEND ->
          g
              + " sends"
              + value(e)
              + " on "
              + on(e, Naming.SENT)
              + peer(e, ", straight to G")
              + at(e);
      case RECEIVE ->
          g
              + " receives"
              + value(e)
              + " from "
              + on(e, Naming.RECEIVED)
              + peer(e, ", straight from G")
              + at(e);
      case CLOSE -> g + " closes " + on(e, Naming.CLOSED) + at(e);
      case LOCK ->
          g + (e.flag(Field.SHARED) ? " read-locks " : " locks ") + on(e, Naming.LOCKED) + at(e);
      case UNLOCK -> g + (e.flag(Field.SHARED) ? " read-unlocks " : " unlocks ") + on(e) + at(e);
      case COUNT_TO -> g + " takes the count of " + on(e) + " " + newCount(e) + at(e);
      case RACE -> race(e, g);
      case CENSUS -> isTruncated ? census(e) : null;
      case TRUNCATED ->
          "The trace reached its limit of "
              + e.number(Field.BYTES)
              + " bytes and lacks the rest, but for totals.";
      case EXIT -> e.get(Field.STATUS) == null ? "The process is interrupted." : exit(e);
      case SOURCE, LISTING, THING, ACQUIRE, RELEASE, OUTPUT -> null;
    };
  }

  /**
   * For a page, whose steps include output. A narration has the output itself between its lines.
   */
  String ofOutput(Event e) {
    String who = e.g() == Event.NONE ? "The program" : "G" + e.g();
    String text = e.text(Field.TEXT).strip();
    int end = 0;
    while (end < Math.min(text.length(), QUOTED_CHARS) && text.charAt(end) >= ' ') {
      end = text.offsetByCodePoints(end, 1);
    }
    return end == 0
        ? who + " writes to " + e.text(Field.STREAM) + at(e)
        : who + " prints “" + text.substring(0, end) + (end < text.length() ? "…”" : "”") + at(e);
  }

  /**
   * Whether it only moves one of the goroutines that an overflow, a batch or a steal has counted.
   */
  public static boolean isDetail(Event e) {
    return e.kind == Kind.QUEUE && DETAILS.contains(e.text(Field.WHY));
  }

  /** The file and line of a site that has been seen, or nothing. */
  public String place(long site) {
    return places.getOrDefault(site, "");
  }

  /** Such as 950ns, 12.5µs or 1.25s. */
  public static String duration(long nanos) {
    BigDecimal rounded = BigDecimal.valueOf(nanos).round(new MathContext(3));
    int unit = Math.min((rounded.precision() - rounded.scale() - 1) / 3, UNITS.size() - 1);
    return rounded.movePointLeft(3 * unit).stripTrailingZeros().toPlainString() + UNITS.get(unit);
  }

  /** Why the M of a {@link Kind#THREAD} or {@link Kind#UNPARK} was needed. */
  static String cause(Event e) {
    String p = e.p() == Event.NONE ? "there was room for it to run" : "P" + e.p() + " was idle";
    return switch (e.text(Field.CAUSE)) {
      case "main" -> "it is the thread that the program starts on";
      case "sysmon" -> "it is sysmon, which preempts long slices and watches blocking calls";
      case "new_goroutine" -> "a goroutine was created while " + p;
      case "ready" -> "a goroutine was woken while " + p;
      case "batch" -> "goroutines came from the global queue in a batch while " + p;
      case "requeue" -> "a goroutine yielded or was preempted while " + p;
      case "spinner_found_work" -> "the last spinning M found work, there may be more, and " + p;
      case "timer" -> "a timer needed an M";
      case "poller" -> "the network needed an M";
      case "blocking_call" -> "another M was held up in a blocking call";
      case "locked_thread" -> "another M was tied to a goroutine that could not run";
      case "locked_goroutine" -> "the goroutine locked to it could run";
      case "world_started" -> "the world was starting again";
      default -> e.text(Field.CAUSE);
    };
  }

  /** Likewise, with the call that was held up, if that is why. */
  private String fullCause(Event e) {
    Event call = calls.get(hasPs ? e.p() : e.number(Field.BY));
    return call != null && e.text(Field.CAUSE).equals("blocking_call")
        ? "M" + call.m() + " was held up in " + call.text(Field.FUNCTION) + at(call)
        : cause(e) + ".";
  }

  /** A replay's status is the explorer's verdict, which the program would never exit with. */
  private String exit(Event e) {
    String status = "status " + e.number(Field.STATUS);
    String whose = e.g() == Event.NONE ? "" : " of G" + e.g();
    String failure =
        switch (e.text(Field.CAUSE)) {
          case "panic" -> "The run ends in a panic" + whose;
          case "fatal" -> "The run ends in a fatal error" + whose;
          case "deadlock" -> "The run ends in a deadlock";
          case "race" -> "The run has had a data race, and ends";
          case "leak" -> "The run ends, leaving goroutines blocked for good";
          case "test" -> "The test has failed, and the run ends";
          case "unexplored" -> "The run could not be explored further, and ends";
          default -> null;
        };
    return failure == null
        ? "The program exits with " + status + "."
        : failure + (isReplay ? "" : ", with " + status) + at(e);
  }

  private String at(Event e) {
    String place = place(e.number(Field.SITE));
    return place.isEmpty() ? "." : " (" + place + ").";
  }

  private static String creator(Event e) {
    long parent = e.number(Field.PARENT);
    boolean isFromOutside = e.g() == 1 || e.m() == Event.NONE;
    return parent != Event.NONE ? "G" + parent : isFromOutside ? "The runtime" : "A timer";
  }

  private String queued(Event e, String g, String p) {
    String queue =
        switch (e.text(Field.TO)) {
          case "runnext" -> p + "'s runnext";
          case "local" -> "the back of " + p + "'s ring";
          case "global_head" -> "the front of the global queue";
          default -> "the back of the global queue";
        };
    return switch (e.text(Field.WHY)) {
      case "overflow" -> g + " spills from a full ring, to " + queue + ".";
      case "batch" -> g + " is taken in a batch, to " + queue + ".";
      case "stolen" -> g + " is stolen" + fromVictim(e) + ", to " + queue + ".";
      case "displaced" -> g + " is pushed out of runnext, to " + queue + ".";
      case "resize" -> g + "'s P is removed, so it goes to " + queue + ".";
      default -> g + " goes to " + queue + ".";
    };
  }

  private String origin(Event e) {
    return switch (e.text(Field.FROM)) {
      case "runnext" -> ", from runnext";
      case "local" -> ", from the front of the ring";
      case "global" -> ", from the global queue";
      case "fairness" -> ", from the global queue, which goes first on every 61st tick";
      case "steal" -> ", having stolen it" + fromVictim(e);
      case "poller" -> ", straight from the network poller";
      case "call" -> ", now that its call has returned";
      case "coroutine" -> ", straight from the other side of its iterator";
      default -> "";
    };
  }

  private String fromVictim(Event e) {
    Long victim = victims.get(e.m());
    return victim == null ? "" : " from P" + victim;
  }

  private String on(Event e) {
    StringJoiner all = new StringJoiner(", ");
    for (String id : e.text(Field.ON).split(", ", -1)) {
      all.add(names.getOrDefault(id, id));
    }
    return all.toString();
  }

  /** Likewise, and what this line calls it, if that is something else. */
  private String on(Event e, String use) {
    String name = names.get(e.text(Field.ON));
    if (name == null) {
      return on(e);
    }
    long site = e.number(Field.SITE);
    String here =
        operands.computeIfAbsent(
            List.of(site, use),
            key ->
                Objects.requireNonNullElse(Naming.operand(use, lines.getOrDefault(site, "")), ""));
    boolean isAlike = here.isEmpty() || name.equals(here) || name.startsWith(here + " #");
    return isAlike ? name : name + ", here called " + here;
  }

  private static String value(Event e) {
    return e.get(Field.VALUE) == null ? "" : " " + e.text(Field.VALUE);
  }

  private static String peer(Event e, String words) {
    return e.get(Field.PEER) == null ? "" : words + e.number(Field.PEER);
  }

  private static String newCount(Event e) {
    return e.get(Field.COUNT) == null ? "below zero" : "to " + e.number(Field.COUNT);
  }

  private String race(Event e, String g) {
    String earlier = place(e.number(Field.PEER_SITE));
    return "A data race: G"
        + e.number(Field.PEER)
        + (e.flag(Field.PEER_WRITES) ? " has written " : " has read ")
        + (e.get(Field.NAME) == null ? "a variable" : e.text(Field.NAME))
        + (earlier.isEmpty() ? "" : " (" + earlier + ")")
        + ", and "
        + g
        + (e.flag(Field.WRITES) ? " writes it" : " reads it")
        + at(e);
  }

  private static String census(Event e) {
    return "There are "
        + e.number(Field.GOROUTINES)
        + " goroutines, "
        + (e.number(Field.GLOBAL) + e.number(Field.LOCAL))
        + " of them queued, and "
        + e.number(Field.THREADS)
        + " threads.";
  }

  private String waits(Event e) {
    String on = on(e);
    return switch (e.text(Field.REASON)) {
      case "sleep" -> "sleeps for " + duration(e.number(Field.NANOS));
      case "chan receive" -> "waits to receive from " + on(e, Naming.RECEIVED);
      case "chan send" -> "waits to send" + value(e) + " on " + on(e, Naming.SENT);
      case "select" -> on.isEmpty() ? "waits for ever on nil channels" : "selects on " + on;
      case "sync.Mutex.Lock", "sync.RWMutex.Lock" -> "waits to lock " + on(e, Naming.LOCKED);
      case "sync.RWMutex.RLock" -> "waits to read-lock " + on(e, Naming.LOCKED);
      default -> on.isEmpty() ? "waits for ever in " + e.text(Field.REASON) : "waits for " + on;
    };
  }

  private static String waker(Event e) {
    return switch (e.text(Field.WAKER)) {
      case "timer" -> "A timer";
      case "poller" -> "The network poller";
      default -> "G" + e.number(Field.BY);
    };
  }

  private static String gs(Event e) {
    return e.number(Field.COUNT) + " goroutines";
  }

  private static String share(Event e, String owners) {
    long available = e.number(Field.AVAILABLE);
    if (available == 1) {
      return owners + " only goroutine";
    }
    long count = e.number(Field.COUNT);
    return (count == available ? "all" : count) + " of " + owners + " " + available + " goroutines";
  }

  private static String loot(Event e) {
    String victims = "P" + e.number(Field.VICTIM) + "'s";
    return e.text(Field.FROM).equals("runnext") ? victims + " runnext" : share(e, victims);
  }

  private static String actor(Event e) {
    long by = e.number(Field.BY);
    return by == Event.NONE ? "The runtime" : by == 1 ? "Sysmon" : "M" + by;
  }

  private String thread(Event e) {
    return e.text(Field.CAUSE).equals("main")
        ? "The program starts on the thread M" + e.m() + "."
        : actor(e) + " makes the thread M" + e.m() + ": " + fullCause(e);
  }

  private String unparked(Event e, String m) {
    return (e.number(Field.BY) == e.m() ? m + " wakes" : actor(e) + " wakes " + m)
        + ": "
        + fullCause(e);
  }

  private String rest(Event e) {
    return switch (e.text(Field.WHERE)) {
      case "poller" -> "sleeps until the next timer or network event";
      case "locked" -> "sleeps until the goroutine locked to it can run";
      default ->
          hasPs || queued.isEmpty()
              ? "has no work, and parks"
              : "parks, since GOMAXPROCS other threads are awake";
    };
  }
}
